//! The people of one game, as players for the referee.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use tournoi_core::{
    Forfeit, Game, GameError, Player, Ply, Position, Reference, Stop, Turn, Unplayed,
};

use super::{Decision, Hint, People, Prompt, StandIn, why_no_hint};
use crate::RunError;

/// A hint looks deeper until one search has taken this long.
const HINT_TIME: Duration = Duration::from_millis(150);
const MAX_HINT_DEPTH: u32 = 16;

pub(super) enum Interruption {
    BackTo(Vec<i32>),
    Leaving,
}

/// What the people of one game share.
pub(super) struct Sitting<'a> {
    pub(super) game: &'static dyn Game,
    pub(super) people: &'a mut dyn People,
    pub(super) game_seed: u64,
    pub(super) opening: usize,
    pub(super) has_bots: bool,
    /// Whether a person could learn dice or secrets by playing on, and then going back.
    pub(super) undo_may_tell: bool,
    pub(super) forfeits: Vec<Forfeit>,
    pub(super) stopped_by: Option<Result<Interruption, RunError>>,
}

pub(super) struct Person<'a, 'game>(pub(super) &'a RefCell<Sitting<'game>>);

impl Player for Person<'_, '_> {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        let mut sitting = self.0.borrow_mut();
        sitting.stopped_by = Some(match sitting.ask(turn) {
            Ok(Ok(number)) => return Ok(number),
            Ok(Err(interruption)) => Ok(interruption),
            Err(error) => Err(error),
        });
        Err(Stop::Unplayed(Unplayed::Interrupted))
    }

    fn see_forfeit(&mut self, forfeit: &Forfeit) {
        self.0.borrow_mut().forfeits.push(forfeit.clone());
    }
}

impl Sitting<'_> {
    fn ask(&mut self, turn: &Turn<'_>) -> Result<Result<i32, Interruption>, RunError> {
        let undoable = self.undoable(turn)?;
        let mut prompt = Prompt {
            moves: numbers(turn.all_moves),
            can_undo: undoable.is_some(),
            hint: None,
            stand_ins: StandIn::after(&self.forfeits),
        };
        loop {
            prompt.hint = match (self.people.decide(&prompt)?, undoable) {
                (Decision::Play(number), _) => return Ok(Ok(number)),
                (Decision::Leave, _) => return Ok(Err(Interruption::Leaving)),
                (Decision::Undo, Some(ply)) => {
                    return Ok(Err(Interruption::BackTo(prompt.moves[..ply].to_vec())));
                }
                (Decision::Hint, _) if why_no_hint(self.game).is_none() => {
                    Some(hint(turn.position)?)
                }
                (Decision::Undo | Decision::Hint, _) => None,
            };
        }
    }

    /// The latest move that a person chose, if it may be taken back. A forfeit never is.
    fn undoable(&self, turn: &Turn<'_>) -> Result<Option<usize>, GameError> {
        let mut position = self.game.start(self.game_seed)?;
        let mut last = None;
        for (ply, played) in turn.all_moves.iter().enumerate() {
            let is_a_persons = played.seat == turn.seat || !self.has_bots;
            if ply >= self.opening && is_a_persons && position.pass()?.is_none() {
                let has_told_nothing = ply + 1 == turn.all_moves.len()
                    && played.seat == turn.seat
                    && position.narrator().is_some_and(|one| one.reveals_nothing(played.number));
                last = (has_told_nothing || !self.undo_may_tell).then_some(ply);
            }
            position.play(played.number)?;
        }
        Ok(last.filter(|&ply| self.forfeits.iter().all(|forfeit| forfeit.ply <= ply)))
    }
}

pub(super) fn numbers(history: &[Ply]) -> Vec<i32> {
    history.iter().map(|ply| ply.number).collect()
}

fn hint(position: &dyn Position) -> Result<Hint, GameError> {
    let mut depth = 1;
    loop {
        let began = Instant::now();
        let number = position.search(Reference::AlphaBeta(depth))?;
        if began.elapsed() >= HINT_TIME || depth == MAX_HINT_DEPTH {
            return Ok(Hint { number, depth });
        }
        depth += 1;
    }
}
