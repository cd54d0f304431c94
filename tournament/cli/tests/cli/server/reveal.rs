//! A final that is private until it is revealed.

use serde_json::{Value, json};

use super::access::reading_routes;
use super::league::{always_pit_1, at_rest};
use super::site::{ADMIN, Site};
use crate::support::{assert_has, component, lowest};

/// All that a stranger and the first group can read. Whether the third has a bot decides the
/// winner, and the number of tie-breaks.
fn everything_public(has_a_bot: bool) -> Vec<String> {
    let site = Site::new();
    let groups: [_; 3] = site.contest(
        "l1",
        json!({"private": true, "schedule": "knockout", "games_per_pair": 2, "seed": 1}),
    );
    if has_a_bot {
        site.hand_in(&groups[2], "ia.wasm", lowest());
    }
    site.cli(0, ADMIN, "contest run l1 --wait");
    site.user.sql("UPDATE runs SET started_at = 0");
    let mut answers = Vec::new();
    for path in reading_routes() {
        for token in ["", &groups[0].token] {
            for game in if path.contains("{game}") { 1..20 } else { 1..2 } {
                let url = ["group", "tournament", "seat"].iter().fold(
                    path.replace("{contest}", "l1").replace("{game}", &game.to_string()),
                    |url, name| url.replace(&format!("{{{name}}}"), "1"),
                );
                let answer = site.send_as(token, "GET", &url, "text/plain", &[]);
                answers.push(format!("{url} {} {}", answer.status, answer.text()));
            }
        }
    }
    answers
}

#[test]
fn no_route_gives_a_private_result_away() {
    for (one, other) in everything_public(true).into_iter().zip(everything_public(false)) {
        assert_eq!(one, other);
    }
}

#[test]
fn a_knockout_is_seeded_from_the_league_and_revealed_round_by_round_and_is_not_graded() {
    let site = Site::new();
    let [_, b, c, d] = site.contest("l1", json!({"league": true, "games_per_pair": 2}));
    site.hand_in(&b, "ia.wasm", component("", "unreachable"));
    site.hand_in(&c, "ia.wasm", lowest());
    site.hand_in(&d, "ia.wasm", always_pit_1());
    at_rest(&site);
    let graded = site.cli_json(ADMIN, "contest run l1 --wait")["id"].clone();
    let result = site.cli_json(
        ADMIN,
        "contest run l1 --wait --private --schedule knockout --seeding league --third-place",
    );
    let seeds = |round: &Value| {
        json!(Vec::from_iter(
            round
                .as_array()
                .unwrap()
                .iter()
                .map(|tie| [0, 1].map(|side| tie["sides"][side]["bot"].clone()))
        ))
    };
    assert_eq!(seeds(&result["bracket"]["rounds"][0]), json!([["C", "A"], ["D", "B"]]));
    assert_eq!(site.get("", "/contests/l1")["graded"], graded);
    assert_has(site.cli(1, &b.token, "standings").stderr, "not revealed yet");

    let shown = site.cli_json(ADMIN, "contest reveal l1 --next");
    assert_eq!(site.cli_json("", "contest reveal l1"), shown);
    assert_eq!(seeds(&shown["bracket"]["rounds"][1]), json!([["C", "D"]]));
    assert_eq!(shown["bracket"]["rounds"][1][0]["winner"], Value::Null);

    let game =
        &site.get(ADMIN, &format!("/tournaments/{}/games?bot=B", result["id"]))["items"][0]["id"];
    site.cli(2, "", &format!("replay {game}"));
    site.cli(0, ADMIN, &format!("contest reveal l1 --game {game}"));
    site.cli(0, "", &format!("replay {game}"));
    assert_eq!(
        site.cli_json(ADMIN, "contest reveal l1 --by places --next")["standings"][0]["bot"],
        "A"
    );
    site.cli(1, ADMIN, "contest reveal l1 --step 5");
    site.cli(0, ADMIN, "contest reveal l1 --all");
    assert_eq!(site.cli_json(&b.token, "standings")["standings"], result["standings"]);

    // Its seeds would tell the other's ranking.
    site.cli(0, ADMIN, &format!("contest reveal l1 --tournament {graded} --step 0"));
    site.cli(0, ADMIN, "contest set l1 --league-freeze now");
    for source in ["graded", "league"] {
        let command =
            format!("contest run l1 --wait --private off --schedule knockout --seeding {source}");
        assert_eq!(site.cli_json(ADMIN, &command)["private"], true);
        assert_eq!(site.cli_json("", "contest reveal l1")["bracket"], Value::Null);
    }
}
