//! A check's report, for a terminal.

use std::time::Duration;

use tournoi_base::Time;
use tournoi_core::check::{Contents, Facts, FunctionShare, FunctionVerdict, MoveOutput};

use crate::amounts::{memory_share, percent, time_share};
use crate::causes::Causes;
use crate::check::{CheckReport, CutOffView, Status, TrialResult, TrialView};
use crate::safe;
use crate::words::{self, count, indent, join, labelled, quoted, table};

const ABOUT_ABSENT_MODULES: &str = "The arena lets you import these, but does not have them. \
    A progress bar, a colour or a limit does nothing. Any other use is an error.";
const ABOUT_PROFILES: &str = "\"own\" is the time in the function's own lines. \"total\" adds the \
    functions that it calls.\nTimes are on the bot's clock, over all the trials.";
const UNDER_A_LABEL: &str = "           ";

/// Each says why the file that plays may not be the one that was meant.
pub fn warnings(contents: &Contents) -> Vec<String> {
    let Some(entry) = contents.files.first().map(|file| safe::line(file)) else {
        return Vec::new();
    };
    let starter =
        contents.is_starter.then(|| format!("{entry} is the starter project's bot, unchanged."));
    let others = contents.other_bots.first().map(|other| {
        format!(
            "{entry} plays, but `ia` is also in {}. To choose, name the file after the folder \
                 or the zip, as in FOLDER:{}:ia",
            words::taken(&contents.other_bots),
            safe::line(other)
        )
    });
    starter.into_iter().chain(others).collect()
}

impl CheckReport {
    /// What the hand-in was taken to be.
    fn contents_text(&self) -> Option<String> {
        let Contents { files, skipped, function, .. } = &self.contents;
        let function = function.as_deref().unwrap_or("ia");
        let mut lines = vec![format!(
            "Plays    {}, with its function {}",
            safe::line(files.first()?),
            safe::line(function)
        )];
        lines.extend(warnings(&self.contents).iter().map(|warning| format!("Warning  {warning}")));
        lines.push(format!("Files    {}", words::taken(files)));
        if !skipped.is_empty() {
            lines.push(format!("Skipped  {}", words::left(skipped)));
        }
        if let Some(facts) = &self.python {
            lines.push(format!("jeu      a {}", safe::line(&facts.board)));
            lines.extend(
                (self.game == "awale" && !self.is_rejected_before_audit())
                    .then(|| format!("awale    {}", audit_text(facts))),
            );
            if !facts.absent_modules.is_empty() {
                lines.push(format!(
                    "Absent   {}\n         {ABOUT_ABSENT_MODULES}",
                    safe::line(&facts.absent_modules.join(", "))
                ));
            }
        }
        Some(lines.join("\n"))
    }

    /// `stop` is how long the check had lasted, and `advice` says how to get a full verdict, if
    /// some trials had not ended by then. Any output and profile that the report holds are shown.
    pub fn text(self, stop: Duration, advice: &str) -> String {
        let (bot, limits) = (safe::line(&self.bot), &self.limits);
        let mut parts = Vec::from_iter(self.contents_text());
        if let Some(log) = self.start_failure() {
            parts.extend([
                log.text(),
                format!("{bot} cannot start, so it would forfeit every game."),
            ]);
            return parts.join("\n\n");
        }
        parts.extend(self.trials.iter().filter(|trial| !trial.output.is_empty()).map(output_text));
        let rows = self.trials.iter().map(|view| {
            vec![
                view.trial.to_string(),
                view.seat.to_string(),
                view.result.to_string().replace('-', " "),
                view.detail.to_string(),
            ]
        });
        parts.push(table(&["trial", "player", "result", ""], &rows.collect::<Vec<_>>()));
        if self.moves > 0 && self.peak_memory_bytes > 0 {
            let [slowest, limit] =
                [self.slowest_move_ns, limits.move_time_ns].map(Duration::from_nanos);
            parts.push(format!(
                "Slowest move  {}{}\nPeak memory   {}",
                time_share(slowest, limit),
                if self.complete { "" } else { ", among those that it finished" },
                memory_share(self.peak_memory_bytes, limits.memory_bytes)
            ));
        }
        if !self.profile.is_empty() {
            parts.push(profile_text(&self.profile));
        }
        if !self.forfeits.is_empty() {
            let mut causes = Causes::default();
            self.forfeits.iter().for_each(|log| causes.add(log.clone()));
            parts.push(causes.text());
        }
        parts
            .extend(self.cut_offs().into_iter().map(|(trial, cut)| cut_off_text(&bot, trial, cut)));
        let untried = self.trials.iter().filter(|view| view.result == TrialResult::NoTime).count();
        if untried > 0 {
            let (stop, untried) = (Time(stop), count(untried, "trial"));
            parts.push(format!(
                "The check stopped after {stop}, with no time for {untried}.\n{advice}"
            ));
        }
        parts.push(self.verdict(&bot));
        parts.join("\n\n")
    }

