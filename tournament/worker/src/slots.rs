//! One machine's places for batches, and what they are doing.

use std::collections::HashMap;
use std::sync::{Arc, mpsc};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tournoi_base::{Message, message};
use tournoi_core::GameRecord;
use tournoi_host::Interrupt;
use tournoi_runner::queue::{Assignment, BatchEnd, Lane, Queue};
use tournoi_runner::{Machine, Priority, RunError};
use tournoi_views::worker::{Playing, WorkerState, WorkerView};

use crate::crew::{Crew, Fetch};
use crate::protocol::{Job, News};
use crate::shipment::{Shipment, VERSION};

/// After the machine's own failure, so that others get the work.
pub(crate) const BACK_OFF: Duration = Duration::from_secs(3);

/// How long a background batch has its slot to itself.
const TURN: Duration = Duration::from_secs(1);

pub struct Slots {
    name: String,
    machine: Machine,
    crew: Crew,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    /// By thread: a game, and when it began.
    playing: HashMap<ThreadId, (u64, Instant)>,
    games_played: u64,
    trouble: Option<Message>,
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
        let progress = self.progress.lock();
        let playing = progress
            .playing
            .values()
            .map(|&(game_id, since)| Playing { game_id, seconds: since.elapsed().as_secs() });
        let mut playing: Vec<Playing> = playing.collect();
        playing.sort_by_key(|one| one.game_id);
        WorkerView {
            name: self.name.clone(),
            version: VERSION.clone(),
            state: if playing.is_empty() { WorkerState::Idle } else { WorkerState::Playing },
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
        for lane in [Lane::Tournaments, Lane::Background].repeat(self.count()) {
            let (slots, queue, fetch) = (self.clone(), queue.clone(), fetch.clone());
            thread::Builder::new().name("slot".into()).spawn(move || {
                while let Some(taken) = queue.wait_for_batch(lane) {
                    match lane {
                        Lane::Tournaments => slots.play_own(&queue, taken, &slots.machine, &fetch),
                        Lane::Background => slots.start_in_background(&queue, taken, fetch.clone()),
                    }
                }
            })?;
        }
        Ok(())
    }

    /// A batch that lasts goes on beside the next ones, so that no slow bot holds up a quick one.
    /// Whoever fills the lane limits how many there are.
    fn start_in_background(
        self: &Arc<Self>,
        queue: &Arc<Queue>,
        taken: Assignment,
        fetch: impl Fn(&str) -> Result<Vec<u8>, RunError> + Send + 'static,
    ) {
        let ticket = taken.ticket;
        let slots = self.clone();
        let its_queue = queue.clone();
        let (playing, ended) = mpsc::channel::<()>();
        let spawned = thread::Builder::new().spawn(move || {
            let _playing = playing;
            let machine =
                Machine { priority: Priority::new(Priority::LOWEST), ..slots.machine.clone() };
            slots.play_own(&its_queue, taken, &machine, &fetch);
        });
        match spawned {
            Ok(_) => drop(ended.recv_timeout(TURN)),
            Err(error) => {
                queue.end(ticket, BatchEnd::Failed(RunError::Thread(error).message()));
                thread::sleep(BACK_OFF);
            }
        }
    }

    fn play_own(&self, queue: &Queue, taken: Assignment, machine: &Machine, fetch: Fetch<'_>) {
        let ticket = taken.ticket;
        let machine = Machine { interrupt: taken.unwanted.clone(), ..machine.clone() };
        let ending = self
            .play_on(&machine, (&taken).into(), fetch, |record| queue.add(ticket, vec![record]));
        let has_failed = matches!(ending, BatchEnd::Failed(_));
        queue.end(ticket, ending);
        if has_failed {
            thread::sleep(BACK_OFF);
        }
    }

    pub(crate) fn play(
        &self,
        shipment: Shipment,
        interrupt: Interrupt,
        fetch: Fetch<'_>,
        deliver: impl Fn(GameRecord),
    ) -> BatchEnd {
        self.play_on(&Machine { interrupt, ..self.machine.clone() }, shipment, fetch, deliver)
    }

    fn play_on(
        &self,
        machine: &Machine,
        shipment: Shipment,
        fetch: Fetch<'_>,
        deliver: impl Fn(GameRecord),
    ) -> BatchEnd {
        let slot = thread::current().id();
        let (ids, began, mut done): (Vec<u64>, _, _) =
            (shipment.batch.game_ids().collect(), Instant::now(), 0);
        let show = |done: usize| {
            let mut progress = self.progress.lock();
            progress.playing.remove(&slot);
            progress.playing.extend(ids.get(done).map(|&id| (slot, (id, Instant::now()))));
        };
        show(0);
        let result = match shipment.version == *VERSION {
            false => Err(RunError::Host(message!(
                "worker-refuses-version",
                theirs = shipment.version,
                own = *VERSION
            ))),
            true => self.crew.run(&Job::Play(shipment), machine, fetch, |news| match news {
                News::Game(record)
                    if ids.get(done) == Some(&record.fixture.id) && record.is_well_formed() =>
                {
                    deliver(*record);
                    done += 1;
                    show(done);
                    self.progress.lock().games_played += 1;
                    Ok(None)
                }
                _ => Err(News::misplaced()),
            }),
        };
        show(usize::MAX);
        let ending = BatchEnd::of(&result, began, done);
        if matches!(ending, BatchEnd::Abandoned) {
            return ending;
        }
        if let BatchEnd::Died(why) | BatchEnd::Failed(why) = &ending {
            tracing::warn!(
                game = ids.get(done),
                "a game was not played, and no bot forfeits for it: {}",
                why.english()
            );
        }
        self.progress.lock().trouble =
            if let BatchEnd::Failed(why) = &ending { Some(why.clone()) } else { None };
        ending
    }
}
