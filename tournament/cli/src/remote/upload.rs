//! Makes one file of a bot, such that the server takes it as `run` would here.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tournoi_base::{Message, Size, message};
use tournoi_intake::{Bundle, Content, FunctionChoice, Intake, take_file};
use tournoi_kit::files::zipped;
use tournoi_views::api::encode;
use wasm_encoder::{Component, CustomSection};

use crate::failure::usage;
use crate::output::hand_ins;
use crate::toolchain;

pub struct Packed {
    pub name: String,
    pub bytes: Vec<u8>,
    /// What the server must be told, to play the right function.
    pub choice: Option<FunctionChoice>,
}

impl Packed {
    /// For the address that its bytes are sent to.
    pub fn query(&self) -> String {
        let function =
            self.choice.as_ref().map(|choice| format!("&function={}", encode(&choice.to_string())));
        format!("file_name={}{}", encode(&self.name), function.unwrap_or_default())
    }
}

pub fn pack(path: &Path, choice: Option<FunctionChoice>, limit: u64) -> Result<Packed> {
    let mut intake = Intake::of_one(path, choice.as_ref())?;
    hand_ins::announce(&intake);
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let packed = match intake.hand_ins.remove(0).taken.content {
        Content::Reference(_) => return Err(usage(message!("submit-no-reference"))),
        Content::Python(bundle) if !is_zip => python(&toolchain::stem(path), &bundle)?,
        Content::Wasm(bytes) if path.is_dir() => {
            Packed { name: format!("{}.wasm", toolchain::stem(path)), bytes, choice }
        }
        Content::Refused(failure) if path.is_dir() => {
            let refusal = message!("at-place", place = path, why = failure.reason);
            bail!(Message::join([refusal, failure.hint.unwrap_or_default()], "\n"))
        }
        _ => {
            refuse_over(path.metadata()?.len(), limit)?;
            let bytes =
                std::fs::read(path).with_context(|| message!("file-not-read", path = path))?;
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Packed { name, bytes, choice }
        }
    };
    refuse_over(packed.bytes.len() as u64, limit).map(|()| packed)
}

fn refuse_over(bytes: u64, limit: u64) -> Result<()> {
    if bytes > limit {
        bail!(message!("submit-too-large", size = Size(bytes), limit = Size(limit)));
    }
    Ok(())
}

/// The most readable form that gives the same bundle: a teacher will want to open it.
fn python(stem: &str, bundle: &Bundle) -> Result<Packed> {
    let files = bundle.files.iter().map(|(path, content)| (path.into(), content.clone())).collect();

    let (entry, source) = bundle.files[0].clone();
    let lone_name = entry.rsplit('/').next().unwrap_or_default().to_owned();
    let zip_name = format!("{stem}.zip");
    let zip = zipped("", &files)?;
    let function = bundle.function.as_deref();
    let forms = [
        (
            lone_name,
            source,
            function.map(|name| FunctionChoice { file: None, function: name.to_owned() }),
        ),
        (zip_name.clone(), zip.clone(), function.map(|name| FunctionChoice::in_file(&entry, name))),
        (
            zip_name,
            zip,
            Some(FunctionChoice::in_file(&entry, function.unwrap_or(FunctionChoice::USUAL))),
        ),
    ];
    for (name, bytes, choice) in forms {
        let content = take_file(&name, &bytes, choice.as_ref())?.content;
        if matches!(content, Content::Python(found) if same(&found, bundle)) {
            return Ok(Packed { name, bytes, choice });
        }
    }
    // In a zip, some of its files would be left out.
    let mut carrier = Component::new();
    carrier.section(&CustomSection {
        name: Cow::Borrowed(Bundle::SECTION),
        data: bundle.encode().into(),
    });
    Ok(Packed { name: format!("{stem}.wasm"), bytes: carrier.finish(), choice: None })
}

/// The entry file is the first. The order of the others means nothing.
fn same(one: &Bundle, other: &Bundle) -> bool {
    one.files[0] == other.files[0]
        && one.files.len() == other.files.len()
        && one.files.iter().all(|file| other.files.contains(file))
}
