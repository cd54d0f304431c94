use tournoi_core::Language;

use super::{forfeit_at, language_of, plays_soundly};
use crate::support::{User, assert_has};

const FULLEST_PIT: &str = r#"#include <algorithm>

extern "C" int ia(const int *board, int player) {
    const int *row = board + 7 * (player - 1) + 1;
    return std::max_element(row, row + 6) - row + 1;
}
"#;

/// The fault on line N is chosen by N seconds. With under half a second, it thinks for ever.
const FAULTY: &str = r#"#include <bits/stdc++.h>
#include "tournoi.h"
using namespace std;
static map<string, int> known{{"a", 1}};
struct Timeout {};
int main() { return 1; }
int ia(const int *board, int player) {
    vector<int> v(board, board + 15);
    cout << "so far " << known.at("a") << ' ' << 1.5 << ' ' << tournoi::history().size();
    switch (lround(tournoi_time_left())) {
    case 11: return v.at(player + 20);
    case 12: return v[player + 20];
    case 13: throw runtime_error("no move");
    case 14: try { throw Timeout{}; } catch (Timeout &) { break; }
    case 15: return stoi("x");
    case 16: for (;;) v.resize(2 * v.size());
    case 17: return 7;
    case 0: for (;;) tournoi_time_left();
    }
    return tournoi::legal_moves().front();
}
"#;

#[test]
fn one_file_plays_as_the_starter_does() {
    let user = User::new();
    user.write("bot.cpp", FULLEST_PIT);
    user.ok("build bot.cpp");
    assert_eq!(language_of(&user, "bot.wasm"), Language::Cpp);
    let games = plays_soundly(&user, "");

    assert_has(user.ok("new project --lang cpp"), "build project -o project.wasm");
    user.ok("build project -o bot.wasm");
    assert_eq!(plays_soundly(&user, ""), games);
}

#[test]
fn a_folder_has_headers_and_c_files_but_no_tests() {
    let user = User::new();
    user.write("kalah.wasm", crate::plugins::game("kalah"));
    assert_has(user.ok("new bot --lang cpp --lang fr --game kalah.wasm"), "a été créé");
    let starter = String::from_utf8(user.read("bot/bot.cpp")).unwrap();
    let source = starter.replace("generator() %", "twice(next(generator())) %");
    user.write("bot/bot.cpp", format!("#include \"more/tools.hpp\"\n{source}"));
    user.write(
        "bot/more/tools.hpp",
        "unsigned next(unsigned);\nextern \"C\" unsigned twice(unsigned);",
    );
    user.write(
        "bot/next.cc",
        "#include \"more/tools.hpp\"\nunsigned next(unsigned n) { return n + 1; }",
    );
    user.write("bot/twice.c", "unsigned twice(unsigned new) { return 2 * new; }");
    user.write("bot/test_old.cxx", "not C++");
    user.write("bot/plot.py", "print(1)");
    user.ok("build bot");
    let games = plays_soundly(&user, "--game kalah.wasm --seed 1");
    assert_ne!(plays_soundly(&user, "--game kalah.wasm --seed 2"), games);
}

#[test]
fn a_crash_gives_the_students_line_and_a_test_that_fails_there() {
    let user = User::new();
    user.write("bot.cpp", FAULTY);
    let warnings = user.expect(0, "build bot.cpp").stderr;
    assert_has(&warnings, "bot.cpp:14:39: warning: in the arena, this catch never runs");
    assert_has(&warnings, "1 warning generated");
    plays_soundly(&user, "");

    for (line, kind, reason) in [
        (11, "crash", "std::out_of_range: vector"),
        (12, "crash", "vector[] index out of bounds"),
        (13, "crash", "std::runtime_error: no move"),
        (14, "crash", "Timeout"),
        (15, "crash", "aborted"),
        (16, "memory", "limit of 64 MiB"),
    ] {
        let forfeit = forfeit_at(&user, line);
        assert_eq!(forfeit["kind"], kind, "{forfeit}");
        assert_eq!(forfeit["place"], format!("bot.cpp:{line}"), "{forfeit}");
        assert_has(&forfeit["reason"], reason);
        assert_has(&forfeit["output"], "so far 1 1.5 0");
    }

    // The bot is compiled once, with the flags of the command that each test gives.
    let mut is_compiled = false;
    for (seconds, shown) in [
        ("11", "bot.cpp:11"),
        ("12", "bot.cpp:12"),
        ("14", "even inside a try"),
        ("16", "over its memory"),
        ("17", "ia returned 7"),
        ("0.1", "still thinking"),
    ] {
        forfeit_at(&user, seconds);
        let said = user.expect(0, &format!("forfeits --export {seconds}")).stderr;
        let test = said.lines().find_map(|line| line.strip_prefix("Wrote ")).unwrap();
        let text = String::from_utf8(user.read(test)).unwrap();
        let command = text.lines().find_map(|line| line.strip_prefix("//     ")).unwrap();
        let run = |should_pass, command: &str| {
            user.shell(should_pass, &format!("cd {seconds}/bot && {command}"))
        };
        if !std::mem::replace(&mut is_compiled, true) {
            user.write(&format!("{seconds}/bot/bot.cpp"), FULLEST_PIT);
            assert_has(run(true, command), "Passed");
            run(
                true,
                &format!(
                    "{} -c ../../bot.cpp -o ../../bot.o",
                    command.split(" test_").next().unwrap()
                ),
            );
        }
        assert_has(run(false, &command.replace(" bot.cpp ", " ../../bot.o ")), shown);
    }
}

#[test]
fn a_failed_build_says_what_to_fix_or_to_install() {
    let user = User::new();
    user.write("bot.cxx", "int ia(const int *board, int player) { return x; }");
    let said = user.expect(1, "build bot.cxx").stderr;
    assert_has(&said, "bot.cxx:1");
    assert_has(&said, "the bot does not compile");
    assert_has(user.expect(1, "build bot.cxx --lang fr").stderr, "le bot ne compile pas");
    let output = user.command("build bot.cxx").env("PATH", "").output().unwrap();
    assert_has(String::from_utf8_lossy(&output.stderr), "libc++-14-dev-wasm32");
    assert!(!user.path("bot.wasm").exists());
}
