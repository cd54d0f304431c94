//! Standings in memory, since a whole class watches the same ones.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tournoi_core::{Tallies, Tournament};
use tournoi_store::contests::{Run, RunState};
use tournoi_store::{Store, StoreError};
use tournoi_views::standings::{Standings, Strengths};

use super::causes::{self, Cause};

const FRESH: Duration = Duration::from_millis(400);
/// Ratings need every game read, so they get at most this share of the time.
const RATINGS_SHARE: u32 = 30;
const KEPT: usize = 32;

pub(crate) struct Board {
    pub(crate) tournament: Tournament,
    pub(crate) tallies: Tallies,
    pub(crate) standings: Standings,
    /// With the time until which a running tournament keeps them.
    strengths: Arc<(Strengths, Instant)>,
    /// Read on first use.
    causes: Mutex<Option<Arc<[Cause]>>>,
}

impl Board {
    pub(crate) fn causes(&self, db: &Store) -> Result<Arc<[Cause]>, StoreError> {
        Ok(match &mut *self.causes.lock() {
            Some(known) => known.clone(),
            none => none.insert(causes::gather(db, &self.tournament)?.into()).clone(),
        })
    }
}

struct Kept {
    board: Arc<Board>,
    state: RunState,
    read_at: Instant,
}

#[derive(Default)]
pub(crate) struct Boards(Mutex<HashMap<u64, Kept>>);

impl Boards {
    /// Exact once the tournament has ended, and a moment old until then.
    pub(crate) fn get(&self, db: &Store, run: &Run) -> Result<Arc<Board>, StoreError> {
        let mut recent = None;
        if let Some(kept) =
            self.0.lock().get_mut(&run.tournament).filter(|kept| kept.state == run.state)
        {
            if run.state == RunState::Finished || kept.read_at.elapsed() < FRESH {
                return Ok(kept.board.clone());
            }
            // Others take the old one while this request reads the new.
            kept.read_at = Instant::now();
            recent =
                Some(kept.board.strengths.clone()).filter(|strengths| kept.read_at < strengths.1);
        }
        let (tournament, tallies) =
            (db.tournament(Some(run.tournament))?, db.tallies(run.tournament)?);
        let strengths = match recent {
            Some(strengths) => strengths,
            None => {
                let (began, distinct) = (Instant::now(), db.distinct(&tournament)?);
                Arc::new((
                    Strengths::new(&tournament, &tallies, &distinct),
                    began + RATINGS_SHARE * began.elapsed(),
                ))
            }
        };
        let board = Arc::new(Board {
            standings: Standings::new(&tournament, &tallies, &strengths.0),
            tournament,
            tallies,
            strengths,
            causes: Mutex::default(),
        });
        let mut all = self.0.lock();
        if all.len() >= KEPT {
            all.clear();
        }
        all.insert(
            run.tournament,
            Kept { board: board.clone(), state: run.state, read_at: Instant::now() },
        );
        Ok(board)
    }

    pub(crate) fn forget(&self, tournament: u64) {
        self.0.lock().remove(&tournament);
    }
}
