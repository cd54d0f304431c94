//! The sandbox: loads a bot or a referee, limits it, calls it and explains its failures.
//!
//! It knows no game. Every failure is either the bot's ([`Fault`]) or the host's ([`HostError`]).

mod backtrace;
mod cache;
mod clock;
pub mod compiler;
mod confine;
mod diagnosis;
mod engine;
mod error;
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
mod sandbox;
mod state;

pub use cache::Cache;
pub use confine::{confine, own_child};
pub use engine::{ENGINE, STACK_BYTES};
pub use error::{Error, HostError};
pub use fault::{Cause, Fault, Whereabouts};
pub use guard::{Interrupt, thread_cpu_time};
pub use imports::Ply;
pub use instance::{Instance, Limits, Question, Setup, Spent};
pub use learner::Outcome;
pub use native::{Supplier, compiled};
pub use program::Program;
pub use python::{FunctionTime, PythonRuntime, Sources};
pub use sandbox::{Options, Sandbox};
