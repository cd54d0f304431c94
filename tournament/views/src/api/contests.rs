//! A contest.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_contest::terms::{PlainTerms, schedule_name};
use tournoi_contest::{EditionState, Quotas};
use tournoi_core::python::Generation;
use tournoi_core::{Game, GameError, Pairing, registry};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::terms::TermsRequest;
use super::tournaments::{Awaited, EditionView};
use crate::standings::LimitsView;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ContestView {
    pub name: String,
    pub game: String,
    /// The game's name, for a person to read.
    #[serde(default)]
    pub game_title: String,
    /// The digest of the game's plugin.
    pub plugin: Option<String>,
    pub games_per_pair: u32,
    pub limits: LimitsView,
    pub openings: u32,
    #[serde(flatten)]
    #[schema(value_type = EveryPlainTerm, inline)]
    pub plain: PlainTerms,
    /// How many openings the organiser listed, in place of random ones.
    pub listed_openings: usize,
    /// How many of those a match is too short to use.
    #[serde(default)]
    pub unused_openings: usize,
    #[serde(with = "schedule_name")]
    #[schema(value_type = String)]
    pub schedule: Pairing,
    #[serde(default)]
    pub python: PythonView,

    #[schema(value_type = Option<String>, format = DateTime)]
    pub deadline: Option<Timestamp>,
    pub time_zone: String,
    /// For a move in the league.
    #[serde(default)]
    pub league_move_time_ns: u64,
    /// From then on, only the staff see the league's table change.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub league_freeze: Option<Timestamp>,

    /// For the organiser alone, since a bot could be tuned to it.
    pub seed: Option<u64>,
    pub groups: u64,
    pub quotas: Quotas,
    /// A tournament is waiting for the checks of the last hand-ins.
    pub starting: bool,
    /// For the organiser: those hand-ins, one a group.
    #[serde(default)]
    pub start_waits_for: Vec<Awaited>,
    /// Why it cannot begin. The server keeps trying. Only the organiser is told the cause.
    #[serde(default)]
    pub start_trouble: Option<String>,
    pub latest: Option<EditionView>,
    /// The tournament to show: the latest, unless it was cancelled and an earlier one finished, or
    /// it is a replay of an older one.
    pub current: Option<u64>,
    #[serde(default)]
    pub current_state: Option<EditionState>,
    /// The tournament that grades come from. It is `current`, unless the organiser chose another, or
    /// `current` is an exhibition.
    #[serde(default)]
    pub graded: Option<u64>,
    #[serde(default)]
    pub graded_is_chosen: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewContest {
    pub name: String,
    /// The text of a CSV file. If it is blank, groups are added later.
    #[serde(default)]
    pub roster: String,
    /// Keeps only the groups that are named like this, as in `Groupe *`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub groups_like: String,
    #[serde(default)]
    pub terms: TermsRequest,
}

#[derive(Deserialize, ToSchema)]
pub struct Named {
    pub name: String,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct PythonView {
    /// 1 imitates numpy, and has a slow clock. 2 has real numpy, and a clock as at home.
    pub generation: u32,
    /// One second on a Python bot's clock.
    pub fuel_per_second: u64,
    /// The organiser can move the contest to a newer generation.
    pub outdated: bool,
}

impl From<Generation> for PythonView {
    fn from(generation: Generation) -> Self {
        Self {
            generation: generation.into(),
            fuel_per_second: generation.fuel_per_second(),
            outdated: generation != Generation::CURRENT,
        }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct PluginView {
    /// What a contest's terms take as `plugin`.
    pub digest: String,
    pub name: String,
    pub title: String,
}

impl ContestView {
    /// A plugin must have been loaded.
    pub fn rules(&self) -> Result<&'static dyn Game, GameError> {
        let game = registry::get(&self.game, self.plugin.as_deref())?;
        registry::seated(game, self.seats())
    }

    /// Each deal is played from every seat.
    pub fn games_in(&self, deals: u32) -> u32 {
        deals * u32::from(self.seats())
    }

    pub fn seats(&self) -> u8 {
        self.plain.seats.map_or(2, |seats| seats as u8)
    }
}

/// For the OpenAPI document: a request may leave out a plain term, but an answer has them all.
struct EveryPlainTerm;

impl ToSchema for EveryPlainTerm {}

impl PartialSchema for EveryPlainTerm {
    fn schema() -> RefOr<Schema> {
        let mut schema = PlainTerms::schema();
        if let RefOr::T(Schema::Object(object)) = &mut schema {
            object.required = object.properties.keys().cloned().collect();
        }
        schema
    }
}
