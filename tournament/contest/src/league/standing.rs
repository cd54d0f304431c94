//! What is stored of one version's place in a league.

use serde::{Deserialize, Serialize};
use tournoi_core::league::{Rated, Start, Strength};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeagueStanding {
    #[serde(flatten)]
    pub rated: Rated,
    /// Leaving out repeats.
    pub games: u32,
}

impl LeagueStanding {
    /// A filler is never rated.
    pub const FILLER: Self = Self {
        rated: Rated {
            start: Start::Carried(Strength::UNKNOWN),
            latest: Strength::UNKNOWN,
            is_playing: false,
        },
        games: 0,
    };

    /// A group's first version has no rating until it has played.
    pub fn is_rated(&self) -> bool {
        self.games > 0 || self.rated.start != Start::First
    }
}
