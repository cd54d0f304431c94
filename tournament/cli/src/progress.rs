//! Plays a stored tournament in the terminal: progress, Ctrl-C, and how to resume.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;
use tournoi_core::{GameRecord, Tournament};
use tournoi_host::ENGINE;
use tournoi_runner::{Arena, Machine, RunError, play_remaining};
use tournoi_store::Store;

use crate::forecast::Forecast;
use crate::output::{self, StatusLine, commands, note, safe};

const FORECAST_INTERVAL: Duration = Duration::from_secs(1);

/// Compiles a stored tournament's bots.
pub fn load(store: &Store, tournament: &Tournament, machine: &Machine) -> Result<Arena> {
    if tournament.engine != ENGINE {
        note(format!(
            "warning: this tournament began on {}, and this is {ENGINE}. Fuel counts may differ.",
            tournament.engine
        ));
    }
    let _spinner = output::spinner("Preparing the bots");
    Ok(Arena::load(&tournament.settings, &tournament.entrants, machine, |digest| {
        Ok(store.blob(digest)?)
    })?)
}

/// Plays what is left. Gives false if Ctrl-C stopped it.
pub fn play(store: &Store, db: &Path, tournament: &Tournament, machine: &Machine) -> Result<bool> {
    let stored =
        store.tallies(tournament.id)?.0.values().map(tournoi_core::Tally::games).sum::<u64>() / 2;
    let total = tournament.game_count();
    note(format!(
        "Tournament {}: {}, {} bots, {}, seed {}.",
        tournament.id,
        tournament.settings.game,
        tournament.entrants.len(),
        output::count(total, "game"),
        tournament.settings.seed
    ));
    if stored > 0 {
        note(format!("{stored} of them are already played."));
    }
    if stored == total {
        return Ok(true);
    }
    let resume = commands::resume(db, tournament.id);
    let unfinished =
        || format!("the tournament stopped, and no bot forfeits for it (go on with `{resume}`)");
    let mut arena = load(store, tournament, machine).with_context(unfinished)?;
    arena.start_measuring();
    for (index, entrant) in tournament.entrants.iter().enumerate() {
        if let Some(failure) = arena.refusal(index) {
            let (name, reason) =
                (safe::line(&entrant.name), safe::line(&failure.reason.to_string()));
            note(format!("warning: {name} will forfeit its games: {reason}"));
        }
    }

    stop_on_ctrl_c(
        machine,
        &format!("Stopping; Ctrl-C again quits at once. Go on later with `{resume}`."),
    )?;
    let style = ProgressStyle::with_template("{wide_bar} {elapsed}\n{msg}")?;
    let bar = progress_bar(stored, total)?.with_style(style);
    let forecast =
        Mutex::new(Forecast::new(tournament, store.tallies(tournament.id)?, stored, machine.jobs));
    let forecast = || forecast.lock();
    let (status, (finished, wait)) = (StatusLine::on(bar.clone()), mpsc::channel::<()>());
    let result = thread::scope(|scope| {
        let (arena, forecast, _finished) = (&arena, &forecast, finished);
        // On a thread of its own, since one game may last for hours.
        scope.spawn(move || {
            while wait.recv_timeout(FORECAST_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                status.show(|| forecast().text(arena.paces()));
            }
        });
        play_remaining(arena, store, tournament, |records| {
            bar.inc(records.len() as u64);
            forecast().add(records);
            for GameRecord { fixture, played } in records {
                let (moves, forfeits) = (played.moves.len(), played.forfeits.len());
                tracing::info!(
                    game = fixture.id,
                    moves,
                    forfeits,
                    winner = played.winner,
                    "stored"
                );
            }
        })
    });
    let stored = bar.position();
    bar.finish_and_clear();
    match result {
        Ok(is_whole) => Ok(is_whole),
        Err(RunError::Interrupted) => {
            note(format!("Stopped with {stored} of {total} games stored."));
            Ok(false)
        }
        // The store keeps this referee, so resuming would fail the same way.
        Err(RunError::Game(error)) => Err(error).context(format!(
            "the tournament stopped, and no bot forfeits for it. Its {stored} finished games are kept. \
             Mend the game, and run a new one"
        )),
        Err(error) => Err(error).with_context(unfinished),
    }
}

pub fn stop_on_ctrl_c(machine: &Machine, message: &str) -> Result<()> {
    let message = format!("\n{message}");
    let interrupt = machine.interrupt.clone();
    let handler = move || {
        // A deep reference search cannot be stopped, so a second Ctrl-C quits at once.
        if interrupt.is_raised() {
            std::process::exit(1);
        }
        interrupt.raise();
        note(&message);
    };
    ctrlc::set_handler(handler).context("cannot watch for Ctrl-C")
}

pub fn progress_bar(stored: u64, total: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {elapsed}, ETA {eta}")?;
    let bar = ProgressBar::new(total).with_style(style).with_position(stored);
    bar.reset_eta();
    if io::stderr().is_terminal() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    Ok(bar)
}
