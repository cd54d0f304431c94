//! A contest's rules, as the organiser writes them.

use std::time::Duration;

use axum::Json;
use axum::extract::Path;
use serde::{Deserialize, Serialize};
use tournoi_base::Message;
use tournoi_core::{Language, Limits, MAX_SEED, Pairing, Plugin, openings, registry};
use tournoi_store::contests::{Contest, Terms};
use tournoi_views::amounts::{bot_memory, duration, exact_size, exact_time, size};
use tournoi_views::words::join;
use utoipa::ToSchema;

use super::contests::ContestView;
use crate::call::Call;
use crate::deadline;
use crate::refusal::{Refusal, Result};

const MAX_GAMES_PER_PAIR: u32 = 1000;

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
    /// Whether a bot's instance lasts through its match, and hears each result.
    pub learning: bool,
    /// Whether to play even the games that provably repeat.
    pub play_repeats: bool,
    /// Openings to use instead, one a line, in the game's notation.
    pub opening_lines: String,
    /// `round-robin`, `gauntlet` (the first group meets each other) or `swiss`.
    pub schedule: String,
    /// For `swiss`. It is cut down to half the number of groups.
    pub rounds: Option<u32>,
    pub languages: Vec<Language>,
    /// Whether the Python starter leaves its functions to write.
    pub skeleton: bool,
    /// `2027-01-15 18:00` in the time zone, or with an offset. If blank, there is none.
    pub deadline: String,
    /// An IANA name, such as `Europe/Paris`.
    pub time_zone: String,
    pub start_at_deadline: bool,
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewDeadline {
    /// Read in the contest's time zone. A blank removes it.
    pub(crate) deadline: String,
}

impl Default for TermsRequest {
    fn default() -> Self {
        Self::new(registry::GAMES[0].name().to_owned(), 10, Limits::default())
    }
}

impl From<Terms> for TermsRequest {
    fn from(terms: Terms) -> Self {
        Self {
            plugin: terms.plugin.as_ref().map(|plugin| plugin.digest.clone()),
            seed: terms.seed,
            opening_lines: join(terms.opening_lines.iter().map(|moves| join(moves, " ")), "\n"),
            schedule: terms.pairing(0).name().to_owned(),
            rounds: terms.rounds,
            openings: terms.openings,
            learning: terms.learning,
            play_repeats: terms.play_repeats,
            languages: terms.languages,
            skeleton: terms.skeleton,
            deadline: terms.deadline.map(|deadline| deadline.to_string()).unwrap_or_default(),
            time_zone: terms.time_zone,
            start_at_deadline: terms.start_at_deadline,
            ..Self::new(terms.game, terms.games_per_pair, terms.limits)
        }
    }
}

impl TermsRequest {
    pub fn new(game: String, games_per_pair: u32, limits: Limits) -> Self {
        Self {
            game,
            plugin: None,
            games_per_pair,
            move_time: exact_time(limits.move_time),
            game_time: limits.game_time.map(exact_time).unwrap_or_default(),
            real_time: limits.given_real_time().map(exact_time).unwrap_or_default(),
            fuel: limits.fuel,
            memory: exact_size(limits.memory_bytes),
            compile_time: exact_time(Duration::from_secs(limits.compile_seconds)),
            compile_memory: exact_size(limits.compile_memory_bytes),
            seed: None,
            opening_lines: String::new(),
            schedule: Pairing::RoundRobin.name().to_owned(),
            rounds: None,
            openings: 0,
            learning: false,
            play_repeats: false,
            languages: Language::ALL.to_vec(),
            skeleton: false,
            deadline: String::new(),
            time_zone: "UTC".to_owned(),
            start_at_deadline: false,
        }
    }

