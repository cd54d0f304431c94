use std::fmt;
use std::str::FromStr;

use super::{SIZE, SQUARES};
use crate::{BoardError, grid};

/// A pawn's step or capture. Its number is `9 * from + to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move(u8);

impl Move {
    /// Squares are counted row by row from a1, which is 0.
    pub const fn new(from: usize, to: usize) -> Option<Self> {
        if from < SQUARES && to < SQUARES { Some(Self((SQUARES * from + to) as u8)) } else { None }
    }

    pub const fn origin(self) -> usize {
        self.0 as usize / SQUARES
    }

    pub const fn target(self) -> usize {
        self.0 as usize % SQUARES
    }

    pub(super) fn numbered(number: i32) -> Option<Self> {
        usize::try_from(number)
            .ok()
            .and_then(|number| Self::new(number / SQUARES, number % SQUARES))
    }
}

impl From<Move> for i32 {
    fn from(chosen: Move) -> Self {
        chosen.0.into()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            &[self.origin(), self.target()].map(|square| grid::square_name(square, SIZE)).concat(),
        )
    }
}

/// `a1a2`, or as in chess `a1-a2` and `a1xb2`.
impl FromStr for Move {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let read = |(from, to): (&str, &str)| {
            let to = to.strip_prefix(['-', 'x', 'X']).unwrap_or(to);
            Self::new(grid::parse_square(from, SIZE)?, grid::parse_square(to, SIZE)?)
        };
        text.split_at_checked(2)
            .and_then(read)
            .ok_or_else(|| BoardError(format!("{text:?} is not a move")))
    }
}
