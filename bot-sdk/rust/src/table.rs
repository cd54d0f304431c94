//! Game plugins for 2 to 6 seats. Players are numbered from 1, as `u8`.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use crate::{BoardError, Rules, Seat};

/// A game of any number of seats, implemented by its position. End the file with
/// [`table_referee!`](crate::table_referee).
pub trait TableRules: Clone + 'static {
    /// A move. `Display` gives its notation, and `Into<i32>` the number that bots answer.
    type Move: Copy + Debug + Display + Eq + Into<i32>;

    /// The name used by `--game`.
    const NAME: &'static str;
    /// The rules, for a person to read.
    const DESCRIPTION: &'static str;
    /// The numbers of seats that the rules allow, such as `3..=5` or `4..=4`.
    const SEATS: RangeInclusive<u8>;

    /// The number of seats, unless `--seats` gives another.
    const USUAL_SEATS: u8 = *Self::SEATS.start();
    /// Its name, for a person to read.
    const TITLE: &'static str = Self::NAME;
    /// The number of a pass, which the referee plays without asking when no other move is legal.
    const PASS: Option<i32> = None;
    /// Whether a player is ever kept from seeing part of the position, or a move.
    const HIDES: bool = false;

    /// The first position. Games of chance draw from `seed`.
    fn start(seed: u64, seats: u8) -> Self;

    /// Makes the dice still to come follow from `seed`, so that a search cannot foresee them.
    fn reseed(&mut self, seed: u64) {
        let _ = seed;
    }

    /// Reads a board as [`TableRules::view`] writes it.
    fn from_view(board: &[i32], to_move: u8, seats: u8) -> Result<Self, BoardError> {
        let _ = (board, to_move, seats);
        Err(BoardError(format!("{} cannot be set up from a board", Self::NAME)))
    }

    /// The board as `player` sees it.
    fn view(&self, player: u8) -> Vec<i32>;

    /// Whether `player`, who is not the mover, would see this legal move.
    fn is_seen_by(&self, chosen: Self::Move, player: u8) -> bool {
        let _ = (chosen, player);
        !Self::HIDES
    }

    /// Whose turn it is.
    fn to_move(&self) -> u8;

    /// At least one, until there are scores.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Plays a legal move.
    fn play(&mut self, chosen: Self::Move);

    /// Once the game is over: a score for each player, in order. The higher score has the better place.
    fn scores(&self) -> Option<Vec<i32>>;

    /// Who is first alone, once the game is over. By default, the highest score decides.
    fn winner(&self) -> Option<u8> {
        let scores = self.scores()?;
        let mut best = (1..).zip(&scores).filter(|&(_, score)| Some(score) == scores.iter().max());
        let (player, _) = best.next()?;
        best.next().is_none().then_some(player)
    }

    /// How far `player` is ahead of the best of the others, for searches.
    fn lead(&self, player: u8) -> i32 {
        self.winner().map_or(0, |winner| if winner == player { 1 } else { -1 })
    }

    /// The whole position as text, for a terminal.
    fn draw(&self) -> String;

    /// The same, with only what `player` may see.
    fn draw_for(&self, player: u8) -> String {
        if Self::HIDES { format!("{:?}", self.view(player)) } else { self.draw() }
    }

    /// The board as a picture. `latest` is the player and the move that led here.
    fn svg(&self, latest: Option<(u8, i32)>) -> String {
        let _ = latest;
        crate::svg::of_text(&self.draw())
    }

    /// The number of the move written `text`, legal or not.
    fn parse_move(text: &str) -> Option<i32> {
        text.parse().ok()
    }

    /// Why the move `number` cannot be played here, in words for a beginner.
    fn why_illegal(&self, number: i32) -> String {
        format!("{number} is not one of the legal moves")
    }
}

/// A game of [`Rules`], as a table of two.
#[doc(hidden)]
#[derive(Clone)]
pub struct ForTwo<R>(R);

fn seat(player: u8) -> Seat {
    if player == 1 { Seat::First } else { Seat::Second }
}

impl<R: Rules> TableRules for ForTwo<R> {
    type Move = R::Move;

    const NAME: &'static str = R::NAME;
    const DESCRIPTION: &'static str = R::DESCRIPTION;
    const SEATS: RangeInclusive<u8> = 2..=2;
    const TITLE: &'static str = R::TITLE;
    const PASS: Option<i32> = R::PASS;
    const HIDES: bool = R::HIDES;

    fn start(seed: u64, _seats: u8) -> Self {
        Self(R::start(seed))
    }

    fn reseed(&mut self, seed: u64) {
        self.0.reseed(seed);
    }

    fn from_view(board: &[i32], to_move: u8, _seats: u8) -> Result<Self, BoardError> {
        R::from_view(board, seat(to_move)).map(Self)
    }

    fn view(&self, player: u8) -> Vec<i32> {
        self.0.view(seat(player))
    }

    fn is_seen_by(&self, chosen: R::Move, _player: u8) -> bool {
        self.0.is_public(chosen)
    }

    fn to_move(&self) -> u8 {
        self.0.to_move().number()
    }

    fn legal_moves(&self) -> impl Iterator<Item = R::Move> {
        self.0.legal_moves()
    }

    fn play(&mut self, chosen: R::Move) {
        self.0.play(chosen);
    }

    fn scores(&self) -> Option<Vec<i32>> {
        Some(self.0.outcome()?.score.into())
    }

    fn winner(&self) -> Option<u8> {
        self.0.outcome()?.winner.map(Seat::number)
    }

    fn lead(&self, player: u8) -> i32 {
        self.0.lead(seat(player))
    }

    fn draw(&self) -> String {
        self.0.draw()
    }

    fn draw_for(&self, player: u8) -> String {
        self.0.draw_for(seat(player))
    }

    fn svg(&self, latest: Option<(u8, i32)>) -> String {
        self.0.svg(latest.map(|(player, number)| (seat(player), number)))
    }

    fn parse_move(text: &str) -> Option<i32> {
        R::parse_move(text)
    }

    fn why_illegal(&self, number: i32) -> String {
        self.0.why_illegal(number)
    }
}
