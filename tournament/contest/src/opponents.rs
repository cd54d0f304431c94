//! The reference opponents that a contest offers, for practice, for people and for ladders.

use tournoi_base::message;
use tournoi_core::{Game, Reference, is_catan};

use crate::error::{ContestError, Result};

/// A reference search cannot be stopped, so none may be deep.
const MAX_DEPTH: u32 = 8;
/// A plugin's positions may be a thousand times slower.
const MAX_PLUGIN_DEPTH: u32 = 4;
const MAX_PLAYOUTS: u32 = 1000;

/// Those that pages offer.
pub fn offered(game: &dyn Game) -> Vec<Reference> {
    use Reference::{AlphaBeta, Greedy, Mcts, Random, Settler};
    let mut all = match game.is_plugin() {
        true => vec![Random, Greedy, Mcts(20), Mcts(100), Mcts(MAX_PLAYOUTS)],
        false => {
            vec![Random, Greedy, AlphaBeta(2), AlphaBeta(4), AlphaBeta(6), AlphaBeta(MAX_DEPTH)]
        }
    };
    all.push(Settler);
    all.retain(|one| one.suits(game).is_ok());
    all
}

pub fn parse(text: &str, game: &dyn Game) -> Result<Reference> {
    let deepest = if game.is_plugin() { MAX_PLUGIN_DEPTH } else { MAX_DEPTH };
    let is_quick = |reference: &Reference| match *reference {
        Reference::Minimax(depth) => depth <= deepest / 2,
        Reference::AlphaBeta(depth) => depth <= deepest,
        Reference::Mcts(playouts) => playouts <= MAX_PLAYOUTS,
        _ => true,
    };
    let refusal = || {
        ContestError::invalid(message!(
            "bad-opponent",
            minimax = deepest / 2,
            alphabeta = deepest,
            mcts = MAX_PLAYOUTS
        ))
    };
    let reference: Reference = text.parse().ok().filter(is_quick).ok_or_else(refusal)?;
    match reference.suits(game) {
        Ok(()) => Ok(reference),
        Err(why) if reference == Reference::Settler || is_catan(game) => {
            Err(ContestError::invalid(why.0))
        }
        Err(_) => Err(ContestError::invalid(message!("opponent-would-peek"))),
    }
}

pub fn sound_seat(seat: u8, seats: u8) -> Result<u8> {
    match seats {
        _ if (1..=seats).contains(&seat) => Ok(seat),
        2 => Err(ContestError::invalid(message!("bad-seat"))),
        _ => Err(ContestError::invalid(message!("bad-seat-of-table", seats = seats))),
    }
}

#[cfg(test)]
mod tests {
    use tournoi_core::registry;

    use super::*;
    use crate::examples::code;

    #[test]
    fn every_offered_opponent_is_allowed_and_no_deeper_one() {
        let game = registry::GAMES[0];
        for opponent in offered(game) {
            assert_eq!(parse(&opponent.to_string(), game), Ok(opponent));
        }
        for text in ["ref:alphabeta:9", "ref:minimax:5", "ref:mcts:1001", "ia.py"] {
            assert_eq!(code(parse(text, game)), "bad-opponent", "{text}");
        }
    }

    #[test]
    fn the_settler_is_offered_for_catan_alone() {
        let catan = registry::find("catan").unwrap();
        assert_eq!(offered(catan), [Reference::Random, Reference::Settler]);
        assert_eq!(code(parse("ref:greedy", catan)), "opponent-cannot-play-catan");
        assert_eq!(code(parse("ref:settler", registry::GAMES[0])), "settler-plays-only-catan");
    }
}
