//! Python and C projects, and all three languages together.

use crate::support::{User, assert_has, root};

#[test]
fn a_python_project_plays_with_python_alone_and_in_the_arena() {
    let user = User::new();
    user.ok("new bot --lang python");
    assert_has(user.shell(true, "python3 -S bot/tester.py --games 2"), "As player 2: ");
    assert_eq!(user.shell(true, "python3 -S bot/ia1.py"), "3\n");
    assert_has(user.ok("check bot"), "awale    the arena's");

    user.write("bot/ia1.py", "def ia(jeu, joueur):\n    while jeu[1:7].sum(): pass");
    assert_has(user.shell(false, "python3 -S bot/tester.py --move-time 0.2"), "line 2 in ia");
}

#[test]
fn the_skeleton_passes_its_tester_once_it_is_filled_in() {
    let user = User::new();
    user.ok("new tp --lang python --skeleton");
    assert_has(user.shell(false, "python3 -S tp/tester.py"), "write jeu_initialiser");
    assert_has(user.shell(false, "python3 -S tp/appli_awale.py"), "write partie");
    let solution = std::fs::read_to_string(root().join("bot-sdk/python/awale.py")).unwrap();
    user.write(
        "tp/awale.py",
        solution.replace("jeu[14 - case] = 0", "jeu[14 - case] = jeu[case] = 0"),
    );
    assert_has(user.shell(false, "python3 -S tp/tester.py"), "joue([0, 0, 0, 0, 1, 2, 3, 15");
    user.write("tp/awale.py", solution);
    user.write("tp/ia0.py", crate::python::LOWEST);
    assert_has(user.shell(true, "python3 -S tp/tester.py"), "No forfeit");
    user.ok("check tp");
}

#[test]
fn a_c_project_builds_and_has_the_c_library() {
    let user = User::new();
    user.ok("new bot --lang c");
    user.ok("build bot");
    user.ok("check bot.wasm");

    user.write("bot/dice.c", "#include <stdlib.h>\n#include <time.h>\nint dice(int n) { static int on; if (!on++) srand(time(NULL)); return rand() % n; }");
    user.write(
        "bot/bot.c",
        r#"#include <assert.h>
        #include <math.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        #include <time.h>
        #include "tournoi.h"
        int dice(int n);
        int ia(const int *board, int player) {
            clock_t start = clock();
            double left = tournoi_time_left();
            while (clock() - start < CLOCKS_PER_SEC / 1000) {}
            assert(fabs(left - tournoi_time_left() - 0.001) < 1e-4 && !strcmp(tournoi_game(), "awale"));
            tournoi_ply plies[500];
            int count = tournoi_history(plies, 500), *moves = malloc(6 * sizeof *moves);
            assert(count == 0 || plies[count - 1].player == 3 - player);
            printf("%.1Lf", (long double)sqrt(board[1]));
            return moves[dice(tournoi_legal_moves(moves, 6))];
        }
        int main(void) { return 1; }"#,
    );
    user.ok("build bot");
    user.ok("run bot.wasm ref:greedy");
    assert_has(user.ok("forfeits"), "No forfeit");
    let distinct: std::collections::HashSet<String> =
        user.list("games").iter().map(|game| game["moves"].to_string()).collect();
    assert_eq!(distinct.len(), 10);
}

#[test]
fn a_c_crash_gives_its_file_and_line() {
    for (statement, kind, reason) in [
        ("*(int *)(long)board[0] = 1;", "crash", "used a null pointer"),
        ("notes[board[0] + 6] = 1;", "crash", "index outside its array"),
        ("notes[0] = player / board[0];", "crash", "divided by zero"),
        ("notes[0] = board[200000000];", "crash", "outside its memory"),
        ("assert(player == 3);", "crash", "Assertion failed: player == 3"),
        ("exit(0);", "crash", "exited"),
        (
            "{ volatile int big[999]; big[player] = 1; notes[0] = ia(board, player) + big[1]; }",
            "crash",
            "overflowed the stack",
        ),
        ("for (;;) { char *volatile p = malloc(1 << 20); *p = 1; }", "memory", "limit of 256 MiB"),
    ] {
        let user = User::new();
        let start = "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\nint notes[6];\nint ia(const int *board, int player) {";
        user.write("my bot.c", format!("{start}\n if (!notes[5]++) printf(\"so far\");\n {statement}\n return notes[0];\n}}"));
        user.ok("build 'my bot.c' -o bot.wasm");
        let forfeit = &user.forfeits_of("bot.wasm")[0];
        assert_eq!(
            (&forfeit["kind"], &forfeit["place"]),
            (&kind.into(), &"my bot.c:7".into()),
            "{forfeit}"
        );
        assert_has(&forfeit["reason"], reason);
        assert_has(&forfeit["output"], "so far");
    }
}

#[test]
fn a_failed_c_build_says_what_to_fix_or_to_install() {
    let user = User::new();
    user.write("bot.c", "int ia(const int *board, int player) { return x; }");
    assert_has(user.expect(1, "build bot.c").stderr, "bot.c:1");
    let output = user.command("build bot.c").env("PATH", "").output().unwrap();
    assert_has(String::from_utf8_lossy(&output.stderr), "apt install clang lld wasi-libc");
}

#[test]
fn three_languages_meet_in_one_tournament_that_verifies() {
    let user = User::with_bots(&["alphabeta", "random"]);
    user.copy_folder(&root().join("example-bots/python"), "python");
    user.copy_folder(&root().join("example-bots/c"), "c");
    user.ok("build c");
    user.ok("run --from python c.wasm alphabeta.wasm random.wasm --games 2");
    assert_has(user.ok("forfeits"), "No forfeit");
    assert_eq!(user.json("verify")["verified"], 30);
}
