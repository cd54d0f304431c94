//! A person at a table, whose decisions come from the parent.

use tournoi_core::{Failure, Fixture, GameRecord};
use tournoi_runner::RunError;
use tournoi_runner::table::{Decision, People, Prompt};

use super::Parent;
use crate::protocol::{FromChild, News, Order};

pub(super) struct Remote<'a>(pub(super) &'a Parent);

impl People for Remote<'_> {
    fn begin_game(&mut self, _fixture: &Fixture) -> Result<(), RunError> {
        Ok(())
    }

    fn decide(&mut self, prompt: &Prompt) -> Result<Decision, RunError> {
        Ok(match self.0.ask(&FromChild::News(News::Turn(prompt.clone()))) {
            Some((Order::Decide(decision), _)) => decision,
            _ => Decision::Leave,
        })
    }

    fn end_game(&mut self, record: GameRecord, _after: Vec<Failure>) -> Result<bool, RunError> {
        let answer = self.0.ask(&FromChild::News(News::Over(record.played)));
        Ok(matches!(answer, Some((Order::Again, _))))
    }
}
