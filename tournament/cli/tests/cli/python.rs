//! Python bots as students write them.

use serde_json::Value;
use tournoi_base::{Locale, Message};

use crate::support::{User, assert_has, lowest, root};

const NONE: [Value; 0] = [];
pub const LOWEST: &str =
    "import tournoi\ndef ia(jeu, joueur):\n    return tournoi.legal_moves()[0]\n";

fn user_with(folder: &str) -> User {
    let user = User::new();
    user.copy_folder(&root().join(folder), "bots");
    user
}

/// The first forfeit of a bot with this source.
#[track_caller]
fn forfeit(source: &str, options: &str, kind: &str, reason: &str) -> Value {
    let user = User::new();
    user.write("ia1.py", source);
    let forfeit = user
        .forfeits_of(&format!("ia1.py {options}"))
        .into_iter()
        .next()
        .expect("it should forfeit");
    assert_eq!(forfeit["kind"], kind, "{forfeit}");
    assert_has(forfeit["reason"].as_str().unwrap(), reason);
    forfeit
}

#[test]
fn each_case_gives_its_expected_result() {
    let user = user_with("tournament/cli/tests/cases");
    user.write("a.wasm", lowest());
    let expected: serde_json::Map<_, _> =
        serde_json::from_slice(&user.read("bots/expected.json")).unwrap();
    assert_eq!(expected.len(), 14);
    for (file, expected) in expected {
        user.ok(&format!("run a.wasm bots/{file} --games 2 --move-time 200ms"));
        let (games, forfeits) = (user.list("games"), user.list("forfeits"));
        if let Some(mentions) = expected["log_mentions"].as_array() {
            assert_eq!(
                [&forfeits[0]["kind"], &forfeits[1]["kind"]],
                [&expected["forfeit"]; 2],
                "{file}"
            );
            mentions
                .iter()
                .for_each(|words| assert_has(user.ok("forfeits"), words.as_str().unwrap()));
        } else {
            assert_eq!(forfeits, NONE, "{file}");
            assert_eq!(
                [&games[1]["moves"], &games[0]["moves"]],
                [&expected["moves_as_first"], &expected["moves_as_second"]],
                "{file}"
            );
        }
    }
}

/// Each of these bots asserts what it relies on.
#[test]
fn students_habits_work_and_repeat_exactly() {
    let user = user_with("tournament/cli/tests/habits");
    let standings = user.json("run --from bots --games 2 --jobs 1");
    assert_eq!(standings["standings"].as_array().unwrap().len(), 7);
    assert_has(user.ok("forfeits"), "No forfeit");
    assert_eq!(user.json("verify --jobs 8")["verified"], 42);
    assert_eq!(user.path("").read_dir().unwrap().count(), 2);

    user.ok("run bots/ia_clocks.py ref:greedy");
    let distinct: std::collections::HashSet<String> =
        user.list("games").iter().map(|game| game["moves"].to_string()).collect();
    assert_eq!(distinct.len(), 10);
}

#[test]
fn a_thread_outlasts_a_short_wait_but_not_the_move() {
    let source = "import threading, time, tournoi
def ia(jeu, joueur):
    found, stop = [], threading.Event()
    def finite(): found.append(sum(n for n in range(5000)))
    def endless():
        while not stop.is_set(): found[:] = tournoi.legal_moves()
    threading.Thread(target=finite).start()
    time.sleep(0.00001)
    assert found
    thread = threading.Thread(target=endless)
    thread.start()
    thread.join(timeout=0.001)
    stop.set()
    return found[0]";
    let user = User::new();
    user.write("ia1.py", source);
    assert_eq!(user.forfeits_of("ia1.py --move-time 20ms"), NONE);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let source = "# Stratégie\nimport tournoi\nPOIDS = open('données.txt').read()\ndef ia(jeu, joueur):\n\
        \tassert POIDS == 'é€\\n' and 'é€' == '\\xe9\\u20ac'\n\treturn tournoi.legal_moves()[0]\n";
    type Save = fn(&str) -> Vec<u8>;
    let cp1252: Save = |text| text.chars().map(|c| if c == '€' { 0x80 } else { c as u8 }).collect();
    let utf_16: Save =
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let bom: Save = |text| format!("\u{feff}{text}").into();
    let crlf: Save = |text| text.replace('\n', "\r\n").into();
    let user = User::new();
    for (index, save) in [cp1252, bom, crlf, utf_16].into_iter().enumerate() {
        user.write(&format!("{index}/mon ia été.py"), save(source));
        user.write(&format!("{index}/donne\u{301}es.txt"), save("é€\n"));
        assert_eq!(user.forfeits_of(&format!("'{index}/mon ia été.py'")), NONE, "{index}");
    }
    user.write("0/mon ia été.py", cp1252(&format!("# -*- coding: utf-8 -*-\n{source}")));
    assert_eq!(user.forfeits_of("'0/mon ia été.py'"), NONE);
}

