//! Plays a server's games in confined processes, on its own machine or across NATS.
//!
//! A [`Queue`] cuts tournaments into batches. [`Slots`] play them, each in a process of a [`Crew`].
//! With NATS, a bridge hands batches to workers, which have slots of their own.

mod batch;
pub mod child;
mod crew;
pub mod nats;
pub mod protocol;
mod queue;
mod slots;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use batch::{Batch, VERSION};
pub use crew::{Crew, Fetch};
pub use queue::{Depth, Event, Queue};
pub use slots::{Playing, Slots, WorkerView};

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
