//! Catan from one seat's board. A bot can be asked for its move there, which repeats a forfeit
//! and tells no secret. No move can be played, since the other hands are unknown.

use tournoi_base::{Message, message};
use tournoi_catan::picture;
use tournoi_games::catan::{Move, View};

use super::no_search;
use crate::adapter::to_message;
use crate::lookahead::{Lookahead, Status};
use crate::{Effort, Ending, GameError, Ply, Position, Reference};

pub(super) struct OneBoard(View);

impl OneBoard {
    /// The board says whose it is.
    pub(super) fn read(board: &[i32], seats: u8) -> Result<Self, GameError> {
        let view = View::from_board(board).map_err(|why| GameError(Message::Verbatim(why.0)))?;
        if view.seat_count() != seats {
            Err(GameError(message!("catan-board-of-other-table", seats = view.seat_count())))
        } else if view.legal_moves().len() == 0 {
            Err(GameError(message!("catan-board-has-no-move", seat = view.me.number())))
        } else {
            Ok(Self(view))
        }
    }

    fn lacks_the_rest<T>(&self) -> Result<T, GameError> {
        Err(GameError(message!("catan-board-of-one-seat", seat = self.0.me.number())))
    }
}

impl Position for OneBoard {
    fn to_move(&self) -> Result<u8, GameError> {
        Ok(self.0.me.number())
    }

    fn view(&self, seat: u8) -> Result<Vec<i32>, GameError> {
        if seat == self.0.me.number() { Ok(self.0.to_board()) } else { self.lacks_the_rest() }
    }

    fn legal_moves(&self) -> Result<Vec<i32>, GameError> {
        Ok(self.0.legal_moves().map(Move::number).collect())
    }

    fn pass(&self) -> Result<Option<i32>, GameError> {
        Ok(None)
    }

    fn play(&mut self, _number: i32) -> Result<(), GameError> {
        self.lacks_the_rest()
    }

    fn ending(&self) -> Result<Option<Ending>, GameError> {
        Ok(None)
    }

    fn hidden_from(&self, _number: i32) -> Result<Vec<u8>, GameError> {
        Ok(Vec::new())
    }

    fn draw_for(&self, _seat: Option<u8>) -> Result<String, GameError> {
        Ok(self.0.draw())
    }

    fn svg_for(&self, _seat: Option<u8>, _latest: Option<Ply>) -> Result<String, GameError> {
        Ok(picture::draw_view(&self.0))
    }

    fn lookahead(&self) -> Result<(Box<dyn Lookahead + '_>, Status), GameError> {
        no_search()
    }

    fn move_text(&self, number: i32) -> Result<String, GameError> {
        match self.0.legal_moves().find(|legal| legal.number() == number) {
            Some(legal) => Ok(legal.to_string()),
            None => Err(GameError(self.why_illegal(number)?)),
        }
    }

    fn why_illegal(&self, number: i32) -> Result<Message, GameError> {
        Ok(to_message(self.0.illegal_reason(number)))
    }

    fn oddity(&self) -> Result<Option<Message>, GameError> {
        Ok(None)
    }

    fn perft(&self, _depth: u32) -> Result<u64, GameError> {
        self.lacks_the_rest()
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

#[cfg(test)]
mod tests {
    use tournoi_games::Random;

    use crate::Game;
    use crate::catan::{FOR_FOUR, FOR_THREE};

    #[test]
    fn a_board_alone_asks_and_judges_as_its_game_did() {
        let (mut game, mut random) = (FOR_FOUR.start(1).unwrap(), Random::new(1));
        while let Some(chosen) = random.pick(game.legal_moves().unwrap().into_iter()) {
            let seat = game.to_move().unwrap();
            let board = game.view(seat).unwrap();
            let alone = FOR_FOUR.set_up(&board, seat).unwrap();
            assert_eq!(alone.view(seat).unwrap(), board);
            assert_eq!(alone.legal_moves(), game.legal_moves());
            assert_eq!(alone.draw(), game.draw_for(Some(seat)));
            let any = random.below(650) as i32;
            assert_eq!(alone.move_text(any), game.move_text(any));
            game.play(chosen).unwrap();
        }
    }

    #[test]
    fn what_one_board_cannot_tell_is_refused() {
        let start = FOR_FOUR.start(1).unwrap();
        let [own, waiting] = [1, 2].map(|seat| start.view(seat).unwrap());
        let mut alone = FOR_FOUR.set_up(&own, 1).unwrap();
        for (error, code) in [
            (FOR_THREE.set_up(&own, 1).err(), "catan-board-of-other-table"),
            (FOR_FOUR.set_up(&waiting, 2).err(), "catan-board-has-no-move"),
            (alone.view(2).err(), "catan-board-of-one-seat"),
            (alone.play(start.legal_moves().unwrap()[0]).err(), "catan-board-of-one-seat"),
        ] {
            assert_eq!(error.unwrap().0.code(), Some(code));
        }
    }
}
