use std::time::Duration;

use futures_util::StreamExt;
use rustix::process::Signal;
use serde_json::{Value, json};

use super::lab::{Nats, Worker};
use super::{class, plain_games, served_games, state, without_ids};
use crate::plugins::importing::{CAREFUL, hog_with_class};
use crate::plugins::{ANY, game};
use crate::seats::GIVES_UP;
use crate::server::site::{ADMIN, Site, eventually};
use crate::support::{User, assert_has, component, lowest};

fn lab() -> (Nats, Site, String) {
    let nats = Nats::new();
    let flag = format!("--nats {}", nats.url());
    let site = Site::with(&format!("--jobs 0 {flag}"));
    (nats, site, flag)
}

fn wait_for_worker(site: &Site, is_wanted: impl Fn(&Value) -> bool) -> Value {
    eventually(|| {
        site.get(ADMIN, "/workers")["workers"]
            .as_array()
            .unwrap()
            .iter()
            .find(|worker| is_wanted(worker))
            .cloned()
    })
}

#[test]
fn a_worker_plays_tables_of_four_as_run_does() {
    let (_nats, site, flag) = lab();
    let groups = site.contest::<3>("l1", json!({"game": "catan", "games_per_pair": 1, "seed": 5}));
    let bots = [("a.py", ANY.into()), ("b.py", GIVES_UP.into()), ("c.wasm", lowest())];
    for (group, (file, bot)) in groups.iter().zip(bots) {
        site.user.write(file, &bot);
        site.hand_in(group, file, bot);
    }
    let _worker = Worker::new(&flag);
    site.cli(0, ADMIN, "contest run l1 --wait");
    let served = without_ids(site.user.list("games"));
    assert_eq!((served.len(), &served), (4, &plain_games(&site, "--game catan --games 1")));
}

#[test]
fn a_swiss_tournament_waits_for_a_worker_and_plays_as_run_does() {
    let (_nats, site, flag) = lab();
    class(&site, json!({"schedule": "swiss"}));
    site.cli(0, ADMIN, "contest run l1");
    eventually(|| (site.get(ADMIN, "/workers")["games_left"] == 10).then_some(()));
    assert_has(site.page(ADMIN, "/c/l1/workers"), "No worker is connected");

    let _worker = Worker::new(&format!("{flag} --name '<b>lab-1'"));
    assert_eq!(served_games(&site), plain_games(&site, "--schedule swiss"));
    wait_for_worker(&site, |worker| worker["games_played"] == 10);
    assert_has(site.cli(0, ADMIN, "contest workers").stdout, "<b>lab-1");
    assert_has(site.page(ADMIN, "/c/l1/workers"), "&#60;b&#62;lab-1");
}

#[test]
fn a_plugin_and_results_too_large_for_one_message_cross_nats() {
    let (_nats, site, flag) = lab();
    let _worker = Worker::new(&flag);
    let plugin = site
        .send_as(ADMIN, "POST", "/api/v1/plugins", "application/octet-stream", &game("pig"))
        .json();
    let [a, b] = site.contest("l1", json!({"plugin": plugin["digest"], "games_per_pair": 40}));
    site.hand_in(&a, "ia.py", ANY);
    site.hand_in(&b, "ia.py", "def ia(jeu, joueur):\n    print('\\1' * 70_000)\n");
    served_after_start(&site);
    assert_eq!(site.user.json("verify")["verified"], 40);
    assert!(
        site.user.list("forfeits").iter().all(|log| log["output"].as_str().unwrap().len() > 60_000)
    );
}

