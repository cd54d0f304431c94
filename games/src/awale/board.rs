use std::fmt;
use std::str::FromStr;

use super::pit::{FilledPits, Pit};
use super::text;
use crate::{BoardError, Outcome, Reason, Rules, Seat};

/// A side is seven bytes of one integer: pits 1 to 6 from the lowest byte, then the store.
/// Sowing is then two additions, with no loop.
const ONE_IN_EACH_CELL: u64 = 0x01_01_01_01_01_01_01;
const PITS: u64 = 0x00_ff_ff_ff_ff_ff_ff;
const ONE_IN_EACH_PIT: u64 = ONE_IN_EACH_CELL & PITS;
const STORE: u32 = 6;
/// Marks player 2's side, so that a position is two integers and travels in registers.
const SECOND: u64 = 1 << 56;
/// Cells that one player sows into: twelve pits and their own store.
const LAP: u32 = 13;

/// An Awalé position: the seeds, and whose turn it is.
///
/// When a row runs out, the remaining seeds are already in the stores.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    mover: u64,
    waiter: u64,
}

impl Board {
    /// The seeds in one of `seat`'s pits.
    #[inline]
    pub fn seeds(&self, seat: Seat, pit: Pit) -> i32 {
        cell(self.side(seat), u32::from(pit.number()) - 1) as i32
    }

    /// The seeds in `seat`'s store.
    #[inline]
    pub fn store(&self, seat: Seat) -> i32 {
        cell(self.side(seat), STORE) as i32
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.mover & PITS == 0
    }

    /// The same seeds, with `seat` to move.
    #[must_use]
    pub fn with_turn(self, seat: Seat) -> Self {
        Self { mover: self.side(seat), waiter: self.side(seat.opponent()) }
    }

    #[inline]
    fn side(&self, seat: Seat) -> u64 {
        if seat == self.to_move() { self.mover } else { self.waiter }
    }

    #[inline]
    fn collect_if_a_row_is_empty(&mut self) {
        if self.mover & PITS == 0 || self.waiter & PITS == 0 {
            // The product sums the seven cells into the store's byte.
            let total = |side: u64| side.wrapping_mul(ONE_IN_EACH_CELL) & (0xff << (8 * STORE));
            let collect = |side: u64| total(side) | (side & SECOND);
            self.mover = collect(self.mover);
            self.waiter = collect(self.waiter);
        }
    }
}

#[inline]
const fn cell(side: u64, index: u32) -> u32 {
    (side >> (8 * index)) as u32 & 0xff
}

/// For each cell of a lap, one seed in every cell up to it: on the mover's side, and on the other.
const SOWN_UP_TO: [(u64, u64); LAP as usize] = {
    let mut table = [(0, 0); LAP as usize];
    let mut last = 0;
    while last < table.len() {
        table[last] = match last {
            0..7 => (ONE_IN_EACH_CELL >> (8 * (6 - last)), 0),
            _ => (ONE_IN_EACH_CELL, ONE_IN_EACH_PIT >> (8 * (12 - last))),
        };
        last += 1;
    }
    table
};

impl Rules for Board {
    type Move = Pit;

    const NAME: &'static str = "awale";
    const DESCRIPTION: &'static str = text::DESCRIPTION;
    const TITLE: &'static str = "Awalé";
    const DESCRIPTION_IN_FRENCH: &'static str = text::DESCRIPTION_IN_FRENCH;

    fn start(_seed: u64) -> Self {
        Self { mover: 4 * ONE_IN_EACH_PIT, waiter: (4 * ONE_IN_EACH_PIT) | SECOND }
    }

