//! Older databases, whose tournaments were ranges of ids, get their matches.

use std::process::Stdio;

use rusqlite::Connection;
use serde_json::Value;

use crate::released::{contains, user};
use crate::support::User;

fn number(user: &User, file: &str, query: &str) -> i64 {
    Connection::open(user.path(file)).unwrap().query_row(query, [], |row| row.get(0)).unwrap()
}

/// The third tournament of `format-6.db` stopped in its second Swiss round.
fn assert_finished_as_released(user: &User, tournaments: &[&str]) {
    let then: Value = serde_json::from_slice(&user.read("format-6.json")).unwrap();
    for id in tournaments {
        let flags = format!("--tournament {id} --db format-6.db");
        for command in ["standings", "games"] {
            assert!(
                contains(&user.json(&format!("{command} {flags}")), &then[id][command]),
                "{id}"
            );
        }
        user.ok(&format!("verify {flags}"));
    }
}

#[test]
fn each_schedule_reads_with_no_change_to_the_file_and_then_migrates_and_resumes() {
    let user = user();
    let before = user.read("format-6.db");
    assert_finished_as_released(&user, &["1", "2"]);
    assert!(user.read("format-6.db") == before);
    user.ok("run --resume --db format-6.db");
    assert_finished_as_released(&user, &["1", "2", "3"]);
}

#[test]
fn every_game_of_every_released_format_is_in_its_match_and_verifies() {
    let user = user();
    for file in ["format-1.db", "format-2.db", "format-3.db"] {
        let games = number(&user, file, "SELECT count(*) FROM games");
        drop(tournoi_store::Store::create(&user.path(file)).unwrap());
        let in_matches = "SELECT count(*) FROM matches JOIN games USING (tournament)
            WHERE id >= first_game AND id < first_game + game_count
            AND entrants IN (players, json_array(players ->> 1, players ->> 0))";
        assert_eq!(number(&user, file, in_matches), games, "{file}");
        assert_eq!(number(&user, file, "SELECT count(*) FROM pragma_foreign_key_check"), 0);
        for id in 1..=number(&user, file, "SELECT max(id) FROM tournaments") {
            let verdict = user.json(&format!("verify --tournament {id} --db {file}"));
            assert_eq!(verdict["ok"], true, "{file} {id}");
        }
    }
}

#[test]
fn a_migration_that_is_killed_leaves_the_old_file_sound() {
    let user = user();
    let file = "format-6.db";
    // Listing this tournament's matches outgrows SQLite's cache, so the file itself is written to.
    Connection::open(user.path(file)).unwrap().execute_batch(
        "INSERT INTO tournaments SELECT 4, created_at, json_set(settings, '$.pairing', 'round-robin'),
             engine, 1000, 4 * 700 * 699 / 2 FROM tournaments WHERE id = 3;
         WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 699)
         INSERT INTO entrants SELECT 4, n, 'bot' || n, origin, bot FROM numbers, entrants
             WHERE tournament = 3 AND number = 0",
    ).unwrap();
    let size = || user.path(file).metadata().unwrap().len();
    let before = size();
    let resume = "run --resume --tournament 3 --db format-6.db";
    let mut migrating =
        user.command(resume).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while size() == before {
        assert_eq!(migrating.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    migrating.kill().unwrap();
    migrating.wait().unwrap();

    assert_eq!(number(&user, file, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    assert_eq!(number(&user, file, "PRAGMA user_version"), 6);
    assert_eq!(size(), before);
    user.ok(resume);
    // Its last round's ids come after the fourth tournament's, so only the standings are compared.
    let then: Value = serde_json::from_slice(&user.read("format-6.json")).unwrap();
    let flags = "--tournament 3 --db format-6.db";
    assert!(contains(&user.json(&format!("standings {flags}")), &then["3"]["standings"]));
    user.ok(&format!("verify {flags}"));
}
