//! Files for users: the SDKs, starter projects, and forfeits as tests. Nothing here does I/O.

pub mod c;
mod class_game;
pub mod export;
pub mod files;
mod games;
mod given;
mod locale;
pub mod python;
pub mod referee;
pub mod rust;
mod starter;

pub use class_game::can_find_positions;
pub use games::is_default;
pub use given::given_code;
pub use starter::{Starter, common_files, has_skeleton, seats_flag, starter};
