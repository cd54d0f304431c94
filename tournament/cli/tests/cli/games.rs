//! Every game, wherever Awalé works.

use serde_json::{Value, json};
use tournoi_core::registry;

use crate::support::{User, assert_has, lowest};

/// Each name but Awalé's and Catan's, which have tests of their own.
fn names() -> impl Iterator<Item = &'static str> {
    registry::GAMES[1..].iter().filter(|game| game.seats() == 2).map(|game| game.name())
}

fn moves(user: &User, line: &str) -> Vec<Value> {
    user.ok(line);
    user.list("games").iter().map(|game| game["moves"].clone()).collect()
}

#[test]
fn each_game_is_run_replayed_and_verified() {
    let user = User::new();
    user.write("low.wasm", lowest());
    for game in names() {
        assert_eq!(user.json(&format!("check low.wasm --game {game}"))["ok"], true);
        let result = user.json(&format!(
            "run low.wasm ref:random ref:alphabeta:2 --game {game} --openings 2 --games 4"
        ));
        assert!(
            result["standings"].as_array().unwrap().iter().all(|row| row["forfeits"] == 0),
            "{result}"
        );
        let games = user.list("games");
        for (index, played) in games.iter().enumerate() {
            assert_eq!(
                json!(played["moves"].as_array().unwrap()[..2]),
                result["openings"][index % 4 / 2]
            );
        }
        assert_has(user.ok(&format!("replay {}", games[0]["id"])), "The score is");
        assert_eq!(user.json("verify")["verified"], 12);
    }
    assert_has(
        user.expect(2, "run ref:random ref:greedy --game hexapawn --openings 9").stderr,
        "shorter openings",
    );
}

#[test]
fn a_transcript_may_leave_out_spaces_and_passes() {
    let user = User::new();
    user.ok("run ref:random ref:random --game othello-4 --games 40 --seed 1");
    let games = user.list("games");
    let with_pass =
        games.iter().find(|game| game["moves"].as_array().unwrap().contains(&json!(-1))).unwrap();
    let replay = user.json(&format!("replay {}", with_pass["id"]));
    let written: String = replay["plies"]
        .as_array()
        .unwrap()
        .iter()
        .map(|ply| ply["notation"].as_str().unwrap())
        .collect();
    for transcript in
        [written.replace("pass", "").to_uppercase(), written, with_pass["moves"].to_string()]
    {
        assert_eq!(
            user.json(&format!("rules othello-4 --moves '{transcript}'"))["score"],
            with_pass["score"]
        );
    }
    assert_has(
        user.expect(1, "rules othello --moves f5f5").stderr,
        "move 2 of --moves, f5, is illegal: f5 is already taken",
    );
}

#[test]
fn new_projects_play_at_once() {
    let user = User::new();
    for game in names() {
        assert_has(user.ok(&format!("new {game} --game {game}")), &format!("ia1.py --game {game}"));
        assert_has(
            user.shell(true, &format!("python3 -B {game}/tester.py")),
            &format!("plays {game} against"),
        );
        assert_eq!(user.json(&format!("check {game}/ia1.py --game {game}"))["ok"], true);
    }
    for (language, game) in [("rust", "othello-10"), ("rust", "hexapawn-gardner"), ("c", "othello")]
    {
        user.ok(&format!("new {language}-{game} --lang {language} --game {game}"));
        user.ok(&format!("build {language}-{game} -o bot.wasm"));
        assert_eq!(user.json(&format!("check bot.wasm --game {game}"))["ok"], true);
    }
    user.expect(2, "new other --game othello --skeleton");
}

/// It replays the history with the SDK's module, and compares each step with the referee.
const AUDITOR: &str = r#"
import random, tournoi, othello, hexapawn
def ia(board, player):
    name, _, size = tournoi.game().partition("-")
    rules = othello if name == "othello" else hexapawn
    again = rules.new_board(int(size)) if size.isdigit() else rules.new_board()
    for ply in tournoi.history():
        again = rules.play(again, ply.player, ply.move)
    assert again == board and rules.legal_moves(board, player) == tournoi.legal_moves()
    return random.choice(tournoi.legal_moves())
