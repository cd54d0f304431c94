//! Where a Python bot's time goes, from looks at its call stack between slices of fuel.

use std::collections::HashMap;
use std::time::Duration;

use super::frames::{Frame, Interpreter};
use super::sources::Sources;
use crate::FunctionTime;

/// The hook also fires for other things than the end of a slice.
const MIN_TIME_BETWEEN_LOOKS: Duration = Duration::from_micros(10);
/// These bound the host's work for a bot that recurses deeply, or makes functions as it runs.
const MAX_DEPTH: usize = 500;
const MAX_FUNCTIONS: usize = 5_000;

#[derive(Default)]
pub(super) struct Profiler {
    functions: Vec<FunctionTime>,
    indices: HashMap<(usize, Option<usize>), usize>,
    /// On the clock of the present move.
    last_look: Duration,
}

impl Profiler {
    pub(super) fn begin_move(&mut self) {
        self.last_look = Duration::ZERO;
    }

    /// Gives the time since the last look to the calls that are now in progress.
    pub(super) fn look(&mut self, now: Duration, at: Interpreter<'_>, sources: &dyn Sources) {
        let time = now.saturating_sub(self.last_look);
        if time < MIN_TIME_BETWEEN_LOOKS {
            return;
        }
        self.last_look = now;
        let frames = at.frames().take(MAX_DEPTH);
        let stack: Vec<usize> = frames.filter_map(|frame| self.index(frame, sources)).collect();
        let is_the_bots = |index: &usize| self.functions[*index].is_the_bots;
        let Some(innermost) = stack.iter().position(is_the_bots) else { return };
        let busy = stack[innermost.saturating_sub(1)];
        let mut callers: Vec<usize> = stack.into_iter().filter(is_the_bots).chain([busy]).collect();
        callers.sort_unstable();
        callers.dedup();
        callers.into_iter().for_each(|index| self.functions[index].total += time);
        self.functions[busy].own += time;
    }

    fn index(&mut self, frame: Frame<'_>, sources: &dyn Sources) -> Option<usize> {
        if let Some(&index) = self.indices.get(&frame.function_key()) {
            return Some(index);
        } else if self.functions.len() == MAX_FUNCTIONS {
            return None;
        }
        let file = frame.file()?;
        self.functions.push(FunctionTime {
            function: frame.function()?,
            line: frame.first_line()?,
            is_the_bots: sources.has(&file),
            file,
            own: Duration::ZERO,
            total: Duration::ZERO,
        });
        self.indices.insert(frame.function_key(), self.functions.len() - 1);
        Some(self.functions.len() - 1)
    }

    pub(super) fn times(&self) -> Vec<FunctionTime> {
        self.functions.iter().filter(|one| !one.total.is_zero()).cloned().collect()
    }
}
