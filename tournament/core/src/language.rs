//! The languages that bots are written in. Each is one row of [`Language::row`].

use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, EnumString, IntoStaticStr, VariantArray};
use tournoi_base::arena::FUEL_PER_SECOND;
use tournoi_base::{Message, message};
use utoipa::ToSchema;
use wasmparser::{KnownCustom, Parser, Payload};

use crate::python::Generation;

/// What a bot is written in.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    Display,
    EnumCount,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    Python,
    Rust,
    C,
    Cpp,
    Js,
    /// WebAssembly that none of our SDKs made.
    Other,
}

/// All that is known of a language.
pub struct Row {
    /// Its name for people, where that is the same in English and French.
    title: Option<&'static str>,
    /// Those of its source files, without the dot.
    pub extensions: &'static [&'static str],
    /// Those of files that belong to a project, but are not compiled by themselves.
    pub other_extensions: &'static [&'static str],
    /// The starter's file that holds `ia`. The templates are in `kit/templates/NAME`.
    pub starter: Option<&'static str>,
    pub toolchain: Toolchain,
    /// One second on a bot's clock. Any file can claim any built language, so none of those may
    /// have a higher rate than [`Language::Other`].
    pub fuel_per_second: u64,
    /// Text by which a bot is known if it has no [`Language::SECTION`], as none had at first.
    mark: Option<&'static str>,
}

/// How source code becomes a bot that can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toolchain {
    /// The source is handed in as it is, and the arena's CPython interprets it.
    CPython,
    Cargo,
    Clang,
    Jco,
    /// The author brings a component.
    None,
}

impl Language {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    /// The custom section in which a built bot names its language.
    pub const SECTION: &str = "tournoi:language";

    pub fn row(self) -> Row {
        const OTHER: Row = Row {
            title: None,
            extensions: &[],
            other_extensions: &[],
            starter: None,
            toolchain: Toolchain::None,
            fuel_per_second: FUEL_PER_SECOND,
            mark: None,
        };
        match self {
            Self::Python => Row {
                title: Some("Python"),
                extensions: &["py"],
                starter: Some("ia1.py"),
                toolchain: Toolchain::CPython,
                fuel_per_second: Generation::CURRENT.fuel_per_second(),
                ..OTHER
            },
            Self::Rust => Row {
                title: Some("Rust"),
                extensions: &["rs"],
                other_extensions: &["toml"],
                starter: Some("src/lib.rs"),
                toolchain: Toolchain::Cargo,
                mark: Some("tournoi-sdk/bot"),
                ..OTHER
            },
            Self::C => Row {
                title: Some("C"),
                extensions: &["c"],
                other_extensions: &["h"],
                starter: Some("bot.c"),
                toolchain: Toolchain::Clang,
                mark: Some("tournoi_ia"),
                ..OTHER
            },
            Self::Cpp => Row {
                title: Some("C++"),
                extensions: &["cpp", "cc", "cxx"],
                other_extensions: &["hpp", "hh", "hxx"],
                starter: Some("bot.cpp"),
                toolchain: Toolchain::Clang,
                ..OTHER
            },
            // Its interpreter spends fuel as fast as compiled bots do: see docs/reference/performance.md.
            Self::Js => Row {
                title: Some("JavaScript"),
                extensions: &["js", "mjs"],
                starter: Some("bot.js"),
                toolchain: Toolchain::Jco,
                ..OTHER
            },
            Self::Other => OTHER,
        }
    }

    /// As commands, JSON and folders spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Message {
        self.row().title.map_or_else(|| message!("language-other"), Message::verbatim)
    }

    /// Whether its source must go through `tournoi build` before it can play.
    pub fn must_be_built(self) -> bool {
        !matches!(self.row().toolchain, Toolchain::CPython | Toolchain::None)
    }

    /// The language of a source file that must be built first. Headers do not count.
    pub fn of_source_to_build(extension: &str) -> Option<Self> {
        Self::built().find(|language| language.row().extensions.contains(&extension))
    }

    /// Whether a file is such a source, or goes with one, as a header or a manifest does.
    pub fn is_part_of_a_build(extension: &str) -> bool {
        Self::of_source_to_build(extension).is_some()
            || Self::built().any(|language| language.row().other_extensions.contains(&extension))
    }

    /// The language of a component that plays by itself, and so is never an interpreted one.
    pub fn of_wasm(wasm: &[u8]) -> Self {
        let has = |mark: &str| wasm.windows(mark.len()).any(|bytes| bytes == mark.as_bytes());
        Self::named_by(wasm)
            .or_else(|| Self::built().find(|language| language.row().mark.is_some_and(has)))
            .unwrap_or(Self::Other)
    }

    fn built() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|language| language.must_be_built())
    }

    /// By our own section, or else by the standard one that jco writes on the component itself.
    fn named_by(wasm: &[u8]) -> Option<Self> {
        let (mut depth, mut by_producers) = (0, None);
        for payload in Parser::new(0).parse_all(wasm).map_while(Result::ok) {
            match payload {
                Payload::Version { .. } => depth += 1,
                Payload::End(_) => depth -= 1,
                Payload::CustomSection(section) if depth == 1 => match section.as_known() {
                    KnownCustom::Producers(fields) => {
                        let fields = fields.into_iter().map_while(Result::ok);
                        by_producers = fields
                            .filter(|field| field.name == "language")
                            .flat_map(|field| field.values.into_iter().map_while(Result::ok))
                            .find_map(|value| {
                                Self::built().find(|one| one.row().title == Some(value.name))
                            });
                    }
                    _ if section.name() == Self::SECTION => {
                        return Self::built().find(|one| one.name().as_bytes() == section.data());
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        by_producers
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A component with only these custom sections, which must be short.
    fn component(sections: &[(&str, &[u8])]) -> Vec<u8> {
        let mut wasm = b"\0asm\x0d\0\x01\0".to_vec();
        for (name, data) in sections {
            wasm.extend([0, (1 + name.len() + data.len()) as u8, name.len() as u8]);
            wasm.extend([name.as_bytes(), data].concat());
        }
        wasm
    }

    #[test]
    fn a_bot_is_known_by_its_section_then_its_producers_then_its_mark() {
        let producers = ("producers", &b"\x01\x08language\x01\x0aJavaScript\0"[..]);
        let (c_mark, rust_mark) = (("a", &b"tournoi_ia"[..]), ("a", &b"tournoi-sdk/bot"[..]));
        let claim = |name: &'static str| (Language::SECTION, name.as_bytes());
        for (sections, language) in [
            (vec![c_mark, producers, claim("cpp")], Language::Cpp),
            (vec![c_mark, producers], Language::Js),
            (vec![c_mark], Language::C),
            (vec![rust_mark], Language::Rust),
            (vec![claim("python")], Language::Other),
            (vec![claim("cobol")], Language::Other),
            (vec![], Language::Other),
        ] {
            assert_eq!(Language::of_wasm(&component(&sections)), language, "{sections:?}");
        }
    }

    #[test]
    fn claiming_a_language_gains_no_fuel() {
        for language in Language::built() {
            assert!(language.row().fuel_per_second <= Language::Other.row().fuel_per_second);
        }
    }

    #[test]
    fn sources_are_told_from_headers_and_from_python() {
        assert_eq!(Language::of_source_to_build("cc"), Some(Language::Cpp));
        assert_eq!(["h", "py", "wasm"].map(Language::of_source_to_build), [None; 3]);
        assert_eq!(["js", "hpp", "py"].map(Language::is_part_of_a_build), [true, true, false]);
    }
}
