//! The server's own playing processes.

use std::fs;

use rustix::process::{Signal, kill_process};
use serde_json::json;

use super::{class, plain_games, served_games, state};
use crate::server::site::{ADMIN, Site, eventually, proc_file};
use crate::support::{User, assert_has, component, lowest, root, slow_to_compile};

fn kill_children(site: &Site) {
    site.children().into_iter().for_each(|pid| _ = kill_process(pid, Signal::KILL));
}

#[test]
fn bots_play_in_processes_that_are_confined_and_hold_no_token_or_database() {
    let mut site = Site::with("--jobs 1");
    site.start_endless_tournament("l1");
    site.api(ADMIN, "POST /contests/l1/tables", json!({"opponent": "ref:random", "seat": 1}))
        .json();
    // A compiler may come and go.
    let players = eventually(|| {
        let players: Vec<_> = site
            .children()
            .into_iter()
            .filter(|pid| proc_file(*pid, "cmdline").contains("__play"))
            .collect();
        (players.len() >= 2
            && players.iter().all(|pid| proc_file(*pid, "status").contains("Seccomp:\t2")))
        .then_some(players)
    });
    let folders: Vec<_> = players.iter().map(|pid| format!("/proc/{}", pid.as_raw_pid())).collect();
    for folder in &folders {
        assert_eq!(fs::read(format!("{folder}/environ")).unwrap(), b"TOKIO_WORKER_THREADS=1\0");
        for file in fs::read_dir(format!("{folder}/fd"))
            .unwrap()
            .flat_map(|entry| fs::read_link(entry.unwrap().path()))
        {
            assert!(
                ["pipe:", "memfd:", "pagemap", "server.log", "/dev/null", "anon_inode:", "socket:"]
                    .iter()
                    .any(|kind| file.to_string_lossy().contains(kind)),
                "{file:?}"
            );
        }
    }
    site.stop(Signal::KILL);
    eventually(|| {
        folders.iter().all(|folder| fs::read_link(format!("{folder}/exe")).is_err()).then_some(())
    });
}

#[test]
fn confinement_changes_no_verdict_of_any_kind_of_bot() {
    let rust = [
        "allocates",
        "calls_host",
        "chatty",
        "exits",
        "panics",
        "recurses",
        "sleeps",
        "snoops",
        "watches_clocks",
    ];
    let python = [
        "cases/ia_loops",
        "cases/ia_asks",
        "habits/ia_clocks",
        "habits/ia_scratch_files",
        "habits/ia_numpy_inside",
    ];
    let site = Site::start(User::with_bots(&rust), "--check-budget 200ms", Some(ADMIN));
    let mut bots = rust.map(|name| format!("{name}.wasm")).to_vec();
    for (index, path) in python.iter().enumerate() {
        bots.push(format!("p{index}.py"));
        site.user.write(
            &format!("p{index}.py"),
            fs::read(root().join(format!("tournament/cli/tests/{path}.py"))).unwrap(),
        );
    }
    site.user.write("low.wasm", lowest());
    bots.insert(0, "low.wasm".to_owned());
    for fuel in [true, false] {
        let terms = json!({"schedule": "gauntlet", "games_per_pair": 2, "move_time": "50ms", "seed": 1, "fuel": fuel});
        let groups: [_; 15] = site.contest(&fuel.to_string(), terms);
        groups
            .iter()
            .zip(&bots)
            .for_each(|(group, bot)| drop(site.upload(group, bot, site.user.read(bot)).json()));
        site.cli(0, ADMIN, &format!("contest run {fuel}"));
        eventually(|| {
            (site.get(ADMIN, &format!("/contests/{fuel}"))["latest"]["state"] == "finished")
                .then_some(())
        });
    }
    assert_eq!(site.user.json("verify --tournament 1")["verified"], 28);
    assert!(!site.log().contains("process"), "{}", site.log());
}

