use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{MAX_SEED, Matches, Settings, swiss};

/// Who meets whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pairing {
    #[default]
    RoundRobin,
    /// The first entrant against each of the others.
    Gauntlet,
    Swiss {
        rounds: u32,
    },
}

impl Pairing {
    pub const NAMES: [&str; 3] = ["round-robin", "gauntlet", "swiss"];

    /// `rounds` is for Swiss. It is cut down to what this many entrants allow.
    pub fn new(name: &str, rounds: Option<u32>, entrants: usize) -> Self {
        let rounds = rounds.map_or(swiss::usual_rounds(entrants), |rounds| {
            rounds.min(swiss::max_rounds(entrants))
        });
        [Self::Gauntlet, Self::Swiss { rounds }]
            .into_iter()
            .find(|pairing| pairing.name() == name)
            .unwrap_or_default()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::RoundRobin => Self::NAMES[0],
            Self::Gauntlet => Self::NAMES[1],
            Self::Swiss { .. } => Self::NAMES[2],
        }
    }

    pub fn match_count(self, entrants: usize) -> u64 {
        let (all, others) = (entrants as u64, entrants.saturating_sub(1) as u64);
        match self {
            Self::RoundRobin => all * others / 2,
            Self::Gauntlet => others,
            Self::Swiss { rounds } => all / 2 * u64::from(rounds),
        }
    }
}

/// A game to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub id: u64,
    /// Indices of entrants, in seat order.
    pub players: Vec<usize>,
    /// Each seat's source of randomness.
    pub seeds: Vec<u64>,
    /// The game's own source of randomness.
    pub game_seed: u64,
}

impl Fixture {
    /// A game outside any schedule. A bot is told its own seed, so the dice must not follow from it.
    pub fn friendly(id: u64, players: Vec<usize>, seed: u64) -> Self {
        Self::seeded(id, players, &Sha256::new().chain_update(seed.to_le_bytes()))
    }

    fn seeded(id: u64, players: Vec<usize>, game: &Sha256) -> Self {
        let seed_of = |seat: u8| {
            let hash = game.clone().chain_update([seat]).finalize();
            hash[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)) & MAX_SEED
        };
        Self { id, players, seeds: vec![seed_of(1), seed_of(2)], game_seed: seed_of(0) }
    }
}

/// The games of a tournament. They are worked out on demand, since there may be millions.
pub struct Schedule {
    names: Vec<String>,
    pairs: Vec<[usize; 2]>,
    byes: Vec<usize>,
    games_per_pair: u64,
    seed: u64,
    new_dice: BTreeMap<String, u64>,
    first_id: u64,
}

impl Schedule {
    /// A Swiss schedule goes as far as `results` allow.
    pub fn new(names: Vec<String>, settings: &Settings, first_id: u64, results: &Matches) -> Self {
        let (pairs, byes) = match settings.pairing {
            Pairing::RoundRobin => return Self::round_robin(names, settings, first_id),
            Pairing::Gauntlet => ((1..names.len()).map(|other| [0, other]).collect(), Vec::new()),
            Pairing::Swiss { rounds } => swiss::pairings(&names, settings, rounds, results),
        };
        Self { byes, ..Self::of_pairs(names, pairs, settings, first_id) }
    }

    /// Every pair meets, in order of name, so the order of `names` changes no game.
    pub fn round_robin(names: Vec<String>, settings: &Settings, first_id: u64) -> Self {
        let mut by_name: Vec<usize> = (0..names.len()).collect();
        by_name.sort_by_key(|&index| &names[index]);
        let mut pairs = Vec::new();
        for (rank, &lower) in by_name.iter().enumerate() {
            pairs.extend(by_name[rank + 1..].iter().map(|&higher| [lower, higher]));
        }
        Self::of_pairs(names, pairs, settings, first_id)
    }

    /// The lower name starts each match, so a match is the same in any schedule.
    pub fn of_pairs(
        names: Vec<String>,
        mut pairs: Vec<[usize; 2]>,
        settings: &Settings,
        first_id: u64,
    ) -> Self {
        pairs.iter_mut().for_each(|pair| pair.sort_by_key(|&index| &names[index]));
        Self {
            names,
            pairs,
            byes: Vec::new(),
            games_per_pair: settings.games_per_pair.into(),
            seed: settings.seed,
            new_dice: settings.new_dice.clone(),
            first_id,
        }
    }

    /// Who sat out each round.
    pub fn byes(&self) -> &[usize] {
        &self.byes
    }

    pub fn ids(&self) -> std::ops::Range<u64> {
        self.first_id..self.first_id + self.pairs.len() as u64 * self.games_per_pair
    }

    /// Each pair's ids, in rounds where every bot plays once, so that early standings mean something.
    pub fn matches(&self) -> Vec<std::ops::Range<u64>> {
        let mut order: Vec<usize> = (0..self.pairs.len()).collect();
        // Past this, games that end far apart in the store cost more to write than to play.
        const MAX_INTERLEAVED: usize = 20_000;
        if order.len() <= MAX_INTERLEAVED {
            order.sort_by_key(|&pair| self.pairs[pair].iter().sum::<usize>() % self.names.len());
        }
        let ids = |pair| {
            let first = self.first_id + pair as u64 * self.games_per_pair;
            first..first + self.games_per_pair
        };
        order.into_iter().map(ids).collect()
    }

    /// The game with this id, which must be one of [`Schedule::ids`].
    pub fn fixture(&self, id: u64) -> Fixture {
        let index = id - self.first_id;
        let round = index % self.games_per_pair;
        let mut players = self.pairs[(index / self.games_per_pair) as usize].to_vec();
        if round % 2 == 1 {
            players.reverse();
        }
        let mut game = Sha256::new().chain_update(self.seed.to_le_bytes());
        for &player in &players {
            let name = &self.names[player];
            // With the length, "ab" against "c" is not "a" against "bc".
            game.update((name.len() as u64).to_le_bytes());
            game.update(name);
        }
        game.update((round + 1).to_le_bytes());
        for second_seed in players.iter().filter_map(|&one| self.new_dice.get(&self.names[one])) {
            game.update(second_seed.to_le_bytes());
        }
        Fixture::seeded(id, players, &game)
    }
}
