//! A real server on loopback, used through its routes and the remote commands.

mod access;
mod challenges;
mod checks;
mod connections;
mod contests;
mod disk;
mod durability;
mod french;
mod grading;
mod hand_ins;
mod https;
pub mod league;
mod links;
pub mod play;
mod python;
mod reveal;
mod round_trip;
mod safety;
mod seats;
pub mod site;
mod tournaments;
