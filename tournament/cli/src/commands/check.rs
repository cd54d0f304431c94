use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use serde::Serialize;
use tournoi_core::{Entrant, Forfeit, Kind, Settings};
use tournoi_host::Time;
use tournoi_runner::Arena;
use tournoi_runner::check::{Outcome, Plan, Trial, check, usual_trials};
use tournoi_runner::intake::{Intake, Skipped, Taken};
use tournoi_runner::python::{self, Facts};

use crate::failure::usage;
use crate::options::{self, MachineOptions, PositionOptions, RuleOptions};
use crate::output::commands::{Retry, Scene};
use crate::output::forfeit::{
    Allowed, Causes, Log, draw_after, memory_share, thinking, time_share,
};
use crate::output::standings::LimitsView;
use crate::output::{self, Format, count, hand_ins, indent, print, print_json, safe, table};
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

#[derive(Serialize)]
struct Report {
    bot: String,
    files: Vec<String>,
    skipped: Vec<Skipped>,
    #[serde(skip_serializing_if = "Option::is_none")]
    python: Option<Facts>,
    /// No forfeit, in the trials that there was time for.
    ok: bool,
    complete: bool,
    seed: u64,
    trials: Vec<TrialView>,
    moves: u64,
    slowest_move_ns: u64,
    slowest_move_share: f64,
    peak_memory_bytes: u64,
    peak_memory_share: f64,
    limits: LimitsView,
    forfeits: Vec<Log>,
}

#[derive(Serialize)]
struct TrialView {
    trial: String,
    seat: u8,
    result: &'static str,
    detail: String,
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
        let fetch = |digest: &str| Ok(field.blobs[digest].clone());
        let arena = Arena::load(&settings, &field.entrants, &machine, fetch)?;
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
                Plan::After(_) => format!("a position with {}", trial.label),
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

impl Report {
    /// What the hand-in was taken to be, unless it is just a component.
    fn contents(&self) -> Option<String> {
        let mut lines = vec![format!("Files    {}", hand_ins::taken(&self.files))];
        if !self.skipped.is_empty() {
            lines.push(format!("Skipped  {}", hand_ins::left(&self.skipped)));
        }
        if let Some(Facts { board, own_awale, awale_difference }) = &self.python {
            lines.push(format!("jeu      a {}", safe::line(board)));
            lines.push(match (own_awale, awale_difference) {
                (false, _) => "awale    the arena's".to_owned(),
                (true, None) => "awale    the bot's own; it agrees with the referee".to_owned(),
                (true, Some(difference)) => {
                    format!(
                        "awale    the bot's own; it DIFFERS from the referee:\n{}",
                        indent(difference, "           ")
                    )
                }
            });
        }
        (lines.len() > 1).then(|| lines.join("\n"))
    }

    fn text(self, settings: &Settings, budget: Duration) -> String {
        let (bot, limits, total) = (safe::line(&self.bot), settings.limits, self.trials.len());
        let mut parts = Vec::from_iter(self.contents());
        let cannot_start = |log: &&Log| log.forfeit.failure.kind == Kind::InvalidBot;
        if let Some(log) = self.forfeits.iter().find(cannot_start).filter(|_| self.moves == 0) {
            parts.extend([
                log.text(),
                format!("{bot} cannot start, so it would forfeit every game."),
            ]);
            return parts.join("\n\n");
        }
        let rows = self.trials.iter().map(|view| {
            vec![
                view.trial.clone(),
                view.seat.to_string(),
                view.result.to_owned(),
                view.detail.clone(),
            ]
        });
        parts.push(table(&["trial", "player", "result", ""], &rows.collect::<Vec<_>>()));
        if self.peak_memory_bytes > 0 {
            parts.push(format!(
                "Slowest move  {}\nPeak memory   {}",
                time_share(Duration::from_nanos(self.slowest_move_ns), limits.move_time),
                memory_share(self.peak_memory_bytes, limits.memory_bytes)
            ));
        }
        let (failed, mut causes) = (self.forfeits.len(), Causes::default());
        self.forfeits.into_iter().for_each(|log| causes.add(log));
        if failed > 0 {
            parts.push(causes.text());
        }
        let untried = self.trials.iter().filter(|view| view.result == "no time").count();
        if untried > 0 {
            let (budget, untried) = (Time(budget), count(untried, "trial"));
            parts.push(format!(
                "The check stopped after {budget}, with no time for {untried}. That is no forfeit.\n\
                 For a full verdict, raise --budget or lower --move-time."
            ));
        }
        parts.push(match (failed, self.moves) {
            (0, 0) if untried > 0 => {
                format!("{bot} finished no move in that time: it may be in an endless loop.")
            }
            (0, moves) => {
                format!("{bot} made {} with no forfeit (seed {}).", count(moves, "move"), self.seed)
            }
            _ => format!(
                "{bot} forfeits {failed} of {} (seed {}).",
                count(total, "trial"),
                self.seed
            ),
        });
        parts.join("\n\n")
    }
}
