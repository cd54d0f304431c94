//! The rules of a contest: its terms, its groups, their hand-ins and its tournaments.
//!
//! Nothing here does I/O, reads a clock or draws a random number. The caller passes in the time,
//! any randomness and the rows that a rule needs, and stores what the rule decides.

pub mod admission;
pub mod boss;
pub mod challenge;
mod contest;
pub mod deadline;
pub mod dispute;
mod edition;
mod error;
#[cfg(test)]
mod examples;
pub mod formula;
mod group;
mod history;
mod lateness;
pub mod league;
pub mod lineup;
pub mod matching;
mod member;
pub mod membership;
pub mod names;
pub mod opponents;
pub mod practice;
mod quotas;
pub mod reveal;
pub mod roster;
pub mod season;
mod seeding;
pub mod staff;
pub mod start;
mod submission;
pub mod terms;
pub mod versions;

pub use contest::{Contest, Marking, StartChoices, StartRequest};
pub use edition::{Dispute, Edition, EditionState, GroupVersion, NewEdition, SetAside};
pub use error::{ContestError, ErrorKind};
pub use group::Group;
pub use history::History;
pub use lateness::Lateness;
pub use member::{GivenMark, Member, or_a_blank};
pub use quotas::Quotas;
pub use seeding::Seeding;
pub use submission::{Findings, Submission};
pub use terms::Terms;
