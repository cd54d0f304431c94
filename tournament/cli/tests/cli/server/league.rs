//! A league and its bosses.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::site::{ADMIN, CRASHES, Site, eventually};
use crate::support::{assert_has, component, lowest};

/// The table of `l1`, as the staff see it.
pub fn at_rest(site: &Site) -> Value {
    eventually(|| {
        Some(site.get(ADMIN, "/contests/l1/league")).filter(|now| now["state"] == "resting")
    })
}

/// It forfeits as soon as its first pit is empty.
pub fn always_pit_1() -> Vec<u8> {
    component("", "(i32.const 1)")
}

fn row<'a>(table: &'a Value, bot: &str) -> &'a Value {
    table["league"].as_array().unwrap().iter().find(|row| row["bot"] == bot).unwrap_or(&Value::Null)
}

fn rating(table: &Value, bot: &str) -> f64 {
    row(table, bot)["rating"].as_f64().unwrap()
}

#[test]
fn versions_are_rated_with_nobody_asking_and_the_games_verify() {
    let mut site = Site::new();
    let [a, b, _] = site.contest("l1", json!({"seed": 5}));
    site.hand_in(&a, "ia.py", CRASHES);
    site.hand_in(&b, "ia.wasm", lowest());
    site.cli(1, "", "league --contest l1");
    assert_has(
        site.cli(0, ADMIN, "contest set l1 --league --league-move-time 2s").stderr,
        "2 s a move",
    );
    let first = at_rest(&site);
    assert_eq!(site.cli_json("", "league --contest l1")["league"], first["league"]);
    assert_eq!(
        json!([row(&first, "B")["rank"], row(&first, "C"), first["unrated"]]),
        json!([1, null, 1])
    );
    assert_has(site.page("", "/c/l1/league"), "against bosses, a move may take 2 s.");

    let game = site.get("", "/groups/1/league")["games"][0]["id"].clone();
    for (token, may_read) in [(&*a.token, true), (&b.token, false), ("", false)] {
        let pages = ["/c/l1/league/1".to_owned(), format!("/games/{game}")]
            .map(|path| site.page(token, &path));
        let printed = [
            site.cli(0, token, "league --group A").stdout,
            site.cli(0, token, &format!("replay {game}")).stdout,
        ];
        assert!(
            pages.iter().chain(&printed).all(|text| text.contains("SECRET-REASON") == may_read)
        );
    }
    assert_has(site.page(&a.token, "/groups/1"), "SECRET-OUTPUT");

    site.hand_in(&a, "ia.wasm", lowest());
    let second = at_rest(&site);
    assert!(
        row(&second, "A")["version"] == 2 && rating(&second, "A") - rating(&second, "B") > -150.0
    );
    let own = site.get(&a.token, "/groups/1/league");
    assert_eq!((own["history"].as_array().unwrap().len(), &own["forfeits"]), (2, &json!([])));

    site.stop(Signal::KILL);
    site.start_again(Some(ADMIN));
    assert_eq!(row(&at_rest(&site), "A")["games"], row(&second, "A")["games"]);
    let verified = site.user.json("verify");
    assert!(
        verified["tournament"] == second["tournament"] && verified["verified"].as_u64() > Some(20)
    );
    assert_ne!(site.user.json("standings")["seed"], 5);

    // Other rules make another season, which starts from these ratings.
    site.cli(0, ADMIN, "contest set l1 --league-move-time off");
    let third = at_rest(&site);
    assert!(
        third["tournament"] != second["tournament"]
            && third["league"].as_array().unwrap().len() == 2
    );
    site.cli(0, ADMIN, "contest erase l1 --yes");
    site.stop(Signal::TERM);
    assert!(!site.user.read("tournoi.db").windows(6).any(|bytes| bytes == b"SECRET"));
}

#[test]
fn the_table_can_be_paused_frozen_and_kept_private() {
    let site = Site::new();
    let [a, b] = site.contest("l1", json!({"league": true}));
    site.hand_in(&a, "ia.wasm", always_pit_1());
    site.hand_in(&b, "ia.wasm", lowest());
    let before = at_rest(&site)["league"].clone();
    let public = |token| site.get(token, "/contests/l1/league")["league"].clone();
    let seen_before = site.get("", "/groups/1/league");

    site.cli(0, ADMIN, "contest set l1 --league-paused --league-freeze now");
    site.hand_in(&a, "ia.wasm", lowest());
    assert_eq!(
        json!([site.get(ADMIN, "/contests/l1/league")["state"], public(ADMIN)]),
        json!(["paused", before])
    );
    site.cli(0, ADMIN, "contest set l1 --league-paused off");
    let after = at_rest(&site)["league"].clone();
    assert!(after != before && public("") == before && public(&a.token) == before);
    assert_eq!(site.get("", "/groups/1/league"), seen_before);
    let new_game =
        format!("GET /games/{}", site.get(&a.token, "/groups/1/league")["games"][0]["id"]);
    let status = |token, route: &str| site.api(token, route, Value::Null).status;
    assert_eq!([status("", &new_game), status(&a.token, &new_game)], [404, 200]);

    site.cli(0, ADMIN, "contest set l1 --league-freeze off");
    assert!(public("") == after && status("", &new_game) == 200);
    site.cli(0, ADMIN, "contest set l1 --league-private");
    for (route, statuses) in [
        ("GET /contests/l1/league", [403, 403, 403]),
        ("GET /groups/1/league", [403, 403, 200]),
        (&new_game, [404, 200, 200]),
    ] {
        assert_eq!(["", &b.token, &a.token].map(|token| status(token, route)), statuses, "{route}");
    }
    let own = site.get(&a.token, "/groups/1/league");
    assert_eq!(json!([own["row"], own["history"]]), json!([null, []]));
    assert_has(site.page(&a.token, "/c/l1/league"), "table is private");
}

