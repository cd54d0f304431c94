use super::{game, replaced, teacher};
use crate::support::assert_has;

/// Prints all that it can learn, and then plays an illegal move.
pub const SNOOP: &str = "import tournoi
def ia(jeu, joueur):
    print(jeu, tournoi.history())
    return 7 if len(tournoi.history()) > 2 else tournoi.legal_moves()[0]
";
/// What is secret to the first seat, and to the second.
pub const OTHERS_DIGITS: [&str; 2] = ["22222", "11111"];

#[test]
fn a_bot_and_its_log_hold_only_what_its_seat_saw() {
    let user = teacher(&["auction"]);
    user.write("snoop.py", SNOOP);
    user.ok("check auction.wasm");
    let checked =
        user.expect(1, "check snoop.py --game auction.wasm --seed 1 --format json").stdout;
    let checked: serde_json::Value = serde_json::from_str(&checked).unwrap();
    let logs = [
        user.forfeits_of("snoop.py --game auction.wasm"),
        checked["forfeits"].as_array().unwrap().clone(),
    ]
    .concat();
    assert_eq!(logs.len(), 4);
    for log in logs {
        let seat = log["seat"].as_u64().unwrap() as usize;
        assert!(
            !log.to_string().contains(OTHERS_DIGITS[seat - 1]) && log["game_seed"] == 0,
            "{log}"
        );
        assert_has(&log["output"], &format!("Ply(player={seat}, move={}", OTHERS_DIGITS[2 - seat]));
        assert_has(&log["output"], &format!("Ply(player={}, move=", 3 - seat));
        user.expect(1, log["retry"].as_str().unwrap());
    }
}

#[test]
fn a_learner_is_not_told_the_secrets_afterwards() {
    let user = teacher(&["auction"]);
    user.write("late.py", "import tournoi\nheard = []\ndef game_over(a, b, c):\n    heard.extend(tournoi.history())\ndef ia(jeu, joueur):\n    assert not heard, [ply.player for ply in heard]\n    return tournoi.legal_moves()[0]\n");
    assert_has(
        &user.forfeits_of("late.py --game auction.wasm --learning")[0]["reason"],
        "[1, 1, 2, 1, 2]",
    );
}

#[test]
fn check_finds_a_drawing_that_tells_and_openings_cannot_teach_a_secret() {
    let user = teacher(&["auction"]);
    user.write("tells.wasm", replaced(game("auction"), "DISCREET", "INDISCRE"));
    assert_has(user.expect(1, "check tells.wasm").stdout, "is shown more than it holds");
    user.expect(2, "run any.py ref:random --game auction.wasm --learning --openings 1");
}

#[test]
fn no_search_plays_a_game_with_secrets() {
    let user = teacher(&["auction"]);
    for searcher in ["ref:mcts:10", "ref:greedy", "ref:alphabeta:2"] {
        assert_has(
            user.expect(2, &format!("run any.py {searcher} --game auction.wasm")).stderr,
            "hides information",
        );
    }
}

#[test]
fn a_person_is_not_shown_the_bots_secrets() {
    let user = teacher(&["auction"]);
    let line = format!(
        "printf '1111101\\nhint\\n1\\nquit\\n' | TOURNOI_CACHE={:?} {:?} play any.py --game auction.wasm",
        user.cache,
        env!("CARGO_BIN_EXE_tournoi")
    );
    let printed = user.shell(true, &line);
    assert!(printed.contains("any plays in secret") && !printed.contains("22222"), "{printed}");
}
