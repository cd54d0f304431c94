//! One machine's places for batches, and what they are doing.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tournoi_core::GameRecord;
use tournoi_host::Interrupt;
use tournoi_runner::{Machine, RunError};
use utoipa::ToSchema;

use crate::batch::{Batch, Ending, VERSION};
use crate::crew::{Crew, Fetch};
use crate::protocol::{Job, News};
use crate::{Queue, lock};

/// After the machine's own failure, so that others get the work.
pub(crate) const BACK_OFF: Duration = Duration::from_secs(3);

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct WorkerView {
    pub name: String,
    pub version: String,
    /// `playing`, `idle`, `draining`, or `refusing` work from another version.
    pub state: String,
    pub jobs: usize,
    pub games_played: u64,
    pub playing: Vec<Playing>,
    /// Its latest failure, unless it has played since.
    pub trouble: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Playing {
    pub game_id: u64,
    pub seconds: u64,
}

pub struct Slots {
    name: String,
    machine: Machine,
    crew: Crew,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    /// By slot: a game, and when it began.
    playing: HashMap<usize, (u64, Instant)>,
    games_played: u64,
    trouble: Option<String>,
}

impl Slots {
    /// There are `machine.jobs` of them.
    pub fn new(name: String, machine: Machine) -> Self {
        Self {
            name,
            crew: Crew::new(machine.cache.clone(), machine.jobs),
            machine,
            progress: Mutex::default(),
        }
    }

    pub fn count(&self) -> usize {
        self.machine.jobs
    }

    pub fn view(&self) -> WorkerView {
        let progress = lock(&self.progress);
        let playing = progress
            .playing
            .values()
            .map(|&(game_id, since)| Playing { game_id, seconds: since.elapsed().as_secs() });
        let mut playing: Vec<Playing> = playing.collect();
        playing.sort_by_key(|one| one.game_id);
        WorkerView {
            name: self.name.clone(),
            version: VERSION.clone(),
            state: if playing.is_empty() { "idle" } else { "playing" }.to_owned(),
            jobs: self.count(),
            games_played: progress.games_played,
            playing,
            trouble: progress.trouble.clone(),
        }
    }

    /// Plays this server's own queue, until that is closed.
    pub fn serve(
        self: &Arc<Self>,
        queue: &Arc<Queue>,
        fetch: impl Fn(&str) -> Result<Vec<u8>, RunError> + Send + Clone + 'static,
    ) -> std::io::Result<()> {
        for slot in 0..self.count() {
            let (slots, queue, fetch) = (self.clone(), queue.clone(), fetch.clone());
            thread::Builder::new().name("slot".into()).spawn(move || {
                while let Some((batch, interrupt)) = queue.wait_for_batch() {
                    let ticket = batch.ticket;
                    let ending = slots.play(slot, batch, interrupt, &fetch, |record| {
                        queue.add(ticket, vec![record])
                    });
                    let has_failed = matches!(ending, Ending::Failed(_));
                    queue.end(ticket, ending);
                    if has_failed {
                        thread::sleep(BACK_OFF);
                    }
                }
            })?;
        }
        Ok(())
    }

    pub(crate) fn play(
        &self,
        slot: usize,
        batch: Batch,
        interrupt: Interrupt,
        fetch: Fetch<'_>,
        deliver: impl Fn(GameRecord),
    ) -> Ending {
        let (ids, began, mut done): (Vec<u64>, _, _) =
            (batch.game_ids().collect(), Instant::now(), 0);
        let show = |done: usize| {
            let mut progress = lock(&self.progress);
            progress.playing.remove(&slot);
            progress.playing.extend(ids.get(done).map(|&id| (slot, (id, Instant::now()))));
        };
        show(0);
        let result = match batch.version == *VERSION {
            false => Err(RunError::Host(
                format!("it refuses work from {}, since it is {}", batch.version, *VERSION).into(),
            )),
            true => self.crew.run(
                &Job::Play(batch),
                &Machine { interrupt, ..self.machine.clone() },
                fetch,
                |news| match news {
                    News::Game(record)
                        if ids.get(done) == Some(&record.fixture.id)
                            && record.played.is_well_formed() =>
                    {
                        deliver(*record);
                        done += 1;
                        show(done);
                        lock(&self.progress).games_played += 1;
                        Ok(None)
                    }
                    _ => Err(News::misplaced()),
                },
            ),
        };
        show(usize::MAX);
        let ending = match result {
            Ok(()) => {
                Ending::Done { seconds_a_game: began.elapsed().as_secs_f64() / done.max(1) as f64 }
            }
            Err(RunError::Interrupted) => return Ending::Abandoned,
            Err(RunError::Game(why)) => Ending::Referee(why.0),
            Err(RunError::Died(why)) => Ending::Died(why),
            Err(error) => Ending::Failed(error.to_string()),
        };
        if let Ending::Died(why) | Ending::Failed(why) = &ending {
            tracing::warn!(
                game = ids.get(done),
                "a game was not played, and no bot forfeits for it: {why}"
            );
        }
        lock(&self.progress).trouble =
            if let Ending::Failed(why) = &ending { Some(why.clone()) } else { None };
        ending
    }
}