    fn from_view(board: &[i32], to_move: Seat) -> Result<Self, BoardError> {
        let refuse = |reason: String| Err(BoardError(reason));
        if board.len() != 15 {
            return refuse(format!("an awale board has 15 numbers, not {}", board.len()));
        }
        if board[0] != 0 {
            return refuse(format!("the first number is unused and must be 0, not {}", board[0]));
        }
        if let Some(index) = board.iter().position(|&seeds| seeds < 0) {
            return refuse(format!("index {index} cannot hold {} seeds", board[index]));
        }
        let total: i64 = board.iter().map(|&seeds| i64::from(seeds)).sum();
        if total > 255 {
            return refuse(format!("a board holds at most 255 seeds (48 in a game), not {total}"));
        }
        let pack = |cells: &[i32]| cells.iter().rfold(0, |side, &seeds| side << 8 | seeds as u64);
        let mut board = Self { mover: pack(&board[1..8]), waiter: pack(&board[8..]) | SECOND };
        board.collect_if_a_row_is_empty();
        Ok(board.with_turn(to_move))
    }

    fn view(&self, _seat: Seat) -> Vec<i32> {
        let (first, second) = (self.side(Seat::First), self.side(Seat::Second));
        let mut board = vec![0; 15];
        for index in 0..7 {
            board[1 + index as usize] = cell(first, index) as i32;
            board[8 + index as usize] = cell(second, index) as i32;
        }
        board
    }

    #[inline]
    fn to_move(&self) -> Seat {
        if self.mover & SECOND == 0 { Seat::First } else { Seat::Second }
    }

    #[inline]
    fn legal_moves(&self) -> impl Iterator<Item = Pit> + Clone + use<> {
        FilledPits::of(self.mover & PITS)
    }

    #[inline]
    #[track_caller]
    fn play(&mut self, pit: Pit) {
        let from = u32::from(pit.number()) - 1;
        let seeds = cell(self.mover, from);
        assert!(seeds > 0, "cannot play an empty pit");

        // Sow as if from the start of the lap, then take back the cells up to the emptied pit.
        let reach = from + seeds;
        let (laps, last) = (u64::from(reach / LAP), reach % LAP);
        let (own, other) = SOWN_UP_TO[last as usize];
        let mut mover = self.mover - (u64::from(seeds) << (8 * from));
        mover = mover + laps * ONE_IN_EACH_CELL + own - SOWN_UP_TO[from as usize].0;
        let mut waiter = self.waiter + laps * ONE_IN_EACH_PIT + other;

        if last < STORE && cell(mover, last) == 1 {
            let facing = 5 - last;
            let captured = u64::from(cell(waiter, facing));
            waiter -= captured << (8 * facing);
            mover += captured << (8 * STORE);
        }
        *self = Self { mover: waiter, waiter: mover };
        self.collect_if_a_row_is_empty();
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over()
            .then(|| Outcome::by_score([self.store(Seat::First), self.store(Seat::Second)]))
    }

    #[inline]
    fn lead(&self, seat: Seat) -> i32 {
        self.store(seat) - self.store(seat.opponent())
    }

    fn sure_winner(&self) -> Option<Seat> {
        let in_pits: i32 = Pit::ALL
            .iter()
            .map(|&pit| self.seeds(Seat::First, pit) + self.seeds(Seat::Second, pit))
            .sum();
        [Seat::First, Seat::Second]
            .into_iter()
            .find(|&seat| self.store(seat) - self.store(seat.opponent()) > in_pits)
    }

    fn draw(&self) -> String {
        text::draw(self)
    }

    fn svg(&self, latest: Option<(Seat, i32)>) -> String {
        super::picture::draw(self, latest)
    }

    fn parse_move(text: &str) -> Option<i32> {
        text.parse().ok()
    }

    fn illegal_reason(&self, number: i32) -> Reason {
        text::why_illegal(self, number)
    }

    fn oddity_reason(&self) -> Option<Reason> {
        let laps = Pit::ALL.iter().any(|&pit| self.seeds(self.to_move(), pit) == LAP as i32);
        laps.then(|| Reason::new("awale-lap"))
    }
}

/// Reads the 15 numbers of a forfeit log, with player 1 to move: see [`Board::with_turn`].
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::from_view(&crate::parse_view(text)?, Seat::First)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, {} to move", self.view(self.to_move()), self.to_move())
    }
}
