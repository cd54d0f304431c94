//! Games and forfeits, as far as the caller may read them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::Message;
use tournoi_contest::practice::PracticeResult;
use tournoi_core::Kind;
use tournoi_core::places::places;
use utoipa::ToSchema;

use crate::forfeit::Log;
use crate::game::{GameView, Replayed};
use crate::seats::ordinal;
use crate::words::join;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GameInFull {
    #[serde(flatten)]
    pub replay: Replayed,
    /// Those that the caller may read.
    pub logs: Vec<Log>,
    /// On a server, the version that played in each seat. Null for all but a group's bot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub versions: Vec<Option<u32>>,
    /// On a server, `league` or `challenges` for a game of those. Its `players` then name their versions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub season: Option<String>,
}

/// A log for the bot's group and the organiser, and the kind alone for others.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum ToldForfeit {
    Full(Box<Log>),
    Brief(BriefForfeit),
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct BriefForfeit {
    pub game_id: u64,
    pub bot: String,
    /// Which of the group's versions played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
    pub opponent: String,
    pub seat: u8,
    pub ply: usize,
    pub kind: Kind,
}

impl ToldForfeit {
    pub fn brief(&self) -> BriefForfeit {
        match self {
            Self::Full(log) => BriefForfeit {
                game_id: log.game_id.unwrap_or_default(),
                bot: log.bot.clone(),
                version: log.version,
                opponent: log.opponent.clone().unwrap_or_default(),
                seat: log.forfeit.seat,
                ply: log.forfeit.ply,
                kind: log.forfeit.failure.kind,
            },
            Self::Brief(brief) => brief.clone(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct CauseView {
    pub first: ToldForfeit,
    /// How many more games it cost.
    pub others: usize,
    /// The first 100 of those.
    pub other_games: Vec<u64>,
}

#[derive(Deserialize, ToSchema)]
pub struct NewPractice {
    /// Such as `ref:random` or `ref:alphabeta:4`.
    pub opponent: String,
    /// The bot's seat, from 1. The opponent takes every other.
    pub seat: u8,
    /// If absent, the version that plays.
    pub version: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct PracticeView {
    pub id: u64,
    pub group: u64,
    pub version: u32,
    #[schema(value_type = String, format = DateTime)]
    pub asked_at: Timestamp,
    pub opponent: String,
    pub seat: u8,
    /// `playing`, `won`, `lost`, `drawn`, `forfeited`, or `stopped` after too long or by `trouble`.
    #[schema(value_type = String)]
    pub result: PracticeResult,
    /// Why the referee or the server could not play it. Only the organiser is told the cause.
    pub trouble: Option<String>,
    /// Left out of lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameInFull>,
}

impl GameInFull {
    /// By seat.
    pub fn with_versions(mut self, versions: Vec<Option<u32>>) -> Self {
        for log in &mut self.logs {
            log.version = versions[usize::from(log.forfeit.seat) - 1];
        }
        Self { versions, ..self }
    }
}

/// A game, as one of its sides sees it.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct OwnGame {
    #[serde(flatten)]
    pub game: GameView,
    /// That side's.
    pub seat: u8,
}

impl OwnGame {
    /// That side's comes first. It is empty if a forfeit ended the game.
    pub fn score(&self) -> String {
        join(self.own_first(self.game.score.as_deref().unwrap_or_default()), "–")
    }

    /// All the others, in the order of [`OwnGame::score`].
    pub fn opponent(&self) -> String {
        join(self.own_first(&self.game.players).skip(1), ", ")
    }

    fn own_first<'a, T>(&self, by_seat: &'a [T]) -> impl Iterator<Item = &'a T> + use<'a, T> {
        by_seat.iter().cycle().skip(usize::from(self.seat) - 1).take(by_seat.len())
    }

    /// At a larger table it is a place, since a match may go by who finished ahead.
    pub fn outcome(&self) -> Message {
        let place = self.game.places.get(usize::from(self.seat) - 1);
        match place.filter(|_| self.game.players.len() > 2) {
            Some(&place) if self.result() != PracticeResult::Forfeited => ordinal(place),
            _ => Message::pick("practised", self.result()),
        }
    }

    pub fn result(&self) -> PracticeResult {
        let GameView { players, winner, score, forfeits, .. } = &self.game;
        let has_forfeited = |seat| forfeits.iter().any(|one| one.seat == seat);
        // An older server sends no places.
        let places = places(players.len() as u8, *winner, score.as_deref(), has_forfeited);
        PracticeResult::of(self.seat, &places, has_forfeited(self.seat))
    }
}
