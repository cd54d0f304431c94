//! From hand-ins to entrants that can be stored.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use tournoi_base::digest;
use tournoi_core::Entrant;
use tournoi_core::python::{Flavour, Generation};

use crate::{HandIn, Intake};

/// Entrants, and their files by digest.
#[derive(Default)]
pub struct Lineup {
    pub entrants: Vec<Entrant>,
    pub blobs: HashMap<String, Vec<u8>>,
}

impl Intake {
    /// `python_runtime` is called once for each runtime that a bot needs.
    pub fn into_lineup<E>(
        self,
        python_runtime: impl Fn(Flavour) -> Result<Vec<u8>, E>,
    ) -> Result<Lineup, E> {
        let mut lineup = Lineup::default();
        let mut runtimes: HashMap<Flavour, String> = HashMap::new();
        for HandIn { name, origin, taken, .. } in self.hand_ins {
            let (bot, file) = taken.content.into_bot(Generation::CURRENT, |flavour| {
                if let Entry::Vacant(entry) = runtimes.entry(flavour) {
                    let wasm = python_runtime(flavour)?;
                    lineup.blobs.insert(entry.insert(digest(&wasm)).clone(), wasm);
                }
                Ok(runtimes[&flavour].clone())
            })?;
            lineup.blobs.extend(bot.digest().map(|digest| (digest.to_owned(), file)));
            lineup.entrants.push(Entrant { name, origin, bot });
        }
        Ok(lineup)
    }
}
