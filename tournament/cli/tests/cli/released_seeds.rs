//! A released seed gives its released games, however they are played.
//!
//! Each line of `seed-5.txt` has a schedule, its openings, whether bots learn, and the count and the
//! digest of the games that an earlier release played.

use serde_json::{Value, json};

use crate::server::site::{ADMIN, Site};
use crate::support::User;
use crate::workers::lab::{Nats, Worker};

const RECORDED: &str = include_str!("../released/seed-5.txt");
const BOTS: [&str; 5] = ["random", "greedy", "random", "illegal", "greedy"];

/// `play` is given a line's flags and whether bots learn, and gives the games.
fn assert_as_recorded(play: impl Fn(&str, &str) -> Vec<Value>) {
    for line in RECORDED.lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let games = play(&format!("--schedule {} --openings {}", words[0], words[1]), words[2]);
        let from_first = |id: &Value| Some(id.as_u64()? - games[0]["id"].as_u64()?);
        let row = |game: &Value| {
            let ids = ["id", "repeat_of"].map(|field| json!(from_first(&game[field])));
            let rest = ["players", "seeds", "moves", "result", "winner", "score"];
            ids.into_iter().chain(rest.map(|field| game[field].clone())).collect::<Value>()
        };
        let digest =
            tournoi_base::digest(games.iter().map(row).collect::<Value>().to_string().as_bytes());
        assert_eq!([games.len().to_string(), digest], words[3..], "{line}");
    }
}

fn assert_served_as_recorded(flags: &str) {
    let site = Site::start(User::with_bots(&BOTS), flags, Some(ADMIN));
    let groups = site.contest::<5>("l1", json!({"seed": 5, "games_per_pair": 6}));
    for (group, bot) in groups.iter().zip(BOTS) {
        site.hand_in(group, "bot.wasm", site.user.read(&format!("{bot}.wasm")));
    }
    assert_as_recorded(|flags, learning| {
        site.cli(0, ADMIN, &format!("contest set l1 {flags} --learning {learning}"));
        site.cli(0, ADMIN, "contest run l1 --wait");
        site.user.list("games")
    });
}

#[test]
fn locally() {
    let user = User::with_bots(&BOTS);
    let bots: String = ('A'..).zip(BOTS).map(|(name, bot)| format!("{name}={bot}.wasm ")).collect();
    assert_as_recorded(|flags, learning| {
        let learning = if learning == "on" { "--learning" } else { "" };
        user.ok(&format!("run {bots} --seed 5 --games 6 {flags} {learning}"));
        user.list("games")
    });
}

#[test]
fn on_the_server() {
    assert_served_as_recorded("");
}

#[test]
fn through_nats() {
    let nats = Nats::new();
    let flag = format!("--nats {}", nats.url());
    let _worker = Worker::new(&flag);
    assert_served_as_recorded(&format!("--jobs 0 {flag}"));
}
