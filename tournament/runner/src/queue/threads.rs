//! Draws on a queue with this process's own threads.

use std::sync::Arc;
use std::thread;
use std::time::Instant;

use super::{BatchEnd, Lane, Queue};
use crate::{Arena, RunError};

/// Plays, with one thread a job, all that `direct` puts in a new queue.
pub fn on_threads<T>(
    arena: &Arena,
    direct: impl FnOnce(&Queue) -> Result<T, RunError>,
) -> Result<T, RunError> {
    let queue = &Queue::default();
    thread::scope(|scope| {
        let mut director = Closing { queue, arena, has_succeeded: false };
        for _ in 0..arena.machine().jobs {
            thread::Builder::new()
                .spawn_scoped(scope, || draw_on(queue, arena))
                .map_err(RunError::Thread)?;
        }
        let directed = direct(queue);
        director.has_succeeded = directed.is_ok();
        directed
    })
}

/// Lets the other threads end, even after a panic.
struct Closing<'a> {
    queue: &'a Queue,
    arena: &'a Arena,
    has_succeeded: bool,
}

impl Drop for Closing<'_> {
    fn drop(&mut self) {
        self.queue.close();
        if !self.has_succeeded {
            self.arena.machine().interrupt.raise();
        }
    }
}

fn draw_on(queue: &Queue, shared: &Arena) {
    let mut closing = Closing { queue, arena: shared, has_succeeded: false };
    let _member = shared.machine().priority.join();
    let interrupt = &shared.machine().interrupt;
    let mut own = None;
    while let Some(taken) =
        queue.wait_for_batch(Lane::Tournaments).filter(|_| !interrupt.is_raised())
    {
        let own = own.get_or_insert_with(|| {
            Arc::new(shared.for_one_job().unwrap_or_else(|| shared.clone()))
        });
        let (session, began, mut games) = (taken.ticket.session, Instant::now(), 0);
        let played = taken.batch().play(
            |_| Ok(own.clone()),
            |record| {
                games += 1;
                if let Some(session) = queue.state.lock().session(session) {
                    session.accept(record);
                }
            },
        );
        let end = BatchEnd::of(&played, began, games);
        let has_failed = matches!(end, BatchEnd::Failed(_));
        queue.end(taken.ticket, end);
        // There is no other machine to try. If a referee is missing, the collector finds that too.
        if has_failed || queue.copy_repeats(session, interrupt).is_err() {
            break;
        }
    }
    closing.has_succeeded = true;
}