#[test]
fn bosses_anchor_the_table_and_count_in_the_gradebook() {
    let site = Site::new();
    let [a, b] =
        site.contest("l1", json!({"league": true, "games_per_pair": 2, "languages": ["other"]}));
    site.user.write("SECRET-FILE.py", CRASHES);
    site.cli(0, ADMIN, "contest add-boss l1 ref:alphabeta:6");
    assert_has(
        site.cli(0, ADMIN, "contest add-boss l1 SECRET-FILE.py --level 1 --boss Gobelin").stderr,
        "forfeited in its check",
    );
    site.cli(1, ADMIN, "contest add-boss l1 ref:random --boss a");
    site.hand_in(&a, "ia.wasm", lowest());
    let table = at_rest(&site);
    assert!(
        rating(&table, "Gobelin") == 0.0
            && rating(&table, "A") > 0.0
            && row(&table, "ref:alphabeta:6")["rank"] == 1
    );
    assert_eq!(row(&table, "A")["best_boss"], "Gobelin");
    assert_has(
        site.page(&a.token, "/groups/1"),
        "Next boss to beat: ref:alphabeta:6. This version won",
    );
    assert_has(site.page(&b.token, "/groups/2"), "Next boss to beat: Gobelin.");

    let boss = &row(&table, "Gobelin")["group"];
    let game = &site.get("", &format!("/groups/{boss}/league"))["games"][0]["id"];
    for path in [
        "/api/v1/contests/l1/bosses".to_owned(),
        format!("/c/l1/league/{boss}"),
        format!("/api/v1/games/{game}"),
    ] {
        assert_eq!(
            [&a.token, ADMIN].map(|token| site.page(token, &path).contains("SECRET")),
            [false, true],
            "{path}"
        );
    }
    assert_has(site.page(ADMIN, &format!("/groups/{boss}")), "SECRET-FILE.py");
    assert_eq!(site.api(ADMIN, &format!("POST /groups/{boss}/token"), Value::Null).status, 404);

    site.cli(0, ADMIN, "contest set l1 --league-paused");
    site.hand_in(&b, "ia.wasm", lowest());
    assert_eq!(
        site.cli_json(ADMIN, "contest run l1 --wait")["lineup"].as_array().unwrap().len(),
        2
    );
    let gradebook = "gradebook --contest l1 --mark '10 * boss / bosses'";
    let ran = site.cli(0, ADMIN, gradebook);
    assert_eq!(
        Vec::from_iter(ran.stdout.lines().map(|line| line.rsplit(',').next().unwrap())),
        ["mark", "5", "0"]
    );
    assert_has(ran.stderr, "One group has yet to meet its next boss");
    site.cli(0, ADMIN, "contest remove-boss l1 --boss Gobelin");
    assert_eq!(
        site.cli_json(ADMIN, "contest remove-boss l1 --boss ref:alphabeta:6")["bosses"],
        json!([])
    );
    assert_has(site.cli(1, ADMIN, gradebook).stderr, "only a server’s contest with bosses");
}

#[test]
fn a_bot_that_never_answers_holds_up_no_other_and_no_tournament() {
    let site = Site::with("--jobs 1 --check-budget 1s");
    let [slow, a, b] = site.contest("l1", json!({"league": true, "move_time": "1h"}));
    site.hand_in(&slow, "loops.wasm", component("", "(loop $again (br $again)) unreachable"));
    site.hand_in(&a, "ia.wasm", lowest());
    let is_playing = || site.get(ADMIN, "/workers")["workers"][0]["playing"] != json!([]);
    eventually(|| is_playing().then_some(()));
    site.hand_in(&b, "ia.wasm", lowest());
    eventually(|| {
        (row(&site.get("", "/contests/l1/league"), "C")["games"].as_u64() > Some(10)).then_some(())
    });

    let _: [_; 2] = site.contest("l2", json!({}));
    site.cli(0, ADMIN, "contest run l2 --wait");
    eventually(|| is_playing().then_some(()));
    site.hand_in(&slow, "ia.wasm", lowest());
    assert_eq!(row(&at_rest(&site), "A")["version"], 2);
}
