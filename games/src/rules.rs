use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};

use crate::{Reason, Seat};

/// A game, implemented by its position: the board and whose turn it is.
///
/// Search clones a position at every node, so keep it small.
pub trait Rules: Clone + Debug + Send + Sync + 'static {
    /// A move. `Display` gives its notation, and `Into<i32>` the number that bots answer.
    type Move: Copy + Debug + Display + Eq + Into<i32>;

    /// The name used by `--game`.
    const NAME: &'static str;
    /// The rules, for a person to read.
    const DESCRIPTION: &'static str;

    /// Its name, for a person to read.
    const TITLE: &'static str = Self::NAME;
    /// The rules in French. Only a built-in game's are shown.
    const DESCRIPTION_IN_FRENCH: &'static str = Self::DESCRIPTION;

    /// Nothing reads it. It stays so that a game which defines it still compiles.
    #[doc(hidden)]
    const FRENCH: &'static [(&'static str, &'static str)] = &[];
    /// The number of a pass, if the game has one. It is legal only when no other move is, and the
    /// referee then plays it without asking.
    const PASS: Option<i32> = None;
    /// Whether a seat is ever kept from seeing part of the position, or a move.
    const HIDES: bool = false;

    /// The first position. Games of chance draw from `seed`.
    fn start(seed: u64) -> Self;

    /// Makes the dice still to come follow from `seed`, so that a search cannot foresee them.
    fn reseed(&mut self, seed: u64) {
        let _ = seed;
    }

    /// Reads a board as [`Rules::view`] writes it.
    fn from_view(board: &[i32], to_move: Seat) -> Result<Self, BoardError> {
        let _ = (board, to_move);
        Err(BoardError(format!("{} cannot be set up from a board", Self::NAME)))
    }

    /// The board as `seat` sees it.
    fn view(&self, seat: Seat) -> Vec<i32>;

    /// Whether the mover's opponent would see this legal move.
    fn is_public(&self, chosen: Self::Move) -> bool {
        let _ = chosen;
        !Self::HIDES
    }

    /// Whose turn it is.
    fn to_move(&self) -> Seat;

    /// The legal moves in ascending order. There is none exactly when the game is over.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move> + Clone + use<Self>;

    /// Plays a legal move. It may panic on any other.
    fn play(&mut self, chosen: Self::Move);

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Who will win however the game goes on, if that is plain already.
    fn sure_winner(&self) -> Option<Seat> {
        None
    }

    /// How far `seat` is ahead. The opponent's lead is its opposite.
    fn lead(&self, seat: Seat) -> i32 {
        let winner = self.outcome().and_then(|outcome| outcome.winner);
        winner.map_or(0, |winner| if winner == seat { 1 } else { -1 })
    }

    /// The whole position as text, for a terminal.
    fn draw(&self) -> String;

    /// The same, with only what `seat` may see.
    fn draw_for(&self, seat: Seat) -> String {
        if Self::HIDES { format!("{:?}", self.view(seat)) } else { self.draw() }
    }

    /// The board as a picture, as [`crate::svg`] describes. `latest` is the move that led here.
    fn svg(&self, latest: Option<(Seat, i32)>) -> String {
        let _ = latest;
        crate::svg::of_text(&self.draw())
    }

    /// The number of the move written `text`, legal or not.
    fn parse_move(text: &str) -> Option<i32> {
        text.parse().ok()
    }

    /// The moves in one word of a transcript, for a game that writes them with no spaces.
    fn split_moves(word: &str) -> Vec<&str> {
        vec![word]
    }

    /// Why the move `number` cannot be played here, in words for a beginner.
    fn why_illegal(&self, number: i32) -> String {
        self.illegal_reason(number).to_string()
    }

    /// The same as a code, for a built-in game. A plugin writes [`Rules::why_illegal`].
    fn illegal_reason(&self, number: i32) -> Reason {
        Reason::new("not-a-legal-move").with("move", number)
    }

    /// Names what is unusual here, if it is something that bots often get wrong.
    fn oddity(&self) -> Option<&'static str> {
        self.oddity_reason().map(|reason| reason.pattern())
    }

    /// The same as a code, for a built-in game.
    fn oddity_reason(&self) -> Option<Reason> {
        None
    }

    /// The position after a legal move.
    #[must_use]
    #[track_caller]
    fn after(&self, chosen: Self::Move) -> Self {
        let mut next = self.clone();
        next.play(chosen);
        next
    }

    /// The pass, if the player to move has nothing else.
    fn forced_pass(&self) -> Option<Self::Move> {
        self.legal_move(Self::PASS?)
    }

    /// The legal move with this number.
    fn legal_move(&self, number: i32) -> Option<Self::Move> {
        self.legal_moves().find(|&legal| legal.into() == number)
    }
}

/// What a bot takes its board as: a game's position, or the plain numbers of any game.
pub trait Seen: Sized {
    fn from_board(board: &[i32], to_move: Seat) -> Result<Self, BoardError>;

    /// The same, for any player's number. A board of more than two seats overrides it.
    fn from_board_for(board: &[i32], player: u8) -> Result<Self, BoardError> {
        let unfit = || BoardError(format!("this bot's game is for two, and it is player {player}"));
        Self::from_board(board, Seat::from_number(player).ok_or_else(unfit)?)
    }
}

impl<R: Rules> Seen for R {
    fn from_board(board: &[i32], to_move: Seat) -> Result<Self, BoardError> {
        R::from_view(board, to_move)
            .map_err(|error| BoardError(format!("this bot plays {}, and {error}", R::NAME)))
    }
}

impl Seen for Vec<i32> {
    fn from_board(board: &[i32], _to_move: Seat) -> Result<Self, BoardError> {
        Ok(board.to_vec())
    }

    fn from_board_for(board: &[i32], _player: u8) -> Result<Self, BoardError> {
        Ok(board.to_vec())
    }
}

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Seat>,
    /// Player 1's score, then player 2's.
    pub score: [i32; 2],
}

impl Outcome {
    /// The higher score wins.
    pub fn by_score(score: [i32; 2]) -> Self {
        let winner = match score[0].cmp(&score[1]) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Less => Some(Seat::Second),
            Ordering::Equal => None,
        };
        Self { winner, score }
    }
}

/// Why a list of integers is not a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError(pub String);

impl Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BoardError {}

/// Reads a board's numbers, typed with spaces or pasted as a list: `0 4 4` or `[0, 4, 4]`.
pub fn parse_view(text: &str) -> Result<Vec<i32>, BoardError> {
    let parse = |word: &str| {
        word.parse().map_err(|_| BoardError(format!("{word:?} is not a whole number")))
    };
    list_items(text).map(parse).collect()
}

/// The items of a list, however it is spaced, bracketed or separated.
pub fn list_items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;[]()".contains(c)).filter(|item| !item.is_empty())
}
