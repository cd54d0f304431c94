//! The Rust SDK, and the manifests that build on it.

use include_dir::{Dir, include_dir};

use crate::files::{Files, embedded, text};

static GAMES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../games/src");
static SDK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../bot-sdk/rust/src");

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The SDK's two crates, with manifests that stand alone.
pub fn sdk() -> Files {
    let package = |name: &str| {
        format!(
            "[package]\nname = \"{name}\"\nversion = \"{VERSION}\"\nedition = \"2024\"\nlicense = \"MIT\"\n"
        )
    };
    let dependency = format!("tournoi-games = {{ path = \"../games\", version = \"={VERSION}\" }}");
    let manifests = vec![
        text("tournoi-sdk/games/Cargo.toml", package("tournoi-games")),
        text(
            "tournoi-sdk/bot/Cargo.toml",
            format!("{}\n[dependencies]\n{dependency}\n", package("tournoi-bot")),
        ),
    ];
    [manifests, embedded(&GAMES, "tournoi-sdk/games/src"), embedded(&SDK, "tournoi-sdk/bot/src")]
        .concat()
}

/// A project, but for its source and README.
pub(crate) fn frame(name: &str) -> Files {
    let own = vec![
        text("Cargo.toml", manifest_text(&crate_name(name), "[lib]\ncrate-type = [\"cdylib\"]\n")),
        text(".gitignore", "/target\n*.wasm\ntournoi.db*\n"),
    ];
    [own, sdk()].concat()
}

pub fn manifest_text(name: &str, targets: &str) -> String {
    let template = include_str!("../templates/rust/cargo/manifest.toml");
    template.replace("{name}", name).replace("{version}", VERSION).replace("# {targets}\n", targets)
}

/// Cargo refuses spaces, accents, a leading digit and a few names of its own.
pub fn crate_name(name: &str) -> String {
    const TAKEN: [&str; 6] =
        ["build", "deps", "examples", "incremental", "tournoi_bot", "tournoi_games"];
    let name = name.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    let usable = name.starts_with(|c: char| c.is_ascii_alphabetic()) && !TAKEN.contains(&&*name);
    if usable { name } else { format!("bot_{name}") }
}
