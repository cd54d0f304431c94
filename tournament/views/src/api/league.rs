//! A league, its bosses, and one group's part in it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::Display;
use tournoi_base::{Message, message};
use tournoi_core::Tally;
use tournoi_core::ratings::Rating;
use utoipa::ToSchema;

use super::games::OwnGame;
use super::submissions::SubmissionView;
use crate::forfeit::Log;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LeagueView {
    /// The strongest first.
    pub league: Vec<LeagueRow>,
    /// How many groups are not in it, for lack of a bot or of a first game.
    pub unrated: usize,
    pub state: LeagueState,
    /// Whether it is for the staff alone.
    pub private: bool,
    /// Set once the public table has stopped changing. The staff still get the present one.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub frozen_at: Option<Timestamp>,
    pub move_time_ns: u64,
    /// The tournament's, which may be longer.
    pub final_move_time_ns: u64,
    /// For the staff: what `verify --tournament` takes, for the games under the present rules.
    pub tournament: Option<u64>,
    /// For the staff: why some games could not be played. No bot forfeits for it.
    pub trouble: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum LeagueState {
    Off,
    Paused,
    /// To a tournament.
    GivingWay,
    Playing,
    /// More games would say little. A hand-in wakes it.
    Resting,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct LeagueRow {
    /// Bosses count.
    pub rank: usize,
    pub bot: String,
    /// The id of its group, or of the boss.
    pub group: u64,
    #[serde(flatten)]
    #[schema(inline)]
    pub rated: VersionRating,
    /// For a boss: its place in the ladder, from 1.
    pub boss: Option<usize>,
    /// For a group: the best boss that it has beaten.
    pub best_boss: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct VersionRating {
    /// Null for a reference opponent.
    pub version: Option<u32>,
    /// That version's, leaving out repeats.
    pub games: u32,
    /// In Elo. The first boss is at 0.
    pub rating: f64,
    pub rating_low: f64,
    pub rating_high: f64,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GroupLeague {
    pub bot: String,
    pub group: u64,
    /// Null if the group is not rated, or the table is private.
    pub row: Option<LeagueRow>,
    /// Each version that has a rating, in order.
    pub history: Vec<VersionRating>,
    /// The rows of the bosses, to compare with.
    pub bosses: Vec<LeagueRow>,
    pub best_boss: Option<String>,
    pub next_boss: Option<String>,
    /// How the version that plays did against that boss, once it has tried.
    pub boss_match: Option<Tally>,
    /// The latest first.
    pub games: Vec<OwnGame>,
    /// For the group and the staff: the latest of each cause, by the version that plays.
    pub forfeits: Vec<Log>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct BossView {
    /// The staff can use it as a group's id, to hand in another version.
    pub id: u64,
    /// From 1, the easiest first.
    pub level: usize,
    pub name: String,
    /// Null if a hand-in plays.
    pub reference: Option<String>,
    /// Whether it has a bot that can play.
    pub is_ready: bool,
    /// For the staff: its latest hand-in.
    pub latest: Option<SubmissionView>,
}

impl VersionRating {
    pub fn new(version: Option<u32>, games: u32, Rating { elo, low, high }: Rating) -> Self {
        Self { version, games, rating: elo, rating_low: low, rating_high: high }
    }

    /// The rating, and half the width of its interval.
    pub fn rounded(&self) -> [i64; 2] {
        [self.rating, (self.rating_high - self.rating_low) / 2.0].map(|elo| elo.round() as i64)
    }
}

impl LeagueView {
    /// What a reader of the table must know. `frozen_at` is that time, in words.
    pub fn notes(&self, frozen_at: Option<Message>, is_for_staff: bool) -> Vec<Message> {
        let [league, tournament] =
            [self.move_time_ns, self.final_move_time_ns].map(std::time::Duration::from_nanos);
        let frozen = if is_for_staff {
            message!("league-frozen-for-others")
        } else {
            message!("league-frozen")
        };
        let notes = [
            frozen_at.map(|time| frozen.with("time", time)),
            self.private.then(|| message!("league-only-for-staff")),
            (league < tournament).then(|| {
                message!("league-has-less-time", league = league, tournament = tournament)
            }),
            self.trouble.as_ref().map(|why| message!("league-trouble", why = why)),
        ];
        notes.into_iter().flatten().collect()
    }
}

impl GroupLeague {
    /// Where the group stands with the bosses, if there are any.
    pub fn climb(&self) -> Option<Message> {
        let best = self.best_boss.as_ref().map(|boss| message!("best-boss-is", boss = boss));
        let next = match (&self.next_boss, self.boss_match) {
            (Some(boss), None) => message!("next-boss-is", boss = boss),
            (Some(boss), Some(tally)) => {
                message!("next-boss-held", boss = boss, wins = tally.wins, losses = tally.losses)
            }
            (None, _) => best.as_ref().map(|_| message!("every-boss-is-beaten"))?,
        };
        Some(Message::join(best.into_iter().chain([next]), " "))
    }
}
