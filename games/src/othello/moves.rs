use std::fmt;
use std::str::FromStr;

use super::Bits;
use crate::{BoardError, grid};

/// A square to play on a board of `N`×`N`, or a pass. The referee plays passes itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move<const N: usize = 8>(i8);

impl<const N: usize> Move<N> {
    pub const PASS: Self = Self(-1);

    /// The square with this index, counted row by row from a1.
    pub const fn new(square: usize) -> Option<Self> {
        if square < N * N { Some(Self(square as i8)) } else { None }
    }

    /// `None` for a pass.
    pub const fn square(self) -> Option<usize> {
        if self.0 < 0 { None } else { Some(self.0 as usize) }
    }

    pub const fn is_corner(self) -> bool {
        let square = self.0 as usize;
        self.0 >= 0
            && (square == 0 || square == N - 1 || square == N * N - N || square == N * N - 1)
    }
}

impl<const N: usize> From<Move<N>> for i32 {
    fn from(chosen: Move<N>) -> Self {
        chosen.0.into()
    }
}

impl<const N: usize> fmt::Display for Move<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.square().map_or("pass".to_owned(), |square| grid::square_name(square, N)))
    }
}

impl<const N: usize> FromStr for Move<N> {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let pass = text.eq_ignore_ascii_case("pass").then_some(Self::PASS);
        let square = grid::parse_square(text, N).and_then(Self::new);
        pass.or(square).ok_or_else(|| BoardError(format!("{text:?} is not a square")))
    }
}

/// Legal moves, in ascending order.
#[derive(Clone)]
pub(super) struct Moves<B, const N: usize> {
    pub(super) squares: B,
    pub(super) must_pass: bool,
}

impl<B: Bits, const N: usize> Iterator for Moves<B, N> {
    type Item = Move<N>;

    #[inline]
    fn next(&mut self) -> Option<Move<N>> {
        match self.squares.pop() {
            Some(square) => Some(Move(square as i8)),
            None => std::mem::take(&mut self.must_pass).then_some(Move::PASS),
        }
    }

    #[inline]
    fn count(self) -> usize {
        self.squares.count() as usize + usize::from(self.must_pass)
    }
}
