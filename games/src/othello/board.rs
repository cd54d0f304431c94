use std::fmt;
use std::str::FromStr;

use super::bits::{self, Bits};
use super::moves::{Move, Moves};
use super::{picture, text};
use crate::{BoardError, Outcome, Reason, Rules, Seat, grid};

/// A position on `N`×`N` squares. Player 1 is black.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Othello<B, const N: usize> {
    /// The discs of the player to move.
    own: B,
    other: B,
    to_move: Seat,
}

impl<B: Bits, const N: usize> Othello<B, N> {
    /// A player's discs: bit 0 is a1, bit 1 is b1, and so on.
    #[inline]
    pub fn discs(&self, seat: Seat) -> B {
        if seat == self.to_move { self.own } else { self.other }
    }

    /// The squares where a player could play if it were their turn, as bits.
    #[inline]
    pub fn playable(&self, seat: Seat) -> B {
        bits::playable::<B, N>(self.discs(seat), self.discs(seat.opponent()))
    }

    /// The empty squares, as bits.
    #[inline]
    pub fn empties(&self) -> B {
        bits::all_squares::<B, N>() & !(self.own | self.other)
    }

    /// How many discs a player has.
    #[inline]
    pub fn count(&self, seat: Seat) -> i32 {
        self.discs(seat).count() as i32
    }

    /// Whose disc is on this square.
    pub fn owner(&self, square: usize) -> Option<Seat> {
        let is_theirs =
            |&seat: &Seat| square < N * N && self.discs(seat) & Self::bit(square) != B::NONE;
        [Seat::First, Seat::Second].into_iter().find(is_theirs)
    }

    /// Neither player can move.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.playable(self.to_move) == B::NONE && self.playable(self.to_move.opponent()) == B::NONE
    }

    /// The same discs, with this player to move.
    #[must_use]
    pub fn with_turn(self, seat: Seat) -> Self {
        Self { own: self.discs(seat), other: self.discs(seat.opponent()), to_move: seat }
    }

    #[inline]
    fn bit(square: usize) -> B {
        B::from_wide(1) << square
    }
}

impl<B: Bits, const N: usize> Rules for Othello<B, N> {
    type Move = Move<N>;

    const NAME: &'static str = text::name_and_title(N).0;
    const TITLE: &'static str = text::name_and_title(N).1;
    const DESCRIPTION: &'static str = text::DESCRIPTION;
    const DESCRIPTION_IN_FRENCH: &'static str = text::DESCRIPTION_IN_FRENCH;
    const PASS: Option<i32> = Some(-1);

    fn start(_seed: u64) -> Self {
        let centre = (N / 2 - 1) * (N + 1);
        let [own, other] = [[1, N], [0, N + 1]]
            .map(|[one, two]| Self::bit(centre + one) | Self::bit(centre + two));
        Self { own, other, to_move: Seat::First }
    }

    fn from_view(board: &[i32], to_move: Seat) -> Result<Self, BoardError> {
        let [own, other] = grid::read(board, N)?.map(B::from_wide);
        Ok(Self { own, other, to_move: Seat::First }.with_turn(to_move))
    }

    fn view(&self, _seat: Seat) -> Vec<i32> {
        (0..N * N).map(|square| grid::cell_number(self.owner(square))).collect()
    }

    #[inline]
    fn to_move(&self) -> Seat {
        self.to_move
    }

    #[inline]
    fn legal_moves(&self) -> impl Iterator<Item = Move<N>> + Clone + use<B, N> {
        let squares = bits::playable::<B, N>(self.own, self.other);
        Moves {
            squares,
            must_pass: squares == B::NONE
                && bits::playable::<B, N>(self.other, self.own) != B::NONE,
        }
    }

    #[inline]
    fn play(&mut self, chosen: Move<N>) {
        let disc = chosen.square().map_or(B::NONE, Self::bit);
        let turned = bits::turned::<B, N>(self.own, self.other, disc);
        *self = Self {
            own: self.other ^ turned,
            other: self.own | turned | disc,
            to_move: self.to_move.opponent(),
        };
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| {
            let (discs, empty) = (
                [self.count(Seat::First), self.count(Seat::Second)],
                self.empties().count() as i32,
            );
            // Empty squares go to the winner, and are split in a draw.
            let share = |own: i32, other: i32| own + empty * (1 + (own - other).signum()) / 2;
            Outcome::by_score([share(discs[0], discs[1]), share(discs[1], discs[0])])
        })
    }

    /// The difference in discs.
    #[inline]
    fn lead(&self, seat: Seat) -> i32 {
        self.count(seat) - self.count(seat.opponent())
    }

    fn draw(&self) -> String {
        text::draw(self)
    }

    fn svg(&self, latest: Option<(Seat, i32)>) -> String {
        picture::draw(self, latest.map(|(_, number)| number))
    }

    fn parse_move(text: &str) -> Option<i32> {
        text.parse::<Move<N>>().map(Into::into).ok().or_else(|| text.parse().ok())
    }

    fn split_moves(word: &str) -> Vec<&str> {
        text::split_moves(word)
    }

    fn illegal_reason(&self, number: i32) -> Reason {
        text::why_illegal(self, number)
    }

    fn oddity_reason(&self) -> Option<Reason> {
        let is_stuck = |seat| self.playable(seat) == B::NONE;
        let leaves_no_answer = |chosen| self.after(chosen).legal_moves().next() == Some(Move::PASS);
        (!is_stuck(self.to_move) && self.legal_moves().any(leaves_no_answer))
            .then(|| Reason::new("othello-forced-pass"))
    }
}

/// Reads a board's numbers, with player 1 to move.
impl<B: Bits, const N: usize> FromStr for Othello<B, N> {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::from_view(&crate::parse_view(text)?, Seat::First)
    }
}

impl<B: Bits, const N: usize> fmt::Display for Othello<B, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw())
    }
}

impl<B: Bits, const N: usize> fmt::Debug for Othello<B, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, {} to move", self.view(self.to_move), self.to_move)
    }
}
