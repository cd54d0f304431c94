//! A league's statistics: each version's strength, and the match that would say most.

mod field;
mod matchmaker;
mod prospects;

use serde::{Deserialize, Serialize};

use crate::ratings::{ELO, Rating};
pub use field::{Field, Rated, Score, Start};
pub use matchmaker::{Candidate, Choice, Matchmaker};

/// One opening, from both seats.
pub const GAMES_A_MATCH: u32 = 2;

/// What is believed of one version, in Elo.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strength {
    pub elo: f64,
    /// The standard deviation.
    pub deviation: f64,
}

impl Strength {
    /// For a group's first version. A class runs from bots that crash to deep searches.
    pub const UNKNOWN: Self = Self { elo: 0.0, deviation: 500.0 };
    /// How much one hand-in is taken to change a bot.
    const CHANGE: f64 = 300.0;
    /// The fit takes the class's spread as known, and so is a little too sure. Without this, 93% of
    /// simulated intervals hold the truth.
    const WIDENING: f64 = 1.1;

    /// Where the group's next version starts.
    pub fn of_successor(self) -> Self {
        Self { deviation: self.deviation.hypot(Self::CHANGE), ..self }
    }

    /// On a scale whose 0 is at `zero`.
    pub fn rating(self, zero: f64) -> Rating {
        Rating::new((self.elo - zero) / ELO, (Self::WIDENING * self.deviation / ELO).powi(2))
    }
}
