//! Standings in memory, since a whole class watches the same ones.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tournoi_core::{Matches, Tournament};
use tournoi_store::contests::{Run, RunState};
use tournoi_store::{Store, StoreError};
use tournoi_views::standings::{Standings, Strengths};

use super::causes::{self, Cause};
use crate::app::lock;

const FRESH: Duration = Duration::from_millis(400);
/// Ratings need every game read, so they get at most this share of the time.
const RATINGS_SHARE: u32 = 30;
const KEPT: usize = 32;

pub(crate) struct Board {
    pub(crate) tournament: Tournament,
    pub(crate) matches: Matches,
    pub(crate) standings: Standings,
    /// With the time until which a running tournament keeps them.
    strengths: Arc<(Strengths, Instant)>,
    /// Read on first use.
    causes: Mutex<Option<Arc<[Cause]>>>,
}

impl Board {
    pub(crate) fn causes(&self, db: &Store) -> Result<Arc<[Cause]>, StoreError> {
        Ok(match &mut *lock(&self.causes) {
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
            lock(&self.0).get_mut(&run.tournament).filter(|kept| kept.state == run.state)
        {
            if run.state == RunState::Finished || kept.read_at.elapsed() < FRESH {
                return Ok(kept.board.clone());
            }
            // Others take the old one while this request reads the new.
            kept.read_at = Instant::now();
            recent =
                Some(kept.board.strengths.clone()).filter(|strengths| kept.read_at < strengths.1);
        }
        let (tournament, matches) =
            (db.tournament(Some(run.tournament))?, db.matches(run.tournament)?);
        let strengths = match recent {
            Some(strengths) => strengths,
            None => {
                let (began, distinct) = (Instant::now(), db.distinct(&tournament)?);
                Arc::new((
                    Strengths::new(&tournament, &matches, &distinct),
                    began + RATINGS_SHARE * began.elapsed(),
                ))
            }
        };
        let board = Arc::new(Board {
            standings: Standings::new(&tournament, &matches, &strengths.0),
            tournament,
            matches,
            strengths,
            causes: Mutex::default(),
        });
        let mut all = lock(&self.0);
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
        lock(&self.0).remove(&tournament);
    }
}
