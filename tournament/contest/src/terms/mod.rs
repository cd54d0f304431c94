//! What the organiser chose for a contest.

mod plain;
pub mod schedule_name;

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::message;
use tournoi_core::format::knockout::Knockout;
use tournoi_core::{
    Game, GameError, Language, Limits, MAX_SEED, OpeningChoice, Pairing, Plugin, Settings,
    openings, registry,
};

use crate::Seeding;
use crate::error::{ContestError, Result};

pub use plain::{FORM, FormField, Input, PlainTerms, Section};

pub const MAX_GAMES_PER_PAIR: u32 = 1000;

/// A contest's terms, as they are stored. Each of its tournaments takes its `Settings` from them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plugin: Option<Plugin>,
    pub games_per_pair: u32,
    pub limits: Limits,
    /// Without one, each tournament draws its own.
    pub seed: Option<u64>,
    /// The length of each opening.
    #[serde(default)]
    pub openings: u32,
    /// If there are any, they replace the random ones.
    #[serde(default)]
    pub opening_lines: Vec<Vec<i32>>,
    /// [`Terms::pairing`] gives it its number of rounds.
    #[serde(default, with = "schedule_name")]
    pub schedule: Pairing,
    pub deadline: Option<Timestamp>,
    pub time_zone: String,
    /// For the league's games, if it is shorter than the contest's.
    #[serde(default)]
    pub league_move_time: Option<Duration>,
    /// From then on, only the staff see the league's table change.
    #[serde(default)]
    pub league_freeze: Option<Timestamp>,
    #[serde(flatten)]
    pub plain: PlainTerms,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            game: registry::GAMES[0].name().to_owned(),
            plugin: None,
            games_per_pair: 10,
            limits: Limits::default(),
            seed: None,
            openings: 0,
            opening_lines: Vec::new(),
            schedule: Pairing::RoundRobin,
            deadline: None,
            time_zone: "UTC".to_owned(),
            league_move_time: None,
            league_freeze: None,
            plain: PlainTerms::default(),
        }
    }
}

impl Terms {
    /// Refuses terms under which `game` cannot be played. With a plugin and openings, this takes
    /// seconds.
    pub fn checked(mut self, game: &'static dyn Game) -> Result<Self> {
        let refuse = |why| Err(ContestError::invalid(why));
        let game = self.seated(game).map_err(|why| ContestError::invalid(why.0))?;
        self.schedule.suits(game.seats()).map_err(|why| ContestError::invalid(why.0))?;
        if !(1..=MAX_GAMES_PER_PAIR).contains(&self.games_per_pair) {
            return refuse(message!("bad-game-count", limit = MAX_GAMES_PER_PAIR));
        }
        let accepted = |language: &Language| self.plain.languages.contains(language);
        self.plain.languages = Language::ALL.into_iter().filter(accepted).collect();
        if self.plain.languages.is_empty() {
            return refuse(message!("no-language"));
        }
        // Only an opening that most games outlast is sure to be found from any seed.
        for seed in 0..20 {
            draw_openings(game, self.openings, 1, seed)?;
        }
        if self.opening_choice().check(game, self.plain.learning).is_err() {
            return refuse(message!("openings-would-tell"));
        }
        if self.plain.rounds == Some(0) {
            return refuse(message!("bad-schedule"));
        }
        if self.plain.tie_breaks > Knockout::MAX_TIE_BREAKS {
            return refuse(message!("too-many-tie-breaks", limit = Knockout::MAX_TIE_BREAKS));
        }
        if self.league_move_time > Some(self.limits.move_time) {
            return refuse(message!("league-time-is-longer", time = self.limits.move_time));
        }
        self.seed.map(sound_seed).transpose()?;
        Ok(self)
    }

    /// Those of a new contest with the same rules.
    pub fn for_a_copy(mut self) -> Self {
        if let Seeding::Tournament(_) = self.plain.seeding {
            self.plain.seeding = Seeding::Graded;
        }
        self.plain.league_paused = false;
        Self { deadline: None, league_freeze: None, seed: None, ..self }
    }

    pub fn league_limits(&self) -> Limits {
        self.league_move_time.map_or(self.limits, |time| self.limits.with_move_time(time))
    }

    pub fn league_is_frozen(&self, now: Timestamp) -> bool {
        self.league_freeze.is_some_and(|freeze| freeze <= now)
    }

