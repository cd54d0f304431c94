//! What every game must do, tried on seeded random games.

mod lookahead;
mod sample;
mod texts;

use serde::{Serialize, Serializer};
use tournoi_base::{Message, message};
use tournoi_games::Random;

use crate::{Game, GameError, MAX_SEED};
use sample::{Checked, Sample};

pub use lookahead::has_dice;
pub use sample::scene;

const GAMES: u64 = 30;

#[derive(Debug, Serialize)]
pub struct Finding {
    #[serde(serialize_with = "in_english")]
    pub check: Message,
    pub result: CheckResult,
    /// What went wrong and where, or why it was skipped.
    #[serde(serialize_with = "in_english")]
    pub detail: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckResult {
    Ok,
    Failed,
    Skipped,
}

fn in_english<S: Serializer>(message: &Message, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&message.english())
}

type Check = fn(&dyn Game, &[Sample]) -> Checked;

/// Each with the code of what it shows.
const CHECKS: [(&str, Check); 8] = [
    ("conforms-repeats", sample::repeats),
    ("conforms-notation", texts::notation),
    ("conforms-explanations", texts::explanations),
    ("conforms-boards", texts::boards),
    ("conforms-pictures", texts::pictures),
    ("conforms-secrets", texts::secrets),
    ("conforms-copies", lookahead::copies),
    ("conforms-dice", lookahead::dice),
];

impl Finding {
    fn new(check: Message, checked: Checked) -> Self {
        let (result, detail) = match checked {
            Ok(None) => (CheckResult::Ok, Message::default()),
            Ok(Some(why)) => (CheckResult::Skipped, why),
            Err(GameError(why)) => (CheckResult::Failed, why),
        };
        Self { check, result, detail }
    }

    pub fn has_failed(&self) -> bool {
        self.result == CheckResult::Failed
    }
}

pub fn check(game: &dyn Game) -> Vec<Finding> {
    let ends = message!("conforms-ends");
    let samples: Vec<Sample> =
        match (0..GAMES).map(|index| Sample::play(game, seed(index))).collect() {
            Ok(samples) => samples,
            // The other checks need whole games.
            Err(error) => return vec![Finding::new(ends, Err(error))],
        };
    let others =
        CHECKS.map(|(code, check)| Finding::new(Message::new(code), check(game, &samples)));
    [Finding::new(ends, Ok(None))].into_iter().chain(others).collect()
}

/// As wide as a tournament's, but for the first.
fn seed(index: u64) -> u64 {
    if index == 0 { 0 } else { Random::new(index).next_u64() & MAX_SEED }
}
