use std::fmt;

/// One of a player's six pits. Both players number their own from 1 to 6, in sowing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// Pits 1 to 6.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The pit with this number, if it is from 1 to 6.
    pub const fn new(number: i32) -> Option<Self> {
        if 1 <= number && number <= 6 { Some(Self(number as u8)) } else { None }
    }

    /// From 1 to 6.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl From<Pit> for i32 {
    fn from(pit: Pit) -> Self {
        pit.0.into()
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The non-empty pits of a row, lowest first. Holds the top bit of each such pit's byte.
#[derive(Clone)]
pub(super) struct FilledPits(u64);

impl FilledPits {
    /// `row` holds pit 1 in its lowest byte, and nothing above pit 6.
    #[inline]
    pub(super) const fn of(row: u64) -> Self {
        const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        Self((((row & LOW_BITS) + LOW_BITS) | row) & !LOW_BITS)
    }
}

impl Iterator for FilledPits {
    type Item = Pit;

    #[inline]
    fn next(&mut self) -> Option<Pit> {
        if self.0 == 0 {
            return None;
        }
        let pit = Pit(self.0.trailing_zeros() as u8 / 8 + 1);
        self.0 &= self.0 - 1;
        Some(pit)
    }
}
