//! The rules of a contest: its terms, its groups, their hand-ins and its tournaments.
//!
//! Nothing here does I/O, reads a clock or draws a random number. The caller passes in the time,
//! any randomness and the rows that a rule needs, and stores what the rule decides.

pub mod admission;
mod contest;
pub mod deadline;
pub mod dispute;
mod edition;
mod error;
#[cfg(test)]
mod examples;
mod group;
mod history;
pub mod lineup;
pub mod opponents;
pub mod practice;
mod quotas;
pub mod roster;
pub mod start;
mod submission;
pub mod terms;
pub mod versions;

pub use contest::{Contest, StartRequest};
pub use edition::{Dispute, Edition, EditionState, GroupVersion, NewEdition, SetAside};
pub use error::{ContestError, ErrorKind};
pub use group::{Group, Member};
pub use history::History;
pub use quotas::Quotas;
pub use submission::{Findings, Submission};
pub use terms::Terms;
