use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};
use utoipa::ToSchema;

use crate::places::places;
use crate::{Fixture, Forfeit, Game, GameError, Printed};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    Display,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Win,
    Draw,
    DoubleForfeit,
}

/// What happened in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub moves: Vec<i32>,
    /// One count a move: 0 for a reference opponent, or when fuel is off.
    pub fuel: Vec<u64>,
    /// One time a move, on the mover's clock.
    pub time_ns: Vec<u64>,
    pub verdict: Verdict,
    pub winner: Option<u8>,
    /// `None` if forfeits ended the game early.
    pub score: Option<Vec<i32>>,
    pub forfeits: Vec<Forfeit>,
    /// The seats whose `game-over` real time cut short. They start afresh, and no rerun could tell.
    #[serde(default)]
    pub cut_short: Vec<u8>,
    /// For the moves during which a bot printed. Lists of stored games leave it out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub printed: Vec<Printed>,
    /// Whether all its players would do the same again, whatever their seeds.
    #[serde(default)]
    pub is_repeatable: bool,
    /// If it was not played, but copied: the id of the game that it repeats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeat_of: Option<u64>,
}

impl Played {
    /// Whether it could be a game of this many seats. What comes from another process is checked so.
    pub fn is_well_formed(&self, seats: usize) -> bool {
        let mut named = self.winner.iter().chain(self.forfeits.iter().map(|forfeit| &forfeit.seat));
        named.all(|&seat| (1..=seats).contains(&seat.into()))
            && [self.fuel.len(), self.time_ns.len()] == [self.moves.len(); 2]
            && self.repeat_of.is_none()
            && self.winner.is_some() == (self.verdict == Verdict::Win)
            && self.score.as_ref().map_or(!self.forfeits.is_empty(), |score| score.len() == seats)
    }

    /// In seat order.
    pub fn places(&self, seats: usize) -> Vec<u8> {
        places(seats as u8, self.winner, self.score.as_deref(), |seat| self.is_forfeited_by(seat))
    }

    /// Whether `seat` had forfeited by the time that `ply` moves were played.
    pub fn has_stand_in(&self, seat: u8, ply: usize) -> bool {
        self.forfeits.iter().any(|forfeit| forfeit.seat == seat && forfeit.ply <= ply)
    }

    pub fn is_forfeited_by(&self, seat: u8) -> bool {
        self.forfeits.iter().any(|forfeit| forfeit.seat == seat)
    }
}

/// A finished game of a tournament. Everything else is worked out from these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    pub fixture: Fixture,
    pub played: Played,
}

impl GameRecord {
    pub fn is_well_formed(&self) -> bool {
        self.played.is_well_formed(self.fixture.players.len())
    }

    /// In seat order.
    pub fn places(&self) -> Vec<u8> {
        self.played.places(self.fixture.players.len())
    }

    /// 2 if `entrant` finished ahead of `opponent`, and 1 if they share a place.
    pub fn half_points(&self, entrant: usize, opponent: usize) -> u32 {
        let places = self.places();
        let [own, theirs] = [entrant, opponent].map(|wanted| {
            self.fixture.players.iter().position(|&one| one == wanted).map(|seat| places[seat])
        });
        u32::from(own < theirs) + u32::from(own <= theirs)
    }

    /// Each seat's time on its own clock, with any move that it forfeited on.
    pub fn thinking(&self, game: &dyn Game) -> Result<Vec<Duration>, GameError> {
        let mut times = vec![Duration::ZERO; self.fixture.players.len()];
        let mut position = game.start(self.fixture.game_seed)?;
        for (&number, &time_ns) in self.played.moves.iter().zip(&self.played.time_ns) {
            times[usize::from(position.to_move()?) - 1] += Duration::from_nanos(time_ns);
            position.play(number)?;
        }
        for Forfeit { seat, used, .. } in &self.played.forfeits {
            times[usize::from(*seat) - 1] += Duration::from_nanos(used.time_ns);
        }
        Ok(times)
    }
}
