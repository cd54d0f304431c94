//! Tokens and session ids. They are too random to guess, so a plain hash is enough to store them.

use rand::seq::IndexedRandom;

/// Without the letters that are misread on paper.
const ALPHABET: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 130 bits.
const LENGTH: usize = 26;

pub(crate) fn new() -> String {
    let mut random = rand::rng();
    (0..LENGTH).filter_map(|_| ALPHABET.choose(&mut random)).map(|&byte| char::from(byte)).collect()
}

pub(crate) fn hash(secret: &str) -> String {
    tournoi_host::digest(secret.trim().as_bytes())
}

/// Short enough to copy by hand.
pub(crate) fn seed() -> u64 {
    rand::random::<u32>().into()
}
