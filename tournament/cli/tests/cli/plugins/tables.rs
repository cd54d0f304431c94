//! Plugins for more than two seats, and the commands that look at a game.

use serde_json::json;

use super::{game, hog_teacher, replaced, teacher};
use crate::support::{User, assert_has};

#[test]
fn a_plugin_learns_its_number_of_seats_and_is_checked_with_each() {
    let user = hog_teacher();
    assert_eq!(user.json("rules hog.wasm")["board"], json!([0, 0, 0, 0]));
    assert_eq!(user.json("rules hog.wasm --seats 6 --moves '1 1 1 1 1'")["player"], 6);
    assert_eq!(user.json("rules hog.wasm --seats 5 --perft 3")["perft"], 512);
    assert_eq!(user.json("check hog.wasm")["seats"], json!([2, 3, 4, 5, 6]));
    assert_has(user.ok("check hog.wasm --seats 4"), "Numbers of seats checked: 4.");
    assert_has(user.expect(2, "rules hog.wasm --seats 7").stderr, "from 2 to 6 seats, not 7");
    assert_has(user.expect(2, "rules awale --seats 3").stderr, "takes 2 seats, not 3");
    assert_has(user.expect(2, "rules hog.wasm --board 0 --player 4").stderr, "no player 4");
}

#[test]
fn equal_scores_share_a_place() {
    let moves = "111110 222220 333330 ".repeat(3);
    let end = teacher(&["whispers"]).json(&format!("rules whispers.wasm --moves '{moves}'"));
    assert_eq!(json!([end["places"], end["winner"]]), json!([[3, 1, 1], null]));
}

#[test]
fn a_fault_that_only_one_number_of_seats_shows_is_found() {
    let user = User::new();
    for (fault, told) in
        [("tells", "player 5's drawing tells more"), ("turn", "gave the turn to player 6")]
    {
        user.write("game.wasm", replaced(game("whispers"), "FAULT:.", &format!("FAULT:{fault}")));
        user.ok("check game.wasm --seats 4");
        let printed = user.expect(1, "check game.wasm").stdout;
        for part in [told, "with 5 seats: ", "--seats 5 --game-seed"] {
            assert_has(&printed, part);
        }
    }
}

#[test]
fn a_new_python_game_takes_the_seats_that_it_declares() {
    let user = User::new();
    user.ok("new race --referee --seats 5");
    user.ok("build race");
    assert_eq!(user.json("rules race.wasm")["board"], json!([0, 0, 0, 0, 0, 0]));
    let moves = "1 ".repeat(24);
    let end = user.json(&format!("rules race.wasm --seats 4 --moves '{moves}'"));
    let scores: Vec<i32> = serde_json::from_value(end["score"].clone()).unwrap();
    let places = scores.iter().map(|own| 1 + scores.iter().filter(|other| *other > own).count());
    assert_eq!(json!([scores.len(), end["places"]]), json!([4, Vec::from_iter(places)]));
    assert_has(user.expect(2, "new other --referee --seats 7").stderr, "from 2 to 6 seats");
}

#[test]
fn every_reference_opponent_plays_a_table_from_openings() {
    let user = hog_teacher();
    let bots = "ref:greedy ref:minimax:2 ref:alphabeta:2 ref:mcts:8 ref:learner";
    user.ok(&format!(
        "run {bots} --game hog.wasm --seats 5 --games 2 --openings 3 --learning --seed 1"
    ));
    let games = user.list("games");
    let opening = |game: &serde_json::Value| game["moves"].as_array().unwrap()[..3].to_vec();
    let mut openings: Vec<_> = games.iter().map(opening).collect();
    openings.dedup();
    assert_eq!([games.len(), openings.len()], [10, 2]);
    assert!(games.iter().all(|game| game["score"].as_array().unwrap().len() == 5));
    assert_has(user.expect(1, "replay 1 --review").stderr, "judged only with 2");
}

#[test]
fn depths_studies_a_table_of_two_and_no_larger() {
    let user = teacher(&["hog", "whispers"]);
    assert_eq!(user.json("depths --game hog.wasm --max-depth 1")["grid"][0]["moves"], 12);
    for flags in ["hog.wasm --seats 3", "whispers.wasm"] {
        assert_has(user.expect(2, &format!("depths --game {flags}")).stderr, "2 seats, not 3");
    }
}
