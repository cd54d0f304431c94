use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{MAX_SEED, Settings};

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

/// The games of a tournament. They are worked out on demand, since there may be millions.
pub struct Schedule {
    names: Vec<String>,
    pairs: Vec<[usize; 2]>,
    games_per_pair: u64,
    seed: u64,
    first_id: u64,
}

impl Schedule {
    /// Every pair meets, in order of name, so the order of `names` changes no game.
    pub fn round_robin(names: Vec<String>, settings: &Settings, first_id: u64) -> Self {
        let mut by_name: Vec<usize> = (0..names.len()).collect();
        by_name.sort_by_key(|&index| &names[index]);
        let mut pairs = Vec::new();
        for (rank, &lower) in by_name.iter().enumerate() {
            pairs.extend(by_name[rank + 1..].iter().map(|&higher| [lower, higher]));
        }
        let games_per_pair = settings.games_per_pair.into();
        Self { names, pairs, games_per_pair, seed: settings.seed, first_id }
    }

    pub fn ids(&self) -> std::ops::Range<u64> {
        self.first_id..self.first_id + self.pairs.len() as u64 * self.games_per_pair
    }

    /// Each pair's ids, in rounds where every bot plays once, so that early standings mean something.
    pub fn matches(&self) -> Vec<std::ops::Range<u64>> {
        let mut order: Vec<usize> = (0..self.pairs.len()).collect();
        order.sort_by_key(|&pair| self.pairs[pair].iter().sum::<usize>() % self.names.len());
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
        let seed_of = |seat: u8| {
            let hash = game.clone().chain_update([seat]).finalize();
            hash[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)) & MAX_SEED
        };
        Fixture { id, players, seeds: vec![seed_of(1), seed_of(2)], game_seed: seed_of(0) }
    }
}
