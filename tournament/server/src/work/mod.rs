//! Checks, practice games and tournaments, in the background.

mod assessments;
mod attempt;
pub(crate) mod dispatcher;
mod long_check;
mod practice;
mod quick_check;
mod resources;
pub(crate) mod start;
mod survey;
pub(crate) mod tables;
mod tournament;
pub(crate) mod upkeep;
mod verdict;
