use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use tournoi_host::referee::is_referee;
use tournoi_runner::check::{Plan, Trial, check, usual_trials};
use tournoi_runner::intake::{Intake, Taken};
use tournoi_runner::{Arena, python};
use tournoi_views::check::{Report, Subject};
use tournoi_views::commands::Shell;

use super::check_game;
use crate::failure::usage;
use crate::game;
use crate::options::{self, MachineOptions, PositionOptions, RuleOptions};
use crate::output::{self, Format, print, print_json};
use crate::toolchain::{python_referee, python_runtime};

const ADVICE: &str = "For a full verdict, raise --budget or lower --move-time.";

#[derive(Args)]
pub struct Check {
    /// A .py or .wasm file, or a folder or .zip of Python files. FILE.py:FUNCTION plays that function in place of ia. A game plugin gets the conformance suite
    bot: OsString,
    /// Real time after which the check stops, and says what it had no time to try
    #[arg(long, value_name = "TIME", default_value = "20s", value_parser = options::duration)]
    budget: Duration,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten, next_help_heading = "One position, instead of the usual trials")]
    position: PositionOptions,
    /// The bot's seat [default: whoever is to move]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=2))]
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
            return check_game::run(game::load(&path.to_string_lossy(), wasm)?, self.format);
        } else if python_referee::find(path).is_some() {
            return Err(usage(format!(
                "{} is a game's source; `tournoi build` it, and check the .wasm",
                path.display()
            )));
        }
        let settings = self.rules.settings(1)?;
        let trials = self.trials(settings.seed)?;
        let intake = Intake::gather(std::slice::from_ref(&self.bot), None, None)?;
        let Taken { files, skipped, .. } = &intake.hand_ins[0].taken;
        let (files, skipped) = (files.clone(), skipped.clone());
        let field = intake.into_field(|flavour| python_runtime::get(flavour, &options::cache()))?;
        // All at once, so that one endless move cannot use up the others' time.
        let machine = self.machine.machine_with(trials.len());
        let spinner = output::spinner("Checking");
        let arena = Arena::of_field(&settings, &field, &machine)?;
        let mut python = python::facts(&arena, 0)?;
        let found = check(&arena, &trials, self.budget)?;
        if let Some(facts) = &mut python
            && machine.interrupt.is_raised()
            && found.measures.quickest_start.is_none()
        {
            facts.slow_start = arena.advise_on_start(0);
        }
        drop(spinner);

        let subject = Subject { entrant: &field.entrants[0], files, skipped, python };
        let report = Report::new(&Shell::here(None), &settings, subject, trials, found)?;
        let passed = report.ok;
        match self.format {
            Format::Json => print_json(&report)?,
            Format::Table => print(report.text(self.budget, ADVICE))?,
        }
        Ok(passed)
    }

    fn trials(&self, seed: u64) -> Result<Vec<Trial>> {
        let PositionOptions { board, moves, game_seed } = &self.position;
        if board.is_none() && moves.is_none() && self.player.is_none() {
            return Ok(usual_trials(self.rules.game, seed)?);
        }
        let (mut position, mut moves) =
            self.position.reach(self.rules.game, self.player.unwrap_or(1))?;
        // If it is not the bot's turn yet, its opponent plays the lowest move.
        while let Some(&lowest) = position.legal_moves()?.first()
            && (position.pass()?.is_some()
                || self.player.is_some_and(|seat| position.to_move() != Ok(seat)))
        {
            position.play(lowest)?;
            moves.push(lowest);
        }
        if position.ending()?.is_some() {
            return Err(usage("that game is over, so there is no move to ask for"));
        }
        let to_move = position.to_move()?;
        let (label, seat, plan) = match board {
            Some(_) => ("the given board", to_move, Plan::Board(position.view(to_move)?)),
            None => (
                "the given game",
                to_move,
                Plan::Rerun { opening: self.opening.min(moves.len()), moves },
            ),
        };
        Ok(vec![Trial { label: label.to_owned(), seat, seed, game_seed: *game_seed, plan }])
    }
}
