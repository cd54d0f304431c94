//! Some games that one player of the queue takes at once.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tournoi_base::Message;
use tournoi_core::{Fixture, GameRecord, Played};

use crate::persistent::Series;
use crate::{Arena, RunError};

/// Past this, the rest of a batch is handed back, so that slow games spread over all the cores.
const BATCH_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Serialize, Deserialize)]
pub struct Batch {
    pub ticket: Ticket,
    /// Each is played in order: one game, or with learning a whole match.
    pub(super) series: Vec<Vec<Step>>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Ticket {
    /// Random, so that no result reaches another tournament, even one of another database.
    pub session: u64,
    pub(super) batch: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Step {
    pub(super) fixture: Fixture,
    pub(super) opening: Vec<i32>,
    /// The game is played already, and only teaches the learners what they knew.
    pub(super) stored: Option<Played>,
}

/// How an attempt at a batch ended. Its games without a result go back in the queue.
#[derive(Clone, Serialize, Deserialize)]
pub enum BatchEnd {
    Done {
        seconds_a_game: f64,
    },
    /// The process died during the first game that has no result.
    Died(Message),
    /// Several workers took it, and none was heard of again.
    Lost,
    /// The machine is at fault. Another may do better.
    Failed(Message),
    Referee(Message),
    Abandoned,
}

impl BatchEnd {
    /// For an attempt that `began` then, and gave this many games.
    pub fn of(result: &Result<(), RunError>, began: Instant, games: usize) -> Self {
        match result {
            Ok(()) => {
                Self::Done { seconds_a_game: began.elapsed().as_secs_f64() / games.max(1) as f64 }
            }
            Err(RunError::Interrupted) => Self::Abandoned,
            Err(RunError::Game(why)) => Self::Referee(why.0.clone()),
            Err(RunError::Died(why)) => Self::Died(why.clone()),
            Err(error) => Self::Failed(error.message()),
        }
    }
}

impl Batch {
    /// A game that is in no queue, from the standard start.
    pub fn of_one_game(fixture: Fixture) -> Self {
        let step = Step { fixture, opening: Vec::new(), stored: None };
        Self { ticket: Ticket::default(), series: vec![vec![step]] }
    }

    pub fn entrants(&self) -> BTreeSet<usize> {
        self.series.iter().flatten().flat_map(|step| &step.fixture.players).copied().collect()
    }

    /// The games to play, in order.
    pub fn game_ids(&self) -> impl Iterator<Item = u64> {
        self.series
            .iter()
            .flatten()
            .filter(|step| step.stored.is_none())
            .map(|step| step.fixture.id)
    }

    /// `arena_for` gives an arena that holds at least these entrants.
    pub fn play(
        self,
        mut arena_for: impl FnMut(&[usize]) -> Result<Arc<Arena>, RunError>,
        mut finish: impl FnMut(GameRecord),
    ) -> Result<(), RunError> {
        let began = Instant::now();
        for steps in self.series {
            let Some(first) = steps.first() else { continue };
            let arena = arena_for(&first.fixture.players)?;
            if arena.machine().interrupt.is_raised() {
                return Err(RunError::Interrupted);
            }
            let mut series = Series::new(&arena);
            for Step { fixture, opening, stored } in steps {
                match stored {
                    Some(played) => {
                        series.rehearse(&GameRecord { fixture, played }, opening.len())?
                    }
                    None => finish(series.play(fixture, &opening)?),
                }
            }
            if began.elapsed() >= BATCH_TIME {
                break;
            }
        }
        Ok(())
    }
}
