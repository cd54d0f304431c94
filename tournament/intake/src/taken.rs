//! The bot that a hand-in gives.

use tournoi_base::digest;
use tournoi_core::check::{Contents, Skipped};
use tournoi_core::python::{Flavour, Generation};
use tournoi_core::{Bot, Failure, Language, Reference};

use crate::{Bundle, FunctionChoice, is_starter};

pub enum Content {
    Reference(Reference),
    Wasm(Vec<u8>),
    Python(Bundle),
    /// It forfeits every game.
    Refused(Box<Failure>),
}

/// A hand-in's bot, and which of its files that is.
pub struct Taken {
    pub content: Content,
    /// The entry file first.
    pub files: Vec<String>,
    pub skipped: Vec<Skipped>,
    /// What the group could choose to play instead: the `ia` of its other files, or if the
    /// function that should play was not found, any that takes a board and a player.
    pub candidates: Vec<FunctionChoice>,
}

impl Taken {
    /// Whether the file that plays is a starter project's, unchanged.
    pub fn is_starter(&self) -> bool {
        matches!(&self.content, Content::Python(bundle) if is_starter(&bundle.files[0].1))
    }

    pub fn contents(&self) -> Contents {
        Contents {
            files: self.files.clone(),
            skipped: self.skipped.clone(),
            function: match &self.content {
                Content::Python(bundle) => bundle.function.clone(),
                _ => None,
            },
            is_starter: self.is_starter(),
            other_bots: if self.files.is_empty() { Vec::new() } else { self.rivals() },
        }
    }

    /// The other files that have an `ia`.
    fn rivals(&self) -> Vec<String> {
        let usual =
            self.candidates.iter().filter(|choice| choice.function == FunctionChoice::USUAL);
        usual.filter_map(|choice| choice.file.clone()).collect()
    }
}

impl From<Content> for Taken {
    fn from(content: Content) -> Self {
        let files = match &content {
            Content::Python(bundle) => bundle.files.iter().map(|(path, _)| path.clone()).collect(),
            _ => Vec::new(),
        };
        Self { content, files, skipped: Vec::new(), candidates: Vec::new() }
    }
}

impl Content {
    /// Equal for copies of one bot, whatever its files are called. `None` if there is no bot.
    pub fn fingerprint(&self) -> Option<String> {
        match self {
            Self::Reference(_) | Self::Refused(_) => None,
            Self::Wasm(wasm) => Some(digest(wasm)),
            Self::Python(bundle) => {
                // Members' editors differ in line ends and encodings.
                let as_read = |(path, content): &(String, Vec<u8>)| match path.ends_with(".py") {
                    true => digest(crate::source::decode(content).trim_end().as_bytes()),
                    false => digest(content),
                };
                let mut files: Vec<String> = bundle.files.iter().map(as_read).collect();
                files[1..].sort();
                Some(digest(files.concat().as_bytes()))
            }
        }
    }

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
                let fuel_per_second = Language::of_wasm(&wasm).row().fuel_per_second;
                (Bot::Wasm { digest: digest(&wasm), fuel_per_second }, wasm)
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
