//! A batch, with all that is needed to play it in another process.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use tournoi_base::message;
use tournoi_core::{Entrant, GameRecord, Settings};
use tournoi_host::ENGINE;
use tournoi_runner::queue::{Assignment, Batch};
use tournoi_runner::{Arena, Machine, RunError};

/// Raise it when a shipment changes, or gains a setting that an older worker would ignore.
const FORMAT: u32 = 4;

/// Built-in games and opponents are in the program itself, so its version counts too.
pub static VERSION: LazyLock<String> =
    LazyLock::new(|| format!("tournoi {}, batches {FORMAT}, {ENGINE}", env!("CARGO_PKG_VERSION")));

#[derive(Clone, Serialize, Deserialize)]
pub struct Shipment {
    pub(crate) version: String,
    settings: Settings,
    /// By their numbers in the tournament.
    entrants: BTreeMap<usize, Entrant>,
    pub(crate) batch: Batch,
}

impl From<&Assignment> for Shipment {
    fn from(taken: &Assignment) -> Self {
        Self::new(taken.schedule.settings(), &taken.entrants, taken.batch())
    }
}

impl Shipment {
    pub fn new(settings: &Settings, entrants: &[Entrant], batch: Batch) -> Self {
        Self {
            version: VERSION.clone(),
            // The batch has its own openings and seeds.
            settings: Settings {
                openings: Vec::new(),
                tie_break_openings: Vec::new(),
                new_dice: BTreeMap::new(),
                ..settings.clone()
            },
            entrants: batch
                .entrants()
                .into_iter()
                .map(|number| (number, entrants[number].clone()))
                .collect(),
            batch,
        }
    }

    /// The digests of the files that it needs.
    pub(crate) fn files(&self) -> BTreeSet<&str> {
        files(&self.settings, self.entrants.values())
    }

    /// Only a game's own bots are loaded for it, so that one which kills its process takes no other
    /// with it.
    pub(crate) fn play(
        self,
        machine: &Machine,
        fetch: impl Fn(&str) -> Result<Vec<u8>, RunError> + Sync,
        finish: impl FnMut(GameRecord),
    ) -> Result<(), RunError> {
        let load = |numbers: &[usize]| {
            let entrants = numbers.iter().map(|number| self.entrants.get(number).cloned());
            let entrants: Option<Vec<Entrant>> = entrants.collect();
            let entrants = entrants.ok_or_else(|| RunError::Host(message!("batch-lacks-bot")))?;
            let arena = Arena::load(&self.settings, &entrants, machine, &fetch)?.numbered(numbers);
            // A server's bots have all been checked.
            arena.require_compiled(numbers).map(|()| Arc::new(arena))
        };
        let mut latest: Option<(Vec<usize>, Arc<Arena>)> = None;
        let arena_for = |players: &[usize]| {
            let mut numbers = players.to_vec();
            numbers.sort_unstable();
            let kept = latest.take().filter(|(known, _)| *known == numbers);
            let arena = kept.map_or_else(|| load(&numbers), |(_, arena)| Ok(arena))?;
            Ok(latest.insert((numbers, arena)).1.clone())
        };
        self.batch.play(arena_for, finish)
    }
}

pub(crate) fn files<'a>(
    settings: &'a Settings,
    entrants: impl IntoIterator<Item = &'a Entrant>,
) -> BTreeSet<&'a str> {
    entrants
        .into_iter()
        .flat_map(|entrant| entrant.bot.files())
        .chain(settings.plugin_digest())
        .collect()
}
