//! `BOT` and `NAME=BOT`, where a `BOT` may end in `:FUNCTION`.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use tournoi_core::Reference;

use crate::gather::gather;
use crate::{BotSource, FunctionChoice, Intake, IntakeError, NamedBot};

impl Intake {
    /// [`gather`], for bots as a command's arguments spell them.
    pub fn from_arguments(
        arguments: &[OsString],
        class: Option<&Path>,
        database: Option<&Path>,
    ) -> Result<Self, IntakeError> {
        let bots: Vec<NamedBot> =
            arguments.iter().map(|text| parse(text)).collect::<Result<_, _>>()?;
        gather(&bots, class, database)
    }
}

/// Names and paths may both contain `=`, so the first reading that names a bot is taken.
fn parse(text: &OsStr) -> Result<NamedBot, IntakeError> {
    let bytes = text.as_bytes();
    let mut reading = source(text).map(|source| NamedBot { name: None, source });
    for equals in (0..bytes.len()).filter(|&index| bytes[index] == b'=') {
        if reading.is_err() {
            let name = Some(String::from_utf8_lossy(&bytes[..equals]).into_owned());
            reading = source(OsStr::from_bytes(&bytes[equals + 1..]))
                .map(|source| NamedBot { name, source });
        }
    }
    reading
}

fn source(text: &OsStr) -> Result<BotSource, IntakeError> {
    let path = Path::new(text);
    match text.to_str() {
        Some(text) if text.starts_with(Reference::PREFIX) && !path.exists() => {
            Ok(BotSource::Reference(text.parse::<Reference>()?))
        }
        _ => split_function(path).map(|(path, choice)| BotSource::Path(path, choice)),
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
