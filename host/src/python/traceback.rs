//! Where a Python bot is, told as Python would, with its own files alone.

use std::collections::HashMap;
use std::fmt::Write;

use tournoi_base::{Message, message};

use super::frames::Interpreter;
use super::sources::Sources;
use crate::Whereabouts;
use crate::text::shorten;

/// A long recursion's end says enough.
const MAX_ENTRIES: usize = 60;
/// Over all the calls, so that reading them takes a few milliseconds at most.
const MAX_LINE_TABLE_BYTES: usize = 8 << 20;
/// As in Python.
const REPEATS_SHOWN: usize = 3;

/// The bot's calls in progress, outermost first.
#[derive(Default)]
pub(super) struct Traceback(Vec<Call>);

#[derive(PartialEq)]
struct Call {
    file: String,
    line: usize,
    function: String,
}

impl Traceback {
    pub(super) fn read(interpreter: Interpreter<'_>, sources: &dyn Sources) -> Self {
        let mut lines = HashMap::new();
        let mut bytes_left = MAX_LINE_TABLE_BYTES;
        let own = interpreter.frames().filter_map(|frame| {
            let file = frame.file().filter(|file| sources.has(file))?;
            let line =
                lines.entry(frame.instruction()).or_insert_with(|| frame.line(&mut bytes_left));
            Some(Call { file, line: (*line)?, function: frame.function()? })
        });
        let mut calls: Vec<Call> = own.collect();
        calls.reverse();
        Self(calls)
    }

    /// Whether these calls are what is left of `earlier` as an exception travels up.
    pub(super) fn is_unwinding(&self, earlier: &Self) -> bool {
        earlier.0.starts_with(&self.0)
    }

    /// For a bot that is still being imported.
    pub(super) fn advice_on_start(&self) -> Option<Message> {
        let Call { file, line, .. } = self.0.iter().rfind(|call| call.function == "<module>")?;
        Some(message!("runs-on-import", line = line, file = file))
    }

    pub(super) fn whereabouts(&self, sources: &dyn Sources) -> Option<Whereabouts> {
        let Call { file, line, .. } = self.0.last()?;
        let runs: Vec<&[Call]> = self.0.chunk_by(|one, next| one == next).collect();
        let left_out = runs.len().saturating_sub(MAX_ENTRIES);
        let mut backtrace = "Traceback (most recent call last):\n".to_owned();
        if left_out > 0 {
            backtrace.push_str("  ...\n");
        }
        for run in &runs[left_out..] {
            let Call { file, line, function } = &run[0];
            let mut entry = format!("  File \"{file}\", line {line}, in {function}\n");
            if let Some(text) = sources.line(file, *line) {
                let _ = writeln!(entry, "    {}", shorten(&text));
            }
            backtrace.push_str(&entry.repeat(run.len().min(REPEATS_SHOWN)));
            if let Some(more @ 1..) = run.len().checked_sub(REPEATS_SHOWN) {
                let _ = writeln!(backtrace, "  [Previous line repeated {more} more times]");
            }
        }
        Some(Whereabouts { place: Some(format!("{file}:{line}")), backtrace, advice: None })
    }
}
