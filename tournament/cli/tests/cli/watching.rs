//! What a student can see of their own bot: where it was, what it printed, and where its time went.

use serde_json::Value;

use crate::support::{User, assert_has};

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

#[test]
fn a_late_loop_is_unproven_at_two_minutes_a_move_and_its_line_is_named() {
    let user = User::with_verdict_cases();
    let report = user.json("check loops_on_second_move.py --budget 3s");
    assert_eq!((&report["status"], &report["complete"]), (&"unproven".into(), &false.into()));
    let cut_offs: Vec<&Value> =
        items(&report["trials"]).iter().filter_map(|trial| trial.get("cut_off")).collect();
    assert!(!cut_offs.is_empty());
    for cut in cut_offs {
        assert!(
            ["6", "7"]
                .contains(&&cut["place"].as_str().unwrap()["loops_on_second_move.py:".len()..])
        );
        assert_eq!(items(&cut["board"]).len(), 15);
    }
    let shown = user.ok("check loops_on_second_move.py --budget 3s");
    assert_has(&shown, "is UNPROVEN");
    assert!(!shown.contains("no forfeit"), "{shown}");
}

#[test]
fn a_bot_that_uses_its_time_is_expected_to_and_is_ready_once_it_has_been_seen_through() {
    let user = User::with_verdict_cases();
    let cut_short = user.json("check uses_its_time.py --budget 3s");
    assert_eq!(cut_short["expected_move_ns"], 120_000_000_000_u64);
    let one_move = user.json("check uses_its_time.py --move-time 10ms --player 1");
    assert_eq!(one_move["status"], "unproven");
    assert_eq!(one_move["expected_move_ns"].as_u64().unwrap() / 100_000, 90);
    let whole = user.json("check uses_its_time.py --move-time 10ms --budget 10m");
    assert_eq!(whole["status"], "ready");
    assert!((8.9e6..9.1e6).contains(&whole["expected_move_ns"].as_f64().unwrap()), "{whole}");
}

#[test]
fn every_timeout_names_the_line_of_the_game_itself() {
    let user = User::with_verdict_cases();
    user.ok("run loops_at_random.py ref:random --move-time 20ms --seed 1");
    let forfeits = user.list("forfeits");
    assert!(forfeits.len() >= 6);
    for forfeit in forfeits {
        assert!(
            ["loops_at_random.py:6", "loops_at_random.py:7"]
                .contains(&forfeit["place"].as_str().unwrap())
        );
    }

    // No second try could find these: each depends on what the game had left in the bot's memory.
    for (stuck, text) in [
        ("sum(range(10**12))", "inside a built-in function"),
        ("time.sleep(1000)", "asleep"),
        ("re.match('(a+)+$', 'a' * 60 + 'b')", "in a library"),
    ] {
        let helper = format!(
            "import re, time\n\n\ndef réfléchir(n):\n    if n:\n        return réfléchir(n - 1)\n    {stuck}\n"
        );
        user.write("bot/é.py", helper);
        user.write("bot/ia.py", "import tournoi, é\nseen = []\ndef ia(jeu, joueur):\n    seen.append(1)\n    if len(seen) == 3:\n        é.réfléchir(50)\n    return tournoi.legal_moves()[0]\n");
        let forfeit = &user.forfeits_of("bot --move-time 20ms")[0];
        assert_eq!(forfeit["place"], "é.py:7", "{text}");
        let backtrace = forfeit["backtrace"].as_str().unwrap();
        assert_has(backtrace, "File \"ia.py\", line 6, in ia\n    é.réfléchir(50)\n");
        assert_has(backtrace, "[Previous line repeated 47 more times]");
        assert!(
            backtrace.ends_with(&format!("line 7, in réfléchir\n    {stuck}\n")),
            "{backtrace}"
        );
    }
}

#[test]
fn a_memory_forfeit_names_its_line_and_has_none_of_the_runtimes_noise() {
    let user = User::with_verdict_cases();
    for forfeit in user.forfeits_of("fills_a_table.py --memory 96MiB") {
        assert_eq!(
            (&forfeit["kind"], &forfeit["place"]),
            (&"memory".into(), &"fills_a_table.py:7".into())
        );
        let output = forfeit["output"].as_str().unwrap();
        assert!(
            output.starts_with("200000\n")
                && output.lines().all(|line| line.parse::<u64>().is_ok()),
            "{output}"
        );
    }
    for fill in ["chain = [chain]", "all.append(bytes(10**6))", "all.append(np.ones(10**5))"] {
        let source = format!(
            "import numpy as np\nall = []\ndef fill(chain):\n    while True: {fill}\ndef ia(jeu, joueur):\n    fill(None)\n"
        );
        user.write("ia.py", source);
        let forfeit = &user.forfeits_of("ia.py --memory 48MiB")[0];
        assert_eq!(
            (&forfeit["place"], &forfeit["output"]),
            (&"ia.py:4".into(), &"".into()),
            "{fill}"
        );
        assert_has(&forfeit["backtrace"], "line 6, in ia");
    }
}

