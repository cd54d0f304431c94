//! Watches one Python instance from outside.

use std::sync::Arc;
use std::time::Duration;

use super::frames::{Interpreter, Layout};
use super::profiler::Profiler;
use super::sources::Sources;
use super::traceback::Traceback;
use super::window::Window;
use crate::memory::MemoryMeter;
use crate::watcher::Watcher;
use crate::{FunctionTime, Whereabouts};

pub(super) struct PythonWatcher {
    sources: Arc<dyn Sources>,
    layout: Option<Layout>,
    pub(super) window: Arc<Window>,
    /// Where it was when it was refused memory, in this call. By the time that the call fails,
    /// Python has left that line, and often has no room to say which it was.
    refusal: Traceback,
    profiler: Profiler,
}

impl PythonWatcher {
    pub(super) fn new(sources: Arc<dyn Sources>, layout: Option<Layout>) -> Self {
        Self {
            sources,
            layout,
            window: Arc::default(),
            refusal: Traceback::default(),
            profiler: Profiler::default(),
        }
    }

    fn interpreter<'a>(&'a self, meter: &'a MemoryMeter) -> Option<Interpreter<'a>> {
        Some(Interpreter { memory: self.window.bytes(meter), layout: self.layout.as_ref()? })
    }

    fn traceback(&self, meter: &MemoryMeter) -> Traceback {
        let read = |interpreter| Traceback::read(interpreter, &*self.sources);
        self.interpreter(meter).map(read).unwrap_or_default()
    }
}

impl Watcher for PythonWatcher {
    fn begin_call(&mut self) {
        self.refusal = Traceback::default();
        self.profiler.begin_move();
    }

    fn note_refusal(&mut self, meter: &MemoryMeter) {
        let now = self.traceback(meter);
        if !now.is_unwinding(&self.refusal) {
            self.refusal = now;
        }
    }

    fn is_in_the_runtime(&self, meter: &MemoryMeter) -> bool {
        self.interpreter(meter).is_some_and(|interpreter| {
            !interpreter
                .frames()
                .filter_map(|frame| frame.file())
                .any(|file| self.sources.has(&file))
        })
    }

    fn whereabouts(&self, meter: &MemoryMeter, is_starting: bool) -> Option<Whereabouts> {
        let sources = &*self.sources;
        self.refusal.whereabouts(sources).or_else(|| {
            let now = self.traceback(meter);
            let advice = now.advice_on_start().filter(|_| is_starting);
            Some(Whereabouts { advice, ..now.whereabouts(sources)? })
        })
    }

    fn look(&mut self, now: Duration, meter: &MemoryMeter) {
        if let Some(layout) = &self.layout {
            let interpreter = Interpreter { memory: self.window.bytes(meter), layout };
            self.profiler.look(now, interpreter, &*self.sources);
        }
    }

    fn take_profile(&mut self) -> Vec<FunctionTime> {
        std::mem::take(&mut self.profiler).times()
    }
}
