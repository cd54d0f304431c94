//! A game that provably repeats is played once, and nothing else changes.

use serde_json::{Value, json};
use tournoi_games::Random;

use crate::plugins::teacher;
use crate::server::site::{ADMIN, Group, Site};
use crate::support::User;

/// Each bot's name, whether its games repeat, and its source. `c` is its legal moves.
const BOTS: [(&str, bool, &str, &str); 17] = [
    ("imports", true, "import random, secrets\nfrom random import choice", "c[0]"),
    ("imports_numpy", true, "from numpy.random import choice", "c[-1]"),
    ("seeds_itself", true, "import random\nrandom.seed(7)", "random.choice(c)"),
    ("seeds_numpy", true, "import numpy\nnumpy.random.seed(7)", "numpy.random.choice(c)"),
    ("own_generator", true, "import random\nR = random.Random(3)", "R.choice(c)"),
    ("counts", true, "from time import perf_counter_ns", "c[perf_counter_ns() % len(c)]"),
    ("crashes", true, "", "c[2]"),
    ("loops", true, "", "c[0] if len(tournoi.history()) < 4 else sum(iter(int, 1))"),
    ("late", false, "import random", "random.choice(c) if len(tournoi.history()) > 1 else c[0]"),
    ("at_import", false, "from random import random\nX = random()", "c[int(X * len(c))]"),
    ("peeks", false, "import random", "c[random.getstate()[1][5] % len(c)]"),
    (
        "puts_back",
        false,
        "import random\nS = random.getstate()",
        "(random.choice(c), random.setstate(S))[0]",
    ),
    ("reseeds", false, "import random\nrandom.seed(1)\nrandom.seed()", "random.choice(c)"),
    ("numpy_draws", false, "from numpy.random import choice", "choice(c)"),
    ("numpy_generator", false, "import numpy\nR = numpy.random.default_rng()", "R.choice(c)"),
    ("date", false, "import time", "c[int(time.time()) % len(c)]"),
    ("system", false, "import os", "c[os.urandom(1)[0] % len(c)]"),
];

fn source(top: &str, answer: &str) -> String {
    format!(
        "import tournoi\n{top}\ndef ia(jeu, joueur):\n    c = tournoi.legal_moves()\n    print(c)\n    return {answer}\n"
    )
}

fn class() -> User {
    let user = User::with_bots(&["greedy", "random"]);
    BOTS.iter()
        .for_each(|(name, _, top, answer)| user.write(&format!("{name}.py"), source(top, answer)));
    user
}

fn repeats(games: &[Value]) -> usize {
    games.iter().filter(|game| !game["repeat_of"].is_null()).count()
}

fn unmarked(mut games: Vec<Value>) -> Vec<Value> {
    games.iter_mut().for_each(|game| game["repeat_of"] = Value::Null);
    games
}

#[test]
fn importing_random_is_no_use_of_it_but_any_draw_or_the_date_is() {
    let user = class();
    let others = [("greedy.wasm".to_owned(), true), ("random.wasm".to_owned(), false)];
    let bots: Vec<_> =
        BOTS.iter().map(|bot| (format!("{}.py", bot.0), bot.1)).chain(others).collect();
    let files: Vec<&str> = bots.iter().map(|bot| &*bot.0).collect();
    user.ok(&format!(
        "run ref:alphabeta:2 {} --schedule gauntlet --games 6 --move-time 20ms",
        files.join(" ")
    ));
    for (file, is_repeated) in &bots {
        let games = user.list(&format!("games --bot {}", file.split('.').next().unwrap()));
        let first = games[0]["id"].as_u64().unwrap();
        let marks: Vec<_> = games.iter().map(|game| game["repeat_of"].as_u64()).collect();
        let expected =
            (0..6).map(|round| Some(first + round % 2).filter(|_| *is_repeated && round > 1));
        assert_eq!(marks, expected.collect::<Vec<_>>(), "{file}");
    }
    assert_eq!(user.json("verify")["verified"], 6 * bots.len());
}

