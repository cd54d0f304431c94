use std::time::Duration;

use futures_util::StreamExt;
use rustix::process::{Signal, kill_process};
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use tournoi_games::Random;

use super::{class, lab, plain_games, served_games};
use crate::server::league::at_rest;
use crate::server::site::{ADMIN, Site, children_of, eventually};

#[derive(Clone, Copy, Debug)]
enum Fault {
    Worker,
    PlayingProcess,
    Server,
    Nats,
    NatsAndItsData,
}

/// A server, NATS and two workers. A third of the batches and results are delivered twice.
struct Lab {
    site: Site,
    nats: lab::Nats,
    workers: [lab::Worker; 2],
    seed: u64,
    random: Random,
    /// Those that are still to strike.
    faults: Vec<Fault>,
    _repeater: Runtime,
}

impl Lab {
    fn new(seed: u64, jobs: u32, terms: Value) -> Self {
        let seed = std::env::var("CHAOS_SEED").map_or(seed, |seed| seed.parse().unwrap());
        let nats = lab::Nats::new();
        let site = Site::with(&format!("--jobs {jobs} --nats {}", nats.url()));
        let workers = [0; 2].map(|_| lab::Worker::new(&format!("--nats {}", nats.url())));
        class(&site, terms);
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
        let faults = vec![
            Worker,
            Worker,
            PlayingProcess,
            PlayingProcess,
            Server,
            Server,
            Nats,
            NatsAndItsData,
        ];
        Self { site, nats, workers, seed, random: Random::new(seed), faults, _repeater: runtime }
    }

    /// However fast this machine is, each fault strikes work that is going on. `progress` is `None`
    /// once that has ended.
    fn strike_during(&mut self, progress: impl Fn(&Site) -> Option<Value>) {
        while !self.faults.is_empty() {
            let before = progress(&self.site);
            eventually(|| (before.is_none() || progress(&self.site) != before).then_some(()));
            std::thread::sleep(Duration::from_millis(self.random.below(100) as u64));
            if progress(&self.site).is_none() {
                break;
            }
            self.strike();
        }
    }

    fn strike(&mut self) {
        let Self { site, nats, random, faults, .. } = self;
        let fault = faults.swap_remove(random.below(faults.len()));
        let worker = &mut self.workers[random.below(2)];
        match fault {
            Fault::Worker => worker.restart(),
            Fault::PlayingProcess => children_of(&worker.child)
                .into_iter()
                .chain(site.children())
                .for_each(|pid| _ = kill_process(pid, Signal::KILL)),
            Fault::Server => {
                site.stop(Signal::KILL);
                site.start_again(Some(ADMIN));
            }
            Fault::Nats | Fault::NatsAndItsData => {
                nats.kill();
                if matches!(fault, Fault::NatsAndItsData) {
                    std::fs::remove_dir_all(nats.owner.path("data")).unwrap();
                }
                nats.start();
            }
        }
    }
}

fn survives_faults(seed: u64, jobs: u32, terms: Value, flags: &str) {
    let mut lab = Lab::new(seed, jobs, terms);
    let expected = plain_games(&lab.site, flags);
    while !lab.faults.is_empty() {
        let id = lab.site.cli_json(ADMIN, "contest run l1")["tournament"].clone();
        lab.strike_during(|site| {
            let now = site.get(ADMIN, &format!("/tournaments/{id}"));
            (now["state"] == "running").then(|| now["games_played"].clone())
        });
        assert!(served_games(&lab.site) == expected, "seed {}", lab.seed);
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
fn nor_do_they_in_a_knockout_with_learning_and_a_server_that_plays_too() {
    survives_faults(
        2,
        1,
        json!({"games_per_pair": 1000, "learning": true, "schedule": "knockout"}),
        "--games 1000 --learning --schedule knockout",
    );
}

#[test]
fn nor_do_they_cost_a_league_a_game_or_count_one_twice() {
    let mut lab = Lab::new(3, 0, json!({"league": true}));
    let table = |site: &Site| site.get(ADMIN, "/contests/l1/league");
    while !lab.faults.is_empty() {
        lab.site.cli(0, ADMIN, "submit b.py --contest l1 --group B");
        lab.strike_during(|site| {
            Some(table(site))
                .filter(|now| now["state"] != "resting")
                .map(|now| now["league"].clone())
        });
    }
    let rested = at_rest(&lab.site);
    let user = &lab.site.user;
    let games = user.list("games");
    assert_eq!(
        (user.json("verify")["verified"].clone(), user.list("forfeits")),
        (json!(games.len()), vec![])
    );
    for row in rested["league"].as_array().unwrap().iter().filter(|row| row["bot"] == "B") {
        let name = json!(format!("B v{}", row["version"]));
        let played =
            games.iter().filter(|game| game["players"].as_array().unwrap().contains(&name));
        assert!(
            row["games"] == played.count() && row["games"].as_u64() > Some(10),
            "seed {}",
            lab.seed
        );
    }
}
