//! Catan, as a game that bots play. Its rules are tested in `games`.

use crate::server::site::Site;
use crate::support::{User, assert_has, component};

#[test]
fn the_rust_and_c_starters_play_and_the_rust_one_beats_random_play() {
    let user = User::new();
    assert_has(user.ok("new own --lang rust --game catan"), "ref:settler");
    user.ok("new plain --lang c --game catan");
    user.ok("build own -o own.wasm");
    user.write("loose.rs", user.read("own/src/lib.rs"));
    user.ok("build loose.rs");
    user.ok("build plain -o plain.wasm");
    let result = user.json("run own.wasm plain.wasm ref:random --game catan --games 4 --seed 1");
    let rows = result["standings"].as_array().unwrap();
    assert!(rows.iter().all(|row| row["forfeits"] == 0), "{result}");
    assert_eq!(rows[0]["bot"], "own");
    assert!(rows[0]["wins"].as_u64().unwrap() >= 13, "{result}");
}

#[test]
fn the_python_starter_beats_random_play_with_its_own_modules_or_the_arenas() {
    let user = User::new();
    assert!(!user.ok("new own --lang python --game catan --locale fr").contains("tester.py"));
    user.write("alone/ia1.py", user.read("own/ia1.py"));
    for bot in ["own", "alone"] {
        let line = format!("run {bot} ref:random --game catan --seats 3 --games 3 --seed 1");
        let top = &user.json(&line)["standings"][0];
        let [wins, losses] = ["wins", "losses"].map(|count| top[count].as_u64().unwrap());
        assert!(top["bot"] == bot && top["forfeits"] == 0 && wins >= 7 && losses <= 2, "{top}");
    }
    let board = &user.json("rules catan")["board"];
    let ask =
        format!("import ia1, tournoi; print(tournoi.ask(ia1.ia, {board}, 1, legal_moves=[112]))");
    assert_has(user.shell(true, &format!("cd own && python3 -c '{ask}'")), "settlement:12");
}

#[test]
fn moves_are_typed_in_their_notation_and_what_does_not_apply_is_refused() {
    let user = User::new();
    let position = user.json("rules catan --game-seed 7 --moves 'settlement:12 road:12-17'");
    assert_eq!((&position["player"], &position["board"][63 + 12]), (&2.into(), &1.into()));
    for (line, words) in [
        ("rules catan --moves 'settlement:12 road:0-3'", "does not touch the settlement"),
        ("run ref:settler ref:random --game catan --openings 2", "takes no openings"),
        ("run ref:greedy ref:random --game catan", "use ref:settler"),
        ("run ref:settler ref:random", "plays only catan"),
    ] {
        let ran = user.run(line);
        assert_ne!(ran.status, 0);
        assert_has(ran.stderr, words);
    }
}

#[test]
fn a_forfeit_is_repeated_from_its_own_board_with_no_seed_of_the_game() {
    let user = User::new();
    user.write("late.py", "import tournoi\ndef ia(jeu, joueur):\n    return 9999 if jeu[5] > 6 else tournoi.legal_moves()[0]\n");
    user.ok("run late.py ref:settler --game catan --seats 3 --games 1 --seed 1");
    let log = &user.list("forfeits")[0];
    let retry = log["retry"].as_str().unwrap();
    assert!(log["game_seed"] == 0 && !retry.contains("--game-seed") && log["stand_in"] == true);
    let again = user.expect(1, &format!("{retry} --format json")).stdout;
    let again = &serde_json::from_str::<serde_json::Value>(&again).unwrap()["forfeits"][0];
    for field in ["seat", "board", "reason", "drawing", "legal_notation"] {
        assert!(!log[field].is_null() && again[field] == log[field], "{field}");
    }
    user.ok("forfeits --export tests");
    let test = user.read("tests/late/test_game_1_illegal_move.sh");
    assert_has(String::from_utf8(test).unwrap(), retry);
}

#[test]
fn a_groups_page_draws_the_island_on_which_its_bot_forfeited() {
    let site = Site::new();
    let [group] = site.contest("l1", serde_json::json!({"game": "catan", "seats": 3}));
    let verdict = site.hand_in(&group, "wrong.wasm", component("", "(i32.const 9999)"));
    assert_eq!(verdict["status"], "forfeits");
    let page = site.page(&group.token, "/submissions/1");
    assert_has(&page, "a game against 2 × ");
    assert_has(&page, "In notation");
    assert!(page.contains("<polygon") && !page.contains("ROBBER"));
}
