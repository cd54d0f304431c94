use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Args, value_parser};
use tournoi_base::{Message, message};
use tournoi_core::MAX_SEATS;
use tournoi_core::check::{Checked, Plan, Progress, Trial, Until, usual_trials};
use tournoi_intake::{Intake, is_referee};
use tournoi_runner::Arena;
use tournoi_runner::check::{TRIALS_AT_ONCE, check};
use tournoi_views::check::CheckReport;
use tournoi_views::commands::Shell;

use super::check_game;
use crate::failure::usage;
use crate::options::{self, MachineOptions, PositionOptions, RuleOptions, SeatsOption};
use crate::output::{Format, StatusLine, note, print, print_json};
use crate::toolchain::{python_referee, python_runtime};
use crate::{cache, game, progress};

#[derive(Args)]
pub struct Check {
    /// A .py or .wasm file, or a folder or .zip of Python files. FILE.py:FUNCTION plays that function in place of ia. A game plugin gets the conformance suite
    bot: OsString,
    /// Real time after which the check stops, and says what it had no time to try. Ctrl-C stops it sooner
    #[arg(long, value_name = "TIME", default_value = "20s", value_parser = options::duration)]
    budget: Duration,
    /// Show what the bot printed, move by move
    #[arg(long)]
    output: bool,
    /// Show where a Python bot's time goes, by function
    #[arg(long)]
    profile: bool,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten, next_help_heading = "One position, instead of the usual trials")]
    position: PositionOptions,
    /// The bot's seat [default: whoever is to move]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MAX_SEATS)))]
    player: Option<u8>,
    /// How many of --moves were an opening, which the bot is not asked for
    #[arg(long, value_name = "PLIES", default_value_t = 0, requires = "moves")]
    opening: usize,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    machine: MachineOptions,
}

impl Check {
    pub fn run(self) -> Result<bool> {
        let path = Path::new(&self.bot);
        if let Some(wasm) =
            path.is_file().then(|| game::read(path).ok()).flatten().filter(|wasm| is_referee(wasm))
        {
            let game = game::load(&path.to_string_lossy(), wasm)?;
            return check_game::run(game, &SeatsOption { seats: self.rules.seats }, self.format);
        } else if python_referee::find(path).is_some() {
            return Err(usage(message!("check-is-game-source", path = path)));
        }
        let settings = self.rules.settings(1)?;
        let trials = self.trials(settings.seed)?;
        let intake = Intake::from_arguments(std::slice::from_ref(&self.bot), None, None)?;
        let contents = intake.hand_ins[0].taken.contents();
        let lineup = intake.into_lineup(|flavour| python_runtime::get(flavour, &cache::cache()))?;
        let machine = self.machine.machine_with(TRIALS_AT_ONCE);
        let status = StatusLine::new(message!("spinner-checking"));
        let arena = Arena::of_field(&settings, &lineup, &machine)?;
        progress::stop_on_ctrl_c(&machine, None)?;
        let began = Instant::now();
        let mut checked = check(
            &arena,
            trials,
            Until::Budget { budget: self.budget, for_a_start: Duration::ZERO },
            |progress| {
                status.show(|| progress_text(progress));
            },
        )?;
        let lasted = began.elapsed().min(self.budget);
        drop(status);

        self.keep_what_was_asked_for(&mut checked);
        let report = CheckReport::new(
            &Shell::here(None),
            &settings,
            &lineup.entrants[0],
            contents,
            checked,
        )?;
        let passed = report.ok;
        match self.format {
            Format::Json => print_json(&report)?,
            Format::Table => print(report.text(lasted, &message!("check-give-it-longer")))?,
        }
        Ok(passed)
    }

    fn keep_what_was_asked_for(&self, checked: &mut Checked) {
        if !self.output {
            checked.tried.iter_mut().for_each(|tried| tried.output.clear());
        } else if checked.tried.iter().all(|tried| tried.output.is_empty()) {
            note(message!("check-printed-nothing"));
        }
        if !self.profile {
            checked.profile.clear();
        } else if checked.profile.is_empty() {
            note(message!("check-has-no-profile"));
        }
    }

    fn trials(&self, seed: u64) -> Result<Vec<Trial>> {
        let PositionOptions { board, moves, game_seed } = &self.position;
        if board.is_none() && moves.is_none() && self.player.is_none() {
            return Ok(usual_trials(self.rules.game()?, seed)?);
        }
        let (mut position, mut moves) =
            self.position.reach(self.rules.game()?, self.player.unwrap_or(1))?;
        // If it is not the bot's turn yet, the others play their lowest move.
        while let Some(&lowest) = position.legal_moves()?.first()
            && (position.pass()?.is_some()
                || self.player.is_some_and(|seat| position.to_move() != Ok(seat)))
        {
            position.play(lowest)?;
            moves.push(lowest);
        }
        if position.ending()?.is_some() {
            return Err(usage(message!("check-game-is-over")));
        }
        let to_move = position.to_move()?;
        let (label, plan) = match board {
            Some(_) => (message!("check-given-board"), Plan::Board(position.view(to_move)?)),
            None => (
                message!("check-given-game"),
                Plan::Rerun { opening: self.opening.min(moves.len()), moves },
            ),
        };
        Ok(vec![Trial { label, seat: to_move, seed, game_seed: *game_seed, plan }])
    }
}

fn progress_text(
    Progress { trials, trials_ended, forfeits, moves, slowest_move, .. }: Progress,
) -> Message {
    message!(
        "check-progress",
        trials = trials,
        moves = moves,
        forfeits = forfeits,
        ended = trials_ended,
        time = slowest_move
    )
}
