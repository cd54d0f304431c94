//! What every game must do, tried on seeded random games.

mod lookahead;
mod sample;
mod texts;

use serde::Serialize;
use tournoi_games::Random;

use crate::{Game, GameError, MAX_SEED};
use sample::Sample;
pub use sample::scene;

const GAMES: u64 = 30;

#[derive(Debug, Serialize)]
pub struct Finding {
    pub check: &'static str,
    /// `ok`, `failed` or `skipped`.
    pub result: &'static str,
    /// What went wrong and where, or why it was skipped.
    pub detail: String,
}

/// With the reason, if it was skipped.
type Checked = Result<Option<&'static str>, GameError>;
type Check = fn(&dyn Game, &[Sample]) -> Checked;

const CHECKS: [(&str, Check); 8] = [
    ("the same seed and moves give the same game", sample::repeats),
    ("moves read back as they are written", texts::notation),
    ("illegal moves are explained", texts::explanations),
    ("boards read back as they are written", texts::boards),
    ("drawings and pictures can be shown", texts::pictures),
    ("no drawing was seen to tell a secret", texts::secrets),
    ("a search can take its moves back", lookahead::copies),
    ("a search cannot foresee the dice", lookahead::dice),
];

impl Finding {
    fn new(check: &'static str, checked: Checked) -> Self {
        let (result, detail) = match checked {
            Ok(None) => ("ok", String::new()),
            Ok(Some(why)) => ("skipped", why.to_owned()),
            Err(error) => ("failed", error.0.english()),
        };
        Self { check, result, detail }
    }

    pub fn has_failed(&self) -> bool {
        self.result == "failed"
    }
}

pub fn check(game: &dyn Game) -> Vec<Finding> {
    let samples: Result<Vec<Sample>, _> =
        (0..GAMES).map(|index| Sample::play(game, seed(index))).collect();
    let first = Finding::new(
        "random games reach their end",
        samples.as_ref().map(|_| None).map_err(Clone::clone),
    );
    // The others need whole games.
    let others = samples
        .iter()
        .flat_map(|samples| CHECKS.map(|(name, check)| Finding::new(name, check(game, samples))));
    [first].into_iter().chain(others).collect()
}

/// As wide as a tournament's, but for the first.
fn seed(index: u64) -> u64 {
    if index == 0 { 0 } else { Random::new(index).next_u64() & MAX_SEED }
}

/// Whether the seed still matters once the game has begun.
pub fn has_dice(game: &dyn Game) -> Result<bool, GameError> {
    const TRIES: u64 = 4;
    for seed in 0..TRIES {
        if lookahead::changes_with_dice(game, &Sample::play(game, seed)?)? {
            return Ok(true);
        }
    }
    Ok(false)
}
