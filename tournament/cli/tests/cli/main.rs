//! The built binary, used as people use it, with real bots.

mod bad_input;
mod check;
mod components;
mod export;
mod faults;
mod hand_ins;
mod interface;
mod linted_bots;
mod projects;
mod python;
mod python_runtime;
mod released;
mod repeatability;
mod reports;
mod rust_projects;
mod server;
mod support;
