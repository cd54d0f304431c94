//! Checks, practice games, challenges, leagues and tournaments, in the background.

mod assessments;
mod attempt;
mod challenge;
pub(crate) mod dispatcher;
mod league;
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
