//! Gives every entrant a name of its own.

use std::collections::HashSet;
use std::path::{Component, Path};

use unicode_normalization::UnicodeNormalization;

use crate::IntakeError;
use crate::limits::MAX_NAME_CHARS;

pub(crate) enum WantedName {
    Given(String),
    /// The file's stem, then its folders from the nearest outwards.
    Derived(Vec<String>),
}

impl WantedName {
    pub(crate) fn from_path(path: &Path) -> Self {
        // A folder given as `.` or `..` has a name only once it is resolved.
        let full = if path.is_dir() { path.canonicalize() } else { std::path::absolute(path) };
        let full = full.unwrap_or_else(|_| path.to_owned());
        let full = if path.is_dir() { full } else { full.with_extension("") };
        let names = full.components().rev().filter(|part| matches!(part, Component::Normal(_)));
        Self::Derived(names.map(|part| part.as_os_str().to_string_lossy().into_owned()).collect())
    }

    pub(crate) fn ending_in(mut self, end: &str) -> Self {
        if let Self::Derived(parts) = &mut self
            && let Some(stem) = parts.first_mut()
        {
            stem.push_str(end);
        }
        self
    }

    /// The name with up to `folders` folders before it.
    fn name(&self, folders: usize) -> String {
        let name = match self {
            Self::Given(name) => name.trim().to_owned(),
            Self::Derived(parts) => {
                parts.iter().take(folders + 1).rev().cloned().collect::<Vec<_>>().join("/")
            }
        };
        normalise(&name)
    }
}

/// macOS spells accents differently, and seeds are drawn from names.
pub fn normalise(name: &str) -> String {
    name.nfc().collect()
}

pub(crate) fn assign(wanted_names: Vec<WantedName>) -> Result<Vec<String>, IntakeError> {
    let mut taken = HashSet::new();
    for name in wanted_names
        .iter()
        .filter(|wanted| matches!(wanted, WantedName::Given(_)))
        .map(|wanted| wanted.name(0))
    {
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            return Err(IntakeError::BadName(name));
        }
        if !taken.insert(name.clone()) {
            return Err(IntakeError::SameName(name));
        }
    }
    let stems: Vec<String> = wanted_names.iter().map(|wanted| wanted.name(0)).collect();
    let name = |(wanted, stem): (&WantedName, &String)| {
        let WantedName::Derived(parts) = wanted else { return stem.clone() };
        let rivals: Vec<&WantedName> = (wanted_names.iter().zip(&stems))
            .filter(|&(other, other_stem)| {
                other_stem == stem && !matches!(other, WantedName::Derived(same) if same == parts)
            })
            .map(|(other, _)| other)
            .collect();
        let distinct = |&folders: &usize| {
            rivals.iter().all(|rival| rival.name(folders) != wanted.name(folders))
        };
        let base = wanted.name((0..parts.len()).find(distinct).unwrap_or(0));
        // Folders cannot tell apart a bot entered twice.
        let mut name = base.clone();
        let mut copy = 1;
        while !taken.insert(name.clone()) {
            copy += 1;
            name = format!("{base}#{copy}");
        }
        name
    };
    Ok(wanted_names.iter().zip(&stems).map(name).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(paths: &[&str]) -> Vec<String> {
        assign(paths.iter().map(|path| WantedName::from_path(Path::new(path))).collect()).unwrap()
    }

    #[test]
    fn folders_tell_equal_stems_apart() {
        assert_eq!(names(&["/c/a/ia.wasm", "/c/b/ia.wasm", "/c/b/x.wasm"]), ["a/ia", "b/ia", "x"]);
        assert_eq!(names(&["/c/a/out/ia.wasm", "/c/b/out/ia.wasm"]), ["a/out/ia", "b/out/ia"]);
    }

    #[test]
    fn a_bot_entered_twice_gets_a_number() {
        assert_eq!(names(&["/c/ia.wasm", "/c/ia.wasm", "/c/ia.py"]), ["ia", "ia#2", "ia#3"]);
    }

    #[test]
    fn accents_have_one_spelling() {
        assert_eq!(names(&["/c/Zoe\u{301}.wasm"]), ["Zo\u{e9}"]);
    }
}
