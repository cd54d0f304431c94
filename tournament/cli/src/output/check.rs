//! What `check` found.

use std::time::Duration;

use serde::Serialize;
use tournoi_core::{Kind, Settings};
use tournoi_host::Time;
use tournoi_runner::intake::Skipped;
use tournoi_runner::python::Facts;

use super::forfeit::{Causes, Log, memory_share, time_share};
use super::standings::LimitsView;
use super::{count, hand_ins, indent, safe, table};

#[derive(Serialize)]
pub struct Report {
    pub bot: String,
    pub files: Vec<String>,
    pub skipped: Vec<Skipped>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub python: Option<Facts>,
    /// No forfeit, in the trials that there was time for.
    pub ok: bool,
    pub complete: bool,
    pub seed: u64,
    pub trials: Vec<TrialView>,
    pub moves: u64,
    pub slowest_move_ns: u64,
    pub slowest_move_share: f64,
    pub peak_memory_bytes: u64,
    pub peak_memory_share: f64,
    pub limits: LimitsView,
    pub forfeits: Vec<Log>,
}

#[derive(Serialize)]
pub struct TrialView {
    pub trial: String,
    pub seat: u8,
    pub result: &'static str,
    pub detail: String,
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

    pub fn text(self, settings: &Settings, budget: Duration) -> String {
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
