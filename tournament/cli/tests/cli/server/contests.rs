//! Creating and managing contests.

use serde_json::{Value, json};

use super::site::{ADMIN, BROKEN, CRASHES, GOOD, Site, eventually};
use crate::support::assert_has;

#[test]
fn a_contest_is_created_from_a_french_spreadsheet() {
    let site = Site::new();
    site.user.write(
        "l1.csv",
        b"Liste L1;;\r\nNOM;Groupe;Email\r\nZo\xe9;Groupe 1;z@example.org\r\n;;\r\nLo\xefc;=2;\r\n",
    );
    let flags = "--roster l1.csv --deadline '2990-07-01 18:00' --time-zone Europe/Paris --move-time 2s --languages python --skeleton";
    let created = site.cli_json(ADMIN, &format!("contest create 'L1 été' {flags}"));
    assert_eq!(
        (&created["contest"], &created["groups"][0]["members"]),
        (&json!("L1 été"), &json!(["Zoé"]))
    );
    let me = site.get(created["groups"][1]["token"].as_str().unwrap(), "/me");
    assert_eq!(
        (&me["group"]["name"], &me["group"]["deadline"]),
        (&json!("=2"), &json!("2990-07-01T16:00:00Z"))
    );
    assert_has(
        site.cli(0, ADMIN, "contest new-tokens 'L1 été' --all --format csv").stdout,
        "'=2,Loïc",
    );

    let starter =
        site.api("", "GET /contests/L1%20%C3%A9t%C3%A9/starters/python", Value::Null).unzip();
    assert!(starter.iter().any(|file| file.0 == "awale-python/ia0.py"));
    site.api("", "GET /contests/L1%20%C3%A9t%C3%A9/starters/c", Value::Null)
        .assert_refused(404, "no-starter");
    assert_has(
        site.cli(1, ADMIN, "contest create 'L1 été' --roster l1.csv").stderr,
        "already named",
    );
}

#[test]
fn a_bad_request_names_its_cause_and_creates_nothing() {
    let site = Site::new();
    for (new, code) in [
        (json!({"name": "a/b"}), "bad-contest-name"),
        (json!({"name": "l1", "roster": "group,name\n,Zoé\nA,Loïc"}), "roster-no-group"),
        (json!({"name": "l1", "terms": {"move_time": "2"}}), "bad-field"),
        (json!({"name": "l1", "terms": {"game": "chess"}}), "bad-field"),
        (json!({"name": "l1", "terms": {"time_zone": "Paris"}}), "bad-time-zone"),
        (json!({"name": "l1", "terms": {"games_per_pair": 0}}), "bad-game-count"),
        (json!({"name": "l1", "terms": {"dedline": ""}}), "bad-request"),
    ] {
        site.api(ADMIN, "POST /contests", new).assert_refused(422, code);
    }
    assert_eq!(site.get("", "/contests")["items"], json!([]));
    assert_has(site.cli(2, ADMIN, "contest create l1 --roster none.csv").stderr, "none.csv");
    assert_has(site.cli(2, ADMIN, "standings --contest none").stderr, "no contest named");
    assert_has(site.cli(1, "wrong", "contest list").stderr, "token is wrong");
}

#[test]
fn groups_are_added_revoked_and_removed() {
    let site = Site::new();
    let [first, _] = site.contest("l1", json!({}));
    site.user.write("more.csv", "group\nC\na\n");
    assert_has(site.cli(1, ADMIN, "contest add-groups l1 --roster more.csv").stderr, "line 3");
    site.user.write("more.csv", "group\nC\n");
    assert_eq!(
        site.cli_json(ADMIN, "contest add-groups l1 --roster more.csv")["groups"][0]["name"],
        "C"
    );
    site.cli(0, ADMIN, "contest remove-group l1 --group B");
    let page = site.get(ADMIN, "/contests/l1/groups?limit=1");
    let next = site.get(ADMIN, &format!("/contests/l1/groups?limit=1&after={}", page["next"]));
    assert_eq!(
        json!([page["items"][0]["name"], next["items"][0]["name"], next["next"]]),
        json!(["A", "C", null])
    );

    site.cli(0, ADMIN, "contest revoke l1 --group A");
    site.api(&first.token, "GET /me", Value::Null).assert_refused(401, "bad-token");
    let renewed = site.cli_json(ADMIN, "contest new-tokens l1 --group A");
    assert_eq!(
        site.get(renewed["groups"][0]["token"].as_str().unwrap(), "/me")["group"]["name"],
        "A"
    );
}

