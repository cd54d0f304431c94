//! A check's report, for a terminal.

use std::time::Duration;

use tournoi_host::Time;
use tournoi_runner::python::Facts;

use crate::amounts::{memory_share, time_share};
use crate::causes::Causes;
use crate::check::Report;
use crate::safe;
use crate::words::{self, count, indent, table};

const ABOUT_ABSENT_MODULES: &str = "The arena lets you import these, but does not have them. \
    A progress bar, a colour or a limit does nothing. Any other use is an error.";

impl Report {
    /// What the hand-in was taken to be, unless it is just a component.
    fn contents(&self) -> Option<String> {
        let mut lines = vec![format!("Files    {}", words::taken(&self.files))];
        if !self.skipped.is_empty() {
            lines.push(format!("Skipped  {}", words::left(&self.skipped)));
        }
        if let Some(Facts { board, own_awale, awale_difference, absent_modules, .. }) = &self.python
        {
            lines.push(format!("jeu      a {}", safe::line(board)));
            lines.extend((self.game == "awale").then(|| match (own_awale, awale_difference) {
                (false, _) => "awale    the arena's".to_owned(),
                (true, None) => "awale    the bot's own; it agrees with the referee".to_owned(),
                (true, Some(difference)) => {
                    format!(
                        "awale    the bot's own; it DIFFERS from the referee:\n{}",
                        indent(difference, "           ")
                    )
                }
            }));
            if !absent_modules.is_empty() {
                lines.push(format!(
                    "Absent   {}\n         {ABOUT_ABSENT_MODULES}",
                    safe::line(&absent_modules.join(", "))
                ));
            }
        }
        (lines.len() > 1).then(|| lines.join("\n"))
    }

    /// `advice` says how to get a full verdict, if the budget ran out.
    pub fn text(self, budget: Duration, advice: &str) -> String {
        let (bot, limits, total) = (safe::line(&self.bot), &self.limits, self.trials.len());
        let mut parts = Vec::from_iter(self.contents());
        if let Some(log) = self.start_failure() {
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
                time_share(
                    Duration::from_nanos(self.slowest_move_ns),
                    Duration::from_nanos(limits.move_time_ns)
                ),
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
                 {advice}"
            ));
        }
        let slow_start = self.python.and_then(|facts| facts.slow_start);
        parts.extend(
            slow_start.map(|advice| format!("It was still starting. {}", safe::line(&advice))),
        );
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
