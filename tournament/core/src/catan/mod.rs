//! Catan as a [`Game`]. It has more than two seats, so it cannot implement `Rules`.

use std::ops::RangeInclusive;

use tournoi_base::{Locale, Message, message};
use tournoi_catan::picture;
use tournoi_games::catan::{self, Move, Phase, Seat};

use crate::adapter::to_message;
use crate::lookahead::{Lookahead, Status};
use crate::{Effort, Ending, Game, GameError, Narrator, Ply, Position, Reference};

mod narrator;
mod one_board;
#[cfg(test)]
mod secrecy;

pub(crate) struct Catan {
    seats: u8,
}

pub(crate) const FOR_FOUR: Catan = Catan { seats: 4 };
const FOR_THREE: Catan = Catan { seats: 3 };

/// Whether this is the built-in Catan, and not a plugin of that name.
pub fn is_catan(game: &dyn Game) -> bool {
    !game.is_plugin() && game.name() == catan::NAME
}

impl Game for Catan {
    fn name(&self) -> &str {
        catan::NAME
    }

    fn title(&self) -> &str {
        "Catan"
    }

    fn description(&self, locale: Locale) -> &str {
        match locale {
            Locale::English => catan::DESCRIPTION,
            Locale::French => catan::DESCRIPTION_IN_FRENCH,
        }
    }

    fn seats(&self) -> u8 {
        self.seats
    }

    fn seat_range(&self) -> RangeInclusive<u8> {
        catan::MIN_SEATS..=catan::MAX_SEATS
    }

    fn with_seats(&self, seats: u8) -> Option<&'static dyn Game> {
        match seats {
            3 => Some(&FOR_THREE),
            4 => Some(&FOR_FOUR),
            _ => None,
        }
    }

    fn may_have_dice(&self) -> bool {
        true
    }

    fn hides(&self) -> bool {
        true
    }

    fn takes_openings(&self) -> bool {
        false
    }

    fn legend(&self) -> Vec<(String, Message)> {
        picture::symbols()
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Position>, GameError> {
        Ok(Box::new(InPlay(catan::Game::new(self.seats, seed))))
    }

    fn set_up(&self, board: &[i32], _seat: u8) -> Result<Box<dyn Position>, GameError> {
        Ok(Box::new(one_board::OneBoard::read(board, self.seats)?))
    }

    fn parse_move(&self, text: &str) -> Result<i32, GameError> {
        text.parse()
            .or_else(|_| text.parse().map(Move::number))
            .map_err(|reason| GameError(to_message(reason)))
    }

    fn split_moves<'a>(&self, word: &'a str) -> Vec<&'a str> {
        vec![word]
    }
}

struct InPlay(catan::Game);

impl InPlay {
    fn seat(&self, number: u8) -> Result<Seat, GameError> {
        self.0.seats().find(|seat| seat.number() == number).ok_or_else(|| {
            GameError(message!("catan-no-such-seat", seat = number, seats = self.0.seat_count()))
        })
    }

    fn legal(&self, number: i32) -> Result<Move, GameError> {
        self.0.legal_move(number).map_err(|reason| GameError(to_message(reason)))
    }
}

fn no_search<T>() -> Result<T, GameError> {
    Err(GameError(message!("catan-no-search")))
}

/// With the dice and the cards that the game's seed gives.
fn perft(game: &catan::Game, depth: u32) -> u64 {
    if depth == 0 || game.is_over() {
        return 1;
    }
    let lines_after = |chosen| {
        let mut next = game.clone();
        next.play(chosen);
        perft(&next, depth - 1)
    };
    game.legal_moves().map(lines_after).sum()
}

impl Position for InPlay {
    fn to_move(&self) -> Result<u8, GameError> {
        Ok(self.0.to_move().number())
    }

    fn view(&self, seat: u8) -> Result<Vec<i32>, GameError> {
        Ok(self.0.view(self.seat(seat)?).to_board())
    }

    fn legal_moves(&self) -> Result<Vec<i32>, GameError> {
        Ok(self.0.legal_moves().map(Move::number).collect())
    }

    /// Only a roll, so that a person sees each of their turns. The history does not say whether a
    /// seat was asked, so the others do not learn that it had no card to play.
    fn pass(&self) -> Result<Option<i32>, GameError> {
        let can_only_roll = self.0.phase == Phase::Roll && self.0.legal_moves().len() == 1;
        Ok(can_only_roll.then(|| Move::Roll.number()))
    }

    fn play(&mut self, number: i32) -> Result<(), GameError> {
        let chosen = self.legal(number)?;
        self.0.play(chosen);
        Ok(())
    }

    fn ending(&self) -> Result<Option<Ending>, GameError> {
        Ok(self.0.is_over().then(|| Ending {
            winner: self.0.winner().map(Seat::number),
            score: self.0.seats().map(|seat| self.0.points(seat).into()).collect(),
        }))
    }

    /// What is secret is the card that is drawn or stolen, and a move does not name it.
    fn hidden_from(&self, _number: i32) -> Result<Vec<u8>, GameError> {
        Ok(Vec::new())
    }

    fn draw_for(&self, seat: Option<u8>) -> Result<String, GameError> {
        Ok(match seat {
            Some(seat) => self.0.view(self.seat(seat)?).draw(),
            None => self.0.draw(),
        })
    }

    fn svg_for(&self, seat: Option<u8>, latest: Option<Ply>) -> Result<String, GameError> {
        let viewer = seat.map(|seat| self.seat(seat)).transpose()?;
        let latest = latest.and_then(|ply| Move::from_number(ply.number));
        Ok(picture::draw_game(&self.0, viewer, latest))
    }

    fn narrator(&self) -> Option<&dyn Narrator> {
        Some(&self.0)
    }

    fn lookahead(&self) -> Result<(Box<dyn Lookahead + '_>, Status), GameError> {
        no_search()
    }

    fn move_text(&self, number: i32) -> Result<String, GameError> {
        Ok(self.legal(number)?.to_string())
    }

    fn why_illegal(&self, number: i32) -> Result<Message, GameError> {
        Ok(to_message(self.0.illegal_reason(number)))
    }

    fn oddity(&self) -> Result<Option<Message>, GameError> {
        Ok(None)
    }

    fn perft(&self, depth: u32) -> Result<u64, GameError> {
        Ok(perft(&self.0, depth))
    }

    fn search(&self, _reference: Reference) -> Result<i32, GameError> {
        no_search()
    }

    fn solve(&self, _nodes: u64) -> Result<Option<(i32, Option<i32>)>, GameError> {
        no_search()
    }

    fn probe(&self, _reference: Reference) -> Result<Effort, GameError> {
        no_search()
    }
}
