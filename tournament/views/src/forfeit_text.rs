//! A forfeit, for a terminal.

use std::time::Duration;

use tournoi_base::{Message, message};
use tournoi_core::{Forfeit, Kind};

use crate::amounts::{memory_share, time_share};
use crate::forfeit::Log;
use crate::words::{indent, join, labelled};
use crate::{names, safe};

const OUTPUT_LINES: usize = 8;
const LINE_CHARS: usize = 160;

impl Log {
    pub fn learning_note() -> Message {
        message!("forfeit-test-forgets")
    }

    pub fn text(&self) -> String {
        self.text_of_repeats(1, Vec::new())
    }

    /// As the first of `count` forfeits with one cause. `others` are facts about the rest.
    pub(crate) fn text_of_repeats(&self, count: u64, others: Vec<(Message, String)>) -> String {
        let Forfeit { seat, ply, failure, board, legal_moves, output, used } = &self.forfeit;
        let mut paragraphs = vec![safe::line(&failure.reason.to_string())];
        let mut facts = vec![(message!("label-version"), join(self.version, ""))];
        if failure.kind != Kind::InvalidBot {
            let occasion = safe::line(&self.occasion.to_string());
            let moment = match ply {
                0 => message!("forfeit-on-first-move", occasion = occasion, seat = seat),
                _ => message!("forfeit-after-moves", occasion = occasion, seat = seat, ply = ply),
            };
            paragraphs.extend([moment.to_string(), indent(&self.drawing, "  ")]);
            facts.push((message!("label-board"), join(board, " ")));
            facts.push((message!("label-legal-moves"), join(legal_moves, " ")));
            facts.push((message!("label-in-notation"), safe::line(&self.legal_notation.join(" "))));
        }
        facts.push((message!("label-backtrace"), failure.backtrace.clone()));
        facts.push((message!("label-last-output"), last_lines(output)));
        if used.time_ns > 0 || used.memory_bytes > 0 {
            let [time, limit] = [used.time_ns, self.allowed.time_ns].map(Duration::from_nanos);
            let memory = memory_share(used.memory_bytes, self.allowed.memory_bytes);
            facts.push((message!("label-time-used"), time_share(time, limit).to_string()));
            facts.push((message!("label-memory-held"), memory.to_string()));
        }
        facts.extend(others);
        facts.push((message!("label-hint"), join(&failure.hint, "")));
        if !failure.reproducible {
            facts.push((message!("label-note"), message!("forfeit-by-real-time").to_string()));
        }
        if self.stand_in {
            facts.push((message!("label-note"), message!("stand-in-played-on").to_string()));
        }
        if self.learning {
            facts.push((message!("label-note"), format!("{}.", Self::learning_note())));
        }
        facts.push((message!("label-reproduce"), safe::line(&self.reproduce)));
        if self.retry != self.reproduce {
            facts.push((message!("label-test-a-fix"), safe::line(&self.retry)));
        }
        paragraphs.push(labelled(&facts));
        let title = title(&self.bot, failure.kind, Some(count).filter(|&count| count > 1));
        format!("{title}\n{}", indent(&paragraphs.join("\n\n"), "  "))
    }
}

/// The line above a log. It is all that is shown of another group's forfeit.
pub fn title(bot: &str, kind: Kind, count: Option<u64>) -> Message {
    let bot = safe::line(bot);
    let kind = names::kind(kind);
    match count {
        None => message!("forfeit-title", bot = bot, kind = kind),
        Some(count) => message!("forfeit-title-with-count", bot = bot, kind = kind, count = count),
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
