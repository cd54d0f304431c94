//! Compiles bots and games from source. Only `build` and `demo` may: a build script is native code.

mod cargo;
mod clang;
mod componentize;
pub mod examples;
pub mod files;
mod jco;
mod numpy;
mod product;
mod python;
pub mod python_referee;
pub mod python_runtime;
mod rust;
mod steps;
mod workshop;

use std::path::{Path, PathBuf};

use anyhow::Result;
use tournoi_core::Language;
use tournoi_core::Toolchain;
use tournoi_host::Cache;
use tournoi_intake::is_referee;

pub use rust::stem;

/// One component for each source, in order.
pub fn build(sources: &[PathBuf], cache: &Cache) -> Result<Vec<Vec<u8>>> {
    let mut rust = rust::Batch::new(sources, cache)?;
    let build_one = |source: &PathBuf| {
        let is_rust = rust::is_in(source);
        if !is_rust && let Some(entry) = python_referee::find(source) {
            return python_referee::build(source, &entry, cache);
        }
        let language = if is_rust { Language::Rust } else { language_of(source) };
        let mut wasm = match language.row().toolchain {
            Toolchain::Cargo => rust.build(source)?,
            Toolchain::Clang => clang::build(source, language)?,
            Toolchain::Jco => jco::build(source, cache)?,
            Toolchain::CPython | Toolchain::None => python::build(source, cache)?,
        };
        if !is_referee(&wasm) {
            files::name_language(&mut wasm, language);
        }
        Ok(wasm)
    };
    sources.iter().map(build_one).collect()
}

/// For a source that is not Rust. A folder may hold files of several languages.
fn language_of(source: &Path) -> Language {
    let has =
        |language: Language| !files::bot_sources(source, language.row().extensions).is_empty();
    if has(Language::C) {
        // C++ can call C, but not the other way round.
        return if has(Language::Cpp) { Language::Cpp } else { Language::C };
    }
    if python_referee::has_bot(source) {
        return Language::Python;
    }
    let mut others = Language::ALL.into_iter().filter(|&language| language != Language::Rust);
    // The Python intake also opens archives, and explains a folder that has no bot.
    others.find(|&language| language.must_be_built() && has(language)).unwrap_or(Language::Python)
}
