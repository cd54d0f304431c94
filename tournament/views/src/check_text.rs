//! A check's report, for a terminal.

use std::time::Duration;

use tournoi_base::{Message, Time, message};
use tournoi_core::check::{Contents, Facts, FunctionShare, FunctionVerdict, MoveOutput};

use crate::amounts::{amount, memory_share, percent, time_share};
use crate::causes::Causes;
use crate::check::{CheckReport, CutOffView, Status, TrialResult, TrialView};
use crate::safe;
use crate::words::{file_list, indent, join, labelled, labelled_from, quoted, skipped_list, table};

const CONTENTS_COLUMN: usize = 9;
const PEAKS_COLUMN: usize = 14;

/// Each says why the file that plays may not be the one that was meant.
pub fn warnings(contents: &Contents) -> Vec<Message> {
    let Some(entry) = contents.files.first().map(|file| safe::line(file)) else {
        return Vec::new();
    };
    let starter = contents.is_starter.then(|| message!("check-is-starter", entry = entry));
    let others = contents.other_bots.first().map(|other| {
        message!(
            "check-has-other-bots",
            entry = entry,
            others = file_list(&contents.other_bots),
            other = safe::line(other)
        )
    });
    starter.into_iter().chain(others).collect()
}

impl CheckReport {
    /// `lasted` is how long the check took, and `advice` says how to get a full verdict, if some
    /// trials had not ended by then. Any output and profile that the report holds are shown.
    pub fn text(self, lasted: Duration, advice: &Message) -> String {
        let bot = safe::line(&self.bot);
        let mut parts = Vec::from_iter(self.contents_text());
        if let Some(log) = self.start_failure() {
            parts.extend([log.text(), message!("check-cannot-start", bot = bot).to_string()]);
            return parts.join("\n\n");
        }
        parts.extend(self.trials.iter().filter(|trial| !trial.output.is_empty()).map(output_text));
        let rows: Vec<_> = self.trials.iter().map(trial_row).collect();
        parts.push(table(&["trial", "player", "result", ""], &rows));
        if self.moves > 0 && self.peak_memory_bytes > 0 {
            parts.push(self.peaks_text());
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
            let stopped = message!("check-stopped-after", time = lasted, count = untried);
            parts.push(format!("{stopped}\n{advice}"));
        }
        parts.push(self.verdict(&bot).to_string());
        parts.join("\n\n")
    }

    /// What the hand-in was taken to be.
    fn contents_text(&self) -> Option<String> {
        let Contents { files, skipped, function, .. } = &self.contents;
        let file = safe::line(files.first()?);
        let function = safe::line(function.as_deref().unwrap_or("ia"));
        let plays = message!("check-file-and-function", file = file, function = function);
        let mut facts = vec![(message!("label-plays"), plays.to_string())];
        for warning in warnings(&self.contents) {
            facts.push((message!("label-warning"), warning.to_string()));
        }
        facts.push((message!("label-files"), file_list(files)));
        facts.push((message!("label-skipped"), skipped_list(skipped)));
        if let Some(python) = &self.python {
            let board = message!("check-board-type", name = safe::line(&python.board));
            facts.push((Message::verbatim("jeu"), board.to_string()));
            if self.game == "awale" && !self.is_rejected_before_audit() {
                facts.push((Message::verbatim("awale"), audit_text(python)));
            }
            if !python.absent_modules.is_empty() {
                let modules = safe::line(&python.absent_modules.join(", "));
                let help = message!("check-absent-modules");
                facts.push((message!("label-absent"), format!("{modules}\n{help}")));
            }
        }
        Some(join(labelled_from(CONTENTS_COLUMN, &facts).lines().map(str::trim_end), "\n"))
    }

    fn peaks_text(&self) -> String {
        let [slowest, limit] =
            [self.slowest_move_ns, self.limits.move_time_ns].map(Duration::from_nanos);
        let mut time = time_share(slowest, limit);
        if !self.complete {
            time = message!("check-among-finished", time = time);
        }
        let memory = memory_share(self.peak_memory_bytes, self.limits.memory_bytes);
        let facts = [
            (message!("label-slowest-move"), time.to_string()),
            (message!("label-peak-memory"), memory.to_string()),
        ];
        labelled_from(PEAKS_COLUMN, &facts)
    }

