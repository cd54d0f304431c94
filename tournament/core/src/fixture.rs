use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::MAX_SEED;

/// A game to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub id: u64,
    /// It counts up through its match, usually from 0. The opening follows from it.
    pub number: u32,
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
        Self::seeded(id, 0, players, &Sha256::new().chain_update(seed.to_le_bytes()))
    }

    pub(crate) fn seeded(id: u64, number: u32, players: Vec<usize>, game: &Sha256) -> Self {
        let seed_of = |seat: u8| {
            let hash = game.clone().chain_update([seat]).finalize();
            hash[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)) & MAX_SEED
        };
        let seeds = (1..=players.len() as u8).map(seed_of).collect();
        Self { id, number, players, seeds, game_seed: seed_of(0) }
    }
}
