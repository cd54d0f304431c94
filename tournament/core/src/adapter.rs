//! Makes a [`Game`] of any [`Rules`].

use std::marker::PhantomData;

use tournoi_base::{Locale, Message, message};
use tournoi_games::{Reason, Rules, Seat, search, svg};

use crate::lookahead::{Lookahead, Status};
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

    fn description(&self, locale: Locale) -> &str {
        match locale {
            Locale::English => R::DESCRIPTION,
            Locale::French => R::DESCRIPTION_IN_FRENCH,
        }
    }

    fn hides(&self) -> bool {
        R::HIDES
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Position>, GameError> {
        Ok(Box::new(InPlay(R::start(seed))))
    }

    fn set_up(&self, board: &[i32], seat: u8) -> Result<Box<dyn Position>, GameError> {
        let position = R::from_view(board, to_seat(seat)?)
            .map_err(|error| GameError(Message::Verbatim(error.0)))?;
        Ok(Box::new(InPlay(position)))
    }

    fn split_moves<'a>(&self, word: &'a str) -> Vec<&'a str> {
        R::split_moves(word)
    }

    fn parse_move(&self, text: &str) -> Result<i32, GameError> {
        R::parse_move(text).ok_or_else(|| {
            GameError(message!("unreadable-move", text = format!("{text:?}"), game = R::NAME))
        })
    }
}

fn to_seat(number: u8) -> Result<Seat, GameError> {
    Seat::from_number(number).ok_or_else(|| GameError(message!("no-such-seat", seat = number)))
}

pub(crate) fn to_message(Reason { code, arguments }: Reason) -> Message {
    arguments
        .into_iter()
        .fold(Message::new(code), |message, (name, value)| message.with(name, value))
}

struct InPlay<R>(R);

impl<R: Rules> InPlay<R> {
    fn legal(&self, number: i32) -> Result<R::Move, GameError> {
        self.0
            .legal_move(number)
            .ok_or_else(|| GameError(to_message(self.0.illegal_reason(number))))
    }

    fn status(&self) -> Result<Status, GameError> {
        Ok(match self.ending()? {
            Some(ending) => Status::Over(ending),
            None => Status::Turn { seat: self.to_move()?, legal_moves: self.legal_moves()? },
        })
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

    fn hidden_from(&self, number: i32) -> Result<Vec<u8>, GameError> {
        let is_secret = R::HIDES && !self.0.is_public(self.legal(number)?);
        Ok(Vec::from_iter(is_secret.then(|| self.0.to_move().opponent().number())))
    }

    fn draw_for(&self, seat: Option<u8>) -> Result<String, GameError> {
        Ok(seat
            .map(to_seat)
            .transpose()?
            .map_or_else(|| self.0.draw(), |seat| self.0.draw_for(seat)))
    }

    fn lookahead(&self) -> Result<(Box<dyn Lookahead + '_>, Status), GameError> {
        Ok((
            Box::new(Copies { current: InPlay(self.0.clone()), set_aside: Vec::new() }),
            self.status()?,
        ))
    }

    fn svg_for(&self, seat: Option<u8>, latest: Option<Ply>) -> Result<String, GameError> {
        if R::HIDES && seat.is_some() {
            return Ok(svg::of_text(&self.draw_for(seat)?));
        }
        let latest = latest.map(|ply| Ok((to_seat(ply.seat)?, ply.number))).transpose()?;
        Ok(self.0.svg(latest))
    }

    fn move_text(&self, number: i32) -> Result<String, GameError> {
        Ok(self.legal(number)?.to_string())
    }

    fn why_illegal(&self, number: i32) -> Result<Message, GameError> {
        Ok(to_message(self.0.illegal_reason(number)))
    }

    fn oddity(&self) -> Result<Option<Message>, GameError> {
        Ok(self.0.oddity_reason().map(to_message))
    }

    fn perft(&self, depth: u32) -> Result<u64, GameError> {
        Ok(search::perft(&self.0, depth))
    }

    fn search(&self, reference: Reference) -> Result<i32, GameError> {
        let found = match reference.depth_and_pruning()? {
            (depth, true) => search::alpha_beta(&self.0, depth),
            (depth, false) => search::minimax(&self.0, depth),
        };
        found
            .best
            .map(Into::into)
            .ok_or_else(|| GameError(message!("found-no-move", opponent = reference.to_string())))
    }

    fn solve(&self, nodes: u64) -> Result<Option<(i32, Option<i32>)>, GameError> {
        Ok(solve(&self.0, nodes).map(|(value, best)| (value, best.map(Into::into))))
    }

    fn probe(&self, reference: Reference) -> Result<Effort, GameError> {
        reference.depth_and_pruning().map(|(depth, prunes)| probe(&self.0, depth, prunes))
    }
}

struct Copies<R> {
    current: InPlay<R>,
    set_aside: Vec<R>,
}

impl<R: Rules> Lookahead for Copies<R> {
    fn branch(&mut self, seed: u64) -> Result<(), GameError> {
        self.set_aside.push(self.current.0.clone());
        self.current.0.reseed(seed);
        Ok(())
    }

    fn back(&mut self) -> Result<(), GameError> {
        if let Some(earlier) = self.set_aside.pop() {
            self.current.0 = earlier;
        }
        Ok(())
    }

    fn play(&mut self, number: i32) -> Result<Status, GameError> {
        self.current.play(number)?;
        self.current.status()
    }

    fn view(&mut self, seat: u8) -> Result<Vec<i32>, GameError> {
        self.current.view(seat)
    }

    fn lead(&mut self, seat: u8) -> Result<i32, GameError> {
        Ok(self.current.0.lead(to_seat(seat)?))
    }
}
