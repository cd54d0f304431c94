use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use tournoi_core::{Entrant, Forfeit, Kind, Settings};
use tournoi_host::Time;
use tournoi_runner::check::{Outcome, Plan, Trial, check, usual_trials};
use tournoi_runner::intake::{Intake, Taken};
use tournoi_runner::{Arena, python};

use crate::failure::usage;
use crate::options::{self, MachineOptions, PositionOptions, RuleOptions};
use crate::output::check::{Report, TrialView};
use crate::output::commands::{Retry, Scene};
use crate::output::forfeit::{Allowed, Log, draw_after, thinking};
use crate::output::{self, Format, print, print_json};
use crate::toolchain::python_runtime;

#[derive(Args)]
pub struct Check {
    /// A .py or .wasm file, or a folder or .zip of Python files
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
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    machine: MachineOptions,
}

impl Check {
    pub fn run(self) -> Result<bool> {
        let settings = self.rules.settings(1);
        let trials = self.trials(settings.seed)?;
        let intake = Intake::gather(std::slice::from_ref(&self.bot), None, None)?;
        let Taken { files, skipped, .. } = &intake.hand_ins[0].taken;
        let (files, skipped) = (files.clone(), skipped.clone());
        let field = intake.into_field(|| python_runtime::get(&options::cache()))?;
        // All at once, so that one endless move cannot use up the others' time.
        let machine = self.machine.machine_with(trials.len());
        let spinner = output::spinner("Checking");
        let arena = Arena::of_field(&settings, &field, &machine)?;
        let python = python::facts(&arena, 0)?;
        let found = check(&arena, &trials, self.budget)?;
        drop(spinner);

        let (entrant, measures, limits) = (&field.entrants[0], found.measures, settings.limits);
        let (mut views, mut forfeits) = (Vec::new(), Vec::new());
        let complete = !found.outcomes.iter().any(|outcome| matches!(outcome, Outcome::NoTime(_)));
        for (trial, outcome) in trials.into_iter().zip(found.outcomes) {
            let (result, detail) = match outcome {
                Outcome::Passed(summary) => ("ok", summary),
                Outcome::NoTime(None) => ("no time", String::new()),
                Outcome::NoTime(Some((board, time))) => (
                    "no time",
                    format!("{} into its move on {}", Time(time), output::join(board, " ")),
                ),
                Outcome::Forfeited(forfeit, moves) => {
                    let kind = forfeit.failure.kind.to_string();
                    forfeits.push(self.log(entrant, &settings, &trial, *forfeit, moves)?);
                    ("forfeit", kind)
                }
            };
            views.push(TrialView { trial: trial.label, seat: trial.seat, result, detail });
        }
        let report = Report {
            bot: entrant.name.clone(),
            files,
            skipped,
            python,
            ok: forfeits.is_empty(),
            complete,
            seed: settings.seed,
            trials: views,
            moves: measures.moves,
            slowest_move_ns: measures.slowest_move.as_nanos() as u64,
            slowest_move_share: measures.slowest_move.div_duration_f64(limits.move_time),
            peak_memory_bytes: measures.peak_memory_bytes,
            peak_memory_share: measures.peak_memory_bytes as f64 / limits.memory_bytes as f64,
            limits: limits.into(),
            forfeits,
        };
        let passed = report.ok;
        match self.format {
            Format::Json => print_json(&report)?,
            Format::Table => print(report.text(&settings, self.budget))?,
        }
        Ok(passed)
    }

    fn trials(&self, seed: u64) -> Result<Vec<Trial>> {
        let PositionOptions { board, moves } = &self.position;
        if board.is_none() && moves.is_none() && self.player.is_none() {
            return Ok(usual_trials(self.rules.game, seed)?);
        }
        let (mut position, mut moves) =
            self.position.reach(self.rules.game, self.player.unwrap_or(1))?;
        // If it is not the bot's turn yet, its opponent plays the lowest move.
        while let Some(&lowest) = position.legal_moves()?.first()
            && self.player.is_some_and(|seat| position.to_move() != Ok(seat))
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
            None => ("the given game", to_move, Plan::Rerun(moves)),
        };
        Ok(vec![Trial { label: label.to_owned(), seat, seed, plan }])
    }

    fn log(
        &self,
        entrant: &Entrant,
        settings: &Settings,
        trial: &Trial,
        forfeit: Forfeit,
        moves: Vec<i32>,
    ) -> Result<Log> {
        let game = self.rules.game;
        let (drawing, scene) = match &trial.plan {
            Plan::Board(board) => (game.set_up(board, trial.seat)?.draw()?, Scene::Board(board)),
            // A rerun would ask for earlier moves too, which this trial did not.
            Plan::After(_) if forfeit.failure.kind != Kind::InvalidBot => {
                (draw_after(game, 0, &moves)?, Scene::Board(&forfeit.board))
            }
            _ => (draw_after(game, 0, &moves)?, Scene::Moves(&moves)),
        };
        let thinking = thinking(settings.limits, &forfeit, 0);
        let retry = Retry {
            bot: &entrant.origin,
            settings,
            seat: trial.seat,
            seed: trial.seed,
            scene,
            thinking,
        }
        .command();
        Ok(Log {
            game_id: None,
            bot: entrant.name.clone(),
            opponent: None,
            occasion: match trial.plan {
                Plan::After(_) => format!("the trial {:?}", trial.label),
                _ => trial.label.clone(),
            },
            allowed: Allowed::new(settings.limits, forfeit.failure.kind),
            forfeit,
            moves,
            drawing,
            reproduce: retry.clone(),
            retry,
        })
    }
}
