//! Games as plugins.

mod broken;
mod examples;
pub mod importing;
mod secrets;
mod server;
mod table_bots;
mod tables;
mod writing;

use std::path::PathBuf;
use std::sync::LazyLock;

use crate::support::{User, root, scratch};

/// It knows no game.
pub const ANY: &str = "import random, tournoi\ndef ia(jeu, joueur):\n    return random.choice(tournoi.legal_moves())\n";

static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let examples =
        ["kalah", "pig", "hog", "connect-four"].map(|name| format!("example-games/{name}"));
    let own = ["broken", "auction", "whispers"]
        .map(|name| format!("tournament/cli/tests/referees/{name}.rs"));
    let sources = examples.iter().chain(&own).map(|path| root().join(path));
    assert!(
        User::new()
            .command("build -o")
            .arg(scratch("games"))
            .args(sources)
            .status()
            .unwrap()
            .success()
    );
    scratch("games")
});

pub fn game(name: &str) -> Vec<u8> {
    std::fs::read(BUILT.join(format!("{name}.wasm"))).unwrap()
}

/// With these games as `NAME.wasm`, and a bot `any.py`.
pub fn teacher(games: &[&str]) -> User {
    let user = User::new();
    games.iter().for_each(|name| user.write(&format!("{name}.wasm"), game(name)));
    user.write("any.py", ANY);
    user
}

/// With `hog.wasm`, a dice game for 2 to 6 seats (usually 3) of 6 moves each, and a bot `any.py`.
/// Its moves are 1 to 8, and 1 is the weakest.
pub fn hog_teacher() -> User {
    teacher(&["hog"])
}

pub fn replaced(mut wasm: Vec<u8>, old: &str, new: &str) -> Vec<u8> {
    let at = wasm.windows(old.len()).position(|bytes| bytes == old.as_bytes()).unwrap();
    wasm[at..at + new.len()].copy_from_slice(new.as_bytes());
    wasm
}

/// One of the faults of `referees/broken.rs`.
pub fn broken(fault: &str) -> Vec<u8> {
    replaced(game("broken"), "FAULT:....", &format!("FAULT:{fault}"))
}
