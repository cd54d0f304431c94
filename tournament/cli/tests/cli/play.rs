//! A person in the terminal.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{User, assert_has, lowest};

#[track_caller]
pub fn play(user: &User, line: &str, typed: &str) -> String {
    let mut child = user
        .command(&format!("play {line}"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(typed.replace(' ', "\n").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn recorded(user: &User, field: &str) -> Value {
    let record: Value = serde_json::from_slice(&user.read("games.json")).unwrap();
    record["games"].as_array().unwrap().iter().map(|game| game[field].clone()).collect()
}

#[test]
fn two_people_play_with_typos_help_undo_and_a_second_game() {
    let user = User::new();
    let printed = play(
        &user,
        "--game hexapawn --record games.json",
        "undo a1a3 zz rules c1c2 undo A1A2 b3b2 hint c1b2 c3c2 b2b3 maybe y b1b2 a3b2 a1a2 c3c2 a2a3 n",
    );
    for text in [
        "There is no move to undo",
        "That is illegal: a1a3 is not one step ahead",
        "\"zz\" is not a move",
        "Each player has three pawns",
        "your move [a1a2 b1b2 c1c2]",
        "Hint: c1b2",
        "Games won: Person A 1, Person B 0",
        "Game 2: Person B (player 1)",
        "Games won: Person A 1, Person B 1",
    ] {
        assert_has(&printed, text);
    }
    assert!(!printed.contains('\x1b'));
    assert_eq!(recorded(&user, "moves"), json!([[3, 67, 22, 77, 43], [13, 58, 3, 77, 33]]));
    assert_eq!(recorded(&user, "winner"), json!([1, 1]));
}

#[test]
fn undo_takes_back_the_bots_answer_too_and_the_end_of_input_leaves() {
    let user = User::new();
    user.write("low.wasm", lowest());
    let printed =
        play(&user, "low.wasm --game othello --player 2 --record games.json", "c3 undo undo");
    assert_eq!(printed.matches("your move [c3 e3 c5]").count(), 3, "{printed}");
    assert_has(printed, "There is no move to undo");
    assert_eq!(recorded(&user, "id"), json!([]));
}

#[test]
fn a_record_is_added_to_and_another_file_is_left_alone() {
    let user = User::new();
    user.write("ia.py", "def ia(jeu, joueur): return 1 // 0");
    for _ in 0..2 {
        assert_has(play(&user, "ia.py --record games.json", "3"), "ZeroDivisionError");
    }
    assert_eq!(recorded(&user, "id"), json!([1, 2]));
    assert_has(user.expect(1, "play --record ia.py").stderr, "left untouched");
    user.write("ia.py", "def ia(");
    assert_has(user.expect(1, "play ia.py").stderr, "cannot start");
}

#[test]
fn a_learner_goes_on_learning_and_any_other_bot_starts_afresh() {
    let user = User::new();
    // Trying every move in turn always plays some legal move, and a blank agrees to another game.
    let every_move =
        format!("{} ", (0..81).map(|number| number.to_string()).collect::<Vec<_>>().join(" "))
            .repeat(2)
            + " ";
    let counter = "import tournoi\nmoves = 0\ndef ia(board, player):\n    global moves\n    moves += 1\n    assert moves < 5\n    return tournoi.legal_moves()[0]\n";
    user.write("plain.py", counter);
    user.write(
        "learner.py",
        format!("{counter}def game_over(player, outcome, by_forfeit): pass\n"),
    );
    let [plain, learner] = ["plain.py", "learner.py"]
        .map(|bot| play(&user, &format!("{bot} --game hexapawn"), &every_move.repeat(12)));
    assert_has(&plain, "Game 6");
    assert_eq!(
        [plain.contains("AssertionError"), learner.contains("AssertionError")],
        [false, true]
    );
}

#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    let user = User::new();
    user.write("terminal.py", "import os, pty, sys\nshown = b''\npid, terminal = pty.fork()\nif not pid: os.execv(sys.argv[1], ['tournoi', 'play', 'ref:greedy'])\n\
        os.write(terminal, b'3\\n\\x04')\ntry:\n    while part := os.read(terminal, 999): shown += part\nexcept OSError: pass\n\
        print(shown.decode())\nsys.exit(os.waitstatus_to_exitcode(os.wait()[1]))\n");
    for (setting, has_colour) in [("NO_COLOR=", true), ("NO_COLOR=1", false)] {
        let shown = user.shell(
            true,
            &format!("TERM=xterm {setting} python3 terminal.py {}", env!("CARGO_BIN_EXE_tournoi")),
        );
        assert_has(&shown, "ref:greedy plays");
        assert_eq!(shown.contains("\x1b[1;33m"), has_colour);
    }
}
