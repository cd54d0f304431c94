//! One seed, one set of games.

use std::collections::HashSet;
use std::process::{Output, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{User, assert_has};

#[test]
fn one_job_or_sixteen_play_the_same_games() {
    let user = User::with_bots(&["random", "deepening", "watches_clocks"]);
    let games = |name: &str, bots: &str, options: &str| {
        user.ok(&format!("run {bots} --games 4 --move-time 25ms --db {name}.db {options}"));
        user.list(&format!("games --db {name}.db"))
    };
    let alone = games("a", "random.wasm deepening.wasm watches_clocks.wasm", "--seed 5 --jobs 1");
    let crowded =
        games("b", "watches_clocks.wasm deepening.wasm random.wasm", "--seed 5 --jobs 16");
    assert_eq!(alone, crowded);
    assert!(
        alone.iter().all(|game| game["score"].is_array() && game["fuel"][0].as_u64() > Some(0))
    );
}

#[test]
fn each_game_and_each_seed_has_its_own_randomness() {
    let user = User::with_bots(&["random", "greedy"]);
    let mut distinct = HashSet::new();
    for seed in [1, 2] {
        user.ok(&format!("run random.wasm greedy.wasm --seed {seed}"));
        let games = user.list("games");
        assert_eq!(games.iter().filter(|game| game["players"][0] == "random").count(), 5);
        distinct.extend(games.iter().map(|game| game["moves"].to_string()));
    }
    assert_eq!(distinct.len(), 20);
}

fn stored_games(user: &User) -> u64 {
    let ran = user.run("standings --format json");
    serde_json::from_str::<serde_json::Value>(&ran.stdout)
        .map_or(0, |json| json["games_played"].as_u64().unwrap())
}

/// Sends the signal as soon as the command has stored a game.
pub fn cut_off(user: &User, line: &str, signal: Signal) -> Output {
    let before = stored_games(user);
    let mut command = user.command(&format!("{line} --jobs 1"));
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    while stored_games(user) == before {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&child), signal).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn a_run_that_is_cut_off_resumes_to_the_same_games() {
    let user = User::with_bots(&["random", "alphabeta"]);
    let run = "run random.wasm alphabeta.wasm ref:greedy --games 150 --seed 9";
    let unbroken = user.json(&format!("{run} --db whole.db"));

    for (line, signal) in
        [(run, Signal::KILL), ("run --resume", Signal::INT), ("run --resume", Signal::KILL)]
    {
        let ended = cut_off(&user, line, signal);
        assert!(!ended.status.success());
        if signal == Signal::INT {
            let count = format!("Stopped with {} of 450", stored_games(&user));
            assert_has(String::from_utf8_lossy(&ended.stderr), &count);
        }
        assert_eq!(user.json("standings")["complete"], false);
    }
    // The store has the bots.
    std::fs::remove_file(user.path("alphabeta.wasm")).unwrap();
    assert_eq!(user.json("run --resume"), unbroken);
    assert_eq!(user.list("games"), user.list("games --db whole.db"));
    assert_eq!(user.json("run --resume"), unbroken);
}

#[test]
fn verify_finds_a_changed_move_fuel_count_or_verdict() {
    let user = User::with_bots(&["random"]);
    user.ok("run random.wasm ref:random --games 4 --seed 1");
    assert_eq!(user.json("verify")["verified"], 4);
    user.sql(
        "UPDATE games SET moves = json_set(moves, '$[3]', 9) WHERE id = 1;
         UPDATE games SET fuel = json_set(fuel, '$[1]', 5) WHERE id = 2;
         UPDATE games SET result = 'draw', winner = NULL, score = '[1, 1]' WHERE id = 3;
         UPDATE tournaments SET engine = 'another engine'",
    );
    let ran = user.expect(1, "verify");
    assert_has(&ran.stdout, "Game 1 differs: move 4 was 9");
    assert_has(&ran.stdout, "Game 2 differs: the fuel of move 2 was 5");
    assert_has(&ran.stdout, "Game 3 differs: the verdict was draw 1-1");
    assert_has(&ran.stderr, "began on another engine");
    user.ok("verify 4");
}

#[test]
fn the_hosts_fault_is_no_forfeit() {
    let user = User::with_bots(&["random"]);
    user.ok("run random.wasm ref:random");
    user.sql("DELETE FROM games; DELETE FROM tallies; UPDATE blobs SET bytes = x'00'");
    assert_has(user.expect(1, "run --resume").stderr, "the stored file of random is damaged");
    assert!(user.list("games").is_empty());
}

#[test]
fn a_machine_that_cannot_map_a_bots_memory_leaves_the_games_unplayed() {
    let user = User::with_bots(&["random"]);
    let script = "ulimit -v 3000000; exec \"$0\" run random.wasm ref:random --jobs 1";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_tournoi")]).current_dir(user.path(""));
    let output = shell.env("TOURNOI_CACHE", &user.cache).output().unwrap();
    assert_has(String::from_utf8_lossy(&output.stderr), "no bot forfeits for it");
    assert!(user.list("games").is_empty());
    assert_eq!(user.json("run --resume")["complete"], true);
    assert!(user.list("forfeits").is_empty());
}

#[test]
fn verify_finds_altered_standings_and_missing_games() {
    let user = User::new();
    user.ok("run ref:random ref:greedy");
    user.sql("UPDATE tallies SET wins = wins + 1");
    assert_has(user.expect(1, "verify").stdout, "not the sum of the stored games");
    user.ok("run ref:random ref:greedy");
    user.sql("DELETE FROM games WHERE id > 13");
    assert_has(user.expect(1, "verify").stdout, "it lacks 7 games");
}
