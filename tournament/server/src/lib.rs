//! Contests over HTTP.
//!
//! Requests only change the store. The work that the store then calls for is done by `work`, so
//! a restart loses nothing. The pages call the API's handlers, which alone decide who sees what.

pub mod api;
mod app;
mod call;
mod config;
mod deadline;
mod disk;
mod http;
mod pages;
mod refusal;
pub mod report;
pub mod roster;
mod secrets;
mod server;
mod text;
mod watchers;
mod work;

pub use config::{Config, OrganiserToken, Quotas};
pub use http::address::Origin;
pub use http::download::encode;
pub use refusal::Refusal;
pub use server::{ServeError, Server};
