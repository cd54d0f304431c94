use std::fmt;
use std::str::FromStr;

use super::{Move, SIZE, SQUARES, picture, text};
use crate::{BoardError, Outcome, Reason, Rules, Seat, grid};

/// Above any lead in pawns.
const WON: i32 = 100;

/// A position. Player 1 starts on row 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hexapawn<const BLOCKED_LOSES: bool> {
    squares: [Option<Seat>; SQUARES],
    to_move: Seat,
}

impl<const BLOCKED_LOSES: bool> Hexapawn<BLOCKED_LOSES> {
    /// Whose pawn is on this square, counted row by row from a1.
    pub fn owner(&self, square: usize) -> Option<Seat> {
        *self.squares.get(square)?
    }

    /// How many pawns a player has.
    pub fn count(&self, seat: Seat) -> i32 {
        self.squares.iter().filter(|&&owner| owner == Some(seat)).count() as i32
    }

    pub fn is_over(&self) -> bool {
        self.legal_moves().next().is_none()
    }

    /// The same pawns, with this player to move.
    #[must_use]
    pub fn with_turn(self, seat: Seat) -> Self {
        Self { to_move: seat, ..self }
    }

    /// By reaching the far row, or taking the last pawn.
    fn has_won(&self, seat: Seat) -> bool {
        let far_row = if seat == Seat::First {
            &self.squares[SQUARES - SIZE..]
        } else {
            &self.squares[..SIZE]
        };
        far_row.contains(&Some(seat)) || self.count(seat.opponent()) == 0
    }

    fn winner(&self) -> Option<Seat> {
        [self.to_move.opponent(), self.to_move].into_iter().find(|&seat| self.has_won(seat))
    }

    /// The rows ahead, and the columns aside, that a move goes for the player to move.
    pub(super) fn reach(&self, chosen: Move) -> (isize, usize) {
        let (from, to) = (chosen.origin(), chosen.target());
        let rows = (to / SIZE) as isize - (from / SIZE) as isize;
        (if self.to_move == Seat::First { rows } else { -rows }, (from % SIZE).abs_diff(to % SIZE))
    }

    fn allows(&self, chosen: Move) -> bool {
        match self.reach(chosen) {
            (1, 0) => self.owner(chosen.target()).is_none(),
            (1, 1) => self.owner(chosen.target()) == Some(self.to_move.opponent()),
            _ => false,
        }
    }
}

impl<const BLOCKED_LOSES: bool> Rules for Hexapawn<BLOCKED_LOSES> {
    type Move = Move;

    const NAME: &'static str = if BLOCKED_LOSES { "hexapawn-gardner" } else { "hexapawn" };
    const TITLE: &'static str = if BLOCKED_LOSES { "Hexapawn (Gardner)" } else { "Hexapawn" };
    const DESCRIPTION: &'static str = text::DESCRIPTIONS[BLOCKED_LOSES as usize];
    const DESCRIPTION_IN_FRENCH: &'static str =
        text::DESCRIPTIONS_IN_FRENCH[BLOCKED_LOSES as usize];

    fn start(_seed: u64) -> Self {
        let squares = std::array::from_fn(|square| {
            [Some(Seat::First), None, Some(Seat::Second)][square / SIZE]
        });
        Self { squares, to_move: Seat::First }
    }

    fn from_view(board: &[i32], to_move: Seat) -> Result<Self, BoardError> {
        grid::read(board, SIZE)?;
        let position = Self {
            squares: std::array::from_fn(|square| Seat::from_number(board[square] as u8)),
            to_move,
        };
        if position.has_won(Seat::First) && position.has_won(Seat::Second) {
            return Err(BoardError("both players have won on this board".to_owned()));
        }
        Ok(position)
    }

    fn view(&self, _seat: Seat) -> Vec<i32> {
        self.squares.map(grid::cell_number).to_vec()
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone + use<BLOCKED_LOSES> {
        let (board, goes_on) = (*self, self.winner().is_none());
        let pawns =
            (0..SQUARES).filter(move |&from| goes_on && board.owner(from) == Some(board.to_move));
        pawns
            .flat_map(|from| (0..SQUARES).filter_map(move |to| Move::new(from, to)))
            .filter(move |&chosen| board.allows(chosen))
    }

    fn play(&mut self, chosen: Move) {
        self.squares[chosen.target()] = self.squares[chosen.origin()].take();
        self.to_move = self.to_move.opponent();
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.winner().or(BLOCKED_LOSES.then_some(self.to_move.opponent()));
        self.is_over().then(|| {
            Outcome::by_score([Seat::First, Seat::Second].map(|seat| (winner == Some(seat)).into()))
        })
    }

    /// The difference in pawns, until the game is over.
    fn lead(&self, seat: Seat) -> i32 {
        match self.outcome() {
            Some(Outcome { winner: Some(winner), .. }) => {
                if winner == seat {
                    WON
                } else {
                    -WON
                }
            }
            Some(_) => 0,
            None => self.count(seat) - self.count(seat.opponent()),
        }
    }

    fn draw(&self) -> String {
        let rows = grid::draw(SIZE, (0..SIZE).rev(), |square| grid::mark(self.owner(square)));
        format!("{rows}\n   X (player 1) goes up, O (player 2) down")
    }

    fn svg(&self, latest: Option<(Seat, i32)>) -> String {
        picture::draw(self, latest.and_then(|(_, number)| Move::numbered(number)))
    }

    fn parse_move(text: &str) -> Option<i32> {
        text.parse::<Move>().map(Into::into).ok().or_else(|| text.parse().ok())
    }

    fn illegal_reason(&self, number: i32) -> Reason {
        text::why_illegal(self, number)
    }

    fn oddity_reason(&self) -> Option<Reason> {
        let captures = |chosen: Move| self.owner(chosen.target()).is_some();
        (!self.is_over() && self.legal_moves().all(captures))
            .then(|| Reason::new("hexapawn-only-captures"))
    }
}

/// Reads a board's numbers, with player 1 to move.
impl<const BLOCKED_LOSES: bool> FromStr for Hexapawn<BLOCKED_LOSES> {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::from_view(&crate::parse_view(text)?, Seat::First)
    }
}

impl<const BLOCKED_LOSES: bool> fmt::Display for Hexapawn<BLOCKED_LOSES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw())
    }
}

impl<const BLOCKED_LOSES: bool> fmt::Debug for Hexapawn<BLOCKED_LOSES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, {} to move", self.view(self.to_move), self.to_move)
    }
}
