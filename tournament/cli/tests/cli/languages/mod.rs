//! C++ and JavaScript. Building is slow, so one bot of each has many faults, and picks by its time.

mod cpp;
mod http;
mod javascript;

use serde_json::Value;
use tournoi_core::Language;

use crate::support::User;

/// The forfeit of `bot.wasm`, when its move time is this many seconds.
#[track_caller]
fn forfeit_at(user: &User, seconds: impl std::fmt::Display) -> Value {
    user.ok(&format!(
        "run bot.wasm ref:greedy --games 1 --seed 1 --memory 64MiB --move-time {seconds}s"
    ));
    user.list("forfeits").first().expect("a forfeit").clone()
}

fn language_of(user: &User, file: &str) -> Language {
    Language::of_wasm(&user.read(file))
}

/// Plays `bot.wasm` from both seats, and gives each game's moves.
#[track_caller]
fn plays_soundly(user: &User, flags: &str) -> Vec<Value> {
    user.ok(&format!("run bot.wasm ref:greedy --games 4 {flags}"));
    assert_eq!(user.list("forfeits"), [Value::Null; 0]);
    assert_eq!(user.json("verify")["verified"], 4);
    user.list("games").iter().map(|game| game["moves"].clone()).collect()
}
