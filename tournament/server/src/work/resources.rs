//! What a task plays with: a share of the machine, stored files and Python's runtimes.

use std::sync::Arc;

use tournoi_base::{Message, digest, message};
use tournoi_core::python::{Flavour, Generation};
use tournoi_host::Interrupt;
use tournoi_runner::queue::Event;
use tournoi_runner::{Machine, Priority, RunError};
use tournoi_worker::nats::Bridge;

use super::attempt::unless_erased;
use crate::app::App;
use crate::serve_error::ServeError;
use crate::state::background::Task;

impl App {
    /// For one short task.
    pub(super) fn machine(&self, niceness: i32) -> Machine {
        Machine {
            interrupt: Interrupt::default(),
            priority: Priority::new(niceness),
            ..self.config.machine.clone()
        }
    }

    /// The digest of a Python runtime. Making one for the first time may take minutes.
    pub(super) fn python(
        self: &Arc<Self>,
        generation: Generation,
        flavour: Flavour,
    ) -> Result<String, RunError> {
        if generation != Generation::CURRENT {
            let stored = self.reader()?.python_runtime(generation, flavour)?;
            return stored.ok_or_else(|| RunError::Host(message!("python-runtime-lost")));
        }
        let mut known = (match flavour {
            Flavour::Plain => &self.work.plain_python,
            Flavour::WithNumpy => &self.work.numpy_python,
        })
        .lock();
        if let Some(digest) = &*known {
            return Ok(digest.clone());
        }
        let wasm = (self.config.python_runtime)(flavour)
            .map_err(|why| RunError::Host(Message::Verbatim(why)))?;
        let digest = digest(&wasm);
        self.writer.set_python_runtime(generation, flavour, &digest, &wasm)?;
        Ok(known.insert(digest).clone())
    }

    pub(super) fn file(self: &Arc<Self>, digest: &str) -> Result<Vec<u8>, RunError> {
        Ok(self.reader()?.blob(digest)?)
    }

    /// Notes what the queue says of a task's games, and tells the contest's watchers.
    pub(super) fn hear(&self, task: Task, contest: u64, event: &Event<'_>) {
        let mut troubles = self.work.troubles.lock();
        match event {
            Event::Stored(_) => drop(troubles.remove(&task)),
            Event::Trouble(why) => {
                if troubles.insert(task, why.message()).is_none() {
                    tracing::error!("the server failed, and no bot forfeits for it: {why}");
                }
            }
        }
        self.progressed(contest);
    }

    /// Sets this server's slots and any workers to play what enters the queue.
    pub(crate) async fn start_playing(self: &Arc<Self>) -> Result<(), ServeError> {
        // Weak, since the app holds them in turn.
        let app = Arc::downgrade(self);
        let file = move |digest: &str| unless_erased(app.upgrade())?.file(digest);
        if let Some(address) = self.config.nats.clone() {
            let bridge = Bridge::start(
                address,
                self.work.queue.clone(),
                self.config.own_jobs > 0,
                Arc::new(file.clone()),
            )
            .await?;
            self.work.bridge.get_or_init(|| bridge);
        }
        Ok(self.work.slots.serve(&self.work.queue, file)?)
    }
}
