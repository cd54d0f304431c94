//! Results as JSON and as text. Local commands, the server and remote commands share these types,
//! so that all three say the same thing.

pub mod amounts;
pub mod api;
pub mod bracket;
pub mod causes;
pub mod challenge;
pub mod check;
pub mod check_text;
pub mod commands;
pub mod duel;
pub mod estimate;
pub mod failure;
pub mod forecast;
pub mod forfeit;
pub mod forfeit_text;
pub mod game;
pub mod gradebook;
pub mod labelled;
pub mod marks;
pub mod names;
pub mod roster;
pub mod safe;
pub mod seats;
pub mod spreadsheet;
pub mod standings;
mod standings_text;
pub mod words;
pub mod worker;