    fn verdict(&self, bot: &str) -> Message {
        let Self { moves, seed, .. } = self;
        if self.status == Status::Forfeits {
            return message!(
                "check-verdict-forfeits",
                bot = bot,
                seed = seed,
                failed = self.forfeits.len(),
                trials = self.trials.len()
            );
        } else if self.complete {
            return message!("check-verdict-ready", bot = bot, moves = moves, seed = seed);
        }
        let games = || self.trials.iter().filter(|trial| trial.is_game);
        let seen = match (moves, self.whole_games(1), self.whole_games(2)) {
            (0, ..) => message!("check-saw-no-move"),
            _ if games().any(|trial| trial.seat > 2) => message!(
                "check-saw-table-games",
                moves = moves,
                ended = games().filter(|trial| trial.result == TrialResult::Ok).count(),
                games = games().count()
            ),
            (_, [_, 0], [_, 0]) => message!("check-saw-moves", moves = moves),
            (_, [first, of_first], [second, of_second]) => message!(
                "check-saw-games",
                moves = moves,
                first = first,
                of_first = of_first,
                second = second,
                of_second = of_second
            ),
        };
        message!("check-verdict-unproven", bot = bot, seen = seen, seed = seed)
    }
}

fn trial_row(view: &TrialView) -> Vec<String> {
    let result = match view.result {
        TrialResult::Ok => message!("check-trial-passed"),
        TrialResult::Forfeit => message!("check-trial-forfeited"),
        TrialResult::NoTime => message!("check-trial-unfinished"),
    };
    vec![view.trial.to_string(), view.seat.to_string(), result.to_string(), view.detail.to_string()]
}

/// How the bot's `awale.py` compares with the referee.
fn audit_text(Facts { own_awale, awale_difference, awale_functions, .. }: &Facts) -> String {
    let verdict = |FunctionVerdict { function, difference }: &FunctionVerdict| match difference {
        None => format!("{function:<23} {}", message!("check-function-right")),
        Some(difference) => {
            let details = indent(&difference.message().to_string(), "  ");
            format!("{function:<23} {}\n{details}", message!("check-function-wrong"))
        }
    };
    let verdicts = join(awale_functions.iter().map(verdict), "\n");
    let (summary, details) = match (own_awale, awale_difference) {
        (false, _) => return message!("check-module-is-ours").to_string(),
        (true, Some(why)) if awale_functions.is_empty() => {
            (message!("check-module-fails"), why.to_string())
        }
        (true, Some(_)) => (message!("check-module-differs"), verdicts),
        (true, None) => (message!("check-module-agrees"), verdicts),
    };
    format!("{summary}\n{}", indent(&details, "  "))
}

fn output_text(view: &TrialView) -> String {
    let beside_its_move = |MoveOutput { ply, board, answer, output }: &MoveOutput| {
        let answer = match answer {
            Some(number) => message!("check-answered", number = number),
            None => message!("check-no-answer"),
        };
        let title = message!("check-move-on-board", answer = answer, board = join(board, " "));
        format!("{}. {title}\n{}", ply + 1, quoted(output))
    };
    let title =
        message!("check-printed-in", trial = safe::line(&view.trial.to_string()), seat = view.seat);
    format!("== {title} ==\n{}", join(view.output.iter().map(beside_its_move), "\n"))
}

fn profile_text(profile: &[FunctionShare]) -> String {
    let row = |one: &FunctionShare| {
        let place = match one.line {
            Some(line) => format!("{}:{line}", one.file),
            None => message!("check-library-file", file = one.file).to_string(),
        };
        vec![
            one.function.clone(),
            place,
            percent(one.own_share).to_string(),
            amount(Time(Duration::from_nanos(one.own_ns))).to_string(),
            percent(one.total_share).to_string(),
        ]
    };
    let rows: Vec<_> = profile.iter().map(row).collect();
    let shares = table(&["function", "where", "own", "own time", "total"], &rows);
    format!("{shares}\n{}", message!("check-profile-key"))
}

fn cut_off_text(bot: &str, view: &TrialView, cut: &CutOffView) -> String {
    let time = Duration::from_nanos(cut.time_ns);
    let mut paragraphs = match &cut.board {
        None => vec![message!("check-still-starting", time = time).to_string()],
        Some(_) => vec![
            message!(
                "check-had-thought",
                time = time,
                trial = safe::line(&view.trial.to_string()),
                seat = view.seat
            )
            .to_string(),
            indent(&cut.drawing, "  "),
        ],
    };
    paragraphs.push(labelled(&[
        (message!("label-board"), join(cut.board.iter().flatten(), " ")),
        (message!("label-line"), safe::line(cut.place.as_deref().unwrap_or_default())),
        (message!("label-backtrace"), cut.backtrace.clone()),
        (message!("label-hint"), join(&cut.hint, "")),
        (message!("label-let-it-go-on"), safe::line(&cut.retry)),
    ]));
    let title = message!("check-cut-off-title", bot = bot);
    format!("== {title} ==\n{}", indent(&paragraphs.join("\n\n"), "  "))
}
