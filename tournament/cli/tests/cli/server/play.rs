//! A person against a bot.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::site::{ADMIN, CRASHES, Site, eventually};
use crate::support::{lowest, root};

pub fn settled(site: &Site, token: &str, table: &Value) -> Value {
    eventually(|| {
        Some(site.get(token, &format!("/tables/{}", table["id"])))
            .filter(|now| now["phase"] != "thinking")
    })
}

#[test]
fn a_game_is_played_out_and_then_again_from_the_other_seat() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({}));
    site.hand_in(&group, "low.wasm", lowest());
    let opened = site
        .api(&group.token, "POST /contests/l1/tables", json!({"opponent": "group:1", "seat": 1}))
        .json();
    let post = |what: &str, body| {
        site.api(&group.token, &format!("POST /tables/{}/{what}", opened["id"]), body)
    };
    let mut table = settled(&site, &group.token, &opened);
    post("moves", json!({"move": 7})).assert_refused(422, "illegal-move");
    post("moves", json!({"move": 1, "ply": 2})).assert_refused(409, "not-your-turn");
    post("rounds", Value::Null).assert_refused(409, "game-not-over");
    while table["phase"] == "yours" {
        assert_eq!(
            table["svg"].as_str().unwrap().matches("data-move").count(),
            table["legal_moves"].as_array().unwrap().len()
        );
        table = settled(
            &site,
            &group.token,
            &post("moves", json!({"move": table["legal_moves"][0]["move"]})).json(),
        );
    }
    site.user.write("low.wasm", lowest());
    site.user.ok("run a=low.wasm b=low.wasm --games 1 --db local.db");
    let expected = &site.user.list("games --db local.db")[0];
    assert_eq!(
        (&table["moves"], &table["game"]["score"]),
        (&expected["moves"], &expected["score"])
    );

    let again = settled(&site, &group.token, &post("rounds", Value::Null).json());
    let column = ["draws", "wins", "losses"][expected["winner"].as_u64().unwrap_or(0) as usize];
    assert_eq!(json!([again["seat"], again["moves"], again[column]]), json!([2, [1], 1]));
}

#[test]
fn another_groups_bot_can_be_met_after_a_tournament_and_keeps_its_logs() {
    let site = Site::new();
    let [owner, other] = site.contest("l1", json!({}));
    site.hand_in(&owner, "ia.py", CRASHES);
    let sit = |token| {
        site.api(token, "POST /contests/l1/tables", json!({"opponent": "group:1", "seat": 2}))
    };
    sit(&other.token).assert_refused(403, "bot-not-public");
    site.cli(0, ADMIN, "contest run l1 --wait");
    for (token, may_read) in [(&other.token, false), (&owner.token, true)] {
        let table = settled(&site, token, &sit(token).json());
        assert_eq!(
            json!([table["phase"], table["game"]["forfeits"][0]["kind"]]),
            json!(["won", "crash"])
        );
        assert_eq!(
            [table.to_string(), site.page(token, &format!("/tables/{}", table["id"]))]
                .map(|text| text.contains("SECRET")),
            [may_read; 2]
        );
    }
}

#[test]
fn open_games_and_search_depth_are_limited() {
    let site = Site::with("--max-open-games 1");
    let [group] = site.contest("l1", json!({}));
    let sit = |opponent| {
        site.api(&group.token, "POST /contests/l1/tables", json!({"opponent": opponent, "seat": 1}))
    };
    sit("ref:minimax:20").assert_refused(422, "bad-opponent");
    let table = sit("ref:greedy").json();
    sit("ref:greedy").assert_refused(429, "too-many-open-games");
    site.api(&group.token, &format!("DELETE /tables/{}", table["id"]), Value::Null);
    assert_eq!(sit("ref:greedy").status, 200);
}

#[test]
fn a_learner_keeps_learning_between_games() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({"game": "hexapawn"}));
    site.hand_in(
        &group,
        "ia.py",
        std::fs::read(root().join("example-bots/hexapawn/ia_learner.py")).unwrap(),
    );
    for opponent in ["ref:learner", "group:1"] {
        let mut table = site
            .api(&group.token, "POST /contests/l1/tables", json!({"opponent": opponent, "seat": 1}))
            .json();
        let (path, mut won) = (format!("POST /tables/{}", table["id"]), Vec::new());
        for _ in 0..40 {
            while let now = settled(&site, &group.token, &table)
                && now["phase"] == "yours"
            {
                site.api(
                    &group.token,
                    &format!("{path}/moves"),
                    json!({"move": now["legal_moves"][0]["move"]}),
                )
                .json();
            }
            table = settled(&site, &group.token, &table);
            won.extend(
                (table["phase"] == "won").then(|| format!("{} {}", table["seat"], table["moves"])),
            );
            site.api(&group.token, &format!("{path}/rounds"), Value::Null).json();
        }
        assert_eq!(
            won.len(),
            won.iter().collect::<HashSet<_>>().len(),
            "{opponent} lost the same way twice"
        );
        assert!(won.len() < 10, "{won:?}");
    }
}

#[test]
fn a_person_has_openings_hints_and_undo() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({"languages": ["other"]}));
    let sit = |openings: u32| {
        let new = json!({"opponent": "ref:greedy", "seat": 1, "openings": openings});
        site.api(&group.token, "POST /contests/l1/tables", new)
    };
    sit(41).assert_refused(422, "bad-openings");
    let start = settled(&site, &group.token, &sit(4).json());
    let opening = start["moves"].as_array().unwrap();
    assert_eq!(json!([opening.len(), start["opening"], start["can_undo"]]), json!([4, 4, false]));
    let post = |what: &str, body| {
        site.api(&group.token, &format!("POST /tables/{}/{what}", start["id"]), body)
    };
    let after = |what, body| settled(&site, &group.token, &post(what, body).json());
    post("undo", Value::Null).assert_refused(409, "nothing-to-undo");

    let hint = after("hint", Value::Null)["hint"].clone();
    let played = after("moves", json!({"move": hint["move"]}));
    assert_eq!(
        json!([played["moves"][4], played["hint"], played["can_undo"]]),
        json!([hint["move"], null, true])
    );
    let mut table = after("undo", Value::Null);
    assert_eq!(table, start);

    while table["phase"] == "yours" {
        table = after("moves", json!({"move": table["legal_moves"][0]["move"]}));
    }
    assert_eq!(table["game"]["opening"], 4);
    let again = after("rounds", Value::Null);
    assert_eq!(again["moves"].as_array().unwrap()[..4], opening[..]);
}