    fn verdict(&self, bot: &str) -> String {
        let (moves, seed) = (count(self.moves, "move"), self.seed);
        if self.status == Status::Forfeits {
            let (failed, trials) = (self.forfeits.len(), count(self.trials.len(), "trial"));
            return format!("{bot} forfeits {failed} of {trials} (seed {seed}).");
        } else if self.complete {
            return format!("{bot} made {moves} with no forfeit (seed {seed}).");
        }
        let seen = match (self.moves, self.whole_games(1), self.whole_games(2)) {
            (0, ..) => "it finished no move in that time".to_owned(),
            (_, [_, 0], [_, 0]) => format!("it finished {moves}"),
            (_, [first, of_first], [second, of_second]) => format!(
                "it finished {moves}, {first} of {} as player 1, and {second} of {of_second} as player 2",
                count(of_first, "game")
            ),
        };
        format!(
            "{bot} is UNPROVEN: {seen} (seed {seed}).\nIt may only be slow, or it may be in an endless loop."
        )
    }
}

fn audit_text(Facts { own_awale, awale_difference, awale_functions, .. }: &Facts) -> String {
    let verdict = |FunctionVerdict { function, difference }: &FunctionVerdict| match difference {
        None => format!("{function:<23} right"),
        Some(difference) => {
            format!("{function:<23} WRONG\n{}", indent(&difference.message().to_string(), "  "))
        }
    };
    let (summary, details) = match (own_awale, awale_difference) {
        (false, _) => return "the arena's".to_owned(),
        (true, Some(why)) if awale_functions.is_empty() => {
            ("it fails before it can be compared with the referee:", why.to_string())
        }
        (true, Some(_)) => {
            ("it DIFFERS from the referee:", join(awale_functions.iter().map(verdict), "\n"))
        }
        (true, None) => {
            ("it agrees with the referee", join(awale_functions.iter().map(verdict), "\n"))
        }
    };
    format!("the bot's own; {summary}\n{}", indent(&details, UNDER_A_LABEL))
}

fn output_text(trial: &TrialView) -> String {
    let beside_its_move = |MoveOutput { ply, board, answer, output }: &MoveOutput| {
        let answer = answer.map_or("no answer".to_owned(), |number| format!("answered {number}"));
        format!("{}. On {}: {answer}\n{}", ply + 1, join(board, " "), quoted(output))
    };
    let moves = join(trial.output.iter().map(beside_its_move), "\n");
    format!(
        "== Printed in {}, as player {} ==\n{moves}",
        safe::line(&trial.trial.to_string()),
        trial.seat
    )
}

fn profile_text(profile: &[FunctionShare]) -> String {
    let row = |one: &FunctionShare| {
        vec![
            one.function.clone(),
            one.line
                .map_or(format!("{} (library)", one.file), |line| format!("{}:{line}", one.file)),
            percent(one.own_share),
            Time(Duration::from_nanos(one.own_ns)).to_string(),
            percent(one.total_share),
        ]
    };
    let rows: Vec<_> = profile.iter().map(row).collect();
    format!(
        "{}\n{ABOUT_PROFILES}",
        table(&["function", "where", "own", "own time", "total"], &rows)
    )
}

fn cut_off_text(bot: &str, trial: &TrialView, cut: &CutOffView) -> String {
    let time = Time(Duration::from_nanos(cut.time_ns));
    let mut paragraphs = match &cut.board {
        None => vec![format!("It was still starting, after {time} on its clock.")],
        Some(_) => vec![
            format!(
                "In {}, as player {}, it had thought for {time}:",
                safe::line(&trial.trial.to_string()),
                trial.seat
            ),
            indent(&cut.drawing, "  "),
        ],
    };
    paragraphs.push(labelled(&[
        ("Board", join(cut.board.iter().flatten(), " ")),
        ("Line", safe::line(cut.place.as_deref().unwrap_or_default())),
        ("Backtrace", cut.backtrace.clone()),
        ("Hint", join(&cut.hint, "")),
        ("Let it go on", safe::line(&cut.retry)),
    ]));
    format!("== {bot}: cut off by the check's end ==\n{}", indent(&paragraphs.join("\n\n"), "  "))
}