#[test]
fn what_a_bot_prints_is_kept_beside_its_move() {
    let user = User::with_verdict_cases();
    user.ok("run prints.py ref:greedy ref:minimax:2 --games 4");
    // The third game repeats the first.
    for (game, seat) in [(1, 1), (2, 2), (3, 1)] {
        let replay = user.json(&format!("replay {game} --output"));
        let mut board = &replay["start"];
        for ply in items(&replay["plies"]) {
            let row: Vec<i64> = items(board)[7 * seat - 6..7 * seat]
                .iter()
                .map(|seeds| seeds.as_i64().unwrap())
                .collect();
            let printed =
                if ply["player"] == seat { format!("MARK {row:?}\n") } else { String::new() };
            assert_eq!(ply["output"], printed);
            board = &ply["board"];
        }
    }
    let first = "| MARK [4, 4, 4, 4, 4, 4]";
    assert_has(user.ok("replay 1 --output"), first);
    assert_has(user.ok("check prints.py --output"), first);
    assert!(!user.ok("replay 1").contains("MARK") && !user.ok("check prints.py").contains("MARK"));

    let db = rusqlite::Connection::open(user.path("tournoi.db")).unwrap();
    let rows: u32 = db.query_row("SELECT count(*) FROM outputs", [], |row| row.get(0)).unwrap();
    assert_eq!(rows, 4, "only the games that were played, and in which a bot printed");
}

#[test]
fn output_stays_within_a_games_limit_and_costs_a_learner_nothing_later() {
    let user = User::new();
    user.write("ia.py", "import tournoi\nprint('hello')\ndef ia(jeu, joueur):\n    print('x' * 20_000)\n    return tournoi.legal_moves()[0]\n");
    user.ok("run ia.py ref:random --games 4 --learning --seed 1");
    assert!(user.list("forfeits").is_empty());
    let printed: String = items(&user.json("replay 1")["plies"])
        .iter()
        .map(|ply| ply["output"].as_str().unwrap())
        .collect();
    assert!(printed.starts_with("hello\nxxx") && printed.len() <= 64 << 10);
    assert_has(printed, "bytes left out");
}

#[test]
fn a_profile_gives_each_function_its_share_even_of_a_bot_that_keeps_reading_its_clock() {
    let user = User::new();
    user.write(
        "ia.py",
        "import copy, time, tournoi


def heavy():
    for _ in range(9000): pass
def light():
    for _ in range(3000): pass
def ia(jeu, joueur):
    for _ in range(20):
        heavy(); time.time(); light(); time.time()
    copy.deepcopy([jeu] * 50 + [[n] for n in range(200)])
    return tournoi.legal_moves()[0]
",
    );
    let report = user.json("check ia.py --profile --budget 10m");
    let of =
        |name: &str| items(&report["profile"]).iter().find(|row| row["function"] == name).unwrap();
    let share = |name, kind: &str| of(name)[kind].as_f64().unwrap();
    assert_eq!(
        (&report["profile"][0]["function"], &of("heavy")["line"]),
        (&"heavy".into(), &4.into())
    );
    assert!(
        (2.6..3.4).contains(&(share("heavy", "own_share") / share("light", "own_share"))),
        "{report}"
    );
    assert!(share("ia", "own_share") < 0.05 && share("ia", "total_share") > 0.99);
    assert_eq!(
        (&of("deepcopy")["file"], &of("deepcopy")["line"]),
        (&"copy.py".into(), &Value::Null)
    );
    assert_has(user.ok("check ia.py --profile --player 1"), "ia.py:4");
    assert!(user.json("check ia.py --player 1").get("profile").is_none());
}

#[test]
fn a_huge_table_of_lines_does_not_keep_the_host_busy_after_a_timeout() {
    let user = User::new();
    // Reading it for each of these calls would take minutes.
    user.write("ia.py", "import sys\nsys.setrecursionlimit(50_000)\ndef f(n):\n    while not n: pass\n    f(n - 1)\n\
        f.__code__ = f.__code__.replace(co_linetable=b'\\x80' + bytes(60_000_000))\ndef ia(jeu, joueur):\n    f(15_000)\n");
    assert_eq!(user.forfeits_of("ia.py --move-time 50ms")[0]["place"], "ia.py:8");
}