#[test]
fn a_traceback_has_the_students_frames_and_none_of_ours() {
    let source = "import awale as aw\nimport numpy as np\n\ndef note(jeu):\n    aw.joue(jeu[:3], 2, 1)\n\ndef ia(jeu, joueur):\n    note(jeu)\n";
    let crash = forfeit(source, "", "crash", "IndexError");
    let frames: Vec<&str> =
        crash["backtrace"].as_str().unwrap().lines().filter(|line| line.contains("File")).collect();
    assert_eq!(frames, ["  File \"ia1.py\", line 8, in ia", "  File \"ia1.py\", line 5, in note"]);
    assert_has(&crash["backtrace"], "aw.joue(jeu[:3], 2, 1)");
    assert_eq!(crash["place"], "ia1.py:5");
}

#[test]
fn crashes_read_like_python() {
    let crash = |body: &str, reason| {
        forfeit(&format!("import os, sys\ndef ia(jeu, joueur):\n    {body}\n"), "", "crash", reason)
    };
    crash("sys.exit(0)", "SystemExit");
    crash("exit()", "SystemExit");
    crash("os._exit(0)", "exited");
    crash("return ia(jeu, joueur)", "RecursionError");
    crash("raise ValueError('\\ud800' + 'x' * 10**6)", "ValueError");
    crash("import numpy; numpy.linalg.inv(jeu)", "LinAlgError");
    crash("import threading; threading.Event().wait()", "wait for ever");
    assert_has(
        &crash("print('so far', end=''); [].pop()", "pop from empty list")["output"],
        "so far",
    );
    let endless = "import sys, functools\nsys.setrecursionlimit(10**8)\n@functools.cache\ndef f(n): return f(n + 1)\ndef ia(jeu, joueur): f(0)";
    forfeit(endless, "", "crash", "");
}

#[test]
fn answers_that_are_not_moves_are_quoted() {
    for answer in ["(3, 12)", "'3'", "3.0", "True", "[3]", "1099511627776"] {
        forfeit(
            &format!("def ia(jeu, joueur): return {answer}"),
            "",
            "illegal-move",
            &format!("returned {answer}"),
        );
    }
    forfeit(
        "import numpy\ndef ia(jeu, joueur): return numpy.int8(7)",
        "",
        "illegal-move",
        "returned 7",
    );
}

#[test]
fn a_bot_that_cannot_start_says_why() {
    forfeit(
        "def ia(jeu): return 1",
        "",
        "invalid-bot",
        "ia(jeu) cannot be called with a board and a player",
    );
    forfeit("", "", "invalid-bot", "it defines no function");
    forfeit("def ia(jeu, joueur):\n\tx = 1\n        return x", "", "invalid-bot", "TabError");
    forfeit("joueur = input()", "", "invalid-bot", "EOFError");
    forfeit(&"(".repeat(100_000), "", "invalid-bot", "too complex");
    forfeit(&format!("x = {}1", "-".repeat(100_000)), "", "invalid-bot", "");
    forfeit(LOWEST, "--memory 4MiB", "invalid-bot", "limit of 4 MiB");
    assert_eq!(
        forfeit("import time\n\ntime.sleep(500)", "", "invalid-bot", "went to sleep")["place"],
        "ia1.py:3"
    );
}

#[test]
fn a_bot_cannot_catch_its_timeout_and_is_shown_where_it_was() {
    let source = "def think():\n    while True: pass\n\ndef ia(jeu, joueur):\n    try:\n        think()\n    except BaseException:\n        pass\n    return 1";
    let timeout = forfeit(source, "--move-time 20ms", "timeout", "after its 20 ms");
    assert_has(&timeout["backtrace"], "line 6, in ia");
    assert_eq!(timeout["place"], "ia1.py:2");
}

