//! A contest's terms, as the organiser writes them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tournoi_base::{Message, message};
use tournoi_contest::terms::PlainTerms;
use tournoi_contest::{ContestError, Terms, deadline};
use tournoi_core::{Game, Limits, Plugin, openings, registry};
use utoipa::ToSchema;

use crate::amounts::{bot_memory, duration, exact_size, exact_time, size};
use crate::words::join;

/// Any field may be left out. Times and sizes are written as for `tournoi run`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TermsRequest {
    pub game: String,
    /// The digest of an uploaded plugin. It then names the game itself.
    pub plugin: Option<String>,
    pub games_per_pair: u32,
    pub move_time: String,
    /// Each bot's time for a whole game. If blank, only the move's limit applies.
    pub game_time: String,
    /// If blank, it follows from the move time.
    pub real_time: String,
    pub fuel: bool,
    pub memory: String,
    pub compile_time: String,
    pub compile_memory: String,
    /// If null, each tournament draws its own.
    pub seed: Option<u64>,
    /// How many random moves start each game.
    pub openings: u32,
    /// Openings to use instead, one a line, in the game's notation.
    pub opening_lines: String,
    /// `round-robin`, `gauntlet` (the first group meets each other), `swiss` or `knockout`.
    pub schedule: String,
    /// `2027-01-15 18:00` in the time zone, or with an offset. If blank, there is none.
    pub deadline: String,
    /// An IANA name, such as `Europe/Paris`.
    pub time_zone: String,
    /// A shorter move time for the league. If blank, it has the contest's.
    pub league_move_time: String,
    /// When the league's public table stops changing: written as the deadline is, or `now`.
    pub league_freeze: String,
    #[serde(flatten)]
    #[schema(inline)]
    pub plain: PlainTerms,
}

#[derive(Deserialize, ToSchema)]
pub struct NewDeadline {
    /// Read in the contest's time zone. A blank removes it.
    pub deadline: String,
}

impl Default for TermsRequest {
    fn default() -> Self {
        Terms::default().into()
    }
}

impl From<Terms> for TermsRequest {
    fn from(terms: Terms) -> Self {
        let limits = terms.limits;
        Self {
            game: terms.game,
            plugin: terms.plugin.map(|plugin| plugin.digest),
            games_per_pair: terms.games_per_pair,
            move_time: exact_time(limits.move_time),
            game_time: limits.game_time.map(exact_time).unwrap_or_default(),
            real_time: limits.given_real_time().map(exact_time).unwrap_or_default(),
            fuel: limits.fuel,
            memory: exact_size(limits.memory_bytes),
            compile_time: exact_time(Duration::from_secs(limits.compile_seconds)),
            compile_memory: exact_size(limits.compile_memory_bytes),
            seed: terms.seed,
            openings: terms.openings,
            opening_lines: join(terms.opening_lines.iter().map(|moves| join(moves, " ")), "\n"),
            schedule: terms.schedule.name().to_owned(),
            deadline: terms.deadline.map(|deadline| deadline.to_string()).unwrap_or_default(),
            time_zone: terms.time_zone,
            league_move_time: terms.league_move_time.map(exact_time).unwrap_or_default(),
            league_freeze: join(terms.league_freeze, ""),
            plain: terms.plain,
        }
    }
}

impl TermsRequest {
    /// With each field of `changes` in place of its namesake. A null changes nothing.
    pub fn changed_by(self, changes: &impl Serialize) -> serde_json::Result<Self> {
        let mut all = serde_json::to_value(self)?;
        for (name, value) in serde_json::to_value(changes)?.as_object().into_iter().flatten() {
            // An unknown name is kept even if it is null, so that it is refused.
            let field: &mut Value = &mut all[name];
            if !value.is_null() {
                field.clone_from(value);
            }
        }
        serde_json::from_value(all)
    }

