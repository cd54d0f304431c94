//! Choosing the function that plays, and contests from before the present Python runtime.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::site::{ADMIN, GOOD, Site};
use crate::support::assert_has;

#[test]
fn a_group_with_no_ia_chooses_among_its_functions() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({}));
    let source = GOOD.replace("def ia(", "def show(jeu): pass\ndef stratégie(");
    let zip = [("src/jeu.py", &*source), ("src/old.py", "def other(board, seat, depth=3): pass")];
    let zip = zip.map(|(path, text)| (path.into(), text.into())).into();
    for (file, content, candidates) in [
        ("jeu.py", source.clone().into_bytes(), json!(["stratégie"])),
        (
            "jeu.zip",
            tournoi_kit::files::zipped("", &zip).unwrap(),
            json!(["src/jeu.py:stratégie", "src/old.py:other"]),
        ),
    ] {
        let rejected = site.hand_in(&group, file, content);
        assert_eq!((&rejected["accepted"], &rejected["candidates"]), (&json!(false), &candidates));
        let route = format!("POST /submissions/{}/function", rejected["id"]);
        let choose =
            |function: &Value| site.api(&group.token, &route, json!({"function": function}));
        choose(&json!("f(); x")).assert_refused(422, "bad-function");
        let chosen = site.verdict(&choose(&candidates[0]).json());
        assert_eq!((&chosen["status"], &chosen["function"]), (&json!("ready"), &candidates[0]));
    }
    site.user.write("jeu.py", source);
    site.cli(1, &group.token, "submit jeu.py:absent");
    assert_eq!(site.cli_json(&group.token, "submit jeu.py:stratégie")["status"], "ready");
}

/// The first generation's runtime cannot be built any more, so today's stands in for it.
const BACK_TO_FORMAT_3: &str = "
    DROP VIEW contest_tournaments;
    DROP TABLE challenges;
    DROP TABLE league_guests; DROP TABLE league_matches;
    DROP TABLE season_entrants;
    DROP TABLE seasons;
    ALTER TABLE contests DROP COLUMN has_frozen_table;
    ALTER TABLE groups DROP COLUMN boss;
    ALTER TABLE runs DROP COLUMN reveal;
    ALTER TABLE runs DROP COLUMN is_exhibition;
    DROP TABLE assistants;
    DROP TABLE changes;
    ALTER TABLE contests DROP COLUMN marking;
    ALTER TABLE submissions DROP COLUMN lateness;
    DROP TABLE matches;
    ALTER TABLE tournaments ADD COLUMN first_game_id INTEGER;
    ALTER TABLE tournaments ADD COLUMN game_count INTEGER;
    ALTER TABLE runs RENAME COLUMN stopped_because TO trouble;
    DROP TABLE erased_files;
    DROP TABLE erased_tournaments;
    DROP INDEX submissions_of_upload;
    DROP INDEX submissions_of_file;
    ALTER TABLE contests DROP COLUMN graded;
    ALTER TABLE server DROP COLUMN needs_compacting;
    DROP TABLE outputs;
    DROP INDEX unproven_submissions;
    ALTER TABLE games DROP COLUMN repeat_of;
    DROP TABLE python_runtimes;
    DROP TRIGGER note_replaced_file;
    DROP TABLE replaced_files;
    ALTER TABLE contests DROP COLUMN python_generation;
    ALTER TABLE submissions DROP COLUMN function;
    UPDATE contests SET terms = json_remove(terms, '$.limits.python_real_time');
    UPDATE submissions SET findings = json_remove(
        json_set(findings, '$.bot.fuel_per_second', 13000000000), '$.bot.generation', '$.candidates');
    PRAGMA user_version = 3";

/// The distinct fuel rates of a tournament's bots.
fn rates(site: &Site, tournament: u64) -> Vec<i64> {
    let db = rusqlite::Connection::open(site.user.path("tournoi.db")).unwrap();
    let query = "SELECT DISTINCT bot ->> 'fuel_per_second' FROM entrants WHERE tournament = ?";
    let mut rates = db.prepare(query).unwrap();
    rates.query_map([tournament as i64], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn a_contest_keeps_its_generation_until_its_organiser_moves_it() {
    let mut site = Site::new();
    let [early, late] = site.contest("l1", json!({"games_per_pair": 2}));
    site.hand_in(&early, "ia.py", GOOD);
    let current = site.get("", "/contests/l1")["python"].clone();
    site.stop(Signal::TERM);
    site.user.sql(BACK_TO_FORMAT_3);
    site.start_again(Some(ADMIN));

    let first = json!({"generation": 1, "fuel_per_second": 13_000_000_000_u64, "outdated": true});
    assert_eq!(site.get("", "/contests/l1")["python"], first);
    assert_has(site.page("", "/c/l1/rules"), "Generation 1");
    assert_has(site.cli(0, ADMIN, "contest status l1").stderr, "contest upgrade-python");
    site.hand_in(&late, "ia.py", GOOD);
    let needs_numpy = site.hand_in(&late, "ia.py", format!("import numpy.linalg\n{GOOD}"));
    assert_eq!(needs_numpy["status"], "rejected");
    site.cli(0, ADMIN, "contest run l1 --wait");
    assert_eq!(rates(&site, 1), [first["fuel_per_second"].as_i64().unwrap()]);

    let sibling =
        [("src/ia.py", format!("import lib.tools\n{GOOD}")), ("lib/tools.py", "x = 1".into())];
    let sibling = sibling.map(|(path, text)| (path.into(), text.into())).into();
    let needs_sibling =
        site.hand_in(&early, "ia.zip", tournoi_kit::files::zipped("", &sibling).unwrap());
    assert_eq!(needs_sibling["status"], "rejected");

    site.cli(0, ADMIN, "contest upgrade-python l1");
    assert_eq!(site.verdict(&needs_sibling)["status"], "ready");
    assert_eq!(site.get("", "/contests/l1")["python"], current);
    assert_eq!(site.verdict(&needs_numpy)["status"], "ready");
    let dispute = json!({"group": late.id, "reason": "numpy"});
    let mixed = site.api(ADMIN, "POST /tournaments/1/disputes", dispute);
    mixed.assert_refused(409, "python-has-changed");
    site.cli(0, ADMIN, "contest run l1 --wait");
    assert_eq!(rates(&site, 2), [current["fuel_per_second"].as_i64().unwrap()]);
    for tournament in [1, 2] {
        assert_eq!(site.user.json(&format!("verify --tournament {tournament}"))["verified"], 2);
    }

    site.cli(0, ADMIN, "contest erase l1 --yes");
    let db = rusqlite::Connection::open(site.user.path("tournoi.db")).unwrap();
    let left =
        "SELECT count(*) FROM blobs WHERE digest NOT IN (SELECT digest FROM python_runtimes)";
    assert_eq!(db.query_row(left, [], |row| row.get(0)), Ok(0));
}
