//! Tokens and session ids. They are too random to guess, so a plain hash is enough to store them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rand::seq::IndexedRandom;
use tournoi_core::MAX_SEED;
use tournoi_store::contests::Terms;

/// Without the letters that are misread on paper.
const ALPHABET: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 130 bits.
const LENGTH: usize = 26;

/// The tokens that were made lately, by group, so that a closed page does not lose them. They never
/// reach the disk.
#[derive(Default)]
pub(crate) struct NewTokens(Mutex<HashMap<u64, (String, Instant)>>);

impl NewTokens {
    pub(crate) const HOURS: u64 = 24;

    pub(crate) fn keep(&self, group: u64, token: &str) {
        self.0.lock().insert(group, (token.to_owned(), Instant::now()));
    }

    pub(crate) fn of(&self, group: u64) -> Option<String> {
        self.0.lock().get(&group).map(|(token, _)| token.clone())
    }

    pub(crate) fn forget_old(&self) {
        self.0.lock().retain(|_, (_, made)| made.elapsed() < Duration::from_hours(Self::HOURS));
    }
}

pub(crate) fn new() -> String {
    let mut random = rand::rng();
    (0..LENGTH).filter_map(|_| ALPHABET.choose(&mut random)).map(|&byte| char::from(byte)).collect()
}

pub(crate) fn hash(secret: &str) -> String {
    tournoi_base::digest(secret.trim().as_bytes())
}

/// Short enough to copy by hand, unless a bot that tried them all would learn a plugin's secrets.
pub(crate) fn seed(terms: &Terms) -> u64 {
    if terms.plugin.is_some() { long_seed() } else { rand::random::<u32>().into() }
}

pub(crate) fn long_seed() -> u64 {
    rand::random::<u64>() & MAX_SEED
}