"#;

#[test]
fn the_python_modules_agree_with_the_referee() {
    let user = User::new();
    user.write("ia.py", AUDITOR);
    for (game, folder) in names().map(|game| (game, format!("project-{game}"))) {
        user.ok(&format!(
            "run ia.py ref:random --game {game} --games {}",
            if game == "othello-10" { 2 } else { 12 }
        ));
        assert_eq!(user.list("forfeits"), [""; 0]);
        user.ok(&format!("new {folder} --game {game}"));
        let module = game.split('-').next().unwrap();
        let script = format!(
            "import json, sys, tester, {module}\nfor game in json.load(open('../games.json'))['games']:\n  referee = tester.Referee('{game}', {module})\n  \
             for move in game['moves']:\n    assert referee.final_score() is None\n    referee.play(move)\n  assert referee.final_score() == game['score']\n"
        );
        user.write("games.json", user.ok("games --format json"));
        user.write(&format!("{folder}/scores.py"), script);
        user.shell(true, &format!("cd {folder} && python3 -B scores.py"));
    }
}

#[test]
fn the_othello_examples_play_as_the_reference_searches_do() {
    let user = User::with_examples(&["othello/minimax.rs", "othello/alphabeta.rs"]);
    let in_c = User::with_examples(&["othello/alphabeta.c"]);
    for (user, bot, reference, game) in [
        (&user, "minimax.wasm", "ref:minimax:4", "othello"),
        (&user, "alphabeta.wasm", "ref:alphabeta:6", "othello"),
        (&in_c, "alphabeta.wasm", "ref:alphabeta:4", "othello"),
        (&in_c, "alphabeta.wasm", "ref:alphabeta:4", "othello-6"),
    ] {
        let [ours, theirs] = [bot, reference].map(|bot| {
            moves(user, &format!("run a={bot} ref:random --game {game} --games 2 --seed 1"))
        });
        assert_eq!(ours, theirs, "{bot} in {game}");
    }
    user.ok("run minimax.wasm ref:random --games 1");
    assert_has(user.ok("forfeits"), "this bot plays othello");
}

#[test]
fn the_strong_bot_beats_a_disc_counter_within_its_time() {
    let user = User::with_examples(&["othello/strong.rs"]);
    let result = user.json("run strong.wasm ref:alphabeta:4 --game othello --games 4 --openings 4 --move-time 20ms --seed 1");
    assert_eq!(
        json!([result["standings"][0]["bot"], result["standings"][0]["wins"]]),
        json!(["strong", 4])
    );
}

#[test]
fn a_forfeit_after_an_opening_and_passes_is_reproduced_and_exported() {
    let user = User::new();
    let python = "import tournoi\nasked = 0\ndef ia(board, player):\n    global asked\n    asked += 1\n    \
                  return 0 - asked if (player, -1) in tournoi.history() else tournoi.legal_moves()[0]\n";
    user.write("ia.py", python);
    user.write("c/bot.c", "#include \"tournoi.h\"\nint ia(const int *board, int player) {\n    int moves[16];\n    \
                           tournoi_legal_moves(moves, 16);\n    return tournoi_history(0, 0) > 6 ? 99 : moves[0] + 0 * board[player];\n}\n");
    user.ok("build c -o c.wasm");
    user.ok("run ia.py c.wasm ref:random --game othello-4 --openings 2 --games 60 --seed 1");
    let log = &user.list("forfeits --bot ia")[0];
    let reason = log["reason"].as_str().unwrap();
    assert_has(user.expect(1, log["retry"].as_str().unwrap()).stdout, reason);

    user.ok("forfeits --export out");
    let test = format!("test_game_{}_illegal_move.py", log["game_id"]);
    assert_has(
        user.shell(false, &format!("cd out/ia && python3 -B {test}")),
        reason.split(',').next().unwrap(),
    );
    assert_has(
        user.shell(false, "cd out/c && cc -I. $(ls test_*.c | head -1) ../../c/bot.c && ./a.out"),
        "ia returned 99",
    );
}
