//! Varied starts, so that two bots with no randomness do not play the same game over again.

use std::collections::{HashMap, HashSet};

use tournoi_base::{Message, message};
use tournoi_games::Random;

use crate::format::knockout::Knockout;
use crate::game::views;
use crate::{Game, GameError, Pairing, Position, Reference, conformance, transcript};

pub const MAX_PLIES: u32 = 40;
const USUAL_PLIES: u32 = 6;
/// The most balanced quarter of the candidates is kept.
const CANDIDATES_EACH: usize = 4;
const TRIES_EACH: usize = 50;
const MAX_OPENINGS: usize = 500;
/// Each candidate takes a plugin two instances.
const MAX_PLUGIN_OPENINGS: usize = 100;
const JUDGE: Reference = Reference::AlphaBeta(4);
/// A plugin may be slow, and may have many moves.
const PLUGIN_JUDGE: Reference = Reference::AlphaBeta(2);

/// One for each two games of two seats. With more, `games_per_pair` counts deals, and each has one.
pub(crate) fn wanted(games_per_pair: u32, seats: u8) -> usize {
    (if seats > 2 { games_per_pair } else { games_per_pair.div_ceil(2) }) as usize
}

/// As many as are wanted, or as the game has. They lead to different positions.
pub fn draw(
    game: &dyn Game,
    plies: u32,
    games_per_pair: u32,
    seed: u64,
) -> Result<Vec<Vec<i32>>, GameError> {
    if plies > 0 {
        suit(game)?;
    }
    let most = if game.is_plugin() { MAX_PLUGIN_OPENINGS } else { MAX_OPENINGS };
    let wanted = if plies == 0 { 0 } else { wanted(games_per_pair, game.seats()).min(most) };
    let (mut random, mut seen, mut candidates) = (Random::new(seed), HashSet::new(), Vec::new());
    for _ in 0..TRIES_EACH * wanted {
        let (mut position, mut moves) = (game.start(0)?, Vec::new());
        while moves.len() < plies as usize
            && let Some(chosen) = random.pick(position.legal_moves()?.into_iter())
        {
            position.play(chosen)?;
            moves.push(chosen);
        }
        if position.ending()?.is_none() && seen.insert(identity(game, &*position)?) {
            candidates.push((imbalance(game, &*position)?, moves));
        }
        if candidates.len() == CANDIDATES_EACH * wanted {
            break;
        }
    }
    if candidates.is_empty() && wanted > 0 {
        return Err(GameError(message!("openings-too-long", game = game.name(), plies = plies)));
    }
    candidates.sort_by_key(|candidate| candidate.0);
    Ok(candidates.into_iter().take(wanted).map(|candidate| candidate.1).collect())
}

/// How many random moves start each pair of games, unless the user chooses.
pub fn usual_plies(game: &dyn Game) -> Result<u32, GameError> {
    let varies_by_itself = game.hides() || conformance::has_dice(game)?;
    Ok(if varies_by_itself {
        0
    } else if game.is_plugin() {
        (1..=USUAL_PLIES).rfind(|&plies| draw(game, plies, 1, 0).is_ok()).unwrap_or(0)
    } else if game.name().starts_with("hexapawn") {
        // Its games are so short that few long openings leave one to play.
        1
    } else {
        USUAL_PLIES
    })
}

/// For a knockout's level matches: one for each tie-break, and none that `usual` has.
pub fn for_tie_breaks(
    game: &dyn Game,
    pairing: Pairing,
    usual: &[Vec<i32>],
    seed: u64,
) -> Result<Vec<Vec<i32>>, GameError> {
    let Pairing::Knockout(Knockout { tie_breaks, .. }) = pairing else { return Ok(Vec::new()) };
    let mut drawn = draw(game, usual_plies(game)?, 2 * (tie_breaks + usual.len() as u32), !seed)?;
    drawn.retain(|opening| !usual.contains(opening));
    drawn.truncate(tie_breaks as usize);
    Ok(drawn)
}

/// Refuses a game that takes no openings.
pub fn suit(game: &dyn Game) -> Result<(), GameError> {
    match game.takes_openings() {
        true => Ok(()),
        false => Err(GameError(message!("game-takes-no-openings", game = game.name()))),
    }
}

/// A bot that plays one opening from both seats, and remembers, would know its secret moves.
pub fn suit_learning(game: &dyn Game) -> Result<(), GameError> {
    match game.hides() {
        true => Err(GameError(message!("openings-with-learning"))),
        false => Ok(()),
    }
}

/// One seat's lead says little of a larger table, where the rotation of seats evens openings out.
fn imbalance(game: &dyn Game, position: &dyn Position) -> Result<u32, GameError> {
    let judge = if game.is_plugin() { PLUGIN_JUDGE } else { JUDGE };
    Ok(if game.seats() > 2 { 0 } else { position.probe(judge)?.value.unsigned_abs() })
}

fn identity(game: &dyn Game, position: &dyn Position) -> Result<(u8, Vec<Vec<i32>>), GameError> {
    Ok((position.to_move()?, views(game, position)?))
}

/// One opening a line, in the game's notation. `#` starts a comment.
pub fn read(game: &dyn Game, text: &str) -> Result<Vec<Vec<i32>>, GameError> {
    suit(game)?;
    let (mut openings, mut lines) = (Vec::new(), HashMap::new());
    let text = text.replace("\r\n", "\n").replace('"', "");
    for (line, written) in (1..).zip(text.split(['\n', '\r'])) {
        let refuse = |why: Message| GameError(message!("at-line", line = line, why = why));
        let mut position = game.start(0)?;
        let moves =
            transcript::play(game, &mut *position, written.split('#').next().unwrap_or_default())
                .map_err(|why| refuse(why.message()))?;
        if moves.is_empty() {
            continue;
        } else if position.ending()?.is_some() {
            return Err(refuse(message!("opening-ends-game")));
        } else if let Some(earlier) = lines.insert(identity(game, &*position)?, line) {
            return Err(refuse(message!("opening-twice", line = earlier)));
        } else if openings.len() == MAX_OPENINGS {
            return Err(refuse(message!("too-many-openings", limit = MAX_OPENINGS)));
        }
        openings.push(moves);
    }
    if openings.is_empty() { Err(GameError(message!("no-opening"))) } else { Ok(openings) }
}
