//! A real server on loopback, used through its routes and the remote commands.

mod access;
mod checks;
mod connections;
mod contests;
mod disk;
mod durability;
mod french;
mod grading;
mod hand_ins;
mod https;
mod links;
mod play;
mod python;
mod round_trip;
mod safety;
pub mod site;
mod tournaments;
