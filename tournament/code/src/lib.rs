//! Hand-ins as source code: to read, to compare between versions, and to compare across a class.
//!
//! Python is parsed by tree-sitter, which copes with syntax errors. No bot is run here.

mod fingerprints;
mod highlight;
mod majority;
mod moves;
mod overlap;
mod passages;
mod similar;
mod syntax;
mod tokens;
pub mod viewer;

pub use crate::similar::{Compared, USUAL_PAIRS, closest_pairs};
