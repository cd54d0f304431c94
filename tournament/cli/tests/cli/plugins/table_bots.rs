//! Bots at tables of more than two: their checks and their forfeits.

use serde_json::{Value, json};

use super::{ANY, game, hog_teacher, teacher};
use crate::server::site::{ADMIN, Site};
use crate::support::{User, assert_has, lowest};

/// In Hog for four, it fails on its third turn.
const TIRES: &str = "def ia(jeu, joueur):\n    return 9 if jeu[-1] >= 8 else 2\n";

fn failed_check(user: &User, line: &str) -> Value {
    serde_json::from_str(&user.expect(1, &format!("{line} --format json")).stdout).unwrap()
}

#[test]
fn a_check_plays_from_every_seat() {
    let user = hog_teacher();
    user.write("low.wasm", lowest());
    let report = user.json("check low.wasm --game hog.wasm --seats 4");
    let trials = report["trials"].as_array().unwrap();
    let seats: Vec<&Value> = trials.iter().map(|trial| &trial["seat"]).collect();
    assert_eq!(json!([report["status"], seats]), json!(["ready", [1, 2, 3, 4, 1, 2, 3, 4]]));
    assert_eq!(trials[0]["trial"], "a game against 3 × ref:random");
    assert_has(&trials[0]["detail"], " of 4, ");

    user.write("last.py", "def ia(jeu, joueur):\n    return 9 if joueur == 4 else 1\n");
    let report = failed_check(&user, "check last.py --game hog.wasm --seats 4");
    let log = &report["forfeits"][0];
    assert_eq!(json!([log["seat"], log["ply"]]), json!([4, 3]));
    let again = failed_check(&user, log["retry"].as_str().unwrap());
    assert_eq!(again["forfeits"][0]["board"], log["board"]);
    assert_has(user.expect(2, "check last.py --game hog.wasm --player 4").stderr, "no player 4");
}

#[test]
fn a_log_stops_at_its_forfeit_and_names_the_whole_table() {
    let user = hog_teacher();
    user.write("tires.py", TIRES);
    user.ok(
        "run tires.py a=ref:random b=ref:random c=ref:greedy --game hog.wasm --seats 4 --games 1",
    );
    let logs = user.list("forfeits");
    assert_eq!(logs.len(), 4);
    for log in &logs {
        let mut others: Vec<String> = serde_json::from_value(log["opponents"].clone()).unwrap();
        assert_eq!(log["opponent"], others.join(", "));
        others.sort();
        assert_eq!(
            json!([others, log["seats"], log["stand_in"]]),
            json!([["a", "b", "c"], 4, true])
        );
        assert_eq!(log["moves"].as_array().unwrap().len(), log["ply"]);
        assert_has(&log["drawing"], "rounds left: 4");
    }
    let again = failed_check(&user, logs[3]["retry"].as_str().unwrap());
    assert_eq!(again["forfeits"][0]["board"], logs[3]["board"]);
    assert_has(user.ok("forfeits --export tests"), "a stand-in played");
    let test = user.read("tests/tires/test_game_1_illegal_move.sh");
    assert_has(String::from_utf8(test).unwrap(), "--seats 4");
}

#[test]
fn a_bot_and_its_log_hold_only_the_secrets_that_it_was_told() {
    let user = teacher(&["whispers"]);
    user.write("snoop.py", "import tournoi\ndef ia(jeu, joueur):\n    print(tournoi.history())\n    return 7 if jeu[1] >= 4 else jeu[0]\n");
    user.ok("run snoop.py a=ref:random b=ref:random c=ref:random --game whispers.wasm --seats 4 --games 1");
    let checked = failed_check(&user, "check snoop.py --game whispers.wasm --seats 4");
    let logs = [user.list("forfeits"), checked["forfeits"].as_array().unwrap().clone()].concat();
    assert_eq!(logs.len(), 8);
    for log in logs {
        let seat = log["seat"].as_u64().unwrap();
        // Seeds and times could hold any digits.
        let shown =
            json!([log["moves"], log["drawing"], log["board"], log["output"], log["retry"]]);
        let known =
            (1..=4).filter(|other| shown.to_string().contains(&other.to_string().repeat(5)));
        let told = (1..=4).filter(|other| *other == seat || other % 4 + 1 == seat);
        assert_eq!(Vec::from_iter(known), Vec::from_iter(told), "{log}");
        assert_has(&log["retry"], "--seats 4");
    }
}

#[test]
fn a_learner_draws_only_if_it_shares_the_first_place() {
    let user = teacher(&["whispers"]);
    user.write("hears.py", "def game_over(player, outcome, by_forfeit):\n    raise ValueError(f'{player} {outcome}')\ndef ia(jeu, joueur):\n    return jeu[0]\n");
    let printed = user.ok("check hears.py --game whispers.wasm --learning");
    for heard in ["1 loss", "2 draw", "3 draw"] {
        assert_has(&printed, heard);
    }
}

#[test]
fn the_compiled_starters_play_from_the_last_of_six_seats() {
    let user = hog_teacher();
    for language in ["rust", "c"] {
        let steps = user.ok(&format!("new {language} --lang {language} --game hog.wasm --seats 6"));
        assert_has(steps, &format!("check {language}.wasm --game hog.wasm --seats 6"));
        user.ok(&format!("build {language}"));
        user.ok(&format!("check {language}.wasm --game hog.wasm --seats 6 --player 6"));
    }
}

#[test]
fn similar_asks_bots_at_a_table() {
    let user = hog_teacher();
    for (name, chosen) in [("a", "joueur"), ("b", "joueur"), ("c", "7"), ("d", "8"), ("e", "1")] {
        user.write(
            &format!("class/{name}.py"),
            format!("def ia(jeu, joueur):\n    return {chosen}\n"),
        );
    }
    let found = user.json("similar --from class --game hog.wasm --seats 6");
    let closest = &found["pairs"][0];
    assert_eq!(json!([closest["bots"], closest["moves"]]), json!([["a", "b"], 1.0]));
}

#[test]
fn a_server_checks_from_every_seat_and_draws_the_table_of_a_forfeit() {
    let site = Site::new();
    let plugin =
        site.send_as(ADMIN, "POST", "/api/v1/plugins", "application/octet-stream", &game("hog"));
    let terms = json!({"plugin": plugin.json()["digest"], "seats": 4, "games_per_pair": 1});
    let [a, b] = site.contest("l1", terms);
    assert_eq!(site.hand_in(&b, "ia.py", ANY)["status"], "ready");
    assert_eq!(site.hand_in(&a, "ia.py", TIRES)["status"], "forfeits");
    assert_has(site.page(&a.token, "/submissions/2"), "player\u{a0}4:");
    site.cli(0, ADMIN, "contest run l1 --wait");
    let page = site.page(&a.token, "/c/l1/forfeits");
    for part in ["a stand-in played", "player\u{a0}4:", "left:\u{a0}4", "ref:random#2"] {
        assert_has(&page, part);
    }
}
