//! Makes a [`Game`] of any [`Rules`].

use std::marker::PhantomData;

use tournoi_games::{Rules, Seat, search};

use crate::probe::probe;
use crate::solver::solve;
use crate::{Effort, Ending, Game, GameError, Ply, Position, Reference};

pub(crate) struct BuiltIn<R>(pub(crate) PhantomData<R>);

impl<R: Rules> Game for BuiltIn<R> {
    fn name(&self) -> &str {
        R::NAME
    }

    fn title(&self) -> &str {
        R::TITLE
    }

    fn french(&self) -> &[(&str, &str)] {
        R::FRENCH
    }

    fn description(&self) -> &str {
        R::DESCRIPTION
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Position>, GameError> {
        Ok(Box::new(InPlay(R::start(seed))))
    }

    fn set_up(&self, board: &[i32], seat: u8) -> Result<Box<dyn Position>, GameError> {
        let position = R::from_view(board, to_seat(seat)?).map_err(|error| GameError(error.0))?;
        Ok(Box::new(InPlay(position)))
    }

    fn split_moves<'a>(&self, word: &'a str) -> Vec<&'a str> {
        R::split_moves(word)
    }

    fn parse_move(&self, text: &str) -> Result<i32, GameError> {
        R::parse_move(text)
            .ok_or_else(|| GameError(format!("{text:?} is not a move of {}", R::NAME)))
    }
}

fn to_seat(number: u8) -> Result<Seat, GameError> {
    Seat::from_number(number)
        .ok_or_else(|| GameError(format!("the players are 1 and 2, not {number}")))
}

struct InPlay<R>(R);

impl<R: Rules> InPlay<R> {
    fn legal(&self, number: i32) -> Result<R::Move, GameError> {
        self.0.legal_move(number).ok_or_else(|| GameError(self.0.why_illegal(number)))
    }
}

impl<R: Rules> Position for InPlay<R> {
    fn to_move(&self) -> Result<u8, GameError> {
        Ok(self.0.to_move().number())
    }

    fn view(&self, seat: u8) -> Result<Vec<i32>, GameError> {
        Ok(self.0.view(to_seat(seat)?))
    }

    fn legal_moves(&self) -> Result<Vec<i32>, GameError> {
        let mut moves = Vec::with_capacity(16);
        moves.extend(self.0.legal_moves().map(Into::into));
        Ok(moves)
    }

    fn pass(&self) -> Result<Option<i32>, GameError> {
        Ok(self.0.forced_pass().map(Into::into))
    }

    fn play(&mut self, number: i32) -> Result<(), GameError> {
        let chosen = self.legal(number)?;
        self.0.play(chosen);
        Ok(())
    }

    fn ending(&self) -> Result<Option<Ending>, GameError> {
        Ok(self.0.outcome().map(|outcome| Ending {
            winner: outcome.winner.map(Seat::number),
            score: outcome.score.to_vec(),
        }))
    }

    fn draw(&self) -> Result<String, GameError> {
        Ok(self.0.draw())
    }

    fn svg(&self, latest: Option<Ply>) -> Result<String, GameError> {
        let latest = latest.map(|ply| Ok((to_seat(ply.seat)?, ply.number))).transpose()?;
        Ok(self.0.svg(latest))
    }

    fn move_text(&self, number: i32) -> Result<String, GameError> {
        Ok(self.legal(number)?.to_string())
    }

    fn why_illegal(&self, number: i32) -> Result<String, GameError> {
        Ok(self.0.why_illegal(number))
    }

    fn oddity(&self) -> Result<Option<String>, GameError> {
        Ok(self.0.oddity().map(str::to_owned))
    }

    fn perft(&self, depth: u32) -> Result<u64, GameError> {
        Ok(search::perft(&self.0, depth))
    }

    fn search(&self, reference: Reference) -> Result<i32, GameError> {
        let found = match depth_and_pruning(reference)? {
            (depth, true) => search::alpha_beta(&self.0, depth),
            (depth, false) => search::minimax(&self.0, depth),
        };
        found.best.map(Into::into).ok_or_else(|| GameError(format!("{reference} found no move")))
    }

    fn solve(&self, nodes: u64) -> Result<Option<(i32, Option<i32>)>, GameError> {
        Ok(solve(&self.0, nodes).map(|(value, best)| (value, best.map(Into::into))))
    }

    fn probe(&self, reference: Reference) -> Result<Effort, GameError> {
        depth_and_pruning(reference).map(|(depth, prunes)| probe(&self.0, depth, prunes))
    }
}

fn depth_and_pruning(reference: Reference) -> Result<(u32, bool), GameError> {
    match reference {
        Reference::Greedy => Ok((1, false)),
        Reference::Minimax(depth) => Ok((depth, false)),
        Reference::AlphaBeta(depth) => Ok((depth, true)),
        Reference::Random | Reference::Learner => {
            Err(GameError(format!("{reference} does not search")))
        }
    }
}