#[test]
fn running_out_of_memory_gives_the_line() {
    let place = |body: &str| {
        let source = format!("kept = []\ndef ia(jeu, joueur):\n    {body}");
        forfeit(&source, "--memory 32MiB", "memory", "limit of 32 MiB")["place"].clone()
    };
    assert_eq!(place("while True: kept.append([0] * 1000)"), "ia1.py:3");
    assert_eq!(place("kept.append([0] * 10**9)"), "ia1.py:3");
    // Small objects leave Python no room even for a traceback.
    assert_eq!(place("while True: kept.append((len(kept),))"), "ia1.py:3");
}

#[test]
fn a_groups_own_awale_is_for_that_bot_alone_and_is_tested() {
    let user = User::new();
    let ours = std::fs::read_to_string(root().join("bot-sdk/python/awale.py")).unwrap();
    let bot = |test: &str| format!("import awale\nassert {test} hasattr(awale, 'OWN')\n{LOWEST}");
    user.write("a/awale.py", ours.replace("and jeu[case] == 1", "and jeu[case] == 2") + "OWN = 1");
    user.write("a/ia1.py", bot(""));
    user.write("b/ia2.py", bot("not"));
    user.write("b/awale.py", ours.replace('\n', "\r\n"));
    user.write("lowest.wasm", lowest());
    user.ok("run a/ia1.py b/ia2.py lowest.wasm --games 1");
    let games = user.list("games");
    assert!(
        games.iter().all(|game| game["moves"] == games[0]["moves"] && game["score"].is_array())
    );

    let shown = user.ok("check a/ia1.py");
    for part in [
        "ia1.py, awale.py",
        "jeu      a list\n",
        "DIFFERS from the referee",
        "joue([0, ",
        "expected  [0, ",
    ] {
        assert_has(&shown, part);
    }
    assert_has(user.ok("check b/ia2.py"), "awale    the arena's");
    // Our module, taken for a group's own: so it agrees with the Rust rules on random games.
    user.write("a/awale.py", ours + "OWN = 1");
    assert_has(user.ok("check a/ia1.py"), "the bot's own; it agrees with the referee");
}

#[test]
fn forms_that_need_an_array_are_noticed() {
    let user = User::new();
    for (code, board) in [
        ("row = jeu[1:7] if joueur == 1 else jeu[8:14]; sum(row > 0)", "list with array methods"),
        ("jeu[[1, 2]], jeu[1:7] - jeu[8:14]", "list with array methods"),
        ("row = jeu[1:7]; row = sum(row); row > 0", "list"),
    ] {
        user.write("ia1.py", LOWEST.replace("    return", &format!("    {code}\n    return")));
        assert_eq!(user.json("check ia1.py --player 1")["python"]["board"], board);
    }
    let crash = forfeit("def ia(jeu, joueur): return jeu > 0", "", "crash", "TypeError");
    assert_has(&crash["hint"], "add `import numpy`");
}

#[test]
fn numpy_in_a_groups_own_module_gives_an_array() {
    let user = User::new();
    user.write("ia1.py", format!("from outils import note\n{LOWEST}"));
    user.write("outils.py", "import numpy as np\nnote = np.sum");
    assert_eq!(user.json("check ia1.py")["python"]["board"], "numpy array");

    let ours = std::fs::read_to_string(root().join("bot-sdk/python/awale.py")).unwrap();
    user.write("awale.py", ours + "import numpy");
    user.write("ia1.py", format!("import awale\n{LOWEST}"));
    let expected = serde_json::json!({"board": "numpy array", "own_awale": true, "awale_difference": null, "absent_modules": []});
    let mut facts = user.json("check ia1.py")["python"].clone();
    facts.as_object_mut().unwrap().remove("awale_functions");
    assert_eq!(facts, expected);
}

#[test]
fn a_built_bot_plays_the_same_games_and_stands_alone() {
    let user = user_with("example-bots/python");
    user.ok("build bots/ia_random.py -o ia_random.wasm");
    let games = |bot: &str| {
        user.ok(&format!("run {bot} ref:greedy --seed 4"));
        user.list("games")
            .iter()
            .map(|game| (game["moves"].clone(), game["fuel"].clone()))
            .collect::<Vec<_>>()
    };
    assert_eq!(games("ia_random.wasm"), games("bots/ia_random.py"));
    let blobs = rusqlite::Connection::open(user.path("tournoi.db")).unwrap().query_row(
        "SELECT count(*) FROM blobs",
        [],
        |row| row.get(0),
    );
    assert_eq!(blobs, Ok(2));

    // Without its section, the host sees it as any other would: a plain component.
    user.ok("build bots/ia_alphabeta.py");
    let mut wasm = user.read("ia_alphabeta.wasm");
    let section = wasm.windows(13).rposition(|bytes| bytes == b"python-bundle").unwrap();
    wasm[section] = b'P';
    user.write("plain.wasm", wasm);
    let moves = |bot| games(bot).into_iter().map(|game| game.0).collect::<Vec<_>>();
    assert_eq!(moves("bot=plain.wasm"), moves("bot=bots/ia_alphabeta.py"));

    user.write("typo.py", "def ia(jeu, joueur)");
    assert_has(user.expect(1, "build typo.py").stderr, "SyntaxError");
}

