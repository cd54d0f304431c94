//! Which Python a bot plays on.

use serde::{Deserialize, Serialize};

/// A release's runtimes, with the rate of their clock. Bots of two generations must not meet, since
/// a second buys them different amounts of work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub enum Generation {
    /// One runtime, with an imitation of numpy. It can no longer be built, but databases hold it.
    /// A bot that was stored with no generation has this one.
    #[default]
    First,
    /// Real numpy, and a clock that follows an optimised CPython.
    Second,
}

/// The two runtimes of a generation. The one with numpy is slower to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flavour {
    Plain,
    WithNumpy,
}

impl Generation {
    pub const CURRENT: Self = Self::Second;

    /// The first generation's games must go on overflowing the stack where they did.
    pub fn has_python_stack(self) -> bool {
        self != Self::First
    }

    /// One second on a Python bot's clock. docs/reference/performance.md says how it was chosen.
    pub fn fuel_per_second(self) -> u64 {
        match self {
            Self::First => 13_000_000_000,
            Self::Second => 54_000_000_000,
        }
    }
}

impl Flavour {
    pub const ALL: [Self; 2] = [Self::Plain, Self::WithNumpy];
}

impl From<Generation> for u32 {
    fn from(generation: Generation) -> Self {
        match generation {
            Generation::First => 1,
            Generation::Second => 2,
        }
    }
}

impl TryFrom<u32> for Generation {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        match number {
            1 => Ok(Self::First),
            2 => Ok(Self::Second),
            _ => Err(format!("there is no generation {number} of the Python runtime")),
        }
    }
}
