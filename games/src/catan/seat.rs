use std::fmt;

use super::MAX_SEATS;

/// One of the three or four players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat(pub(super) u8);

impl Seat {
    /// The seat of player 1, 2, 3 or 4.
    pub fn from_number(number: u8) -> Option<Self> {
        (1..=MAX_SEATS).contains(&number).then_some(Self(number))
    }

    /// From 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// From 0, to index an array.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "player {}", self.0)
    }
}
