//! Results as JSON and as text. Local commands, the server and remote commands share these types,
//! so that all three say the same thing.

pub mod amounts;
pub mod causes;
pub mod check;
pub mod check_text;
pub mod commands;
pub mod estimate;
pub mod failure;
pub mod forfeit;
mod forfeit_text;
pub mod game;
pub mod gradebook;
pub mod safe;
pub mod spreadsheet;
pub mod standings;
pub mod words;
pub mod worker;
