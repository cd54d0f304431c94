//! A Python bot's files as one string of bytes: names and contents in turn, each after its length.

use tournoi_base::{Size, message};

use crate::refusal::{NotTaken, refuse_size};
use crate::source;

pub(crate) const MAX_BYTES: u64 = 16 << 20;
pub(crate) const MAX_FILES: usize = 500;
/// The function's name is encoded as this file. No hand-in has a hidden file.
const FUNCTION_FILE: &str = ".function";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle {
    /// Paths relative to the project's folder, and their content. The entry file is first.
    pub files: Vec<(String, Vec<u8>)>,
    /// The function that plays, if it is not `ia`.
    pub function: Option<String>,
}

impl Bundle {
    /// The custom section in which a built Python bot keeps its bundle.
    pub const SECTION: &str = "tournoi:python-bundle";

    pub(crate) fn has_room_for(&self, bytes: u64) -> bool {
        let held: usize = self.files.iter().map(|(_, content)| content.len()).sum();
        self.files.len() < MAX_FILES && bytes.saturating_add(held as u64) <= MAX_BYTES
    }

    pub(crate) fn add(&mut self, path: &str, content: Vec<u8>) -> Result<(), NotTaken> {
        if !self.has_room_for(content.len() as u64) {
            let reason = message!(
                "bundle-too-large",
                path = path,
                files = MAX_FILES,
                size = Size(MAX_BYTES)
            );
            return Err(refuse_size(reason));
        }
        self.files.push((path.to_owned(), content));
        Ok(())
    }

    /// Only what lies in the entry file's folder, with paths relative to it.
    pub fn within_entry_folder(self) -> Self {
        let entry = &self.files[0].0;
        let home = entry[..entry.rfind('/').map_or(0, |slash| slash + 1)].to_owned();
        let inner =
            |(path, content): (String, _)| Some((path.strip_prefix(&home)?.into(), content));
        Self { files: self.files.into_iter().filter_map(inner).collect(), ..self }
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let files = self.files.iter().map(|(path, content)| [path.as_bytes(), content]);
        let function = self.function.iter().map(|name| [FUNCTION_FILE, name].map(str::as_bytes));
        for part in files.chain(function).flatten() {
            bytes.extend((part.len() as u32).to_le_bytes());
            bytes.extend(part);
        }
        bytes
    }

    /// `None` unless it is whole, within the limits, and its paths stay inside its folder.
    pub fn decode(mut bytes: &[u8]) -> Option<Self> {
        fn part<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
            let (length, rest) = bytes.split_first_chunk()?;
            let part;
            (part, *bytes) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            Some(part)
        }
        let mut bundle = Self::default();
        while !bytes.is_empty() || bundle.files.is_empty() {
            let path = str::from_utf8(part(&mut bytes)?).ok()?;
            if path.split('/').any(|name| matches!(name, "" | "." | "..")) {
                return None;
            }
            let content = part(&mut bytes)?.to_vec();
            if path == FUNCTION_FILE {
                bundle.function = Some(String::from_utf8(content).ok()?);
            } else {
                bundle.add(path, content).ok()?;
            }
        }
        Some(bundle)
    }

    /// The bytes of the custom section with this name, if the component has it.
    pub(crate) fn section<'a>(wasm: &'a [u8], name: &str) -> Option<&'a [u8]> {
        let mut reader = wasmparser::BinaryReader::new(wasm.strip_prefix(b"\0asm")?.get(4..)?, 0);
        loop {
            let id = reader.read_u8().ok()?;
            let mut section = reader.read_reader().ok()?;
            if id == 0 && section.read_string().ok()? == name {
                return section.read_bytes(section.bytes_remaining()).ok();
            }
        }
    }

    pub fn has(&self, file: &str) -> bool {
        self.files.iter().any(|(path, _)| path == file)
    }

    pub fn line(&self, file: &str, number: usize) -> Option<String> {
        let (_, content) = self.files.iter().find(|(path, _)| path == file)?;
        source::decode(content).split('\n').nth(number.checked_sub(1)?).map(str::to_owned)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_bundle_that_stays_in_its_folder_decodes() {
        let bundle =
            |path: &str| Bundle { files: vec![(path.into(), b"x = 1".into())], function: None };
        let bytes = bundle("é/ia.py").encode();
        assert_eq!(Bundle::decode(&bytes), Some(bundle("é/ia.py")));
        let chosen = Bundle { function: Some("choisir".into()), ..bundle("ia.py") };
        assert_eq!(Bundle::decode(&chosen.encode()), Some(chosen));
        assert!((0..bytes.len()).all(|length| Bundle::decode(&bytes[..length]).is_none()));
        assert!(
            ["../ia.py", "/ia.py", ""]
                .iter()
                .all(|path| Bundle::decode(&bundle(path).encode()).is_none())
        );
    }
}
