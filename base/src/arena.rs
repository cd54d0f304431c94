//! Facts of the arena that the sandbox enforces, and that crates with no sandbox must know too.

use std::time::Duration;

pub const MAX_WASM_BYTES: u64 = 64 << 20;
/// One second on a compiled bot's clock.
pub const FUEL_PER_SECOND: u64 = 15_000_000_000;
/// The `cause` of a forfeit by a bot that used up its time for the whole game.
pub const OUT_OF_GAME_TIME: &str = "out-of-game-time";
const MIN_START_TIME: Duration = Duration::from_secs(10);

/// Start-up's own budget, on the bot's clock.
pub fn start_time(move_time: Duration) -> Duration {
    move_time.max(MIN_START_TIME)
}

/// Each seat's wall clock starts at some second of 2025, so `srand(time(NULL))` varies.
pub fn wall_clock_origin(seed: u64) -> u64 {
    const START_OF_2025: u64 = 1_735_689_600;
    START_OF_2025 + seed % (365 * 24 * 3600)
}
