//! Unrated matches that groups ask for.

use serde_json::{Value, json};

use super::league::always_pit_1;
use super::site::{ADMIN, CRASHES, Site};
use crate::support::{assert_has, lowest};

#[test]
fn a_group_challenges_within_its_limit_and_neither_side_reads_the_other() {
    let site = Site::with("--max-challenges 4");
    let [a, b, c] = site.contest("l1", json!({}));
    site.hand_in(&a, "ia.wasm", always_pit_1());
    site.hand_in(&a, "ia.wasm", lowest());
    site.hand_in(&b, "ia.py", CRASHES);

    let won = site.cli_json(&a.token, "challenge b");
    assert_eq!(won["sentence"], "A v2 beat B v1: it won 10, lost 0 and drew 0 of 10 games.");
    let game = &won["games"][0]["id"];
    for path in [
        "/challenges/1".to_owned(),
        "/api/v1/challenges/1".to_owned(),
        format!("/games/{game}"),
        format!("/api/v1/games/{game}"),
    ] {
        assert_eq!(
            [&a.token, &b.token].map(|token| site.page(token, &path).contains("SECRET")),
            [false, true],
            "{path}"
        );
        assert!(
            [403, 404].contains(&site.send_as(&c.token, "GET", &path, "text/plain", &[]).status)
        );
    }
    assert_has(site.page(&b.token, "/groups/2"), "A v2 beat B v1");

    let duel = site.cli_json(&a.token, "challenge v1");
    assert!(duel["verdict"] == "stronger" && duel["games"].as_array().unwrap().len() < 100);
    assert_has(
        site.cli(0, &a.token, "challenge v2 --version 1 --lang fr").stdout,
        "A v1 n’est pas plus fort que A v2",
    );
    assert_has(site.cli(1, &a.token, "challenge C").stderr, "has no bot");
    site.cli(2, &a.token, "challenge nobody");

    site.cli(0, ADMIN, "contest set l1 --group-challenges off");
    site.cli(0, ADMIN, "contest add-boss l1 ref:alphabeta:4 --boss Dragon");
    let ask =
        |opponent| site.api(&a.token, "POST /groups/1/challenges", json!({"opponent": opponent}));
    ask("B").assert_refused(403, "no-group-challenges");
    assert_has(site.cli(0, &a.token, "challenge Dragon").stdout, "A v2 lost to Dragon");
    ask("ref:random").assert_refused(429, "too-many-challenges");

    assert_eq!(site.cli_json(&a.token, "challenge")["challenges"].as_array().unwrap().len(), 4);
    assert_eq!(site.get(ADMIN, "/contests/l1/league")["league"], json!([]));
    assert_eq!(site.get("", "/contests/l1")["latest"], Value::Null);
    assert_eq!(site.user.json(&format!("verify {game}"))["verified"], 1);
}
