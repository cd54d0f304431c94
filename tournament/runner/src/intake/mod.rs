//! From what a user names on the command line to entrants that can be stored.
//!
//! Archives are read in memory: nothing here writes a file.

mod archive;
mod argument;
mod bare;
mod bundle;
mod class;
mod folder;
mod hand_in;
mod naming;
mod node;
mod source;

use std::collections::HashMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use tournoi_core::{Bot, Entrant, ReferenceError};
use tournoi_host::{FUEL_PER_SECOND, PYTHON_FUEL_PER_SECOND, digest};

use argument::Source;
pub use bundle::Bundle;
pub use hand_in::{Content, Skipped, Taken};
use hand_in::{Fence, Trouble};
use naming::Wish;
pub use naming::normalise;
use node::Node;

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
    /// With the folder that it lies in.
    Node(Node, Node),
}

impl Intake {
    /// Each argument is `BOT` or `NAME=BOT`, and `class` holds more. No bot is given `store`.
    pub fn gather(
        arguments: &[OsString],
        class: Option<&Path>,
        store: Option<&Path>,
    ) -> Result<Self, IntakeError> {
        let (mut found, mut skipped) = (Vec::new(), Vec::new());
        for text in arguments {
            let argument = argument::parse(text)?;
            let wish = argument.wish();
            let what = match argument.source {
                Source::Reference(reference) => What::Reference(reference),
                Source::Path(path) => {
                    What::Node(Node::named_by_user(&path), Node::folder_of(&path))
                }
            };
            found.push(Found { wish, what });
        }
        if let Some(path) = class {
            if !path.exists() {
                return Err(IntakeError::Missing(path.to_owned()));
            }
            found.extend(class::find(Node::named_by_user(path), &mut skipped).map_err(
                |trouble| match trouble {
                    Trouble::Refused { reason, .. } => {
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
            .filter_map(|what| if let What::Node(node, _) = what { Some(node) } else { None });
        let fence = Fence::new(nodes, store);
        let take = |(name, what): (String, &What)| {
            let (origin, taken) = match what {
                What::Reference(reference) => {
                    (reference.to_string(), Content::Reference(*reference).into())
                }
                What::Node(node, folder) => {
                    let taken = hand_in::take(node, folder, &fence)?;
                    let inner = || taken.files.first().unwrap_or(&node.name).clone();
                    (node.disk_path().map_or_else(inner, |path| path.display().to_string()), taken)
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

    /// `python_runtime` is called only if a bot needs it.
    pub fn into_field<E>(
        self,
        python_runtime: impl FnOnce() -> Result<Vec<u8>, E>,
    ) -> Result<Field, E> {
        let mut field = Field::default();
        let mut runtime = String::new();
        if self.hand_ins.iter().any(|one| matches!(one.taken.content, Content::Python(_))) {
            let bytes = python_runtime()?;
            runtime = digest(&bytes);
            field.blobs.insert(runtime.clone(), bytes);
        }
        for HandIn { name, origin, taken } in self.hand_ins {
            let (bot, file) = taken.content.into_bot(&runtime);
            field.blobs.extend(bot.digest().map(|digest| (digest.to_owned(), file)));
            field.entrants.push(Entrant { name, origin, bot });
        }
        Ok(field)
    }
}

impl Content {
    /// The bot, and its file. `runtime` is the digest of the Python runtime.
    pub fn into_bot(self, runtime: &str) -> (Bot, Vec<u8>) {
        match self {
            Self::Reference(name) => (Bot::Reference { name }, Vec::new()),
            Self::Refused(failure) => (Bot::Refused { failure }, Vec::new()),
            Self::Wasm(wasm) => {
                (Bot::Wasm { digest: digest(&wasm), fuel_per_second: FUEL_PER_SECOND }, wasm)
            }
            Self::Python(bundle) => {
                let (file, runtime) = (bundle.encode(), runtime.to_owned());
                (
                    Bot::Python {
                        digest: digest(&file),
                        runtime,
                        fuel_per_second: PYTHON_FUEL_PER_SECOND,
                    },
                    file,
                )
            }
        }
    }
}
