//! Writes a schedule as its name alone, for `#[serde(with)]`. Its rounds are a term of their own.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serializer};
use tournoi_core::Pairing;

pub fn serialize<S: Serializer>(schedule: &Pairing, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(schedule.name())
}

/// Older databases hold a blank for a round robin.
pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Pairing, D::Error> {
    match &*String::deserialize(from)? {
        "" => Ok(Pairing::RoundRobin),
        name => {
            name.parse().map_err(|_| D::Error::invalid_value(Unexpected::Str(name), &"a schedule"))
        }
    }
}
