//! Exported tests fail as the bot did, under the student's own tools, and pass once it is fixed.

use crate::python::LOWEST;
use crate::support::{User, assert_has, root};

/// Plays `bot`, and gives the name of its one exported test.
fn export(user: &User, bot: &str) -> String {
    user.ok(&format!("run bot={bot} ref:greedy --games 2 --move-time 1s --memory 64MiB --seed 1"));
    let said = user.expect(0, "forfeits --export out").stderr;
    let tests: Vec<&str> =
        said.lines().filter_map(|line| line.strip_prefix("Wrote out/bot/")).collect();
    assert_eq!(tests.len(), 1, "{said}");
    tests[0].to_owned()
}

#[test]
fn python() {
    let late = "import random, tournoi\nseen = []\ndef ia(jeu, joueur):\n    seen.append(random.random())\n    \
        assert len(seen) < 3, seen[-1]\n    return tournoi.legal_moves()[0]";
    for (source, shown) in [
        (late, None),
        ("def ia(jeu, joueur): return jeu[1:7].argmin(), 12", Some("ia returned (0, 12)")),
        ("def ia(jeu, joueur):\n    while True: pass", Some("line 2 in ia")),
        ("def ia(jeu, joueur):\n    x = [0] * 10**8", Some("MemoryError")),
        ("def ia(jeu, joueur): input()", Some("EOFError")),
        ("def ia(jeu, joueur): raise SystemExit(0)", Some("exited")),
        ("import pygmae", Some("ModuleNotFoundError")),
        ("import tkinter\ndef ia(jeu, joueur): tkinter.Tk()", Some("tkinter.Tk cannot be used")),
        ("def ia(jeu, joueur)", Some("SyntaxError")),
    ] {
        let user = User::new();
        user.write("mon ia.py", source);
        let run = format!("python3 -S out/bot/{}", export(&user, "'mon ia.py'"));
        let reason = user.list("forfeits")[0]["reason"].clone();
        assert_has(user.shell(false, &run), shown.unwrap_or(reason.as_str().unwrap()));

        user.write("out/bot/mon ia.py", LOWEST);
        assert_has(user.expect(0, "forfeits --export out").stderr, "left as it is");
        assert_has(user.shell(true, &run), "OK");
    }
}

#[test]
fn rust() {
    for (source, shown) in [
        ("example-bots/rust/panics.rs", "index out of bounds"),
        ("example-bots/rust/loops.rs", "still thinking"),
        ("example-bots/rust/illegal.rs", "pit 3 is empty"),
        ("example-bots/rust/hoards.rs", "memory allocation of"),
        ("tournament/cli/tests/bots/exits.rs", "ia exited"),
    ] {
        let source = root().join(source);
        let name = source.file_stem().unwrap().to_str().unwrap();
        let user = User::with_bots(&[name]);
        let test = export(&user, &format!("{name}.wasm"));
        user.ok("new project --lang rust");
        let run = format!(
            "cd project && cat ../out/bot/{test} >> src/lib.rs && cargo test -q --target-dir=target"
        );
        let fixed = user.read("project/src/lib.rs");
        user.write("project/src/lib.rs", std::fs::read(&source).unwrap());
        assert_has(user.shell(false, &run), shown);
        user.write("project/src/lib.rs", fixed);
        assert_has(user.shell(true, &run), "2 passed");
    }
}

#[test]
fn c() {
    let bot = |body: &str| {
        format!(
            "#include <stdlib.h>\n#include <time.h>\n#include \"tournoi.h\"\nint ia(const int *board, int player) {{\n{body}\n}}"
        )
    };
    for (body, shown) in [
        ("int notes[2] = {1, 2}; return notes[board[0] + 2];", Some("bot.c:5")),
        ("srand(time(NULL)); return 7 + rand() % 1000;", None),
        ("for (;;) tournoi_time_left();", Some("still thinking")),
        ("for (;;) { char *volatile p = malloc(1 << 20); *p = 1; }", Some("over its memory")),
    ] {
        let user = User::new();
        user.write("bot.c", bot(body));
        user.ok("build bot.c");
        let test = format!("out/bot/{}", export(&user, "bot.wasm"));
        let reason = user.list("forfeits")[0]["reason"]
            .as_str()
            .unwrap()
            .split(',')
            .next()
            .unwrap()
            .to_owned();
        let run = format!(
            "cc -g -fsanitize=address,undefined -fno-sanitize-recover -Iout/bot {test} bot.c -lm && ./a.out"
        );
        assert_has(user.shell(false, &run), shown.unwrap_or(&reason));
        user.write("bot.c", bot("int move; tournoi_legal_moves(&move, 1); return move;"));
        assert_has(user.shell(true, &run), "Passed");
    }
}
