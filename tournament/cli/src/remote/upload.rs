//! Makes one file of a bot, such that the server takes it as `run` would here.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tournoi_host::Size;
use tournoi_kit::files::zipped;
use tournoi_runner::intake::{Bundle, Content, Intake};
use wasm_encoder::{Component, CustomSection};

use crate::failure::usage;
use crate::output::hand_ins;
use crate::toolchain;

/// A file's name, and its content.
pub fn pack(path: &Path, limit: u64) -> Result<(String, Vec<u8>)> {
    let mut intake = Intake::gather(&[path.into()], None, None)?;
    hand_ins::announce(&intake);
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let (name, bytes) = match intake.hand_ins.remove(0).taken.content {
        Content::Reference(_) => return Err(usage("a reference opponent cannot be handed in")),
        Content::Python(bundle) if !is_zip => python(&toolchain::stem(path), &bundle)?,
        Content::Wasm(wasm) if path.is_dir() => (format!("{}.wasm", toolchain::stem(path)), wasm),
        Content::Refused(failure) if path.is_dir() => {
            bail!("{}: {}", path.display(), failure.reason)
        }
        _ => {
            refuse_over(path.metadata()?.len(), limit)?;
            let bytes =
                std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            (path.file_name().unwrap_or_default().to_string_lossy().into_owned(), bytes)
        }
    };
    refuse_over(bytes.len() as u64, limit).map(|()| (name, bytes))
}

fn refuse_over(bytes: u64, limit: u64) -> Result<()> {
    if bytes > limit {
        bail!("this hand-in is {}, over the server's size limit of {}", Size(bytes), Size(limit));
    }
    Ok(())
}

/// The most readable form that gives the same bundle: a teacher will want to open it.
fn python(stem: &str, bundle: &Bundle) -> Result<(String, Vec<u8>)> {
    let files = bundle.files.iter().map(|(path, content)| (path.into(), content.clone())).collect();
    let folder = tempfile::tempdir()?;
    for (name, bytes) in [bundle.files[0].clone(), (format!("{stem}.zip"), zipped("", &files)?)] {
        let path = folder.path().join(&name);
        toolchain::files::replace(&path, &bytes)?;
        let content =
            Intake::gather(&[path.clone().into()], None, None)?.hand_ins.remove(0).taken.content;
        std::fs::remove_file(path)?;
        if matches!(content, Content::Python(found) if same(&found, bundle)) {
            return Ok((name, bytes));
        }
    }
    // In a zip, another of its files would be taken for the bot.
    let mut carrier = Component::new();
    carrier.section(&CustomSection {
        name: Cow::Borrowed(Bundle::SECTION),
        data: bundle.encode().into(),
    });
    Ok((format!("{stem}.wasm"), carrier.finish()))
}

/// The entry file is the first. The order of the others means nothing.
fn same(one: &Bundle, other: &Bundle) -> bool {
    one.files[0] == other.files[0]
        && one.files.len() == other.files.len()
        && one.files.iter().all(|file| other.files.contains(file))
}
