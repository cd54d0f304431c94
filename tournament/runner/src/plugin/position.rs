//! One game in progress, in an instance of its own.

use std::cell::RefCell;
use std::fmt::{Arguments, Display};

use tournoi_base::{Message, message};
use tournoi_core::lookahead::{self, Lookahead, Status};
use tournoi_core::{Effort, Ending, Game, GameError, Ply, Position, Reference, conformance};
use tournoi_games::search::Found;
use tournoi_host::Error;
use tournoi_host::referee::{self, Referee};

use super::lookahead::Ahead;
use super::trouble::{MAX_NUMBERS, sound, tell};
use super::{PluginGame, svg};

/// A game that is longer never ends.
const MAX_PLIES: usize = 10_000;
const MAX_DRAWING_BYTES: usize = 16 << 10;
const MAX_PHRASE_BYTES: usize = 300;

pub(super) enum Start {
    Seed(u64),
    Board(Vec<i32>, u8),
}

/// How a position was reached. Any number of instances can be brought to it.
pub(super) struct Line {
    game: PluginGame,
    start: Start,
    moves: Vec<i32>,
}

pub(super) struct InPlay {
    line: Line,
    referee: RefCell<Referee<'static>>,
    status: Status,
    /// Once the game is over, the last to move.
    seat: u8,
}

impl Line {
    fn seed(&self) -> u64 {
        if let Start::Seed(seed) = self.start { seed } else { 0 }
    }

    /// The inner error is the game's reason to refuse a board.
    fn follow(&self, referee: &mut Referee<'_>) -> Result<Result<referee::Status, String>, Error> {
        let first = match &self.start {
            Start::Seed(seed) => Ok(referee.start(*seed)?),
            Start::Board(board, seat) => referee.set_up(board.clone(), *seat)?,
        };
        self.moves.iter().try_fold(first, |_, &number| referee.play(number).map(Ok))
    }

    fn instantiate(&self) -> Result<(Referee<'static>, Status), GameError> {
        let doing = "starting a game";
        let mut referee = self
            .game
            .0
            .compiled
            .instantiate(self.seed())
            .map_err(|error| self.failed(error, "", doing))?;
        let status = self
            .follow(&mut referee)
            .map_err(|error| self.failed(error, &referee.output(), doing))?;
        let status = sound(status.map_err(|why| GameError(Message::Verbatim(why)))?)
            .map_err(|deed| self.blame(&deed, doing))?;
        Ok((referee, status))
    }

    pub(super) fn failed(&self, error: Error, output: &str, doing: impl Display) -> GameError {
        match error {
            Error::Bot(fault) => self.blame(&tell(&fault, output), doing),
            Error::Host(error) => GameError(error.message()),
        }
    }

    /// The instance at fault may be dead, so a fresh one shows the position.
    pub(super) fn blame(&self, deed: &str, doing: impl Display) -> GameError {
        let show = |ask: &dyn Fn(&mut Referee<'_>) -> Result<String, Error>| {
            let mut referee = self.game.0.compiled.instantiate(self.seed()).ok()?;
            self.follow(&mut referee).ok()?.ok()?;
            ask(&mut referee).ok().filter(|text| text.len() <= MAX_DRAWING_BYTES)
        };
        let drawing = show(&|referee| referee.draw(None))
            .or_else(|| show(&|referee| Ok(format!("{:?}", referee.view(1)?))))
            .unwrap_or_else(|| "(it cannot be drawn)".to_owned());
        let scene = match &self.start {
            Start::Seed(seed) => conformance::scene(&self.game, &drawing, *seed, &self.moves),
            Start::Board(board, _) => {
                format!("The board was {board:?}, and the moves since {:?}.", self.moves)
            }
        };
        GameError(
            format!("while {doing}, the referee of {} {deed}\n{scene}", self.game.name()).into(),
        )
    }
}

impl InPlay {
    pub(super) fn new(game: PluginGame, start: Start) -> Result<Self, GameError> {
        let line = Line { game, start, moves: Vec::new() };
        let (referee, status) = line.instantiate()?;
        let seat = match (&status, &line.start) {
            (Status::Turn { seat, .. }, _) | (_, Start::Board(_, seat)) => *seat,
            _ => 1,
        };
        Ok(Self { line, referee: RefCell::new(referee), status, seat })
    }

