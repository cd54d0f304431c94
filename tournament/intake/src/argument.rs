//! `BOT` and `NAME=BOT`, where a `BOT` may end in `:FUNCTION`.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use tournoi_core::Reference;

use crate::naming::Wish;
use crate::{FunctionChoice, IntakeError};

pub(crate) struct Argument {
    pub(crate) name: Option<String>,
    pub(crate) source: Source,
}

pub(crate) enum Source {
    Reference(Reference),
    Path(PathBuf, Option<FunctionChoice>),
}

impl Argument {
    /// Two functions of one file, among `all` the arguments, are named after their functions too.
    pub(crate) fn wish(&self, all: &[Self]) -> Wish {
        match (&self.name, &self.source) {
            (Some(name), _) => Wish::Given(name.clone()),
            (None, Source::Reference(reference)) => Wish::Derived(vec![reference.to_string()]),
            (None, Source::Path(path, choice)) => {
                let is_rival = |other: &Self| matches!(&other.source, Source::Path(same, its) if same == path && its != choice);
                match choice.as_ref().filter(|_| all.iter().any(is_rival)) {
                    Some(choice) => Wish::from_path(path).ending_in(&format!(":{choice}")),
                    None => Wish::from_path(path),
                }
            }
        }
    }
}

/// Names and paths may both contain `=`, so the first reading that names a bot is taken.
pub(crate) fn parse(text: &OsStr) -> Result<Argument, IntakeError> {
    let bytes = text.as_bytes();
    let mut reading = source(text).map(|source| Argument { name: None, source });
    for equals in (0..bytes.len()).filter(|&index| bytes[index] == b'=') {
        if reading.is_err() {
            let name = Some(String::from_utf8_lossy(&bytes[..equals]).into_owned());
            reading = source(OsStr::from_bytes(&bytes[equals + 1..]))
                .map(|source| Argument { name, source });
        }
    }
    reading
}

fn source(text: &OsStr) -> Result<Source, IntakeError> {
    let path = Path::new(text);
    match text.to_str() {
        Some(text) if text.starts_with(Reference::PREFIX) && !path.exists() => {
            Ok(Source::Reference(text.parse::<Reference>()?))
        }
        _ => split_function(path).map(|(path, choice)| Source::Path(path, choice)),
    }
}

/// The file or folder that `bot` names, and the function that follows it after a colon.
pub fn split_function(bot: &Path) -> Result<(PathBuf, Option<FunctionChoice>), IntakeError> {
    if bot.exists() {
        return Ok((bot.to_owned(), None));
    }
    let bytes = bot.as_os_str().as_bytes();
    for colon in (0..bytes.len()).rev().filter(|&index| bytes[index] == b':') {
        let path = Path::new(OsStr::from_bytes(&bytes[..colon]));
        if path.exists() {
            let choice = String::from_utf8_lossy(&bytes[colon + 1..]).parse()?;
            return Ok((path.to_owned(), Some(choice)));
        }
    }
    Err(IntakeError::Missing(bot.to_owned()))
}
