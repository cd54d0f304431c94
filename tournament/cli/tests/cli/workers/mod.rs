//! Games in other processes and on other machines, and what may go wrong there.

mod chaos;
pub mod lab;
mod nats;
mod processes;
mod security;
mod storage;

use serde_json::{Value, json};

use crate::server::site::{ADMIN, GOOD, Site, eventually};
use crate::support::lowest;

/// The contest `l1`, with seed 5. One of its bots takes a few milliseconds a game.
fn class(site: &Site, mut terms: Value) {
    terms["seed"] = json!(5);
    let bots = [
        ("a.py", format!("sum(range(100_000))\n{GOOD}").into()),
        ("b.py", GOOD.into()),
        ("c.wasm", lowest()),
    ];
    for (group, (file, bot)) in site.contest::<3>("l1", terms).iter().zip(bots) {
        site.user.write(file, &bot);
        site.hand_in(group, file, bot);
    }
}

/// The games of a plain `run` of that class.
fn plain_games(site: &Site, flags: &str) -> Vec<Value> {
    site.user.ok(&format!("run A=a.py B=b.py C=c.wasm --seed 5 --db plain.db {flags}"));
    without_ids(site.user.list("games --db plain.db"))
}

/// Waits for the latest tournament's end.
fn served_games(site: &Site) -> Vec<Value> {
    eventually(|| (state(site) != "running").then_some(()));
    let standings = site.user.json("standings");
    let wins_and_losses =
        standings["standings"].as_array().unwrap().iter().flat_map(|row| {
            ["wins", "losses", "draws"].map(|column| row[column].as_u64().unwrap())
        });
    assert_eq!(
        json!([standings["complete"], wins_and_losses.sum::<u64>() / 2]),
        json!([true, standings["games_planned"]])
    );
    without_ids(site.user.list("games"))
}

fn state(site: &Site) -> Value {
    site.get(ADMIN, "/contests/l1")["latest"]["state"].clone()
}

fn without_ids(mut games: Vec<Value>) -> Vec<Value> {
    for game in &mut games {
        (game["id"], game["repeat_of"]) = (Value::Null, game["repeat_of"].is_null().into());
    }
    games
}
