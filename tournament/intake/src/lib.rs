//! From what a user names on the command line to entrants that can be stored.
//!
//! Archives are read in memory: nothing here writes a file.

mod archive;
mod argument;
mod bare;
mod bundle;
mod choice;
mod class;
mod flavour;
mod folder;
mod hand_in;
mod naming;
mod node;
mod reach;
mod referee;
mod source;
mod starter;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use tournoi_base::arena::FUEL_PER_SECOND;
use tournoi_base::digest;
use tournoi_core::check::Skipped;
use tournoi_core::python::{Flavour, Generation};
use tournoi_core::{Bot, Entrant, ReferenceError};

use argument::Source;
use hand_in::{Fence, Trouble};
use naming::Wish;
use node::Node;

pub use argument::split_function;
pub use bundle::Bundle;
pub use choice::FunctionChoice;
pub use hand_in::{Content, Taken};
pub use naming::normalise;
pub use referee::is_referee;
pub use starter::{is_starter, starter_fingerprint};

/// A mistake of the organiser's. A mistake in a hand-in is a [`Content::Refused`] instead.
#[derive(Debug, thiserror::Error)]
pub enum IntakeError {
    #[error("{}: there is no such file or folder", .0.display())]
    Missing(PathBuf),
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot take the hand-ins of {}: {reason}", path.display())]
    Class { path: PathBuf, reason: String },
    #[error(transparent)]
    Reference(#[from] ReferenceError),
    #[error("two bots are named {0:?}; give each its own name with NAME=BOT")]
    SameName(String),
    #[error("a bot's name has 1 to {max} characters, but {0:?} does not", max = naming::MAX_NAME_CHARS)]
    BadName(String),
    #[error(
        "{0:?} is not the name of a Python function; write FILE.py:FUNCTION, as in bot.py:choose"
    )]
    BadFunction(String),
}

pub struct HandIn {
    pub name: String,
    /// A path that `check` accepts, or the entry file's name if it came from inside an archive.
    pub origin: String,
    pub taken: Taken,
}

pub struct Intake {
    pub hand_ins: Vec<HandIn>,
    /// What the class's folder or archive holds besides hand-ins.
    pub skipped: Vec<Skipped>,
    pub is_class: bool,
}

/// Entrants, and their files by digest.
#[derive(Default)]
pub struct Field {
    pub entrants: Vec<Entrant>,
    pub blobs: HashMap<String, Vec<u8>>,
}

/// A hand-in that is found but not yet read.
struct Found {
    wish: Wish,
    what: What,
}

enum What {
    Reference(tournoi_core::Reference),
    Node { node: Node, folder: Node, choice: Option<FunctionChoice> },
}

impl Intake {
    /// The one bot in this file or folder.
    pub fn of_one(path: &Path, choice: Option<&FunctionChoice>) -> Result<Self, IntakeError> {
        let mut argument = path.as_os_str().to_owned();
        if let Some(choice) = choice {
            argument.push(format!(":{choice}"));
        }
        Self::gather(&[argument], None, None)
    }

    /// Each argument is `BOT` or `NAME=BOT`, and `class` holds more. No bot is given `store`.
    pub fn gather(
        arguments: &[OsString],
        class: Option<&Path>,
        store: Option<&Path>,
    ) -> Result<Self, IntakeError> {
        let (mut found, mut skipped) = (Vec::new(), Vec::new());
        let arguments: Vec<_> =
            arguments.iter().map(|text| argument::parse(text)).collect::<Result<_, _>>()?;
        for argument in &arguments {
            let wish = argument.wish(&arguments);
            let what = match &argument.source {
                Source::Reference(reference) => What::Reference(*reference),
                Source::Path(path, choice) => What::Node {
                    node: Node::named_by_user(path),
                    folder: Node::folder_of(path),
                    choice: choice.clone(),
                },
            };
            found.push(Found { wish, what });
        }
        if let Some(path) = class {
            if !path.exists() {
                return Err(IntakeError::Missing(path.to_owned()));
            }
            found.extend(class::find(Node::named_by_user(path), &mut skipped).map_err(
                |trouble| match trouble {
                    Trouble::Refused { reason, .. } | Trouble::NoBot { reason, .. } => {
                        IntakeError::Class { path: path.to_owned(), reason }
                    }
                    Trouble::Organiser(error) => error,
                },
            )?);
        }

        let (wishes, whats): (Vec<_>, Vec<_>) =
            found.into_iter().map(|one| (one.wish, one.what)).unzip();
        let nodes = whats
            .iter()
            .filter_map(|what| if let What::Node { node, .. } = what { Some(node) } else { None });
        let fence = Fence::new(nodes, store);
        let take = |(name, what): (String, &What)| {
            let (origin, taken) = match what {
                What::Reference(reference) => {
                    (reference.to_string(), Content::Reference(*reference).into())
                }
                What::Node { node, folder, choice } => {
                    let taken = hand_in::take(node, folder, &fence, choice.as_ref())?;
                    let inner = || taken.files.first().unwrap_or(&node.name).clone();
                    let path =
                        node.disk_path().map_or_else(inner, |path| path.display().to_string());
                    (choice.iter().fold(path, |path, choice| format!("{path}:{choice}")), taken)
                }
            };
            Ok(HandIn { name, origin, taken })
        };
        let hand_ins: Vec<HandIn> = naming::assign(wishes)?
            .into_iter()
            .zip(&whats)
            .map(take)
            .collect::<Result<_, IntakeError>>()?;
        Ok(Self { hand_ins, skipped, is_class: class.is_some() })
    }

    /// `python_runtime` is called once for each runtime that a bot needs.
    pub fn into_field<E>(
        self,
        python_runtime: impl Fn(Flavour) -> Result<Vec<u8>, E>,
    ) -> Result<Field, E> {
        let mut field = Field::default();
        let mut runtimes: HashMap<Flavour, String> = HashMap::new();
        for HandIn { name, origin, taken } in self.hand_ins {
            let (bot, file) = taken.content.into_bot(Generation::CURRENT, |flavour| {
                if let Entry::Vacant(entry) = runtimes.entry(flavour) {
                    let wasm = python_runtime(flavour)?;
                    field.blobs.insert(entry.insert(digest(&wasm)).clone(), wasm);
                }
                Ok(runtimes[&flavour].clone())
            })?;
            field.blobs.extend(bot.digest().map(|digest| (digest.to_owned(), file)));
            field.entrants.push(Entrant { name, origin, bot });
        }
        Ok(field)
    }
}

impl Content {
    /// The bot, and its file. `runtime` gives the digest of one of that generation's runtimes.
    pub fn into_bot<E>(
        self,
        generation: Generation,
        runtime: impl FnOnce(Flavour) -> Result<String, E>,
    ) -> Result<(Bot, Vec<u8>), E> {
        Ok(match self {
            Self::Reference(name) => (Bot::Reference { name }, Vec::new()),
            Self::Refused(failure) => (Bot::Refused { failure }, Vec::new()),
            Self::Wasm(wasm) => {
                (Bot::Wasm { digest: digest(&wasm), fuel_per_second: FUEL_PER_SECOND }, wasm)
            }
            Self::Python(bundle) => {
                let file = bundle.encode();
                let bot = Bot::Python {
                    digest: digest(&file),
                    runtime: runtime(bundle.flavour())?,
                    generation,
                    fuel_per_second: generation.fuel_per_second(),
                };
                (bot, file)
            }
        })
    }
}
