use rustix::process::Signal;
use serde_json::json;

use super::secrets::{OTHERS_DIGITS, SNOOP};
use super::{ANY, broken, game, teacher};
use crate::server::site::{ADMIN, Answer, Site, eventually};
use crate::support::{assert_has, component, lowest};

fn upload(site: &Site, token: &str, wasm: &[u8]) -> Answer {
    site.send_as(token, "POST", "/api/v1/plugins", "application/octet-stream", wasm)
}

fn terms(site: &Site, wasm: &[u8]) -> serde_json::Value {
    json!({"plugin": upload(site, ADMIN, wasm).json()["digest"], "seed": 3, "games_per_pair": 40})
}

#[test]
fn a_contest_plays_a_plugin_as_run_does_and_keeps_it() {
    let mut site = Site::start(teacher(&["kalah"]), "", Some(ADMIN));
    site.user.write("roster.csv", "group\nA\nB\n");
    let created = site.cli_json(
        ADMIN,
        "contest create l1 --roster roster.csv --game kalah.wasm --seed 5 --openings 2",
    );
    for group in created["groups"].as_array().unwrap() {
        site.cli(0, group["token"].as_str().unwrap(), "submit any.py");
    }
    site.cli(0, ADMIN, "contest run l1 --wait");
    site.user.ok("run A=any.py B=any.py --game kalah.wasm --seed 5 --openings 2 --db local.db");
    assert_eq!(site.cli_json("", "games --contest l1"), site.user.json("games --db local.db"));

    site.stop(Signal::TERM);
    site.start_again(Some(ADMIN));
    assert_has(site.page("", "/c/l1/rules"), "you move again");
    assert_has(site.page("", "/games/1?review=true"), "<circle");
    assert_has(site.page(ADMIN, "/c/l1/play"), "Monte Carlo");
    let grades = site.page(ADMIN, "/c/l1/grades?rung=ref:mcts:1000");
    assert_has(&grades, r#"value="ref:mcts:1000" checked>"#);
    assert_has(&grades, r#"value="ref:mcts:100">"#);
    let starter = site.send("GET", "/api/v1/contests/l1/starters/python", &[], &[]).unzip();
    assert!(
        starter
            .iter()
            .any(|(name, content)| name.ends_with("/kalah.wasm") && *content == game("kalah"))
    );
}

#[test]
fn only_a_sound_game_is_taken_and_its_texts_stay_text() {
    let site = Site::new();
    upload(&site, ADMIN, &lowest()).assert_refused(422, "bad-plugin");
    assert_has(upload(&site, ADMIN, &broken("crash")).text(), "a slip in the rules");
    site.api(ADMIN, "POST /contests", json!({"name": "x", "terms": {"plugin": "00"}}))
        .assert_refused(422, "no-plugin");

    let groups: [_; 2] = site.contest("l1", terms(&site, &broken("late-script")));
    groups.iter().for_each(|group| drop(site.hand_in(group, "low.wasm", lowest())));
    site.cli(0, ADMIN, "contest run l1 --wait");
    assert_has(site.page("", "/c/l1/rules"), "&#60;b&#62;Whoever");
    for id in 1..=40 {
        assert!(!site.page("", &format!("/games/{id}")).contains("alert(1)"));
    }
}

#[test]
fn a_failed_referee_stops_its_tournament_and_can_be_replaced() {
    let site = Site::new();
    let groups: [_; 2] = site.contest("l1", terms(&site, &broken("late")));
    groups.iter().for_each(|group| drop(site.hand_in(group, "low.wasm", lowest())));
    assert_has(site.cli(1, ADMIN, "contest run l1 --wait").stderr, "The position after 10 moves");
    let public = site.get("", "/tournaments/1");
    assert_eq!(json!([public["state"], public["complete"]]), json!(["stopped", false]));
    assert!(
        !public.to_string().contains("slip")
            && site.get("", "/tournaments/1/forfeits")["items"] == json!([])
    );

    site.user.write("mended.wasm", broken("none"));
    site.cli(0, ADMIN, "contest set l1 --game mended.wasm");
    assert_eq!(site.cli_json(ADMIN, "contest run l1 --wait")["complete"], true);
}

#[test]
fn secrets_reach_neither_a_groups_log_nor_a_person_at_a_table() {
    let site = Site::new();
    let [a, b] = site.contest("l1", terms(&site, &game("auction")));
    site.hand_in(&a, "ia.py", SNOOP);
    site.hand_in(&b, "ia.py", ANY);
    site.cli(0, ADMIN, "contest run l1 --wait");
    for log in site.get(&a.token, "/tournaments/1/forfeits")["items"].as_array().unwrap() {
        assert!(
            !log.to_string().contains(OTHERS_DIGITS[log["seat"].as_u64().unwrap() as usize - 1]),
            "{log}"
        );
    }
    assert_has(site.page(&a.token, "/c/l1/forfeits"), "7 is not one of the legal moves");

    assert_ne!(site.cli_json(ADMIN, "contest run l1 --wait")["seed"], 3);

    let sit = |opponent| {
        site.api(&a.token, "POST /contests/l1/tables", json!({"opponent": opponent, "seat": 2}))
    };
    sit("ref:greedy").assert_refused(422, "opponent-would-peek");
    let path = format!("/tables/{}", sit("ref:random").json()["id"]);
    let table =
        eventually(|| Some(site.get(&a.token, &path)).filter(|table| table["phase"] == "yours"));
    assert!(!table.to_string().contains("11111") && table["moves"] == json!([]), "{table}");
    site.api(&a.token, &format!("POST {path}/moves"), json!({"move": 2222201, "ply": 0})).json();
}

#[test]
fn a_referee_that_fails_in_one_check_blocks_no_start_and_costs_no_game() {
    let site = Site::new();
    let [a, b] = site.contest("l1", terms(&site, &broken("rare")));
    site.hand_in(&b, "low.wasm", lowest());
    let verdict = site.hand_in(&a, "rare.wasm", component("", "(i32.const 500)"));
    assert_eq!(
        json!([verdict["status"], verdict["accepted"], verdict["check_given_up"]]),
        json!(["unproven", true, true])
    );
    assert_has(site.page(ADMIN, "/c/l1/readiness"), "a slip in a rare line");
    let own = site.page(&a.token, "/submissions/2");
    assert!(own.contains("not to blame") && !own.contains("a slip"));

    site.api(&a.token, "POST /groups/1/practices", json!({"opponent": "ref:random", "seat": 1}))
        .json();
    eventually(|| (site.get(&a.token, "/practices/1")["result"] == "stopped").then_some(()));
    assert_has(site.page(ADMIN, "/practices/1"), "a slip in a rare line");

    assert_has(site.cli(1, ADMIN, "contest run l1 --wait").stderr, "no bot forfeits for it");
    let stopped = site.get("", "/tournaments/1");
    assert_eq!(json!([stopped["lineup"][0]["version"], stopped["state"]]), json!([1, "stopped"]));
    assert_eq!(site.get("", "/tournaments/1/forfeits")["items"], json!([]));

    site.user.write("mended.wasm", broken("none"));
    site.cli(0, ADMIN, "contest set l1 --game mended.wasm");
    assert_eq!(site.verdict(&verdict)["check_given_up"], false);
}

#[test]
fn a_bot_handed_in_since_never_meets_the_dice_of_a_public_game() {
    let site = Site::new();
    let mut terms = terms(&site, &game("pig"));
    terms["games_per_pair"] = json!(2);
    let groups: [_; 3] = site.contest("l1", terms);
    groups.iter().for_each(|group| drop(site.hand_in(group, "ia.py", ANY)));
    // The pairs are AB, AC and BC.
    let dice_after = |line: &str| {
        let first = 6 * site.cli_json(ADMIN, line)["tournament"].as_u64().unwrap() - 5;
        [0, 2, 4].map(|game| site.get("", &format!("/games/{}", first + game))["game_seed"].clone())
    };
    let mut public = vec![dice_after("contest run l1 --wait")];
    assert_eq!(dice_after("contest run l1 --wait"), public[0]);
    for (late, line, kept) in [
        (0, "contest replay-group l1 --group A --reason x --wait", 2),
        (2, "contest run l1 --wait", 0),
        (0, "contest run l1 --wait --seed 3", 2),
    ] {
        site.hand_in(&groups[late], "ia.py", ANY);
        let dice = dice_after(line);
        for (pair, seed) in dice.iter().enumerate() {
            assert_eq!(public.iter().flatten().any(|known| known == seed), pair == kept, "{line}");
        }
        public.push(dice);
    }
    assert_eq!(site.get("", "/tournaments/5")["new_dice"], json!(["A", "C"]));
    assert_eq!(site.user.json("verify")["verified"], 6);
}

#[test]
fn a_plugins_repeats_take_no_room_in_the_report() {
    let user = teacher(&["kalah"]);
    user.write("low.wasm", lowest());
    user.ok("run a=low.wasm b=low.wasm c=low.wasm --game kalah.wasm --play-repeats");
    user.ok("report --max-replays 6");
    assert!(
        !String::from_utf8(user.read("report.html")).unwrap().contains("some games have no replay")
    );
}
