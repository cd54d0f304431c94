//! Plays a stored tournament in the terminal: progress, Ctrl-C, and how to resume.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;
use tournoi_base::{Message, message};
use tournoi_core::{GameRecord, Tournament};
use tournoi_host::ENGINE;
use tournoi_runner::{Arena, Machine, RunError, play_remaining};
use tournoi_store::Store;
use tournoi_views::forecast::Forecast;

use crate::output::{self, StatusLine, commands, note, safe, warn};

const FORECAST_INTERVAL: Duration = Duration::from_secs(1);

/// Compiles a stored tournament's bots.
pub fn load(store: &Store, tournament: &Tournament, machine: &Machine) -> Result<Arena> {
    if tournament.engine != ENGINE {
        warn(message!("run-other-engine", old = tournament.engine, new = ENGINE));
    }
    let _spinner = output::spinner(message!("spinner-bots"));
    Ok(Arena::load(&tournament.settings, &tournament.entrants, machine, |digest| {
        Ok(store.blob(digest)?)
    })?)
}

/// Plays what is left. Gives false if Ctrl-C stopped it.
pub fn play(store: &Store, db: &Path, tournament: &Tournament, machine: &Machine) -> Result<bool> {
    let played = store.tallies(tournament.id)?;
    let stored = store.stored_games(tournament.id)?;
    let total = tournament.game_count(&played);
    note(message!(
        "run-begins",
        id = tournament.id,
        game = tournament.settings.game,
        bots = tournament.ranked().len(),
        games = total,
        seed = tournament.settings.seed
    ));
    if stored > 0 {
        note(message!("run-already-played", stored = stored));
    }
    if stored == total {
        return Ok(true);
    }
    let resume = commands::resume(db, tournament.id);
    let unfinished = || message!("run-stopped-resumable", resume = resume);
    let mut arena = load(store, tournament, machine).with_context(unfinished)?;
    arena.start_measuring();
    for (index, entrant) in tournament.entrants.iter().enumerate() {
        if let Some(failure) = arena.refusal(index) {
            let bot = safe::line(&entrant.name);
            let why = safe::line(&failure.reason.to_string());
            warn(message!("run-will-forfeit", bot = bot, why = why));
        }
    }

    stop_on_ctrl_c(machine, Some(message!("run-go-on-later", resume = resume)))?;
    let style = ProgressStyle::with_template("{wide_bar} {elapsed}\n{msg}")?;
    let bar = progress_bar(stored, total)?.with_style(style);
    let cores = thread::available_parallelism().map_or(machine.jobs, usize::from);
    let forecast = Mutex::new(Forecast::new(tournament, played, stored, machine.jobs.min(cores)));
    let forecast = || forecast.lock();
    let status = StatusLine::on(bar.clone());
    let (finished, wait) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        let arena = &arena;
        let forecast = &forecast;
        // Dropping it ends the thread below.
        let _finished = finished;
        // On a thread of its own, since one game may last for hours.
        scope.spawn(move || {
            while wait.recv_timeout(FORECAST_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                status.show(|| forecast().sentence(arena.paces()));
            }
        });
        play_remaining(arena, store, tournament, |records| {
            bar.inc(records.len() as u64);
            // Tie-breaks add games.
            bar.set_length(total.max(bar.position()));
            forecast().add(records);
            for GameRecord { fixture, played } in records {
                tracing::info!(
                    game = fixture.id,
                    moves = played.moves.len(),
                    forfeits = played.forfeits.len(),
                    winner = played.winner,
                    "stored"
                );
            }
        })
    });
    let stored = bar.position();
    let total = total.max(stored);
    bar.finish_and_clear();
    match result {
        Ok(is_whole) => Ok(is_whole),
        Err(RunError::Interrupted) => {
            note(message!("run-interrupted", stored = stored, total = total));
            Ok(false)
        }
        // The store keeps this referee, so resuming would fail the same way.
        Err(RunError::Game(error)) => {
            Err(error).context(message!("run-stopped-by-game", stored = stored))
        }
        Err(error) => Err(error).with_context(unfinished),
    }
}

/// `advice` says what to do afterwards.
pub fn stop_on_ctrl_c(machine: &Machine, advice: Option<Message>) -> Result<()> {
    let stopping = message!("ctrl-c-stopping");
    let message = format!("\n{}", Message::join([stopping].into_iter().chain(advice), " "));
    let interrupt = machine.interrupt.clone();
    let handler = move || {
        // A deep reference search cannot be stopped, so a second Ctrl-C quits at once.
        if interrupt.is_raised() {
            std::process::exit(1);
        }
        interrupt.raise();
        note(&message);
    };
    ctrlc::set_handler(handler).context(message!("ctrl-c-not-watched"))
}

pub fn progress_bar(stored: u64, total: u64) -> Result<ProgressBar> {
    let words =
        message!("progress-of-games", count = "{pos}/{len}", elapsed = "{elapsed}", left = "{eta}");
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {words}"))?;
    let bar = ProgressBar::new(total).with_style(style).with_position(stored);
    bar.reset_eta();
    if io::stderr().is_terminal() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    Ok(bar)
}
