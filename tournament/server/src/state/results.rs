//! Standings in memory, since a whole class watches the same ones.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tournoi_contest::{Edition, EditionState};
use tournoi_core::{Tallies, Tournament};
use tournoi_store::{Store, StoreError};
use tournoi_views::standings::{Standings, Strengths};

use super::causes::{self, RepeatedForfeit};

const FRESH: Duration = Duration::from_millis(400);
/// Ratings need every game read, so they get at most this share of the time.
const RATINGS_SHARE: u32 = 30;
const KEPT: usize = 32;

struct Ratings {
    strengths: Strengths,
    /// A running tournament keeps them until then.
    fresh_until: Instant,
}

/// A tournament's results so far.
pub(crate) struct Results {
    pub(crate) tournament: Tournament,
    pub(crate) tallies: Tallies,
    pub(crate) standings: Standings,
    ratings: Arc<Ratings>,
    /// Read on first use.
    causes: Mutex<Option<Arc<[RepeatedForfeit]>>>,
}

impl Results {
    pub(crate) fn causes(&self, db: &Store) -> Result<Arc<[RepeatedForfeit]>, StoreError> {
        Ok(match &mut *self.causes.lock() {
            Some(known) => known.clone(),
            none => none.insert(causes::gather(db, &self.tournament)?.into()).clone(),
        })
    }
}

struct Kept {
    results: Arc<Results>,
    state: EditionState,
    read_at: Instant,
}

#[derive(Default)]
pub(crate) struct ResultsCache(Mutex<HashMap<u64, Kept>>);

impl ResultsCache {
    /// Exact once the tournament has ended, and a moment old until then.
    pub(crate) fn get(&self, db: &Store, edition: &Edition) -> Result<Arc<Results>, StoreError> {
        let mut recent = None;
        if let Some(kept) =
            self.0.lock().get_mut(&edition.tournament).filter(|kept| kept.state == edition.state)
        {
            if edition.state == EditionState::Finished || kept.read_at.elapsed() < FRESH {
                return Ok(kept.results.clone());
            }
            // Others take the old one while this request reads the new.
            kept.read_at = Instant::now();
            recent = Some(kept.results.ratings.clone())
                .filter(|ratings| kept.read_at < ratings.fresh_until);
        }
        let tournament = db.tournament(Some(edition.tournament))?;
        let tallies = db.tallies(edition.tournament)?;
        let ratings = match recent {
            Some(ratings) => ratings,
            None => {
                let began = Instant::now();
                let strengths = Strengths::new(&tournament, &tallies, &db.distinct(&tournament)?);
                Arc::new(Ratings {
                    strengths,
                    fresh_until: began + RATINGS_SHARE * began.elapsed(),
                })
            }
        };
        let results = Arc::new(Results {
            standings: Standings::new(&tournament, &tallies, &ratings.strengths),
            tournament,
            tallies,
            ratings,
            causes: Mutex::default(),
        });
        let mut all = self.0.lock();
        if all.len() >= KEPT {
            all.clear();
        }
        all.insert(
            edition.tournament,
            Kept { results: results.clone(), state: edition.state, read_at: Instant::now() },
        );
        Ok(results)
    }

    pub(crate) fn forget(&self, tournament: u64) {
        self.0.lock().remove(&tournament);
    }
}
