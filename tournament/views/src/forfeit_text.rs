//! A forfeit, for a terminal.

use std::time::Duration;

use tournoi_core::{Forfeit, Kind};

use crate::amounts::{memory_share, time_share};
use crate::forfeit::Log;
use crate::safe;
use crate::words::{count, indent, join, labelled};

const OUTPUT_LINES: usize = 8;
const LINE_CHARS: usize = 160;

impl Log {
    pub const LEARNING_NOTE: &str =
        "The bot remembered earlier games. A test starts with no memory, so it may pass";

    pub fn text(&self) -> String {
        self.titled("", Vec::new())
    }

    pub(crate) fn titled(&self, repeats: &str, more: Vec<(&str, String)>) -> String {
        let Forfeit { seat, ply, failure, board, legal_moves, output, used } = &self.forfeit;
        let mut paragraphs = vec![safe::line(&failure.reason.to_string())];
        let mut facts = vec![("Version", join(self.version, ""))];
        if failure.kind != Kind::InvalidBot {
            let moment =
                if *ply == 0 { String::new() } else { format!(", after {}", count(ply, "move")) };
            paragraphs.push(format!(
                "In {}, as player {seat}{moment}:",
                safe::line(&self.occasion.to_string())
            ));
            paragraphs.push(indent(&self.drawing, "  "));
            facts.extend([("Board", join(board, " ")), ("Legal moves", join(legal_moves, " "))]);
        }
        facts.extend([
            ("Backtrace", failure.backtrace.clone()),
            ("Last output", last_lines(output)),
        ]);
        if used.time_ns > 0 || used.memory_bytes > 0 {
            let [time, limit] = [used.time_ns, self.allowed.time_ns].map(Duration::from_nanos);
            facts.push(("Time used", time_share(time, limit)));
            facts.push(("Memory held", memory_share(used.memory_bytes, self.allowed.memory_bytes)));
        }
        facts.extend(more);
        facts.extend(failure.hint.clone().map(|hint| ("Hint", hint.to_string())));
        if !failure.reproducible {
            facts.push(("Note", "Real time decided this, so it may not happen again.".to_owned()));
        }
        if self.learning {
            facts.push(("Note", format!("{}.", Self::LEARNING_NOTE)));
        }
        facts.push(("Reproduce", safe::line(&self.reproduce)));
        if self.retry != self.reproduce {
            facts.push(("Test a fix", safe::line(&self.retry)));
        }
        paragraphs.push(labelled(&facts));
        let body = indent(&paragraphs.join("\n\n"), "  ");
        format!("== {}: {}{repeats} ==\n{body}", safe::line(&self.bot), failure.kind)
    }
}

fn last_lines(output: &str) -> String {
    // Rust's advice is about a variable that bots cannot be given.
    let lines: Vec<&str> = (output.lines())
        .filter(|line| {
            !line.trim().is_empty() && !line.starts_with("note: run with `RUST_BACKTRACE")
        })
        .collect();
    let clip = |line: &&str| match line.char_indices().nth_back(LINE_CHARS) {
        Some((start, _)) => format!("...{}", &line[start..]),
        None => (*line).to_owned(),
    };
    join(lines[lines.len().saturating_sub(OUTPUT_LINES)..].iter().map(clip), "\n")
}