    /// `plugin` is the game that the field of that name stands for. With one, and openings, this
    /// takes seconds.
    pub fn read(self, plugin: Option<&'static dyn Game>) -> Result<Terms, ContestError> {
        let limits = self.limits()?;
        let game = match plugin {
            Some(game) => game,
            None => parse("game", &self.game, |name| registry::find(name).map_err(|why| why.0))?,
        };
        let opening_lines = match self.opening_lines.trim() {
            "" => Vec::new(),
            // A program may send a file as it is, with its byte-order mark.
            lines => openings::read(game, &tournoi_base::encoding::decode(lines.as_bytes()))
                .map_err(|why| ContestError::invalid(message!("bad-opening-lines", why = why.0)))?,
        };
        // Starter projects hold it under this name.
        let origin = format!("{}.wasm", game.name());
        let terms = Terms {
            game: game.name().to_owned(),
            plugin: self.plugin.map(|digest| Plugin { digest, origin }),
            games_per_pair: self.games_per_pair,
            limits,
            seed: self.seed,
            openings: self.openings,
            opening_lines,
            schedule: self
                .schedule
                .parse()
                .map_err(|_| ContestError::invalid(message!("bad-schedule")))?,
            deadline: deadline::parse(&self.deadline, &self.time_zone)?,
            time_zone: deadline::zone(&self.time_zone)?.iana_name().unwrap_or("UTC").to_owned(),
            league_move_time: optional_time("league-move-time", &self.league_move_time)?,
            league_freeze: deadline::parse(&self.league_freeze, &self.time_zone)?,
            plain: self.plain,
        };
        terms.checked(game)
    }

    fn limits(&self) -> Result<Limits, ContestError> {
        let move_time = parse("move-time", &self.move_time, duration)?;
        Ok(Limits {
            game_time: optional_time("game-time", &self.game_time)?,
            memory_bytes: parse("memory", &self.memory, bot_memory)?,
            compile_seconds: parse("compile-time", &self.compile_time, duration)?.as_secs().max(1),
            compile_memory_bytes: parse("compile-memory", &self.compile_memory, size)?,
            ..Limits::new(move_time, optional_time("real-time", &self.real_time)?, self.fuel)
        })
    }
}

fn optional_time(label: &'static str, text: &str) -> Result<Option<Duration>, ContestError> {
    Some(text.trim())
        .filter(|text| !text.is_empty())
        .map(|text| parse(label, text, duration))
        .transpose()
}

/// `label` is the code of the field's name.
fn parse<T>(
    label: &'static str,
    text: &str,
    read: impl Fn(&str) -> Result<T, Message>,
) -> Result<T, ContestError> {
    read(text).map_err(|why| {
        ContestError::invalid(message!(
            "bad-field",
            field = Message::new(label),
            text = text,
            why = why
        ))
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn with(changes: Value) -> serde_json::Result<TermsRequest> {
        TermsRequest::default().changed_by(&changes)
    }

    #[test]
    fn terms_read_back_as_they_are_written() {
        let changes = json!({
            "move_time": "1,5 s", "game_time": "1m", "learning": true, "schedule": "swiss", "rounds": 3,
            "opening_lines": "1 2\n3", "deadline": "2027-01-15", "time_zone": "Europe/Paris", "memory": null, "league_move_time": "1s", "league_freeze": "2027-01-13 12:00", "seeding": "league",
        });
        let terms = with(changes).unwrap().read(None).unwrap();
        assert!(terms.plain.learning && terms.limits.move_time == Duration::from_millis(1500));
        assert_eq!(TermsRequest::from(terms.clone()).read(None), Ok(terms));
    }

    #[test]
    fn an_unknown_field_or_schedule_is_refused() {
        assert!(with(json!({"lerning": true})).is_err() && with(json!({"lerning": null})).is_err());
        for schedule in ["", "ladder"] {
            let refusal = with(json!({"schedule": schedule})).unwrap().read(None).unwrap_err();
            assert_eq!(refusal.code(), "bad-schedule");
        }
    }
}