#[test]
fn readiness_says_who_has_no_working_bot_and_why() {
    let site = Site::new();
    let [ready, crashes, broken, _] = site.contest("l1", json!({}));
    site.hand_in(&ready, "ia.py", GOOD);
    site.hand_in(&crashes, "ia.py", CRASHES);
    site.hand_in(&broken, "ia.py", BROKEN);
    let readiness = site.get(ADMIN, "/contests/l1/readiness");
    assert_eq!(json!([readiness["with_bot"], readiness["games"]]), json!([2, 60]));
    assert!(readiness["estimated_seconds"].as_u64() < Some(120), "neither bot uses its 2 minutes");
    let table = site.cli(0, ADMIN, "contest status l1 --format csv").stdout;
    for row in [
        "A,1,ready,\n",
        "B,1,forfeits,ValueError",
        "C,,no bot,\"version 1: rejected: failed while starting: SyntaxError",
        "D,,no bot,nothing",
    ] {
        assert_has(&table, row);
    }
    assert_has(site.page(ADMIN, "/c/l1/readiness"), "SyntaxError");
}

#[test]
fn a_copy_has_the_rules_and_nothing_else() {
    let site = Site::new();
    let [_] = site.contest("l1", json!({"memory": "64MiB", "deadline": "2990-01-01", "seed": 3}));
    site.cli(0, ADMIN, "contest set l1 --move-time 3s");
    assert_eq!(site.get(ADMIN, "/contests/l1")["deadline"], "2990-01-01T23:59:59.999Z");
    site.cli(0, ADMIN, "contest copy l1 l2");
    let copy = site.get(ADMIN, "/contests/l2");
    assert_eq!(
        json!([copy["limits"]["move_time_ns"], copy["limits"]["memory_bytes"]]),
        json!([3_000_000_000_u64, 64 << 20])
    );
    assert_eq!(json!([copy["groups"], copy["deadline"], copy["seed"]]), json!([0, null, null]));
}

#[test]
fn erasing_leaves_no_trace_in_the_files_and_spares_other_contests() {
    let site = Site::new();
    let [kept, _] = site.contest("kept", json!({"games_per_pair": 2}));
    site.hand_in(&kept, "ia.py", GOOD);
    site.user
        .write("l1.csv", "group,name,email\nSECRET-GROUP,SECRET-NAME,SECRET@example.org\nB,,\n");
    site.cli(0, ADMIN, "contest create l1 --roster l1.csv --games 2");
    site.user.write("ia.py", CRASHES);
    site.user.write("shared/ia.py", GOOD);
    site.cli(0, ADMIN, "submit ia.py --contest l1 --group SECRET-GROUP");
    site.cli(0, ADMIN, "submit shared/ia.py --contest l1 --group B");
    site.cli(0, ADMIN, "contest run l1 --wait");
    let has_trace = || {
        ["tournoi.db", "tournoi.db-wal"]
            .iter()
            .any(|file| String::from_utf8_lossy(&site.user.read(file)).contains("SECRET-"))
    };
    assert!(has_trace());

    site.cli(2, ADMIN, "contest erase l1");
    site.cli(0, ADMIN, "contest erase l1 --yes");
    assert!(!has_trace());
    let next = site.cli_json(ADMIN, "contest run kept --wait");
    assert_eq!(json!([next["tournament"], next["standings"][0]["wins"]]), json!([2, 2]));
    site.api("", "GET /games/1", Value::Null).assert_refused(404, "no-game");
}

#[test]
fn erasing_is_finished_once_a_long_read_ends() {
    let site = Site::new();
    let [_] = site.contest("l1", json!({"languages": ["other"]}));
    let backup = rusqlite::Connection::open(site.user.path("tournoi.db")).unwrap();
    backup.execute_batch("BEGIN; CREATE TEMP TABLE copy AS SELECT * FROM groups").unwrap();
    site.cli(0, ADMIN, "contest erase l1 --yes");
    let has_trace = || site.user.shell(true, "cat tournoi.db tournoi.db-wal").contains("zoe.A@");
    assert!(has_trace());
    assert_has(&site.get(ADMIN, "/health")["warnings"], "not yet wholly removed");
    // Each try must add nothing to the log, which cannot shrink meanwhile.
    let log_bytes = site.user.read("tournoi.db-wal").len();
    std::thread::sleep(std::time::Duration::from_secs(5));
    assert_eq!(site.user.read("tournoi.db-wal").len(), log_bytes);
    drop(backup);
    eventually(|| (!has_trace()).then_some(()));
}
