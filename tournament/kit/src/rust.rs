//! The Rust SDK, and the manifests that build on it.

use include_dir::{Dir, include_dir};

use crate::files::{Files, embedded, text};

static GAMES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../games/src");
static SDK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../bot-sdk/rust/src");

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The SDK's two crates, with manifests that stand alone.
pub fn sdk() -> Files {
    let package = |name: &str, catan: &str| {
        format!(
            "[package]\nname = \"{name}\"\nversion = \"{VERSION}\"\nedition = \"2024\"\nlicense = \"MIT\"\n\n[features]\ncatan = [{catan}]\n"
        )
    };
    let dependency = format!("tournoi-games = {{ path = \"../games\", version = \"={VERSION}\" }}");
    let bot = package("tournoi-bot", "\"tournoi-games/catan\"");
    let manifests = vec![
        text("tournoi-sdk/games/Cargo.toml", package("tournoi-games", "")),
        text("tournoi-sdk/bot/Cargo.toml", format!("{bot}\n[dependencies]\n{dependency}\n")),
    ];
    [manifests, embedded(&GAMES, "tournoi-sdk/games/src"), embedded(&SDK, "tournoi-sdk/bot/src")]
        .concat()
}

/// A project, but for its source and README.
pub(crate) fn frame(name: &str, with_catan: bool) -> Files {
    let library = "[lib]\ncrate-type = [\"cdylib\"]\n";
    let own = vec![
        text("Cargo.toml", manifest_text(&crate_name(name), library, with_catan)),
        text(".gitignore", "/target\n*.wasm\ntournoi.db*\n"),
    ];
    [own, sdk()].concat()
}

/// Catan is left out unless it is needed, since it is slow to compile.
pub fn manifest_text(name: &str, targets: &str, with_catan: bool) -> String {
    let features = if with_catan { ", features = [\"catan\"]" } else { "" };
    let template = include_str!("../templates/rust/cargo/manifest.toml");
    template
        .replace("{name}", name)
        .replace("{version}", VERSION)
        .replace("{features}", features)
        .replace("# {targets}\n", targets)
}

/// Cargo refuses spaces, accents, a leading digit and a few names of its own.
pub fn crate_name(name: &str) -> String {
    const TAKEN: [&str; 6] =
        ["build", "deps", "examples", "incremental", "tournoi_bot", "tournoi_games"];
    let name = name.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let usable = name.starts_with(|c: char| c.is_ascii_alphabetic()) && !TAKEN.contains(&&*name);
    if usable { name } else { format!("bot_{name}") }
}
