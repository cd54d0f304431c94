//! Tallies in which bots keep their memory.

use serde_json::{Value, json};

use crate::support::{User, assert_has};

const PERFECT: &str = "ref:alphabeta:9";

/// For each game, whether `bot` lost it.
fn losses(user: &User, bot: &str, opponent: &str, flags: &str) -> Vec<bool> {
    user.ok(&format!("run a={bot} b={opponent} --games 300 --seed 1 {flags}"));
    assert_eq!(user.list("forfeits"), [""; 0]);
    let has_lost = |game: &Value| {
        game["winner"].as_u64().is_some_and(|seat| game["players"][seat as usize - 1] == "b")
    };
    user.list("games").iter().map(has_lost).collect()
}

#[test]
fn each_learner_loses_at_first_and_then_stops_losing() {
    let user = User::with_examples(&["hexapawn/learner.rs", "hexapawn/ia_learner.py"]);
    for bot in ["ref:learner", "learner.wasm", "ia_learner.py"] {
        for opponent in [PERFECT, "ref:random"] {
            let lost = losses(&user, bot, opponent, "--game hexapawn --learning");
            assert!(
                lost[..20].contains(&true) && !lost[200..].contains(&true),
                "{bot} against {opponent}: {lost:?}"
            );
        }
        // In Gardner's variant, only player 2 can win against perfect play.
        let lost = losses(&user, bot, PERFECT, "--game hexapawn-gardner --learning");
        assert_eq!(lost[200..], [true, false].repeat(50), "{bot}");
        assert!(
            losses(&user, bot, PERFECT, "--game hexapawn")[200..].contains(&true),
            "{bot} learns without the flag"
        );
    }
}

#[test]
fn a_learning_match_resumes_and_verifies_exactly() {
    let user = User::with_examples(&["hexapawn/learner.rs", "hexapawn/ia_learner.py"]);
    user.ok("run ref:learner learner.wasm ia_learner.py --game hexapawn --learning --openings 1 --games 30 --seed 2");
    let whole = user.list("games");
    assert_eq!(
        [user.json("verify")["verified"].clone(), user.json("verify 50")["verified"].clone()],
        [90, 1]
    );

    user.sql("DELETE FROM games WHERE id BETWEEN 12 AND 30 OR id > 47");
    user.ok("run --resume");
    assert_eq!(user.list("games"), whole);

    user.sql("UPDATE games SET fuel = '[1]' WHERE id = 5");
    let report: Value =
        serde_json::from_str(&user.expect(1, "verify --format json").stdout).unwrap();
    assert_eq!(json!([report["verified"], report["different"][0]["game_id"]]), json!([89, 5]));
}

/// It tells what it has heard by forfeiting, in its fourth game of a row.
const LISTENER: &str = r#"
import tournoi
heard = []
def ia(board, player):
    print("after", len(heard))
    assert len(heard) < 3, heard
    return tournoi.legal_moves()[0]
def game_over(player, outcome, by_forfeit):
    heard.append([player, outcome, by_forfeit, len(tournoi.history()), tournoi.legal_moves()])
"#;

#[test]
fn a_bot_hears_each_result_and_starts_afresh_after_a_forfeit() {
    let user = User::new();
    user.write("a.py", LISTENER);
    user.ok(&format!("run a.py {PERFECT} --game hexapawn --learning --games 8"));
    let (games, forfeits) = (user.list("games"), user.list("forfeits"));
    assert_eq!(forfeits.iter().map(|log| log["game_id"].clone()).collect::<Vec<_>>(), [4, 8]);
    let outcome = if games[0]["result"] == "draw" { "draw" } else { "loss" };
    assert_has(
        &forfeits[0]["reason"],
        &format!(
            "[[1, '{outcome}', False, {}, []], [2, ",
            games[0]["moves"].as_array().unwrap().len()
        ),
    );
    assert_eq!(forfeits[0]["output"], "after 3\n");
    assert_has(user.ok(forfeits[1]["reproduce"].as_str().unwrap()), "AssertionError");

    user.write("b.py", "def ia(board, player): return 0");
    user.ok("run a.py b.py --game hexapawn --learning --games 5");
    assert_has(
        &user.list("forfeits --bot a")[0]["reason"],
        "[1, 'win', True, 1, []], [2, 'win', True, 0, []]",
    );
}

#[test]
fn a_failure_in_game_over_costs_the_memory_and_not_the_game() {
    let user = User::new();
    user.write("a.py", format!("{LISTENER}    if len(heard) == 2: raise KeyError('oops')\n"));
    let ran = user.expect(0, "run a.py ref:random --game hexapawn --learning");
    assert_has(ran.stderr, "failed in game_over after game 2");
    assert_eq!(user.list("forfeits"), [""; 0]);

    user.write("a.py", format!("{LISTENER}    raise KeyError('oops')\n"));
    assert_has(
        user.ok("check a.py --game hexapawn --learning"),
        "but game_over failed: KeyError: 'oops' (a.py:10)",
    );
}

#[test]
fn a_game_over_that_real_time_stops_is_recorded_and_verifies() {
    let user = User::new();
    let slow = "import tournoi\nheard = 0\ndef ia(board, player): return tournoi.legal_moves()[-(heard % 2)]\n\
        def game_over(player, outcome, by_forfeit):\n    global heard\n    heard += 1\n    for _ in range(20_000_000 * (heard == 3)): pass\n";
    user.write("a.py", slow);
    assert_has(
        user.expect(
            0,
            "run a.py ref:random --game hexapawn --learning --games 5 --real-time 100ms --seed 1",
        )
        .stderr,
        "after game 3",
    );
    // As on a machine that is fast enough to finish it.
    user.sql(
        "UPDATE tournaments SET settings = json_set(settings, '$.limits.real_time.secs', 600)",
    );
    assert_eq!(user.json("verify")["verified"], 5);
}
