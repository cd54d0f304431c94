//! Keeps a bot from meeting dice or secrets that it could have read.
//!
//! A tournament's seed and replays are public. If the seed is played again, each bot that is new to
//! it gets a second seed, drawn after its hand-in. The games between the others stay as they were.

use std::collections::{BTreeMap, HashMap};

use tournoi_core::{Entrant, Settings};
use tournoi_store::contests::{Entry, Run};
use tournoi_store::{Store, StoreError};

use crate::secrets;

/// `earlier` are tournaments with the seed of `settings`, oldest first.
pub(crate) fn second_seeds(
    db: &Store,
    earlier: &[Run],
    settings: &Settings,
    field: (&[Entrant], &[Entry]),
) -> Result<BTreeMap<String, u64>, StoreError> {
    // No built-in game has dice or secrets, and any plugin may.
    if earlier.is_empty() || settings.plugin.is_none() {
        return Ok(BTreeMap::new());
    }
    let mut known = HashMap::new();
    for run in earlier {
        let played = db.tournament(Some(run.tournament))?;
        for (entrant, entry) in played.entrants.iter().zip(&run.lineup) {
            let seed = played.settings.new_dice.get(&entrant.name).copied();
            known.insert((entry.group, entry.version), seed);
        }
    }
    let seed_of = |(entrant, entry): (&Entrant, &Entry)| {
        let kept = known.get(&(entry.group, Some(entry.version?))).copied();
        Some((entrant.name.clone(), kept.unwrap_or_else(|| Some(secrets::long_seed()))?))
    };
    Ok(field.0.iter().zip(field.1).filter_map(seed_of).collect())
}
