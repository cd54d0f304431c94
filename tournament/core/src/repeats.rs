//! A game that provably repeats is played once.
//!
//! A bot that never reads its seed does the same whenever it is shown the same. So a later game
//! with the same seats and opening repeats the first, unless the referee shows something else.

use crate::game::views;
use crate::{Fixture, Game, GameError, GameRecord, Played, Position};

/// The record of `fixture`, if it would surely go as `original` did. Both must have the same
/// players and opening.
pub fn copy(game: &dyn Game, original: &GameRecord, fixture: Fixture) -> Option<GameRecord> {
    let seeds = [original.fixture.game_seed, fixture.game_seed];
    let repeats =
        original.played.is_repeatable && is_same_game(game, seeds, &original.played.moves);
    repeats.then(|| GameRecord {
        fixture,
        played: Played {
            repeat_of: Some(original.fixture.id),
            printed: Vec::new(),
            ..original.played.clone()
        },
    })
}

/// Whether the referee shows the same all along these moves, with either seed. A plugin cannot say
/// whether it has dice, so it is asked twice. If it fails, it will say why when the game is played.
pub fn is_same_game(game: &dyn Game, seeds: [u64; 2], moves: &[i32]) -> bool {
    let compare = || -> Result<bool, GameError> {
        let [mut one, mut other] = [game.start(seeds[0])?, game.start(seeds[1])?];
        for &number in moves {
            if !look_alike(game, &*one, &*other)?
                || one.hidden_from(number)? != other.hidden_from(number)?
            {
                return Ok(false);
            }
            one.play(number)?;
            other.play(number)?;
        }
        look_alike(game, &*one, &*other)
    };
    !game.may_have_dice() || compare().unwrap_or(false)
}

fn look_alike(
    game: &dyn Game,
    one: &dyn Position,
    other: &dyn Position,
) -> Result<bool, GameError> {
    Ok(views(game, one)? == views(game, other)?
        && one.to_move()? == other.to_move()?
        && one.legal_moves()? == other.legal_moves()?
        && one.ending()? == other.ending()?)
}
