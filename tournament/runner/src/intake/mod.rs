//! From what a user names on the command line to entrants that can be stored.

mod argument;
mod naming;

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tournoi_core::{Bot, Entrant, Failure, Kind, ReferenceError};
use tournoi_host::{FUEL_PER_SECOND, MAX_WASM_BYTES, Size, digest};

use argument::Source;
pub use naming::normalise;

/// A mistake of the organiser's. A mistake in a hand-in is a [`Bot::Refused`] instead.
#[derive(Debug, thiserror::Error)]
pub enum IntakeError {
    #[error("{}: there is no such file or folder", .0.display())]
    Missing(PathBuf),
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Reference(#[from] ReferenceError),
    #[error("two bots are named {0:?}; give each its own name with NAME=BOT")]
    SameName(String),
    #[error("a bot's name has 1 to {max} characters, but {0:?} does not", max = naming::MAX_NAME_CHARS)]
    BadName(String),
}

/// Entrants, and their files by digest.
#[derive(Default)]
pub struct Field {
    pub entrants: Vec<Entrant>,
    pub blobs: HashMap<String, Vec<u8>>,
}

impl Field {
    /// Each argument is `BOT` or `NAME=BOT`.
    pub fn gather(arguments: &[std::ffi::OsString]) -> Result<Self, IntakeError> {
        let arguments: Vec<_> =
            arguments.iter().map(|text| argument::parse(text)).collect::<Result<_, _>>()?;
        let names = naming::assign(arguments.iter().map(argument::Argument::wish).collect())?;
        let mut field = Self::default();
        for (name, argument) in names.into_iter().zip(arguments) {
            let (origin, bot) = match argument.source {
                Source::Reference(name) => (name.to_string(), Bot::Reference { name }),
                Source::Path(path) => {
                    let bot = field
                        .take(&path)
                        .map_err(|cause| IntakeError::Unreadable { path: path.clone(), cause })?;
                    (path.display().to_string(), bot)
                }
            };
            field.entrants.push(Entrant { name, origin, bot });
        }
        Ok(field)
    }

    fn take(&mut self, path: &Path) -> io::Result<Bot> {
        if path.is_dir() || path.extension().is_some_and(|extension| extension == "rs") {
            let hint = "Compile it first, with `tournoi build SOURCE -o bot.wasm`.";
            return Ok(refused("this is source code, not a compiled bot".to_owned(), hint));
        }
        let mut wasm = Vec::new();
        File::open(path)?.take(MAX_WASM_BYTES + 1).read_to_end(&mut wasm)?;
        if wasm.len() as u64 > MAX_WASM_BYTES {
            let reason = format!("the file is over the size limit of {}", Size(MAX_WASM_BYTES));
            return Ok(refused(reason, "Build it in release mode, with less data inside."));
        }
        let digest = digest(&wasm);
        self.blobs.insert(digest.clone(), wasm);
        Ok(Bot::Wasm { digest, fuel_per_second: FUEL_PER_SECOND })
    }
}

fn refused(reason: String, hint: &str) -> Bot {
    let failure =
        Failure { hint: Some(hint.to_owned()), ..Failure::new(Kind::InvalidBot, "unfit", reason) };
    Bot::Refused { failure: Box::new(failure) }
}
