use std::time::Duration;

use anyhow::Result;
use indicatif::HumanDuration;
use tournoi_base::{Locale, Message, message};
use tournoi_views::api::server::Workers;
use tournoi_views::estimate::about;
use tournoi_views::names;
use tournoi_views::spreadsheet::Cell;
use tournoi_views::worker::{WorkerState, WorkerView};

use crate::output::{TableFormat, note, print_rows, warn};
use crate::remote::Client;

pub fn run(client: &Client, format: TableFormat) -> Result<()> {
    let all: Workers = client.get("/workers")?;
    let header = ["worker", "state", "jobs", "games", "note"];
    print_rows(format, &all, &header, all.workers.iter().map(row))?;
    let games = all.depth.games_left;
    let queue = match all.depth.eta_seconds {
        Some(seconds) => message!("queue-games-and-time", games = games, time = time_left(seconds)),
        None => message!("queue-games", games = games),
    };
    note(format!("\n{queue}"));
    if let Some(why) = &all.trouble {
        warn(message!("queue-without-nats", why = why));
    }
    Ok(())
}

fn time_left(seconds: u64) -> Message {
    match Locale::of_process() {
        // It spells its units out, and knows only English.
        Locale::English => Message::verbatim(HumanDuration(Duration::from_secs(seconds))),
        Locale::French => about(seconds),
    }
}

fn row(worker: &WorkerView) -> Vec<Cell> {
    let version =
        (worker.state == WorkerState::Refusing).then(|| Message::verbatim(&worker.version));
    let longest = worker.playing.iter().max_by_key(|game| game.seconds);
    let longest = longest
        .map(|game| message!("queue-longest-game", id = game.game_id, seconds = game.seconds));
    vec![
        worker.name.clone().into(),
        names::worker_state(worker.state).into(),
        message!("queue-busy-jobs", busy = worker.playing.len(), jobs = worker.jobs).into(),
        worker.games_played.to_string().into(),
        worker.trouble.clone().or(version).or(longest).unwrap_or_default().into(),
    ]
}
