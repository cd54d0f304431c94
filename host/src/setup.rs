//! What an instance is given before it starts.

use std::sync::Arc;
use std::time::Duration;

use crate::Interrupt;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For one move, on the bot's clock.
    pub move_time: Duration,
    /// For all its moves in one game, on the same clock.
    pub game_time: Option<Duration>,
    /// The guard on processor time for one move.
    pub real_time: Duration,
    /// The same guard for start-up, which is never given less than 50 s.
    pub start_real_time: Duration,
    /// `None` exactly when the sandbox has fuel off.
    pub fuel_per_second: Option<u64>,
    pub memory_bytes: u64,
}

#[derive(Clone)]
pub struct Setup {
    pub game: Arc<str>,
    pub seed: u64,
    pub limits: Limits,
    pub interrupt: Interrupt,
    /// Whether to note where an interpreted bot's time goes. Its moves stay the same.
    pub is_profiled: bool,
}
