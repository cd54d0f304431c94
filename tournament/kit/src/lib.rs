//! Files for students: the SDKs, starter projects, and forfeits as tests. Nothing here does I/O.

pub mod c;
pub mod export;
pub mod files;
pub mod python;
mod readme;
pub mod rust;

pub use readme::game_flag;
