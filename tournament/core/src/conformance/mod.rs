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
/// When several numbers of seats share those.
const FEWEST_GAMES: u64 = 10;

#[derive(Debug, Serialize)]
pub struct Finding {
    #[serde(serialize_with = "in_english")]
    pub check: Message,
    pub result: CheckResult,
    /// What went wrong and where, or why it was skipped.
    #[serde(serialize_with = "in_english")]
    pub detail: Message,
}

/// A later one outweighs an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckResult {
    Skipped,
    Ok,
    Failed,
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

/// With every number of seats that the game allows. A failure names the fewest seats that show it.
pub fn check(game: &dyn Game) -> Vec<Finding> {
    if !game.has_choice_of_seats() {
        return check_as_seated(game);
    }
    let games = FEWEST_GAMES.max(GAMES / game.seat_range().len() as u64);
    let mut merged: Vec<Finding> = Vec::new();
    for table in game.seat_range().filter_map(|seats| game.with_seats(seats)) {
        for mut finding in run_checks(table, games) {
            if finding.has_failed() {
                finding.detail =
                    message!("with-so-many-seats", seats = table.seats(), problem = finding.detail);
            }
            match merged.iter_mut().find(|known| known.check == finding.check) {
                Some(known) if finding.result > known.result => *known = finding,
                Some(_) => {}
                None => merged.push(finding),
            }
        }
    }
    merged
}

/// With the number of seats that it has now.
pub fn check_as_seated(game: &dyn Game) -> Vec<Finding> {
    run_checks(game, GAMES)
}

fn run_checks(game: &dyn Game, games: u64) -> Vec<Finding> {
    let ends = message!("conforms-ends");
    let samples: Vec<Sample> =
        match (0..games).map(|index| Sample::play(game, seed(index))).collect() {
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
