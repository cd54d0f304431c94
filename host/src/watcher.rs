//! What the host can learn of an interpreted bot by looking at its memory. It costs the bot nothing.

use std::any::Any;
use std::time::Duration;

use crate::Whereabouts;
use crate::memory::MemoryMeter;

/// Watches one instance. Each `meter` is that instance's.
pub(crate) trait Watcher: Any + Send {
    fn begin_call(&mut self);

    /// The bot has just been refused memory.
    fn note_refusal(&mut self, meter: &MemoryMeter);

    /// Whether none of the bot's own functions is running.
    fn is_in_the_runtime(&self, meter: &MemoryMeter) -> bool;

    /// Where it was refused memory, or else where it is now.
    fn whereabouts(&self, meter: &MemoryMeter, is_starting: bool) -> Option<Whereabouts>;

    /// Takes a sample for the profile. `now` is the time that this call has taken.
    fn look(&mut self, now: Duration, meter: &MemoryMeter);

    /// Gives the profile so far, and starts afresh.
    fn take_profile(&mut self) -> Vec<FunctionTime>;
}

/// One function's time, on the bot's clock.
#[derive(Clone, Debug)]
pub struct FunctionTime {
    pub function: String,
    pub file: String,
    pub line: usize,
    /// False for a library's function that the bot calls.
    pub is_the_bots: bool,
    /// In its own lines. A library's function also counts all the library code that it calls.
    pub own: Duration,
    /// With the functions that it calls.
    pub total: Duration,
}
