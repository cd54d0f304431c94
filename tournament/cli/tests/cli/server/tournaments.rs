//! Starting, watching, cancelling and disputing tournaments.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::site::{ADMIN, CRASHES, GOOD, Group, LOOPS, Site, eventually};
use crate::support::{assert_has, lowest, root};

fn games(site: &Site, flags: &str) -> Vec<Value> {
    site.cli_json(ADMIN, &format!("games {flags}"))["games"].as_array().unwrap().clone()
}

#[test]
fn the_server_plays_the_same_games_as_run() {
    let site = Site::new();
    let [a, b, c] = site.contest("l1", json!({"seed": 7, "move_time": "1s"}));
    site.hand_in(&a, "ia.py", GOOD);
    site.hand_in(&b, "low.wasm", lowest());
    site.hand_in(&c, "ia.py", GOOD.replace("if jeu[c + 7 * (joueur - 1)]", ""));
    let served = site.cli_json(ADMIN, "contest run l1 --wait");

    site.cli(0, ADMIN, "contest hand-ins l1 --playing -o class.zip");
    let local = site.user.json("run --from class.zip --seed 7 --move-time 1s --db local.db");
    for key in ["game", "seed", "complete", "standings"] {
        assert_eq!(served[key], local[key]);
    }
    assert_eq!(games(&site, "--contest l1"), site.user.list("games --db local.db"));
    assert!(served["standings"][2]["forfeits"].as_u64() > Some(0));
    site.user.ok("verify");
}

#[test]
fn a_group_with_no_bot_stays_in_and_forfeits() {
    let site = Site::new();
    let [a, b, _, _] = site.contest("l1", json!({"games_per_pair": 2}));
    site.hand_in(&a, "ia.py", CRASHES);
    site.hand_in(&b, "ia.py", CRASHES);
    // It is not checked yet, so the tournament must wait for it.
    site.upload(&a, "ia.py", format!("sum(range(10_000_000))\n{GOOD}")).json();
    let result = site.cli_json(ADMIN, "contest run l1 --wait");
    let versions: Vec<_> =
        result["lineup"].as_array().unwrap().iter().map(|entry| &entry["version"]).collect();
    assert_eq!(json!(versions), json!([2, 1, null, null]));
    let last = &result["standings"][3];
    assert_eq!(
        json!(["rank", "bot", "wins", "losses", "forfeits"].map(|key| &last[key])),
        json!([3, "D", 0, 6, 6])
    );

    let forfeits = |query: &str| {
        site.get(ADMIN, &format!("/tournaments/1/forfeits?{query}"))["items"]
            .as_array()
            .unwrap()
            .clone()
    };
    assert_eq!(
        ["", "bot=D", "kind=crash", "bot=B&kind=invalid-bot"].map(|query| forfeits(query).len()),
        [14, 6, 2, 0]
    );
    assert_has(&forfeits("bot=C")[0]["reason"], "no bot");
    assert_eq!(
        site.get("", "/tournaments/1/games?bot=B&opponent=D")["items"].as_array().unwrap().len(),
        2
    );
    assert_eq!(site.get("", "/tournaments/1/matches?limit=1")["items"][0]["wins"], 2);
    assert_has(site.page("", "/c/l1/cross-table"), "bot=A&#38;opponent=B\">2–0</a>");
}

#[test]
fn long_lists_are_paged_and_the_commands_read_them_whole() {
    let site = Site::new();
    let [_, _, _] = site.contest("l1", json!({"games_per_pair": 400}));
    site.cli(0, ADMIN, "contest run l1 --wait");
    let page = site.get("", "/tournaments/1/games");
    assert_eq!(json!([page["items"].as_array().unwrap().len(), page["next"]]), json!([100, 100]));
    assert_eq!(games(&site, "").len(), 1200);
    assert_eq!(site.cli_json("", "forfeits")["forfeits"].as_array().unwrap().len(), 2400);
}

