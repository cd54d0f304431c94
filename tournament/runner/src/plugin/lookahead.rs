//! A second instance to search in, so that no search can disturb the real game.

use tournoi_base::{Message, message};
use tournoi_core::GameError;
use tournoi_core::lookahead::{Lookahead, Status};
use tournoi_host::Error;
use tournoi_host::referee::Referee;

use super::line::Line;

pub(super) struct Ahead<'a> {
    line: &'a Line,
    referee: Referee<'static>,
    /// The moves being tried, and how many there were at each branch.
    tried: Vec<i32>,
    branches: Vec<usize>,
}

impl<'a> Ahead<'a> {
    pub(super) fn new(line: &'a Line, referee: Referee<'static>) -> Self {
        Self { line, referee, tried: Vec::new(), branches: Vec::new() }
    }

    fn doing(&self) -> Message {
        message!("while-looking-along", moves = format!("{:?}", self.tried))
    }

    fn ask<T>(
        &mut self,
        call: impl FnOnce(&mut Referee<'static>) -> Result<T, Error>,
    ) -> Result<T, GameError> {
        call(&mut self.referee)
            .map_err(|error| self.line.failed(error, &self.referee.output(), self.doing()))
    }
}

impl Lookahead for Ahead<'_> {
    fn branch(&mut self, seed: u64) -> Result<(), GameError> {
        self.branches.push(self.tried.len());
        self.ask(|referee| referee.branch(seed))
    }

    fn back(&mut self) -> Result<(), GameError> {
        self.tried.truncate(self.branches.pop().unwrap_or(0));
        self.ask(Referee::back)
    }

    fn play(&mut self, number: i32) -> Result<Status, GameError> {
        self.tried.push(number);
        let status = self.ask(|referee| referee.play(number))?;
        self.line.valid_status(status, || self.doing())
    }

    fn view(&mut self, seat: u8) -> Result<Vec<i32>, GameError> {
        self.ask(|referee| referee.view(seat))
    }

    fn lead(&mut self, seat: u8) -> Result<i32, GameError> {
        self.ask(|referee| referee.lead(seat))
    }
}