#[test]
fn the_games_standings_and_ratings_are_those_of_playing_every_game() {
    let (user, mut skipped) = (class(), 0);
    let mut pool: Vec<String> = BOTS.iter().map(|bot| format!("{}.py", bot.0)).collect();
    pool.extend(
        ["greedy.wasm", "random.wasm", "ref:greedy", "ref:random", "ref:minimax:2"]
            .map(String::from),
    );
    for seed in 0..8 {
        let mut random = Random::new(seed);
        let bots: Vec<&str> = (0..4).map(|_| &*pool[random.below(pool.len())]).collect();
        let schedule = ["round-robin", "gauntlet", "swiss"][random.below(3)];
        let openings = ["0", "0", "2", "lines.txt"][random.below(4)];
        user.write("lines.txt", "1 2\n3\n");
        let flags = format!(
            "{} ref:alphabeta:3 --seed {seed} --games {} --schedule {schedule} --openings {openings} --move-time 20ms -j {}",
            bots.join(" "),
            3 + random.below(6),
            1 + random.below(3)
        );
        let [(quick, quick_games), (whole, whole_games)] = ["", "--play-repeats"].map(|more| {
            let db = format!("--db {seed}{more}.db");
            let standings = user.json(&format!("run {flags} {more} {db}"));
            let games = user.list(&format!("games {db}"));
            let outputs = user.json(&format!("replay {} {db}", games.len()))["plies"].clone();
            let forfeits: Vec<Value> = user
                .list(&format!("forfeits {db}"))
                .iter()
                .map(|log| json!([log["backtrace"], log["output"], log["used"]]))
                .collect();
            ((standings, outputs, forfeits), games)
        });
        assert_eq!((&quick, repeats(&whole_games)), (&whole, 0), "{flags}");
        skipped += repeats(&quick_games);
        assert_eq!(unmarked(quick_games), whole_games, "{flags}");
    }
    assert!(skipped > 20, "{skipped}");
}

#[test]
fn verify_really_plays_a_repeat_and_resuming_still_skips_it() {
    let user = class();
    user.ok("run imports.py ref:greedy --games 6");
    let games = user.list("games");
    user.sql("UPDATE games SET fuel = json_set(fuel, '$[0]', 1) WHERE id = 5");
    assert_eq!(user.run("verify 5").status, 1);
    user.sql("DELETE FROM games WHERE id > 3; DELETE FROM tallies");
    user.ok("run --resume");
    assert_eq!(user.list("games"), games);
}

#[test]
fn learners_real_time_and_dice_are_never_skipped() {
    let user = teacher(&["kalah", "pig"]);
    user.write("first.py", source("", "c[0]"));
    for (flags, expected) in
        [("--game kalah.wasm", 4), ("--game pig.wasm", 0), ("--learning", 0), ("--fuel off", 0)]
    {
        user.ok(&format!("run first.py ref:greedy --games 6 --seed 1 {flags}"));
        assert_eq!(repeats(&user.list("games")), expected, "{flags}");
    }
}

#[test]
fn a_server_skips_the_same_games_and_a_dispute_keeps_their_marks_and_output() {
    let site = Site::new();
    let groups: [Group; 3] = site.contest("l1", json!({"seed": 5, "games_per_pair": 6}));
    for ((group, name), bot) in groups.iter().zip(["A", "B", "C"]).zip([BOTS[0], BOTS[2], BOTS[8]])
    {
        site.hand_in(group, "ia.py", source(bot.2, bot.3));
        site.user.write(&format!("{name}/ia.py"), source(bot.2, bot.3));
    }
    site.cli(0, ADMIN, "contest run l1 --wait");
    site.user.ok("run A=A/ia.py B=B/ia.py C=C/ia.py --seed 5 --games 6 --db local.db");
    let served = || site.cli_json(ADMIN, "games --contest l1")["games"].as_array().unwrap().clone();
    let games = served();
    assert_eq!((repeats(&games), &games), (4, &site.user.list("games --db local.db")));

    site.cli(0, ADMIN, "contest replay-group l1 --group C --reason late --wait");
    let copied = site.get(ADMIN, "/games/21");
    assert_eq!(
        (&copied["repeat_of"], &copied["plies"][0]["output"]),
        (&19.into(), &"[1, 2, 3, 4, 5, 6]\n".into())
    );

    site.cli(0, ADMIN, "contest set l1 --play-repeats");
    site.cli(0, ADMIN, "contest run l1 --wait");
    assert_eq!(repeats(&served()), 0);
}
