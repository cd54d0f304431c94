use serde_json::json;

use super::teacher;
use crate::support::{assert_has, lowest};

#[test]
fn kalah_matches_its_perft_values() {
    let user = teacher(&["kalah"]);
    for (depth, lines) in (1..).zip([6, 35, 185, 942, 4690, 23233, 114430, 563055]) {
        assert_eq!(user.json(&format!("rules kalah.wasm --perft {depth}"))["perft"], lines);
    }
}

#[test]
#[ignore = "needs TOURNOI_REFERENCE_DATA"]
fn kalah_replays_open_spiels_games_to_their_scores() {
    let (user, data) = (teacher(&["kalah"]), std::env::var("TOURNOI_REFERENCE_DATA").unwrap());
    let games = std::fs::read_to_string(format!("{data}/kalah-games.txt")).unwrap();
    assert!(games.lines().count() >= 100);
    for (moves, score) in games.lines().map(|line| line.split_once(" | ").unwrap()) {
        let end = user.json(&format!("rules kalah.wasm --moves '{moves}'"));
        assert_eq!(format!("{}-{}", end["score"][0], end["score"][1]), score, "{moves}");
    }
}

#[test]
fn connect_four_knows_each_line_and_a_full_column() {
    let user = teacher(&["connect-four"]);
    for moves in
        ["1 1 2 2 3 3 4", "1 2 1 2 1 2 1", "1 2 2 3 3 4 3 4 4 7 4", "7 6 6 5 5 4 5 4 4 1 4"]
    {
        assert_eq!(user.json(&format!("rules connect-four.wasm --moves '{moves}'"))["winner"], 1);
    }
    assert_has(
        user.expect(1, "rules connect-four.wasm --moves '1 1 1 1 1 1 1'").stderr,
        "column 1 is full",
    );
    assert_eq!(user.json("rules connect-four.wasm --perft 4")["perft"], 2401);
}

#[test]
fn bots_that_only_ask_for_legal_moves_play_every_example_and_the_store_keeps_the_game() {
    for name in ["kalah", "pig", "connect-four"] {
        let user = teacher(&[name]);
        user.write("low.wasm", lowest());
        assert_has(user.ok(&format!("check {name}.wasm")), "ready for a tournament");
        let results = user.json(&format!(
            "run any.py low.wasm ref:mcts:5 --game {name}.wasm --games 4 --openings 3 --seed 1"
        ));
        assert_eq!(json!([results["game"], results["complete"]]), json!([name, true]));

        std::fs::remove_file(user.path(&format!("{name}.wasm"))).unwrap();
        assert!(user.list("forfeits").is_empty());
        assert_eq!(user.json("verify")["verified"], 12);
        assert_has(user.ok("replay 1"), "any (player 1) plays");
        user.ok("report -o report.html");
        assert_has(String::from_utf8(user.read("report.html")).unwrap(), "u003csvg");
    }
}

#[test]
fn searches_beat_chance_in_plugins_and_built_in_games() {
    let user = teacher(&["kalah", "pig"]);
    for (game, searcher, least) in [
        ("kalah.wasm", "mcts:200", 36),
        ("kalah.wasm", "alphabeta:4", 36),
        ("pig.wasm", "mcts:100", 24),
        ("awale", "mcts:200", 36),
    ] {
        let top = &user
            .json(&format!("run ref:{searcher} ref:random --game {game} --games 40 --seed 1"))["standings"]
            [0];
        assert!(
            top["bot"] == format!("ref:{searcher}") && top["wins"].as_u64().unwrap() >= least,
            "{game}: {top}"
        );
    }
}

#[test]
fn pruning_changes_no_move_of_a_plugin() {
    let user = teacher(&["kalah"]);
    let [full, pruned] = ["minimax", "alphabeta"].map(|search| {
        user.ok(&format!("run a=ref:{search}:4 ref:random --game kalah.wasm --seed 1"));
        user.list("games").into_iter().map(|game| game["moves"].clone()).collect::<Vec<_>>()
    });
    assert_eq!(full, pruned);
    assert_has(user.ok("replay 1 --review"), "Exact");
}

#[test]
fn a_forfeit_among_dice_is_reproduced_by_its_command() {
    let user = teacher(&["pig"]);
    user.write("bad.py", "def ia(jeu, joueur):\n    return 9 if jeu[2] > 10 else 1\n");
    let log = &user.forfeits_of("bad.py --game pig.wasm")[0];
    assert_eq!(log["reason"], "returned 9, but the moves are 1 (roll) and 2 (hold)");
    let again = user.expect(1, &format!("{} --format json", log["retry"].as_str().unwrap())).stdout;
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&again).unwrap()["forfeits"][0]["board"],
        log["board"]
    );
    assert_has(user.expect(1, "replay 1 --review").stderr, "has dice");
    user.ok("forfeits --export tests");
}

#[test]
fn a_person_plays_in_the_games_own_notation() {
    let user = teacher(&["pig"]);
    let line = format!(
        "printf 'hold\\nROLL\\nquit\\n' | TOURNOI_CACHE={:?} {:?} play ref:random --game pig.wasm",
        user.cache,
        env!("CARGO_BIN_EXE_tournoi")
    );
    let printed = user.shell(true, &line);
    assert_has(&printed, "there is no stake to hold yet");
    assert_has(&printed, "Human plays roll");
}
