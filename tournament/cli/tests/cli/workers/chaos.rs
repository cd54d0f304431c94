use std::time::Duration;

use futures_util::StreamExt;
use rustix::process::{Signal, kill_process};
use serde_json::json;
use tournoi_games::Random;

use super::lab;
use super::{class, plain_games, served_games, state};
use crate::server::site::{ADMIN, Site, children_of, eventually};

#[derive(Clone, Copy, Debug)]
enum Fault {
    Worker,
    PlayingProcess,
    Server,
    Nats,
    NatsAndItsData,
}

fn survives_faults(seed: u64, jobs: u32, terms: serde_json::Value, flags: &str) {
    let seed = std::env::var("CHAOS_SEED").map_or(seed, |seed| seed.parse().unwrap());
    let mut nats = lab::Nats::new();
    let mut site = Site::with(&format!("--jobs {jobs} --nats {}", nats.url()));
    let mut workers = [0; 2].map(|_| lab::Worker::new(&format!("--nats {}", nats.url())));
    class(&site, terms);
    let expected = plain_games(&site, flags);

    let (runtime, client) = nats.client();
    for subject in ["tournoi.batches", "tournoi.results"] {
        let (client, mut random) = (client.clone(), Random::new(seed));
        runtime.spawn(async move {
            let mut messages = client.subscribe(subject).await.unwrap();
            while let Some(message) = messages.next().await {
                if random.below(3) == 0 {
                    let _ = client.publish(subject, message.payload).await;
                }
            }
        });
    }

    use Fault::*;
    let (mut faults, mut random) = (
        vec![Worker, Worker, PlayingProcess, PlayingProcess, Server, Server, Nats, NatsAndItsData],
        Random::new(seed),
    );
    // However fast this machine is, each fault strikes a running tournament.
    while !faults.is_empty() {
        let id = site.cli_json(ADMIN, "contest run l1")["tournament"].clone();
        let played =
            |site: &Site| site.get(ADMIN, &format!("/tournaments/{id}"))["games_played"].clone();
        while !faults.is_empty() {
            let before = played(&site);
            eventually(|| (played(&site) != before || state(&site) != "running").then_some(()));
            std::thread::sleep(Duration::from_millis(random.below(100) as u64));
            if state(&site) != "running" {
                break;
            }
            let (fault, worker) =
                (faults.swap_remove(random.below(faults.len())), &mut workers[random.below(2)]);
            match fault {
                Worker => worker.restart(),
                PlayingProcess => children_of(&worker.child)
                    .into_iter()
                    .chain(site.children())
                    .for_each(|pid| _ = kill_process(pid, Signal::KILL)),
                Server => {
                    site.stop(Signal::KILL);
                    site.start_again(Some(ADMIN));
                }
                Nats | NatsAndItsData => {
                    nats.kill();
                    if matches!(fault, NatsAndItsData) {
                        std::fs::remove_dir_all(nats.owner.path("data")).unwrap();
                    }
                    nats.start();
                }
            }
        }
        assert!(served_games(&site) == expected, "seed {seed}");
    }
}

#[test]
fn kills_and_repeated_deliveries_change_no_game() {
    survives_faults(
        1,
        0,
        json!({"games_per_pair": 200, "openings": 2}),
        "--games 200 --openings 2",
    );
}

#[test]
fn nor_do_they_with_learning_and_a_server_that_plays_too() {
    survives_faults(
        2,
        1,
        json!({"games_per_pair": 1000, "learning": true}),
        "--games 1000 --learning",
    );
}
