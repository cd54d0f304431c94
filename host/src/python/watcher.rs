//! Watches one Python instance from outside.

use std::sync::Arc;
use std::time::Duration;

use super::PythonBot;
use super::frames::Interpreter;
use super::profiler::{FunctionTime, Profiler};
use super::traceback::Traceback;
use super::window::Window;
use crate::Whereabouts;
use crate::memory::MemoryMeter;

pub(crate) struct Watcher {
    bot: Arc<PythonBot>,
    pub(super) window: Arc<Window>,
    /// Where it was when it was refused memory, in this call. By the time that the call fails,
    /// Python has left that line, and often has no room to say which it was.
    refusal: Traceback,
    profiler: Option<Profiler>,
}

impl Watcher {
    pub(crate) fn new(bot: Arc<PythonBot>, is_profiled: bool) -> Self {
        Self {
            bot,
            window: Arc::default(),
            refusal: Traceback::default(),
            profiler: is_profiled.then(Profiler::default),
        }
    }

    fn interpreter<'a>(&'a self, meter: &'a MemoryMeter) -> Option<Interpreter<'a>> {
        Some(Interpreter { memory: self.window.bytes(meter), layout: self.bot.layout.as_ref()? })
    }

    fn traceback(&self, meter: &MemoryMeter) -> Traceback {
        let read = |interpreter| Traceback::read(interpreter, &*self.bot.sources);
        self.interpreter(meter).map(read).unwrap_or_default()
    }

    pub(crate) fn begin_call(&mut self) {
        self.refusal = Traceback::default();
        self.profiler.iter_mut().for_each(Profiler::begin_move);
    }

    pub(crate) fn note_refusal(&mut self, meter: &MemoryMeter) {
        let now = self.traceback(meter);
        if !now.is_unwinding(&self.refusal) {
            self.refusal = now;
        }
    }

    /// Whether none of the bot's own functions is running.
    pub(crate) fn is_in_the_runtime(&self, meter: &MemoryMeter) -> bool {
        self.interpreter(meter).is_some_and(|interpreter| {
            !interpreter
                .frames()
                .filter_map(|frame| frame.file())
                .any(|file| self.bot.sources.has(&file))
        })
    }

    /// Where it was refused memory, or else where it is now.
    pub(crate) fn whereabouts(
        &self,
        meter: &MemoryMeter,
        is_starting: bool,
    ) -> Option<Whereabouts> {
        let sources = &*self.bot.sources;
        self.refusal.whereabouts(sources).or_else(|| {
            let now = self.traceback(meter);
            let advice = now.advice_on_start().filter(|_| is_starting);
            Some(Whereabouts { advice, ..now.whereabouts(sources)? })
        })
    }

    pub(crate) fn is_profiling(&self) -> bool {
        self.profiler.is_some()
    }

    /// `now` is the time that this call has taken.
    pub(crate) fn look(&mut self, now: Duration, meter: &MemoryMeter) {
        if let (Some(profiler), Some(layout)) = (&mut self.profiler, &self.bot.layout) {
            let interpreter = Interpreter { memory: self.window.bytes(meter), layout };
            profiler.look(now, interpreter, &*self.bot.sources);
        }
    }

    /// Gives what it has seen so far, and starts afresh.
    pub(crate) fn take_profile(&mut self) -> Vec<FunctionTime> {
        self.profiler.as_mut().map(|profiler| std::mem::take(profiler).times()).unwrap_or_default()
    }
}
