//! Everything that fixes a tournament's games.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Failure, Game, GameError, Matches, Pairing, Plugin, Reference, Schedule, registry};

/// Seeds stay below 2^53, so that JavaScript reads them exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: u64,
    pub settings: Settings,
    /// The engine that counted the fuel. Another may count differently.
    pub engine: String,
    pub entrants: Vec<Entrant>,
    /// Game ids are unique in a store, and follow the schedule from this one.
    pub first_game_id: u64,
}

impl Tournament {
    pub fn schedule(&self, results: &Matches) -> Schedule {
        let names = self.entrants.iter().map(|entrant| entrant.name.clone()).collect();
        Schedule::new(names, &self.settings, self.first_game_id, results)
    }

    /// The moves that are played before the bots of this game are asked.
    pub fn opening(&self, game_id: u64) -> &[i32] {
        let Settings { games_per_pair, openings, .. } = &self.settings;
        let round = (game_id - self.first_game_id) % u64::from(*games_per_pair);
        (round as usize / 2).checked_rem(openings.len()).map_or(&[], |index| &openings[index])
    }

    pub fn game_count(&self) -> u64 {
        self.settings.game_count(self.entrants.len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub game: String,
    /// The referee, unless the game is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plugin: Option<Plugin>,
    pub games_per_pair: u32,
    pub seed: u64,
    pub limits: Limits,
    /// A bot's instance lasts through its match, and hears each result.
    #[serde(default)]
    pub learning: bool,
    /// Every match takes these in turn, each from both seats.
    #[serde(default)]
    pub openings: Vec<Vec<i32>>,
    #[serde(default)]
    pub pairing: Pairing,
}

impl Settings {
    /// A round robin with fresh bots, from the standard start.
    pub fn new(game: &str, games_per_pair: u32, seed: u64, limits: Limits) -> Self {
        Self {
            game: game.to_owned(),
            plugin: None,
            games_per_pair,
            seed,
            limits,
            learning: false,
            openings: Vec::new(),
            pairing: Pairing::RoundRobin,
        }
    }

    /// A plugin must have been loaded.
    pub fn rules(&self) -> Result<&'static dyn Game, GameError> {
        registry::get(&self.game, self.plugin_digest())
    }

    pub fn plugin_digest(&self) -> Option<&str> {
        self.plugin.as_ref().map(|plugin| &*plugin.digest)
    }

    /// How many games depend on one another, and so are played in order.
    pub fn games_in_a_row(&self) -> u64 {
        if self.learning { self.games_per_pair.into() } else { 1 }
    }

    pub fn game_count(&self, entrants: usize) -> u64 {
        self.pairing.match_count(entrants) * u64::from(self.games_per_pair)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// For one move, on the bot's clock.
    pub move_time: Duration,
    /// The guard on processor time for one move.
    pub real_time: Duration,
    /// Whether the bot's clock counts fuel. If not, it counts processor time.
    pub fuel: bool,
    pub memory_bytes: u64,
    /// For turning one bot's wasm into native code.
    pub compile_seconds: u64,
    pub compile_memory_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        let move_time = Duration::from_secs(120);
        Self {
            move_time,
            real_time: Self::default_real_time(move_time, true),
            fuel: true,
            memory_bytes: 256 << 20,
            compile_seconds: 120,
            compile_memory_bytes: 4 << 30,
        }
    }
}

impl Limits {
    /// Wide enough that a slow machine does not decide games.
    pub fn default_real_time(move_time: Duration, fuel: bool) -> Duration {
        if fuel { (move_time * 5).max(Duration::from_secs(10)) } else { move_time }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// Where it came from, as the organiser gave it.
    pub origin: String,
    pub bot: Bot,
}

/// A bot as stored. Digests are SHA-256 in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Bot {
    Reference {
        name: Reference,
    },
    Wasm {
        digest: String,
        fuel_per_second: u64,
    },
    /// A bundle of files, and the interpreter that runs them.
    Python {
        digest: String,
        runtime: String,
        fuel_per_second: u64,
    },
    /// A hand-in that could not be taken. It forfeits every game.
    Refused {
        failure: Box<Failure>,
    },
}

impl Bot {
    /// Every stored file that it needs to play.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let runtime = if let Self::Python { runtime, .. } = self { Some(&**runtime) } else { None };
        self.digest().into_iter().chain(runtime)
    }

    /// The digest of its own file, if it has one.
    pub fn digest(&self) -> Option<&str> {
        match self {
            Self::Wasm { digest, .. } | Self::Python { digest, .. } => Some(digest),
            Self::Reference { .. } | Self::Refused { .. } => None,
        }
    }
}