    /// With a plugin and openings, this takes seconds.
    pub(crate) fn read(self, call: &Call) -> Result<Terms> {
        let locale = call.locale;
        let bad = |field: &str, text: &str, why: Message| {
            Refusal::invalid("bad-field")
                .with("field", locale.say(field))
                .with("text", text)
                .with("why", why)
        };
        let time = |field, text| duration(text).map_err(|why| bad(field, text, why));
        let bytes = |field, text: &str, read: fn(&str) -> std::result::Result<u64, Message>| {
            read(text).map_err(|why| bad(field, text, why))
        };
        let move_time = time("move-time", &self.move_time)?;
        let [real_time, game_time] =
            [("real-time", &self.real_time), ("game-time", &self.game_time)].map(
                |(field, text)| {
                    (!text.trim().is_empty()).then(|| time(field, text.trim())).transpose()
                },
            );
        let limits = Limits {
            game_time: game_time?,
            memory_bytes: bytes("memory", &self.memory, bot_memory)?,
            compile_seconds: time("compile-time", &self.compile_time)?.as_secs().max(1),
            compile_memory_bytes: bytes("compile-memory", &self.compile_memory, size)?,
            ..Limits::new(move_time, real_time?, self.fuel)
        };
        if !(1..=MAX_GAMES_PER_PAIR).contains(&self.games_per_pair) {
            return Err(Refusal::invalid("bad-game-count").with("limit", MAX_GAMES_PER_PAIR));
        }
        if self.languages.is_empty() {
            return Err(Refusal::invalid("no-language"));
        }
        let game = match &self.plugin {
            Some(digest) => super::plugins::find(call, digest)?,
            None => registry::find(&self.game).map_err(|why| bad("game", &self.game, why.0))?,
        };
        // Only an opening that most games outlast is sure to be found from any seed.
        if self.openings > openings::MAX_PLIES
            || (0..20).any(|seed| openings::draw(game, self.openings, 1, seed).is_err())
        {
            return Err(Refusal::invalid("bad-openings").with("limit", openings::MAX_PLIES));
        }
        let has_openings = self.openings > 0 || !self.opening_lines.trim().is_empty();
        if self.learning && has_openings && openings::suit_learning(game).is_err() {
            return Err(Refusal::invalid("openings-would-tell"));
        }
        if !Pairing::NAMES.contains(&&*self.schedule) || self.rounds == Some(0) {
            return Err(Refusal::invalid("bad-schedule"));
        }
        let listed = (!self.opening_lines.trim().is_empty())
            .then(|| openings::read(game, &self.opening_lines))
            .transpose();
        let listed =
            listed.map_err(|why| Refusal::invalid("bad-opening-lines").with("why", why.0))?;
        Ok(Terms {
            opening_lines: listed.unwrap_or_default(),
            schedule: self.schedule.clone(),
            rounds: self.rounds,
            game: game.name().to_owned(),
            // Starter projects hold it under this name.
            plugin: self
                .plugin
                .map(|digest| Plugin { digest, origin: format!("{}.wasm", game.name()) }),
            openings: self.openings,
            learning: self.learning,
            play_repeats: self.play_repeats,
            games_per_pair: self.games_per_pair,
            limits,
            seed: self.seed.map(sound_seed).transpose()?,
            languages: Language::ALL
                .into_iter()
                .filter(|one| self.languages.contains(one))
                .collect(),
            skeleton: self.skeleton,
            deadline: deadline::parse(&self.deadline, &self.time_zone)?,
            time_zone: deadline::zone(&self.time_zone)?.iana_name().unwrap_or("UTC").to_owned(),
            start_at_deadline: self.start_at_deadline,
        })
    }
}

pub(crate) fn sound_seed(seed: u64) -> Result<u64> {
    if seed <= MAX_SEED { Ok(seed) } else { Err(bad_seed()) }
}

pub(crate) fn bad_seed() -> Refusal {
    Refusal::invalid("bad-seed").with("limit", MAX_SEED)
}

/// Organiser: the rules, in the form that replaces them.
#[utoipa::path(get, path = "/contests/{contest}/terms", tag = "terms", responses((status = OK, body = TermsRequest)))]
pub(crate) async fn show(call: Call, Path(contest): Path<String>) -> Result<Json<TermsRequest>> {
    Ok(Json(call.organised_contest(&contest)?.terms.into()))
}

/// Organiser: replaces all the rules. If they could change a verdict, every hand-in is checked again.
#[utoipa::path(put, path = "/contests/{contest}/terms", tag = "terms", responses((status = OK, body = ContestView)))]
pub(crate) async fn replace(
    call: Call,
    Path(contest): Path<String>,
    Json(request): Json<TermsRequest>,
) -> Result<Json<ContestView>> {
    call.organised_contest(&contest)?;
    let terms = request.read(&call)?;
    change(&call, &contest, |_| Ok(terms))
}

/// Organiser: moves the deadline for all groups.
#[utoipa::path(put, path = "/contests/{contest}/deadline", tag = "terms", responses((status = OK, body = ContestView)))]
pub(crate) async fn set_deadline(
    call: Call,
    Path(contest): Path<String>,
    Json(new): Json<NewDeadline>,
) -> Result<Json<ContestView>> {
    change(&call, &contest, |old| {
        Ok(Terms { deadline: deadline::parse(&new.deadline, &old.time_zone)?, ..old })
    })
}

/// `new` must be quick, since hand-ins wait for it.
pub(crate) fn change(
    call: &Call,
    name: &str,
    new: impl FnOnce(Terms) -> Result<Terms>,
) -> Result<Json<ContestView>> {
    let _alone = call.app.alone();
    let mut contest = call.organised_contest(name)?;
    let terms = new(contest.terms.clone())?;
    if terms.game != contest.terms.game && call.db.group_count(contest.id)? > 0 {
        return Err(Refusal::conflict("game-is-fixed"));
    }
    call.app.writer.set_terms(&contest, &terms)?;
    let old = std::mem::replace(&mut contest.terms, terms);
    let timing = |terms: &Terms| (terms.deadline, terms.start_at_deadline);
    if timing(&old) != timing(&contest.terms) {
        spend_past_deadline(call, &mut contest)?;
    }
    withdraw_early_start(call, &mut contest)?;
    call.app.changed(contest.id);
    ContestView::new(call, contest).map(Json)
}

/// A deadline that is already past when it is set starts no tournament.
pub(crate) fn spend_past_deadline(call: &Call, contest: &mut Contest) -> Result<()> {
    contest.spent_deadline = deadline::last(contest, &call.db.groups(contest.id)?)
        .filter(|&last| last < call.arrived_at);
    Ok(call.app.writer.set_start(contest.id, contest.start, contest.spent_deadline)?)
}

/// A start that the deadline asked for is dropped, if groups have more time after all.
pub(crate) fn withdraw_early_start(call: &Call, contest: &mut Contest) -> Result<()> {
    let is_due = deadline::last(contest, &call.db.groups(contest.id)?)
        .is_some_and(|last| last < call.arrived_at);
    if contest
        .start
        .take_if(|start| start.automatic && !(is_due && contest.terms.start_at_deadline))
        .is_some()
    {
        call.app.writer.set_start(contest.id, None, None)?;
    }
    Ok(())
}