#[test]
fn a_games_class_reaches_the_starter_and_a_lone_file_on_a_worker() {
    let (_nats, site, flag) = lab();
    let _worker = Worker::new(&flag);
    let wasm = hog_with_class();
    let plugin = site.send_as(ADMIN, "POST", "/api/v1/plugins", "application/octet-stream", &wasm);
    let terms = json!({"plugin": plugin.json()["digest"], "seats": 5, "games_per_pair": 1});
    for group in site.contest::<2>("l1", terms) {
        assert_eq!(site.hand_in(&group, "ia1.py", CAREFUL)["accepted"], true);
    }
    assert_eq!(served_after_start(&site).len(), 5);
    assert!(site.user.list("forfeits").is_empty());

    let starter = site.send("GET", "/api/v1/contests/l1/starters/python", &[], &[]).unzip();
    let read = |file| &starter.iter().find(|(name, _)| name.ends_with(file)).unwrap().1;
    assert_has(String::from_utf8_lossy(read("/game.py")), "class Hog");
    assert_has(String::from_utf8_lossy(read("/tournoi_game.py")), "SEATS = 5");
}

fn served_after_start(site: &Site) -> Vec<Value> {
    site.cli(0, ADMIN, "contest run l1");
    served_games(site)
}

#[test]
fn a_worker_caches_files_and_fetches_damaged_ones_again() {
    let ((_nats, site, flag), cache) = (lab(), tempfile::tempdir().unwrap());
    let mut worker = Worker::with_cache(&flag, cache.path().to_owned());
    let [a, b] = site.contest("l1", json!({"seed": 1}));
    site.hand_in(&a, "a.wasm", lowest());
    site.hand_in(&b, "b.wasm", component("", "i32.const 1"));
    let games = served_after_start(&site);

    let entries: Vec<_> = cache
        .path()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .map(|path| (std::fs::read(&path).unwrap(), path))
        .collect();
    assert_eq!(entries.len(), 4);
    for (sound, path) in &entries {
        std::fs::write(path, [&sound[..100], b"damage", &sound[106..]].concat()).unwrap();
    }
    worker.restart();
    assert_eq!(served_after_start(&site), games);
    assert!(entries.iter().all(|(sound, path)| std::fs::read(path).unwrap() == *sound));
}

#[test]
fn a_long_game_stays_with_its_worker_who_drains_and_then_quits() {
    let (_nats, site, flag) = lab();
    let mut worker = Worker::new(&flag);
    site.start_endless_tournament("l1");
    // Longer than NATS waits for a silent worker.
    wait_for_worker(&site, |worker| worker["playing"][0]["seconds"].as_u64() > Some(9));
    let mut other = Worker::new(&format!("{flag} --name other"));
    let busy =
        wait_for_worker(&site, |worker| worker["name"] == "other" && worker["state"] == "playing");
    assert_eq!(busy["playing"][0]["game_id"], 2);

    worker.signal(Signal::INT);
    wait_for_worker(&site, |worker| {
        worker["state"] == "draining" && worker["playing"][0]["game_id"] == 1
    });
    worker.signal(Signal::INT);
    assert_eq!(worker.child.wait().unwrap().code(), Some(1));

    site.cli(0, ADMIN, "contest cancel l1");
    other.signal(Signal::TERM);
    assert!(other.child.wait().unwrap().success());
    assert_eq!(site.get(ADMIN, "/tournaments/1")["games_played"], 0);
}

#[test]
fn a_draining_worker_hands_in_its_games_and_the_rest_have_an_eta() {
    let (_nats, site, flag) = lab();
    let mut worker = Worker::new(&flag);
    let groups: [_; 2] = site.contest("l1", json!({"move_time": "1ms", "games_per_pair": 1000}));
    groups.iter().for_each(|group| {
        drop(site.hand_in(group, "a.wasm", component("", "(loop (br 0)) unreachable")))
    });
    site.cli(0, ADMIN, "contest set l1 --move-time 3s");
    site.cli(0, ADMIN, "contest run l1");
    let playing =
        wait_for_worker(&site, |worker| worker["state"] == "playing")["playing"][0]["game_id"]
            .clone();
    worker.signal(Signal::INT);
    assert!(worker.child.wait().unwrap().success());
    eventually(|| {
        (site.api("", &format!("GET /games/{playing}"), Value::Null).status == 200).then_some(())
    });
    assert!(site.get(ADMIN, "/workers")["eta_seconds"].as_u64() > Some(0));
}

