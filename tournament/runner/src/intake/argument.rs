//! `BOT` and `NAME=BOT`.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use tournoi_core::Reference;

use super::IntakeError;
use super::naming::Wish;

pub(super) struct Argument {
    pub(super) name: Option<String>,
    pub(super) source: Source,
}

pub(super) enum Source {
    Reference(Reference),
    Path(PathBuf),
}

impl Argument {
    pub(super) fn wish(&self) -> Wish {
        match (&self.name, &self.source) {
            (Some(name), _) => Wish::Given(name.clone()),
            (None, Source::Reference(reference)) => Wish::Derived(vec![reference.to_string()]),
            (None, Source::Path(path)) => Wish::from_path(path),
        }
    }
}

/// Names and paths may both contain `=`, so the first reading that names a bot is taken.
pub(super) fn parse(text: &OsStr) -> Result<Argument, IntakeError> {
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
        _ if path.exists() => Ok(Source::Path(path.to_owned())),
        _ => Err(IntakeError::Missing(path.to_owned())),
    }
}
