//! Plays a server's games in confined processes, on its own machine or across NATS.
//!
//! These are transports alone. [`Slots`] draw batches from the runner's queue, and play each in a
//! process of a [`Crew`]. With NATS, a bridge hands batches to workers, which have slots of their own.

pub mod child;
mod crew;
pub mod nats;
pub mod protocol;
mod shipment;
mod slots;

pub use crew::{Crew, Fetch};
pub use shipment::{Shipment, VERSION};
pub use slots::Slots;