#[test]
fn another_function_can_play_be_built_and_be_tested() {
    let user = User::new();
    let functions = LOWEST.replace("def ia", "def first") + "def wrong(jeu, joueur): return 9";
    user.write("jeu.py", functions);
    user.ok("build jeu.py:first -o built.wasm");
    user.ok("run jeu.py:first jeu.py:wrong built.wasm --games 1");
    let forfeits = user.list("forfeits");
    assert!(forfeits.len() == 2 && forfeits.iter().all(|log| log["bot"] == "jeu:wrong"));
    assert_has(user.expect(1, forfeits[0]["retry"].as_str().unwrap()).stdout, "returned 9");
    user.ok("forfeits --export out");
    assert_has(
        user.shell(false, "for test in out/*/test_*.py; do python3 -S $test; done"),
        "returned 9",
    );
    assert_has(user.expect(1, "check jeu.py").stdout, "its functions are first, wrong");
}

#[test]
fn a_game_that_starts_on_import_is_shown_its_line() {
    let source = format!("{LOWEST}def partie():\n    while True: pass\npartie()");
    let log = forfeit(&source, "--move-time 10ms", "invalid-bot", "");
    assert_eq!(log["place"], "ia1.py:5");
    assert_has(&log["hint"], "Line 6 of ia1.py runs as soon as the file is imported");

    let user = User::new();
    user.write("ia1.py", source);
    assert_has(user.ok("check ia1.py --player 1 --budget 1s"), "Line 6 of ia1.py runs as soon as");
}

#[test]
fn code_that_is_slow_for_its_fuel_keeps_its_whole_clock() {
    let user = User::new();
    for bot in ["collects_garbage.py", "large_dict.py"] {
        user.write(bot, std::fs::read(root().join("bench/bots").join(bot)).unwrap());
        user.ok(&format!("run {bot} ref:random --games 1 --move-time 300ms"));
        assert_eq!(user.list("forfeits"), NONE);
    }
}

#[test]
fn the_runtimes_own_words_are_translated_and_the_bots_are_not() {
    let user = User::new();
    let ia = |body: &str| format!("def ia(jeu, joueur):\n    {body}\n");
    let unprintable =
        "class A(list):\n    __len__ = None\nA.__name__, A.__module__ = 'list', 'builtins'\n";
    let asks_for_ever = "while True:\n    try: input()\n    except EOFError: pass\n";
    let guarded = "try: import pygame\nexcept ImportError: exit()\n";
    for (source, reason, hint) in [
        (ia("pass"), "a renvoyé None, qui", "finit par un `return`"),
        (format!("{unprintable}{}", ia("return A()")), "une valeur de type list", "sans son score"),
        (ia("import outils"), "No module named 'outils'", "que votre bot. L’arène offre"),
        (ia("import pygame; pygame.init()"), "pygame.init est inutilisable", "ni écran"),
        (ia("raise EOFError('divided by zero')"), "EOFError: divided by zero", "Personne ne peut"),
        ("def f(): pass".to_owned(), "ses fonctions sont f", "Définissez"),
        ("def ia(jeu): pass".to_owned(), "ia(jeu) ne peut pas être appelée", "Définissez"),
        (asks_for_ever.to_owned(), "redemandé sans fin", "La ligne 2 de bot.py"),
        (guarded.to_owned(), "SystemExit", "n’a pas pygame"),
    ] {
        user.write("bot.py", &source);
        let forfeit = user.forfeits_of("bot.py").remove(0);
        let french = |field: &str| {
            let coded = forfeit.get(format!("{field}_message")).unwrap_or(&forfeit[field]);
            serde_json::from_value::<Message>(coded.clone()).unwrap().text(Locale::French)
        };
        assert_has(french("reason"), reason);
        assert_has(french("hint"), hint);
    }
}
