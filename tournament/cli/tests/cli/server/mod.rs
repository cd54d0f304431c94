//! A real server on loopback, used through its routes and the remote commands.

mod access;
mod checks;
mod contests;
mod durability;
mod french;
mod hand_ins;
mod https;
mod play;
mod python;
mod safety;
pub mod site;
mod tournaments;
