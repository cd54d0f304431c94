//! The sandbox: loads a bot or a referee, limits it, calls it and explains its failures.
//!
//! It knows no game, and runs Python through the one trait of `runtime.rs`. Every failure is either
//! the bot's ([`Fault`]) or the host's ([`HostError`]).

mod backtrace;
mod cache;
mod clock;
pub mod compiler;
mod confine;
mod diagnosis;
mod engine;
mod error;
mod exception;
mod fault;
mod guard;
mod imports;
mod instance;
mod learner;
mod memory;
mod native;
mod output;
mod program;
mod python;
pub mod referee;
mod runtime;
mod sandbox;
mod setup;
mod state;
mod text;
mod watcher;

pub use cache::Cache;
pub use confine::{cap_and_confine, confine, feed, own_child};
pub use engine::{ENGINE, STACK_BYTES};
pub use error::{Error, HostError};
pub use fault::{Cause, Fault, Whereabouts};
pub use guard::{Interrupt, thread_cpu_time};
pub use imports::Ply;
pub use instance::{Instance, Question, Spent};
pub use learner::Outcome;
pub use native::{Supplier, compiled};
pub use program::Program;
pub use python::{PythonRuntime, Sources};
pub use sandbox::{Options, Sandbox};
pub use setup::{Limits, Setup};
pub use watcher::FunctionTime;