#[test]
fn a_dispute_replays_one_group_and_keeps_the_old_games() {
    let site = Site::new();
    let [a, b, c] = site.contest("l1", json!({"games_per_pair": 2}));
    site.hand_in(&a, "ia.py", GOOD);
    site.hand_in(&b, "ia.py", CRASHES);
    site.hand_in(&c, "ia.py", GOOD);
    site.cli(0, ADMIN, "contest run l1 --wait");
    let old = games(&site, "");
    site.hand_in(&b, "ia.py", GOOD);
    site.hand_in(&c, "ia.py", CRASHES);

    site.cli(1, ADMIN, "contest replay-group l1 --group B --reason ' '");
    let result =
        site.cli_json(ADMIN, "contest replay-group l1 --group B --reason 'Wrong file' --wait");
    assert_eq!(result["dispute"], json!({"replaces": 1, "bot": "B", "reason": "Wrong file"}));
    assert_eq!(
        json!([result["complete"], result["lineup"][1]["version"], result["lineup"][2]["version"]]),
        json!([true, 2, 1])
    );
    assert_eq!(games(&site, "--tournament 1"), old);
    for (new, old) in games(&site, "").iter().zip(&old) {
        assert_eq!(new["forfeits"], json!([]));
        assert_eq!(new["moves"] == old["moves"], old["forfeits"] == json!([]));
    }
    assert_has(
        site.cli(1, ADMIN, "contest replay-group l1 --group C --reason x --tournament 1").stderr,
        "Tournament 2 has already",
    );
    assert_eq!(site.get(&a.token, "/tournaments/2")["dispute"]["reason"], Value::Null);
    assert_has(site.page(&b.token, "/c/l1"), "Wrong file");
    site.user.ok("verify");
}

#[test]
fn a_tournament_is_cancelled_and_run_again() {
    let site = Site::new();
    site.start_endless_tournament("l1");
    assert_has(
        site.page("", "/api/v1/contests/l1/events"),
        r#""state":"running","games_played":0"#,
    );
    assert_has(site.cli(1, ADMIN, "contest run l1").stderr, "still running");
    site.cli(0, ADMIN, "contest cancel l1");
    site.cli(0, ADMIN, "contest set l1 --move-time 1ms");
    assert_eq!(site.cli_json(ADMIN, "contest run l1 --wait")["complete"], true);
    let first = site.get("", "/tournaments/1");
    assert_eq!(json!([first["state"], first["games_played"]]), json!(["cancelled", 0]));

    site.cli(0, ADMIN, "contest set l1 --move-time 1h");
    site.cli(0, ADMIN, "contest run l1");
    site.cli(0, ADMIN, "contest cancel l1");
    assert_eq!(site.cli_json("", "standings")["tournament"], 2);
}

#[test]
fn a_tournament_starts_once_when_the_last_extension_ends() {
    let site = Site::new();
    let terms = |deadline| json!({"deadline": deadline, "start_at_deadline": true});
    let ([_, _], [_, late]) =
        (site.contest("past", terms("2020-01-01")), site.contest("l1", terms("2990-01-01")));
    site.cli(0, ADMIN, "contest extend l1 --group B --deadline 2991-01-01");
    site.cli(0, ADMIN, "contest extend l1 --deadline 2020-01-01");
    site.hand_in(&late, "low.wasm", lowest());
    assert_eq!(site.get("", "/contests/l1")["latest"], Value::Null);

    let soon = Timestamp::now() + Duration::from_secs(3);
    site.api(ADMIN, "PUT /groups/4/deadline", json!({"deadline": soon})).json();
    eventually(|| (site.get("", "/contests/l1")["latest"]["state"] == "finished").then_some(()));
    assert!(
        site.get("", "/tournaments/1")["started_at"]
            .as_str()
            .unwrap()
            .parse::<Timestamp>()
            .unwrap()
            > soon - Duration::from_millis(1)
    );
    site.hand_in(&Group { token: ADMIN.to_owned(), ..late }, "low.wasm", lowest());
    assert_eq!(site.get("", "/contests/l1")["latest"]["id"], 1);
    assert_eq!(site.get("", "/contests/past")["latest"], Value::Null);
}

