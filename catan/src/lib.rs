//! Where to settle on a Catan board. Nothing here does I/O.

pub mod advice;
mod board;
mod hex;
mod node;
pub mod picture;

pub use board::{Board, Terrain, Tile};
pub use hex::Hex;
pub use node::Node;
