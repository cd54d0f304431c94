//! Contests over HTTP.
//!
//! A request passes the `gate`, which says who makes it. A handler of `api` asks `access` what that
//! caller may reach, has `tournoi_contest` apply the rules, writes the database, and has `present`
//! make the answer. The `pages` call those handlers. The `work` that the database then calls for is
//! done in the background, so a restart loses none of it.

mod access;
mod address;
mod api;
mod app;
mod call;
mod caller;
mod changes;
mod config;
mod disk;
mod film;
mod gate;
mod headers;
mod http;
mod pages;
mod present;
mod refusal;
pub mod report;
mod router;
mod secrets;
mod serve_error;
mod server;
mod state;
mod text;
mod work;

pub use address::Origin;
pub use config::{Config, OrganiserToken};
pub use refusal::Refusal;
pub use serve_error::ServeError;
pub use server::Server;
