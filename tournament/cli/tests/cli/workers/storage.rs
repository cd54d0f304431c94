//! A store that cannot be written for a while.

use serde_json::json;

use super::{class, plain_games, served_games};
use crate::server::site::{ADMIN, Site, eventually};
use crate::support::{User, assert_has, lowest};

#[test]
fn a_run_that_fills_its_disk_resumes_to_the_same_games() {
    let user = User::new();
    user.write("a.wasm", lowest());
    let run = "run a.wasm ref:random --games 5000 --seed 1";
    user.ok(&format!("{run} --db plain.db"));
    // No file may then grow past 1 MB or so.
    let line = format!(
        "trap '' XFSZ; ulimit -f 2000; TOURNOI_CACHE={:?} exec {:?} {run} --jobs 1",
        user.cache,
        env!("CARGO_BIN_EXE_tournoi")
    );
    assert_has(user.shell(false, &line), "no bot forfeits for it");
    assert_eq!(user.json("standings")["complete"], false);
    user.ok("run --resume");
    assert!(user.list("games") == user.list("games --db plain.db"));
}

#[test]
fn a_server_holds_its_results_while_the_store_is_full_or_locked() {
    let site = Site::new();
    class(&site, json!({"games_per_pair": 40}));
    site.user.sql("CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'database or disk is full'); END");
    site.cli(0, ADMIN, "contest run l1");
    let trouble = || site.get(ADMIN, "/tournaments/1")["trouble"].clone();
    assert_has(eventually(|| Some(trouble()).filter(|why| why.is_string())), "disk is full");

    let other = rusqlite::Connection::open(site.user.path("tournoi.db")).unwrap();
    other.busy_timeout(std::time::Duration::from_secs(60)).unwrap();
    other.execute_batch("BEGIN IMMEDIATE; DROP TRIGGER full").unwrap();
    let expected = plain_games(&site, "--games 40");
    assert_eq!(site.get("", "/tournaments/1")["games_played"], 0);
    other.execute_batch("COMMIT").unwrap();
    assert!(served_games(&site) == expected);
    assert!(trouble().is_null());
}
