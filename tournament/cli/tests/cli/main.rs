//! The built binary, used as people use it, with real bots.

mod bad_input;
mod check;
mod components;
mod faults;
mod interface;
mod linted_bots;
mod repeatability;
mod reports;
mod rust_projects;
mod support;