    /// A plugin must have been loaded.
    pub fn rules(&self) -> std::result::Result<&'static dyn Game, GameError> {
        self.seated(registry::get(&self.game, self.plugin.as_ref().map(|plugin| &*plugin.digest))?)
    }

    fn seated(&self, game: &'static dyn Game) -> std::result::Result<&'static dyn Game, GameError> {
        registry::seated(game, self.plain.seats.unwrap_or(game.seats().into()))
    }

    pub fn seats(&self) -> u8 {
        self.rules().map_or(2, Game::seats)
    }

    pub fn has_secrets(&self) -> bool {
        self.rules().is_ok_and(|game| game.hides())
    }

    /// Whether a check gives the same verdict under both.
    pub fn judge_like(&self, other: &Self) -> bool {
        self.game == other.game
            && self.plugin == other.plugin
            && self.seats() == other.seats()
            && self.limits == other.limits
            && self.plain.judge_like(&other.plain)
    }

    pub fn opening_choice(&self) -> OpeningChoice<'_> {
        match &*self.opening_lines {
            [] => OpeningChoice::Drawn(self.openings),
            lines => OpeningChoice::Listed(lines),
        }
    }

    /// How many of the listed openings a match is too short to use.
    pub fn unused_openings(&self) -> usize {
        self.opening_lines
            .len()
            .saturating_sub(self.opening_choice().used(self.games_per_pair, self.seats()))
    }

    pub fn pairing(&self, groups: usize) -> Pairing {
        let PlainTerms { rounds, third_place, tie_breaks, .. } = self.plain;
        self.schedule.sized(rounds, Knockout { third_place, tie_breaks }, groups)
    }

    /// For a check or a single game, which begin at the standard start.
    pub fn settings(&self, seed: u64) -> Settings {
        let mut settings = Settings::new(&self.game, self.games_per_pair, seed, self.limits);
        settings.plugin.clone_from(&self.plugin);
        settings.seats = self.seats();
        self.plain.apply_to(&mut settings);
        settings
    }

    pub fn tournament_settings(
        &self,
        seed: u64,
        groups: usize,
        openings: Vec<Vec<i32>>,
    ) -> Settings {
        Settings { openings, pairing: self.pairing(groups), ..self.settings(seed) }
    }

    pub fn seed_from(&self, random_bits: u64) -> u64 {
        Settings::seed_from(random_bits, self.settings(0).may_have_dice())
    }
}

/// Openings of a length that someone typed.
pub fn draw_openings(game: &dyn Game, plies: u32, games: u32, seed: u64) -> Result<Vec<Vec<i32>>> {
    let refusal = || ContestError::invalid(message!("bad-openings", limit = openings::MAX_PLIES));
    if plies > 0 {
        openings::suit(game).map_err(|why| ContestError::invalid(why.0))?;
    }
    if plies > openings::MAX_PLIES {
        return Err(refusal());
    }
    OpeningChoice::Drawn(plies).openings(game, games, seed).map_err(|_| refusal())
}

pub fn sound_seed(seed: u64) -> Result<u64> {
    if seed <= MAX_SEED { Ok(seed) } else { Err(bad_seed()) }
}

/// A blank is no seed.
pub fn parse_seed(text: &str) -> Result<Option<u64>> {
    match text.trim() {
        "" => Ok(None),
        digits => sound_seed(digits.parse().map_err(|_| bad_seed())?).map(Some),
    }
}

fn bad_seed() -> ContestError {
    ContestError::invalid(message!("bad-seed", limit = MAX_SEED))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::examples::code;

    fn stored_with(field: &str, value: Value) -> serde_json::Result<Terms> {
        let mut stored = serde_json::to_value(Terms::default()).unwrap();
        stored[field] = value;
        serde_json::from_value(stored)
    }

    #[test]
    fn a_stored_schedule_is_blank_or_known() {
        let schedule =
            |name| stored_with("schedule", json!(name)).map(|terms| terms.pairing(8).name());
        assert_eq!(schedule("").unwrap(), "round-robin");
        assert_eq!(schedule("swiss").unwrap(), "swiss");
        assert!(schedule("ladder").is_err() && schedule("league").is_err());
    }

    #[test]
    fn terms_that_cannot_be_played_are_refused() {
        for (field, value, expected) in [
            ("games_per_pair", json!(0), "bad-game-count"),
            ("games_per_pair", json!(1000), "ok"),
            ("languages", json!([]), "no-language"),
            ("openings", json!(41), "bad-openings"),
            ("seats", json!(3), "seats-fixed"),
            ("seats", json!(2), "ok"),
            ("rounds", json!(0), "bad-schedule"),
            ("tie_breaks", json!(51), "too-many-tie-breaks"),
            ("league_move_time", json!({"secs": 121, "nanos": 0}), "league-time-is-longer"),
            ("seed", json!(MAX_SEED + 1), "bad-seed"),
        ] {
            let terms = stored_with(field, value).unwrap();
            assert_eq!(code(terms.checked(registry::GAMES[0])), expected, "{field}");
        }
    }

    #[test]
    fn only_terms_that_bear_on_a_check_call_for_another() {
        let is_alike =
            |field, value| stored_with(field, value).unwrap().judge_like(&Terms::default());
        assert!(is_alike("play_repeats", json!(true)) && is_alike("games_per_pair", json!(2)));
        assert!(!is_alike("learning", json!(true)) && !is_alike("languages", json!(["c"])));
    }
}
