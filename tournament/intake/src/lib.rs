//! Names and bytes in, a bot out.
//!
//! [`take_file`] reads one upload, and [`gather`] a tournament's bots or a whole class. Archives are
//! read in memory: nothing here writes a file, or runs a bot's code.

mod archive;
mod argument;
mod bare;
mod bundle;
mod choice;
mod class;
mod clutter;
mod download;
mod entry_file;
mod error;
mod flavour;
mod folder;
mod game_modules;
mod gather;
mod hand_in;
mod limits;
mod lineup;
mod listing;
mod misnamed;
mod modules;
mod naming;
mod node;
mod notebook;
mod off_limits;
mod outline;
mod reach;
mod readable;
mod refusal;
mod shape;
mod sites;
mod source;
mod starter;
mod taken;
mod tokens;
mod wasm;

pub use argument::split_function;
pub use bundle::Bundle;
pub use choice::FunctionChoice;
pub use download::Download;
pub use error::IntakeError;
pub use game_modules::GameModules;
pub use gather::{BotSource, HandIn, Intake, NamedBot, gather};
pub use hand_in::take_file;
pub use lineup::Lineup;
pub use naming::normalise;
pub use readable::{SourceFile, sources};
pub use sites::Uploader;
pub use starter::{is_starter, starter_fingerprint};
pub use taken::{Content, Taken};
pub use wasm::is_referee;