#[test]
fn the_games_of_a_process_that_dies_are_played_again() {
    let site = Site::new();
    class(&site, json!({"games_per_pair": 150}));
    site.cli(0, ADMIN, "contest run l1");
    for _ in 0..3 {
        let left = || site.get(ADMIN, "/workers")["games_left"].clone();
        let before = left();
        eventually(|| {
            (left() != before || state(&site) != "running").then(|| kill_children(&site))
        });
    }
    assert!(served_games(&site) == plain_games(&site, "--games 150"));
    assert_has(site.log(), "no bot forfeits for it");
}

#[test]
fn a_game_that_keeps_killing_its_process_is_set_aside_and_is_no_forfeit() {
    let mut site = Site::with("--jobs 1");
    let [a, b] = site.contest("l1", json!({"move_time": "1ms", "games_per_pair": 2}));
    // It loops only when it moves first.
    site.hand_in(
        &a,
        "a.wasm",
        component("", "(loop (br_if 0 (i32.eq (local.get 2) (i32.const 1)))) (call $lowest)"),
    );
    site.hand_in(&b, "b.wasm", lowest());
    site.allow_an_hour_a_move("l1");
    site.cli(0, ADMIN, "contest run l1");
    let set_aside = |site: &Site| site.get(ADMIN, "/tournaments/1")["set_aside"].clone();
    while set_aside(&site) == json!([]) {
        std::thread::sleep(std::time::Duration::from_millis(200));
        if site.get(ADMIN, "/workers")["workers"][0]["playing"][0]["game_id"] == 1 {
            kill_children(&site);
        }
    }
    eventually(|| (state(&site) == "stopped").then_some(()));
    site.stop(Signal::TERM);
    site.start_again(Some(ADMIN));

    let public = site.get("", "/tournaments/1");
    assert_eq!(
        json!([public["complete"], public["games_played"], public["set_aside"]]),
        json!([false, 1, []])
    );
    assert!(site.user.list("forfeits").is_empty());
    assert_has(site.page("", "/c/l1"), "standings are incomplete");
    assert_has(site.page(ADMIN, "/c/l1"), "its process died 5 times");
    assert_has(site.cli(0, ADMIN, "contest status l1").stderr, "game 1 (A against B) is set aside");

    site.cli(0, ADMIN, "contest resume l1");
    eventually(|| {
        (site.get(ADMIN, "/workers")["workers"][0]["playing"][0]["game_id"] == 1).then_some(())
    });
    assert_eq!(set_aside(&site), json!([]));
}

#[test]
fn a_component_that_is_slow_to_compile_is_rejected_and_holds_nobody_up() {
    let site = Site::new();
    let [a, b] = site.contest("l1", json!({"compile_time": "1s"}));
    let slow = site.upload(&a, "slow.wasm", slow_to_compile()).json();
    assert_eq!(site.hand_in(&b, "b.wasm", lowest())["status"], "ready");
    assert_has(&site.verdict(&slow)["failure"]["reason"], "more than 1 s of processor time");
}

#[test]
fn a_check_whose_process_keeps_dying_is_given_up_and_makes_nobody_forfeit() {
    let site = Site::with("--check-budget 1h");
    let [a, b] = site.contest("l1", json!({"move_time": "1h", "languages": ["other"]}));
    site.hand_in(&b, "b.wasm", lowest());
    site.upload(&a, "a.wasm", component("", "(loop (br 0)) unreachable")).json();
    let kill_until = |is_reached: fn(&serde_json::Value) -> bool| {
        eventually(|| {
            kill_children(&site);
            Some(site.get(ADMIN, "/submissions/2")).filter(is_reached)
        })
    };

    kill_until(|one| one["trouble"].is_string());
    assert_has(
        site.cli(1, ADMIN, "contest run l1 --at-once").stderr,
        "\u{201c}A\u{201d} would forfeit",
    );
    site.cli(0, ADMIN, "contest run l1");
    assert_has(site.cli(0, ADMIN, "contest status l1").stderr, "waits for version 1 of \"A\"");

    assert_eq!(kill_until(|one| one["check_given_up"] == true)["accepted"], true);
    eventually(|| (site.get("", "/contests/l1")["latest"]["id"] == 1).then_some(()));
    assert_eq!(site.get("", "/tournaments/1")["lineup"][0]["version"], 1);
}
