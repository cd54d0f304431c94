//! Crashes, restarts and backups.

use std::io::{BufRead, Read};

use rustix::process::Signal;
use serde_json::{Value, json};

use super::site::{ADMIN, GOOD, LOOPS, Site, eventually, proc_file};
use crate::support::{User, assert_has, lowest, slow_to_compile};

#[track_caller]
fn stop_cleanly(site: &mut Site) {
    assert!(site.stop(Signal::TERM).success());
    let mut left: Vec<_> =
        site.user.path("").read_dir().unwrap().map(|file| file.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, ["server.log", "tournoi.db"]);
}

#[test]
fn acknowledged_hand_ins_survive_a_kill() {
    let mut site = Site::new();
    let groups: [_; 12] = site.contest("l1", json!({}));
    let acknowledged =
        groups.map(|group| site.upload(&group, "ia.py", format!("# {}\n{GOOD}", group.id)).json());
    site.stop(Signal::KILL);
    site.start_again(Some(ADMIN));
    for submission in acknowledged {
        let verdict = site.verdict(&submission);
        assert_eq!(
            json!([verdict["status"], verdict["digest"]]),
            json!(["ready", submission["digest"]])
        );
    }
}

#[test]
fn a_tournament_goes_on_after_a_kill_to_the_same_games() {
    let mut site = Site::with("--jobs 1");
    let [a, b] = site.contest("l1", json!({"games_per_pair": 400, "seed": 5}));
    site.hand_in(&a, "ia.py", format!("sum(range(200_000))\n{GOOD}"));
    site.hand_in(&b, "low.wasm", lowest());
    site.cli(0, ADMIN, "contest run l1");
    eventually(|| (site.get("", "/tournaments/1")["games_played"] != 0).then_some(()));
    site.stop(Signal::KILL);
    assert_eq!(site.user.json("standings")["complete"], false);

    site.start_again(Some(ADMIN));
    let resumed = eventually(|| {
        Some(site.get("", "/tournaments/1")).filter(|now| now["state"] == "finished")
    });
    assert_eq!(resumed["standings"], site.cli_json(ADMIN, "contest run l1 --wait")["standings"]);
}

#[test]
fn sigterm_stops_cleanly_and_judges_nothing_that_it_cut_short() {
    let mut site = Site::with("--check-budget 1h");
    site.start_endless_tournament("long");
    let [group] = site.contest("l1", json!({"move_time": "1h"}));
    site.hand_in(&group, "ia.py", GOOD);
    let looping = site.upload(&group, "ia.py", LOOPS).json();
    site.api(
        &group.token,
        "POST /contests/l1/tables",
        json!({"opponent": "ref:random", "seat": 1}),
    )
    .json();
    stop_cleanly(&mut site);

    site.start_again(Some(ADMIN));
    assert_eq!(site.get(ADMIN, &format!("/submissions/{}", looping["id"]))["status"], "checking");
    let tournament = site.get("", "/tournaments/1");
    assert_eq!(json!([tournament["state"], tournament["games_played"]]), json!(["running", 0]));
}

#[test]
fn sigterm_during_a_long_compilation_leaves_one_file_and_no_compiler() {
    let mut site = Site::new();
    let [group] = site.contest("l1", json!({"languages": ["other"], "compile_time": "10m"}));
    let slow = site.upload(&group, "slow.wasm", slow_to_compile()).json();
    let compiler = eventually(|| {
        site.children().into_iter().find(|&pid| {
            proc_file(pid, "cmdline").contains("__compile")
                && proc_file(pid, "status").contains("Seccomp:\t2")
        })
    });
    stop_cleanly(&mut site);
    eventually(|| proc_file(compiler, "cmdline").is_empty().then_some(()));

    site.start_again(Some(ADMIN));
    assert_eq!(site.get(ADMIN, &format!("/submissions/{}", slow["id"]))["status"], "checking");
}

#[test]
fn a_backup_made_while_serving_is_whole() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({}));
    site.hand_in(&group, "low.wasm", lowest());
    site.user.ok("backup copy.db");
    site.user.expect(2, "backup copy.db");
    assert_has(site.user.expect(1, "serve --listen 127.0.0.1:0").stderr, "another `tournoi serve`");

    let elsewhere = User::new();
    elsewhere.write("tournoi.db", site.user.read("copy.db"));
    let restored = Site::start(elsewhere, "", Some(ADMIN));
    assert_eq!(restored.api(&group.token, "GET /submissions/1/file", Value::Null).body, lowest());
}

#[test]
fn the_organisers_token_is_printed_once_and_lasts() {
    let mut site = Site::start(User::new(), "", None);
    let line = (&mut site.stdout)
        .lines()
        .map(Result::unwrap)
        .find(|line| line.contains("token is"))
        .unwrap();
    let token = line.rsplit(' ').next().unwrap();
    site.stop(Signal::TERM);
    site.start_again(None);
    assert_eq!(site.get(token, "/me")["role"], "organiser");
    site.stop(Signal::INT);
    let mut printed = String::new();
    site.stdout.read_to_string(&mut printed).unwrap();
    assert_eq!(printed, "");
    assert!(
        !site.log().contains(token)
            && !String::from_utf8_lossy(&site.user.read("tournoi.db")).contains(token)
    );
}