    pub(super) fn ask<T>(
        &self,
        doing: Arguments<'_>,
        call: impl FnOnce(&mut Referee<'static>) -> Result<T, Error>,
    ) -> Result<T, GameError> {
        let mut referee = self.referee.borrow_mut();
        call(&mut referee).map_err(|error| self.line.failed(error, &referee.output(), doing))
    }

    fn text(
        &self,
        doing: Arguments<'_>,
        limit: usize,
        call: impl FnOnce(&mut Referee<'static>) -> Result<String, Error>,
    ) -> Result<String, GameError> {
        Some(self.ask(doing, call)?)
            .filter(|text| text.len() <= limit)
            .ok_or_else(|| self.line.blame(&format!("wrote over {limit} bytes"), doing))
    }

    fn require_legal(&self, number: i32) -> Result<(), GameError> {
        match self.status.legal_moves().binary_search(&number) {
            Ok(_) => Ok(()),
            Err(_) => Err(GameError(self.why_illegal(number)?)),
        }
    }

    fn picture(&self, seat: Option<u8>, latest: Option<Ply>) -> Result<svg::Cleaned, GameError> {
        let (doing, latest) =
            ("making a picture", latest.map(|Ply { seat, number }| referee::Ply { seat, number }));
        match self.ask(format_args!("{doing}"), |referee| referee.svg(seat, latest))? {
            Some(picture) => svg::clean(&picture)
                .map_err(|why| self.line.blame(&format!("wrote SVG that {why}"), doing)),
            None => Ok(svg::Cleaned {
                svg: tournoi_games::svg::of_text(&self.draw_for(seat)?),
                left_out: Vec::new(),
            }),
        }
    }

    fn minimax(&self, reference: Reference) -> Result<Found<i32>, GameError> {
        let ((depth, prunes), (mut ahead, status)) =
            (reference.depth_and_pruning()?, self.lookahead()?);
        lookahead::search(&mut *ahead, &status, self.seat, depth, prunes)
    }
}

impl Position for InPlay {
    fn to_move(&self) -> Result<u8, GameError> {
        Ok(self.seat)
    }

    fn view(&self, seat: u8) -> Result<Vec<i32>, GameError> {
        let doing = format_args!("giving player {seat} their board");
        let board = Some(self.ask(doing, |referee| referee.view(seat))?)
            .filter(|board| board.len() <= MAX_NUMBERS);
        board.ok_or_else(|| self.line.blame(&format!("gave over {MAX_NUMBERS} numbers"), doing))
    }

    fn legal_moves(&self) -> Result<Vec<i32>, GameError> {
        Ok(self.status.legal_moves().to_vec())
    }

    fn pass(&self) -> Result<Option<i32>, GameError> {
        Ok(self.line.game.0.info.pass.filter(|&pass| self.status.legal_moves() == [pass]))
    }

    fn play(&mut self, number: i32) -> Result<(), GameError> {
        self.require_legal(number)?;
        let doing = format_args!("playing move {number}");
        if self.line.moves.len() == MAX_PLIES {
            return Err(self.line.blame(&format!("had not ended the game after {MAX_PLIES} moves. Every game must end, however it is played"), doing));
        }
        let status = self.ask(doing, |referee| referee.play(number))?;
        self.line.moves.push(number);
        self.status = sound(status).map_err(|deed| self.line.blame(&deed, doing))?;
        if let Status::Turn { seat, .. } = self.status {
            self.seat = seat;
        }
        Ok(())
    }

    fn ending(&self) -> Result<Option<Ending>, GameError> {
        Ok(if let Status::Over(ending) = &self.status { Some(ending.clone()) } else { None })
    }

    fn hidden_from(&self, number: i32) -> Result<Vec<u8>, GameError> {
        let other = 3 - self.seat;
        if !self.line.game.hides() {
            return Ok(Vec::new());
        }
        self.require_legal(number)?;
        let is_seen = self.ask(format_args!("saying who sees move {number}"), |referee| {
            referee.is_seen_by(number, other)
        })?;
        Ok(Vec::from_iter((!is_seen).then_some(other)))
    }

    fn draw_for(&self, seat: Option<u8>) -> Result<String, GameError> {
        let drawing =
            self.text(format_args!("drawing"), MAX_DRAWING_BYTES, |referee| referee.draw(seat))?;
        Ok(drawing.trim_end().to_owned())
    }

    fn svg_for(&self, seat: Option<u8>, latest: Option<Ply>) -> Result<String, GameError> {
        Ok(self.picture(seat, latest)?.svg)
    }

    fn unsafe_svg(&self, latest: Option<Ply>) -> Result<Vec<String>, GameError> {
        Ok(self.picture(None, latest)?.left_out)
    }

    fn lookahead(&self) -> Result<(Box<dyn Lookahead + '_>, Status), GameError> {
        let (referee, status) = self.line.instantiate()?;
        if status != self.status {
            return Err(self
                .line
                .blame("gave another position for the same seed and moves", "looking ahead"));
        }
        Ok((Box::new(Ahead::new(&self.line, referee)), status))
    }

    fn move_text(&self, number: i32) -> Result<String, GameError> {
        self.require_legal(number)?;
        self.text(format_args!("writing move {number}"), MAX_PHRASE_BYTES, |referee| {
            referee.move_text(number)
        })
    }

    fn why_illegal(&self, number: i32) -> Result<Message, GameError> {
        match &self.status {
            Status::Over(_) => Ok(message!("game-is-over")),
            // The game's own reason goes in the bot's log, and might give a secret away.
            _ if self.line.game.hides() => Ok(message!("not-a-legal-move").with("move", number)),
            _ => self
                .text(format_args!("saying why {number} is illegal"), MAX_PHRASE_BYTES, |referee| {
                    referee.why_illegal(number)
                })
                .map(Message::Verbatim),
        }
    }

    fn oddity(&self) -> Result<Option<Message>, GameError> {
        Ok(None)
    }

    fn perft(&self, depth: u32) -> Result<u64, GameError> {
        let (mut ahead, status) = self.lookahead()?;
        lookahead::perft(&mut *ahead, &status, depth)
    }

    fn search(&self, reference: Reference) -> Result<i32, GameError> {
        reference.suits(&self.line.game)?;
        self.minimax(reference)?
            .best
            .ok_or_else(|| GameError(message!("found-no-move", opponent = reference.to_string())))
    }

    fn solve(&self, nodes: u64) -> Result<Option<(i32, Option<i32>)>, GameError> {
        let (mut ahead, status) = self.lookahead()?;
        lookahead::solve(&mut *ahead, &status, self.seat, nodes)
    }

    fn probe(&self, reference: Reference) -> Result<Effort, GameError> {
        self.minimax(reference).map(|Found { value, nodes, .. }| Effort {
            value,
            nodes,
            stack_bytes: 0,
        })
    }
}