#[test]
fn the_automatic_start_follows_changes_of_deadline() {
    let site = Site::with("--check-budget 1h");
    let terms = json!({"deadline": "2990-01-01", "start_at_deadline": true, "move_time": "1h"});
    let [_, late] = site.contest("l1", terms);
    let extend = |flags: &str| site.cli(0, ADMIN, &format!("contest extend l1 {flags}"));
    let finished = |id: u64| {
        eventually(|| {
            Some(site.get("", "/contests/l1")["latest"].clone())
                .filter(|run| run["id"] == id && run["state"] == "finished")
        })
    };
    extend("--group B --deadline 2991-01-01");
    extend("--deadline 2020-01-01");
    extend("--group B --deadline ''");
    finished(1);
    site.end_extension(2);
    finished(2);
    assert_eq!(site.get("", "/tournaments/1")["seed"], site.get("", "/tournaments/2")["seed"]);

    site.upload(&Group { token: ADMIN.to_owned(), ..late }, "ia.py", LOOPS).json();
    site.end_extension(2);
    eventually(|| (site.get("", "/contests/l1")["starting"] == true).then_some(()));
    extend("--deadline 2990-01-01");
    assert_eq!(site.get("", "/contests/l1")["starting"], false);
}

#[test]
fn a_contest_with_openings_and_learning_plays_as_run_does() {
    let site = Site::new();
    site.user.write("r.csv", "group\nA\nB");
    site.user
        .write("ia.py", std::fs::read(root().join("example-bots/hexapawn/ia_learner.py")).unwrap());
    let rules = "--game hexapawn-gardner --learning --openings 1 --games 30 --seed 4";
    site.cli(0, ADMIN, &format!("contest create l1 --roster r.csv {rules}"));
    ["A", "B"]
        .iter()
        .for_each(|group| drop(site.cli(0, ADMIN, &format!("submit ia.py --group {group}"))));
    site.cli(0, ADMIN, "contest run l1 --wait");
    site.user.ok(&format!("run A=ia.py B=ia.py {rules} --db local.db"));
    assert_eq!(games(&site, ""), site.user.list("games --db local.db"));
    assert_has(site.cli(1, ADMIN, "contest set l1 --openings 9").stderr, "shorter");
}

#[test]
fn a_swiss_contest_with_listed_openings_is_graded_and_reported() {
    let site = Site::new();
    let groups: [_; 5] = site.contest(
        "l1",
        json!({"schedule": "swiss", "games_per_pair": 4, "opening_lines": "1 2\n6 6", "seed": 3}),
    );
    site.hand_in(&groups[0], "ia.py", CRASHES);
    groups[1..4].iter().for_each(|group| drop(site.hand_in(group, "low.wasm", lowest())));
    let result = site.cli_json(ADMIN, "contest run l1 --wait");
    assert_eq!(
        json!([result["games_played"], result["openings"], result["schedule"]]),
        json!([16, [[1, 2], [6, 6]], "swiss"])
    );
    assert_eq!(result["standings"], site.user.json("standings")["standings"]);
    assert_has(site.cli(1, ADMIN, "contest replay-group l1 --group A --reason x").stderr, "Swiss");

    let book = site.cli(0, ADMIN, "gradebook --ladder ref:greedy").stdout;
    assert_eq!(book.lines().count(), 6);
    assert_has(&book, "invalid-bot,byes,version");
    let row = book.lines().find(|row| row.starts_with("Zoé A,zoe.A@example.org,A,")).unwrap();
    assert!(row.ends_with(",1,none,0,4,0,0"), "{row}");
    assert_has(&book, "ref:greedy draws,tie_break");
    assert_has(site.page("", "/api/v1/tournaments/1/standings.csv"), "rating_high,byes,tie_break");
    assert_has(site.page("", "/c/l1"), "Tie-break");
    site.cli(0, ADMIN, "report -o a.html --lang fr");
    let page = String::from_utf8(site.user.read("a.html")).unwrap();
    assert!(page.contains("Classement") && !page.contains("SECRET") && !page.contains("Zoé"));
    assert_has(site.page("", "/games/1?review=true"), "?? marks");
}
