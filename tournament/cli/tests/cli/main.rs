//! The built binary, used as people use it, with real bots.

mod bad_input;
mod catan;
mod check;
mod components;
mod depths;
mod duel;
mod export;
mod faults;
mod games;
mod grades;
mod hand_ins;
mod interface;
mod learning;
mod linted_bots;
mod play;
mod plugins;
mod projects;
mod python;
mod python_runtime;
mod released;
mod repeatability;
mod reports;
mod rust_projects;
mod schedules;
mod server;
mod support;
