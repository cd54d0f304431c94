//! One game in progress, in an instance of its own.

use std::cell::RefCell;

use tournoi_base::{Message, message};
use tournoi_core::lookahead::{self, Lookahead, Status};
use tournoi_core::{Effort, Ending, GameError, Ply, Position, Reference};
use tournoi_games::search::Found;
use tournoi_host::Error;
use tournoi_host::referee::{self, Referee};

use super::line::{Line, MAX_DRAWING_BYTES, Start};
use super::lookahead::Ahead;
use super::misdeed::MAX_NUMBERS;
use super::svg;

/// A game that is longer never ends.
const MAX_PLIES: usize = 10_000;
const MAX_PHRASE_BYTES: usize = 300;

pub(super) struct InPlay {
    line: Line,
    referee: RefCell<Referee<'static>>,
    status: Status,
    /// Once the game is over, the last to move.
    seat: u8,
}

impl InPlay {
    pub(super) fn new(line: Line) -> Result<Self, GameError> {
        let (referee, status) = line.instantiate()?;
        let seat = match (&status, &line.start) {
            (Status::Turn { seat, .. }, _) | (_, Start::Board(_, seat)) => *seat,
            _ => 1,
        };
        Ok(Self { line, referee: RefCell::new(referee), status, seat })
    }

    /// `doing` is called only after a failure, so that a move costs no message.
    pub(super) fn ask<T>(
        &self,
        doing: impl Fn() -> Message,
        call: impl FnOnce(&mut Referee<'static>) -> Result<T, Error>,
    ) -> Result<T, GameError> {
        let mut referee = self.referee.borrow_mut();
        call(&mut referee).map_err(|error| self.line.failed(error, &referee.output(), doing()))
    }

    fn text(
        &self,
        doing: impl Fn() -> Message,
        limit: usize,
        call: impl FnOnce(&mut Referee<'static>) -> Result<String, Error>,
    ) -> Result<String, GameError> {
        Some(self.ask(&doing, call)?).filter(|text| text.len() <= limit).ok_or_else(|| {
            self.line.blame(message!("referee-wrote-too-much", limit = limit), doing())
        })
    }

    fn require_legal(&self, number: i32) -> Result<(), GameError> {
        match self.status.legal_moves().binary_search(&number) {
            Ok(_) => Ok(()),
            Err(_) => Err(GameError(self.why_illegal(number)?)),
        }
    }

    fn picture(&self, seat: Option<u8>, latest: Option<Ply>) -> Result<svg::Cleaned, GameError> {
        let doing = || message!("while-making-picture");
        let latest = latest.map(|Ply { seat, number }| referee::Ply { seat, number });
        match self.ask(doing, |referee| referee.svg(seat, latest))? {
            Some(picture) => svg::clean(&picture).map_err(|deed| self.line.blame(deed, doing())),
            None => Ok(svg::Cleaned {
                svg: tournoi_games::svg::of_text(&self.draw_for(seat)?),
                left_out: Vec::new(),
            }),
        }
    }

    fn minimax(&self, reference: Reference) -> Result<Found<i32>, GameError> {
        let (depth, prunes) = reference.depth_and_pruning()?;
        let (mut ahead, status) = self.lookahead()?;
        lookahead::search(&mut *ahead, &status, self.seat, depth, prunes)
    }
}

impl Position for InPlay {
    fn to_move(&self) -> Result<u8, GameError> {
        Ok(self.seat)
    }

    fn view(&self, seat: u8) -> Result<Vec<i32>, GameError> {
        let doing = || message!("while-giving-board", seat = seat);
        let board = Some(self.ask(doing, |referee| referee.view(seat))?)
            .filter(|board| board.len() <= MAX_NUMBERS);
        board.ok_or_else(|| {
            self.line.blame(message!("referee-gave-too-many-numbers", limit = MAX_NUMBERS), doing())
        })
    }

    fn legal_moves(&self) -> Result<Vec<i32>, GameError> {
        Ok(self.status.legal_moves().to_vec())
    }

    fn pass(&self) -> Result<Option<i32>, GameError> {
        Ok(self.line.info.pass.filter(|&pass| self.status.legal_moves() == [pass]))
    }

    fn play(&mut self, number: i32) -> Result<(), GameError> {
        self.require_legal(number)?;
        let doing = || message!("while-playing-move", number = number);
        if self.line.moves.len() == MAX_PLIES {
            return Err(self
                .line
                .blame(message!("referee-never-ended", limit = MAX_PLIES), doing()));
        }
        let status = self.ask(doing, |referee| referee.play(number))?;
        self.line.moves.push(number);
        self.status = self.line.valid_status(status, doing)?;
        if let Status::Turn { seat, .. } = self.status {
            self.seat = seat;
        }
        Ok(())
    }

    fn ending(&self) -> Result<Option<Ending>, GameError> {
        Ok(if let Status::Over(ending) = &self.status { Some(ending.clone()) } else { None })
    }

    fn hidden_from(&self, number: i32) -> Result<Vec<u8>, GameError> {
        if !self.line.game.hides() {
            return Ok(Vec::new());
        }
        self.require_legal(number)?;
        let doing = || message!("while-saying-who-sees", number = number);
        let mut hidden = Vec::new();
        for other in (1..=self.line.game.seats()).filter(|&seat| seat != self.seat) {
            if !self.ask(doing, |referee| referee.is_seen_by(number, other))? {
                hidden.push(other);
            }
        }
        Ok(hidden)
    }

    fn draw_for(&self, seat: Option<u8>) -> Result<String, GameError> {
        let drawing = self.text(
            || message!("while-drawing"),
            MAX_DRAWING_BYTES,
            |referee| referee.draw(seat),
        )?;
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
                .blame(message!("referee-did-not-repeat"), message!("while-looking-ahead")));
        }
        Ok((Box::new(Ahead::new(&self.line, referee)), status))
    }

    fn move_text(&self, number: i32) -> Result<String, GameError> {
        self.require_legal(number)?;
        self.text(
            || message!("while-writing-move", number = number),
            MAX_PHRASE_BYTES,
            |referee| referee.move_text(number),
        )
    }

    fn why_illegal(&self, number: i32) -> Result<Message, GameError> {
        match &self.status {
            Status::Over(_) => Ok(message!("game-is-over")),
            // The game's own reason goes in the bot's log, and might give a secret away.
            _ if self.line.game.hides() => Ok(message!("not-a-legal-move").with("move", number)),
            _ => self
                .text(
                    || message!("while-saying-why-illegal", number = number),
                    MAX_PHRASE_BYTES,
                    |referee| referee.why_illegal(number),
                )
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
        reference.suits(self.line.game)?;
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
