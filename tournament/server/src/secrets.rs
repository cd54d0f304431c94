//! Tokens and session ids. They are too random to guess, so a plain hash is enough to store them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rand::seq::IndexedRandom;
use tournoi_contest::roster::Listed;
use tournoi_store::contests::NewGroup;

use crate::caller::Caller;

/// Without the letters that are misread on paper.
const ALPHABET: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 130 bits.
const LENGTH: usize = 26;

/// The tokens that were made lately, by their holders, so that a closed page does not lose them. They never
/// reach the disk.
#[derive(Default)]
pub(crate) struct NewTokens(Mutex<HashMap<Caller, (String, Instant)>>);

impl NewTokens {
    pub(crate) const HOURS: u64 = 24;

    pub(crate) fn keep(&self, holder: Caller, token: &str) {
        self.0.lock().insert(holder, (token.to_owned(), Instant::now()));
    }

    pub(crate) fn of(&self, holder: Caller) -> Option<String> {
        self.0.lock().get(&holder).map(|(token, _)| token.clone())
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

/// Gives each group a token. The database takes only their hashes.
pub(crate) fn for_new_groups(listed: Vec<Listed>) -> (Vec<NewGroup>, Vec<String>) {
    let with_token = |Listed { name, members, .. }| {
        let token = new();
        (NewGroup { name, members, token_hash: hash(&token) }, token)
    };
    listed.into_iter().map(with_token).unzip()
}
