//! What the reading commands show.

use serde_json::json;

use crate::support::{User, assert_has};

#[test]
fn the_demo_shows_every_kind_of_forfeit_in_play() {
    let user = User::new();
    let ran = user.expect(0, "demo --seed 1");
    assert_has(ran.stderr, "50 ms a move");
    for heading in ["panics: crash", "loops: timeout", "illegal: illegal-move", "hoards: memory"] {
        assert_eq!(ran.stdout.matches(heading).count(), 1, "{}", ran.stdout);
    }
    let standings = user.json("standings")["standings"].as_array().unwrap().clone();
    let sound =
        standings.iter().filter(|row| row["forfeits"] == 0).map(|row| row["bot"].as_str().unwrap());
    assert_eq!(sound.collect::<Vec<_>>(), ["deepening", "alphabeta", "greedy", "random"]);
}

#[test]
fn the_table_groups_repeats_and_json_lists_all() {
    let user = User::with_bots(&["panics", "illegal"]);
    user.ok("run panics.wasm illegal.wasm ref:greedy --seed 1");
    // Fuel depends on the version of Rust that built the bot.
    let table = user.ok("forfeits");
    let steady: Vec<&str> = table
        .lines()
        .filter(|line| !line.contains("Time used") && !line.contains("Memory held"))
        .collect();
    insta::assert_snapshot!(steady.join("\n"));
    let total: u64 =
        user.list("standings").iter().map(|row| row["forfeits"].as_u64().unwrap()).sum();
    assert_eq!(user.list("forfeits").len() as u64, total);
    assert_eq!(user.list("forfeits --bot illegal").len(), 20);
}

#[test]
fn the_printed_commands_make_a_forfeit_happen_again() {
    // These two fail on their state and their randomness, not on the board alone.
    for bot in ["hoards", "loops"] {
        let user = User::with_bots(&[bot]);
        user.ok(&format!(
            "run {bot}.wasm ref:random --games 2 --seed 1 --move-time 20ms --db 'my games.db'"
        ));
        user.ok("run ref:random ref:greedy --db 'my games.db'");
        let forfeit = &user.list("forfeits --tournament 1 --db 'my games.db'")[1];
        assert_eq!(&user.json(forfeit["reproduce"].as_str().unwrap())["forfeits"][0], forfeit);

        let retried =
            user.expect(1, &format!("{} --format json", forfeit["retry"].as_str().unwrap()));
        let retried: serde_json::Value = serde_json::from_str(&retried.stdout).unwrap();
        for field in ["reason", "ply", "board", "output", "used"] {
            assert_eq!(retried["forfeits"][0][field], forfeit[field]);
        }
    }
}

#[test]
fn a_replay_agrees_with_the_referee() {
    let user = User::new();
    user.ok("run a=ref:minimax:3 b=ref:alphabeta:3 --games 2");
    let games = user.list("games");
    assert_eq!(games[0]["moves"], games[1]["moves"]);
    let end = user.json(&format!("rules awale --moves '{}'", games[0]["moves"]));
    assert_eq!(
        (&end["over"], &end["score"], &end["winner"]),
        (&true.into(), &games[0]["score"], &games[0]["winner"])
    );
    let replay = user.json("replay 1");
    assert_eq!(replay["plies"].as_array().unwrap().last().unwrap()["board"], end["board"]);
    assert_has(user.ok("replay 1"), "2. b (player 2) plays");
}

#[test]
fn rules_answers_about_a_position() {
    let user = User::new();
    assert_eq!(
        user.json("rules awale --board '0 13 0 0 0 0 1 10 1 1 1 1 1 5 14' --player 1 --moves 1"),
        json!({"board": [0, 1, 1, 1, 1, 1, 2, 17, 2, 2, 2, 2, 2, 0, 14], "player": 2,
               "legal_moves": [1, 2, 3, 4, 5], "over": false})
    );
    assert_eq!(user.json("rules awale --perft 8")["perft"], 588_356);
    assert_has(
        user.expect(1, "rules awale --moves '1 1 1'").stderr,
        "move 3 of --moves, 1, is illegal: pit 1 is empty",
    );
    assert_has(user.ok("rules awale"), "There is no extra turn");
}
