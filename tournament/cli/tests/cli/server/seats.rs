//! A contest of more than two seats.

use serde_json::{Value, json};

use super::league::at_rest;
use super::site::{ADMIN, Site, eventually};
use crate::support::{assert_has, component, lowest};

#[test]
fn a_small_class_plays_practises_challenges_and_disputes_at_tables_of_four() {
    let site = Site::new();
    let [a, b] = site.contest("l1", json!({"game": "catan", "games_per_pair": 1}));
    assert_has(site.cli(1, ADMIN, "contest set l1 --seats 5").stderr, "from 3 to 4 seats");
    assert_has(site.cli(1, ADMIN, "contest set l1 --schedule swiss").stderr, "games of two");
    site.hand_in(&a, "ia.wasm", lowest());
    site.hand_in(&b, "ia.wasm", component("", "(i32.const -7)"));

    let result = site.cli_json(ADMIN, "contest run l1 --wait");
    let places = |result: &Value| {
        let rows = result["standings"].as_array().unwrap().iter();
        Vec::from_iter(rows.map(|row| row["mean_place"].as_f64().unwrap()))
    };
    assert_eq!((places(&result).len(), places(&result)[1]), (2, 4.0));
    for page in ["", "/games", "/cross-table", "/ratings", "/forfeits", "/rules", "/grades"] {
        assert_has(site.page(ADMIN, &format!("/c/l1{page}")), "</main>");
    }
    assert_has(site.page("", "/games/1"), "ref:random#2");
    assert_has(site.cli(0, ADMIN, "gradebook --contest l1").stdout, "mean_place");

    let ask = |seat| json!({"opponent": "ref:random", "seat": seat});
    site.api(&a.token, "POST /groups/1/practices", ask(5)).assert_refused(422, "bad-seat-of-table");
    site.api(&a.token, "POST /groups/1/practices", ask(3)).json();
    let game = eventually(|| site.get(&a.token, "/practices/1").get("game").cloned());
    assert_eq!(game["players"], json!(["ref:random", "ref:random", "A", "ref:random"]));
    let sentence = site.cli_json(&a.token, "challenge B")["sentence"].clone();
    assert_eq!(sentence, "A v1 beat B v1: it won 20, lost 0 and drew 0 of 20 games.");

    site.hand_in(&b, "ia.wasm", lowest());
    let result = site.cli_json(ADMIN, "contest replay-group l1 --group B --reason x --wait");
    assert!(result["complete"] == true && places(&result)[1] < 4.0);
    assert_eq!(site.user.json("verify")["verified"], 4);
}

#[test]
fn a_league_rates_every_version_at_a_table_and_shows_each_its_games() {
    let site = Site::new();
    let groups: [_; 4] = site.contest("l1", json!({"game": "catan", "seats": 3}));
    for group in &groups[..3] {
        site.hand_in(group, "ia.wasm", component("", "(i32.const -7)"));
    }
    site.hand_in(&groups[3], "ia.wasm", lowest());
    site.cli(0, ADMIN, "contest set l1 --league");
    let table = at_rest(&site);
    let rows = table["league"].as_array().unwrap();
    assert_eq!((rows.len(), &rows[0]["bot"]), (4, &json!("D")));

    let season = format!("--tournament {}", table["tournament"]);
    let games = site.user.list(&format!("games {season}"));
    assert_eq!(site.user.json(&format!("verify {season}"))["verified"], games.len());
    for (group, name) in groups.iter().zip(["A v1", "B v1", "C v1", "D v1"]) {
        let is_own = |game: &&Value| game["players"].as_array().unwrap().contains(&json!(name));
        let latest = games.iter().rev().filter(is_own).map(|game| &game["id"]);
        let shown = site.get(&group.token, &format!("/groups/{}/league", group.id));
        let shown =
            Vec::from_iter(shown["games"].as_array().unwrap().iter().map(|game| &game["id"]));
        assert!(!shown.is_empty());
        assert_eq!(shown, Vec::from_iter(latest.take(shown.len())));
    }
}
