//! Positions that bots often get wrong.

use std::cmp::Reverse;

use tournoi_base::{Message, message};
use tournoi_games::Random;

use crate::{Game, GameError};

/// Enough random games to meet a lap of Awalé from both seats many times over.
const GAMES_SEARCHED: usize = 300;
const SLOW_GAMES_SEARCHED: usize = 20;

/// A position reached from the start, so that a bot sees a true history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Awkward {
    pub label: Message,
    pub seat: u8,
    pub moves: Vec<i32>,
}

/// One position of each awkward kind for each seat, always the same. Games start from seed 0.
pub fn positions(game: &dyn Game) -> Result<Vec<Awkward>, GameError> {
    let mut found: Vec<Awkward> = Vec::new();
    let mut note = |label: Message, seat: u8, moves: &[i32]| {
        if !found.iter().any(|known| known.label == label && known.seat == seat) {
            found.push(Awkward { label, seat, moves: moves.to_vec() });
        }
    };
    let mut random = Random::new(0);
    for _ in 0..if game.is_slow_to_sample() { SLOW_GAMES_SEARCHED } else { GAMES_SEARCHED } {
        let (mut position, mut moves) = (game.start(0)?, Vec::new());
        while position.ending()?.is_none() {
            let (seat, legal) = (position.to_move()?, position.legal_moves()?);
            if let Some(oddity) = position.oddity()? {
                note(oddity, seat, &moves);
            }
            let is_pass = position.pass()?.is_some();
            let chosen = legal[random.below(legal.len())];
            position.play(chosen)?;
            if legal.len() == 1 && !is_pass {
                let last = position.ending()?.is_some();
                note(
                    if last { message!("the-last-move") } else { message!("one-legal-move") },
                    seat,
                    &moves,
                );
            }
            moves.push(chosen);
        }
    }
    // Late positions are quick to search, so a slow bot gets through more of them.
    // A trial's seed follows from its place in this order, so the order stays as it was released.
    found.sort_by_cached_key(|one| (Reverse(one.label.english()), one.seat));
    Ok(found)
}