#[test]
fn work_from_another_version_is_refused() {
    let (nats, site, flag) = lab();
    let (worker, (runtime, client)) = (Worker::new(&flag), nats.client());
    let mut batches = runtime.block_on(client.subscribe("tournoi.batches")).unwrap();
    runtime.block_on(client.flush()).unwrap();
    class(&site, json!({"games_per_pair": 1}));
    served_after_start(&site);
    let answer: Value = runtime.block_on(async {
        let mut batch: Value =
            serde_json::from_slice(&batches.next().await.unwrap().payload).unwrap();
        batch["version"] = json!("tournoi 9");
        let mut results = client.subscribe("tournoi.results").await.unwrap();
        client.publish("tournoi.batches", batch.to_string().into()).await.unwrap();
        client
            .publish(
                "tournoi.server",
                json!({"version": "tournoi 9", "sessions": []}).to_string().into(),
            )
            .await
            .unwrap();
        serde_json::from_slice(
            &tokio::time::timeout(Duration::from_secs(300), results.next())
                .await
                .unwrap()
                .unwrap()
                .payload,
        )
        .unwrap()
    });
    assert_eq!(answer["records"], json!([]));
    let why: tournoi_base::Message =
        serde_json::from_value(answer["ending"]["Failed"].clone()).unwrap();
    assert_has(why.english(), "it refuses work from tournoi 9");
    eventually(|| worker.log().contains("refusing the server's work").then_some(()));
}

#[test]
fn a_batch_that_outlives_several_workers_is_set_aside() {
    let (_nats, site, flag) = lab();
    let groups: [_; 2] = site.contest("l1", json!({"move_time": "1ms", "games_per_pair": 1}));
    groups.iter().for_each(|group| {
        drop(site.hand_in(group, "a.wasm", component("", "(loop (br 0)) unreachable")))
    });
    site.allow_an_hour_a_move("l1");
    site.cli(0, ADMIN, "contest run l1");
    // Quitting hands the batch back at once, where a kill would take NATS seconds to notice.
    let mut lost = 0;
    while state(&site) == "running" {
        let name = json!(format!("w{lost}"));
        let mut worker = Worker::new(&format!("{flag} --name {name}"));
        let has = |state: &str| {
            site.get(ADMIN, "/workers")["workers"]
                .as_array()
                .unwrap()
                .iter()
                .any(|one| one["name"] == name && one["state"] == state)
        };
        eventually(|| (has("playing") || state(&site) != "running").then_some(()));
        worker.signal(Signal::INT);
        worker.signal(Signal::TERM);
        worker.child.wait().unwrap();
        lost += 1;
    }
    assert!(lost > 3);
    assert_has(
        &site.get(ADMIN, "/tournaments/1")["set_aside"][0]["reason"],
        "whole workers kept going silent",
    );
}

#[test]
fn mistakes_in_the_flags_are_named() {
    let user = User::new();
    assert_has(user.expect(2, "serve --jobs 0").stderr, "nobody would play");
    assert_has(user.expect(2, "worker").stderr, "needs --nats");
    assert_has(user.expect(2, "worker --nats http://a:secret@127.0.0.1").stderr, "such as nats://");
    let plain = Nats::with(User::new(), "");
    assert_has(
        user.expect(2, &format!("worker --nats {} --nats-creds none", plain.url())).stderr,
        "cannot read none",
    );
    assert_has(
        user.expect(1, &format!("serve --listen 127.0.0.1:0 --nats {}", plain.url())).stderr,
        "--jetstream",
    );
}

#[test]
fn a_worker_of_another_version_is_named_as_the_reason_that_nothing_is_played() {
    let (nats, site, _) = lab();
    let (runtime, client) = nats.client();
    let [_, _] = site.contest("l1", json!({}));
    let view = json!({"name": "old", "version": "tournoi 9", "state": "refusing", "jobs": 4, "games_played": 0, "playing": []});
    let beat = json!({"id": 1, "view": view, "is_leaving": false}).to_string();
    eventually(|| {
        runtime.block_on(client.publish("tournoi.workers", beat.clone().into())).unwrap();
        site.cli(0, ADMIN, "contest status l1").stderr.contains("version (tournoi 9)").then_some(())
    });
}
