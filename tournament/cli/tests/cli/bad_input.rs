//! Mistakes by the organiser, and names that are out to do harm.

use crate::support::{User, assert_has, lowest};

#[test]
fn usage_errors_come_before_any_game() {
    let user = User::new();
    let lines = [
        "run absent.wasm ref:random",
        "run a=absent.wasm ref:random",
        "run ref:random",
        "run ref:minimax:0 ref:random",
        "run a=ref:random a=ref:greedy",
        "run =ref:random ref:greedy",
        "run ref:random ref:greedy --move-time 5",
        "run ref:random ref:greedy --move-time 0s",
        "run ref:random ref:greedy --memory 256",
        "run ref:random ref:greedy --games 0",
        "run ref:random ref:greedy --games 4000000000",
        "run ref:random ref:greedy --seed 9007199254740992",
        "run ref:random ref:greedy --game chess",
        "run ref:random ref:greedy --db absent/t.db",
        "run --resume",
        "run --resume --seed 1",
        "standings",
        "check absent.wasm",
        "build absent.rs",
        "rules awale --board '0 4 4'",
        "rules awale --moves four",
    ];
    let first_line = |line| user.expect(2, line).stderr.lines().next().unwrap().to_owned();
    insta::assert_snapshot!(
        lines.map(|line| format!("$ tournoi {line}\n{}\n", first_line(line))).concat()
    );
    assert_eq!(user.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn unknown_ids_and_names_are_usage_errors() {
    let user = User::new();
    user.ok("run ref:random ref:greedy");
    assert_has(user.expect(2, "replay 11").stderr, "no game 11");
    assert_has(user.expect(2, "verify 18446744073709551615").stderr, "no game");
    assert_has(user.expect(2, "games --tournament 2").stderr, "no tournament 2");
    assert_has(user.expect(2, "forfeits --bot x").stderr, "ref:greedy");
}

#[test]
fn a_foreign_or_newer_database_is_refused_untouched() {
    let refused = |user: &User, why: &str| {
        let before = user.read("tournoi.db");
        for line in ["run ref:random ref:greedy", "run --resume", "standings"] {
            assert_has(user.expect(1, line).stderr, why);
        }
        assert!(user.read("tournoi.db") == before);
        assert_eq!(user.path("").read_dir().unwrap().count(), 1);
    };
    let user = User::new();
    user.write("tournoi.db", "name,grade\n");
    refused(&user, "not a tournoi database");

    let user = User::new();
    user.sql("PRAGMA journal_mode = WAL; CREATE TABLE games (grade); PRAGMA user_version = 1");
    refused(&user, "not a tournoi database");

    let user = User::new();
    user.ok("run ref:random ref:greedy");
    user.sql("PRAGMA user_version = 99");
    refused(&user, "a newer tournoi");
}

#[test]
fn names_stay_text() {
    let user = User::new();
    user.write("=1+1.wasm", lowest());
    user.write("\x1b[2J\nZoé.wasm", "broken");
    let ran = user.expect(0, "run =1+1.wasm '\x1b[2J\nZoé.wasm' '@SUM(A1)=ref:random' --games 2");
    let mut shown = ran.stdout + &ran.stderr;
    for command in ["standings", "games", "forfeits"] {
        shown += &user.ok(command);
        shown += &user.ok(&format!("{command} --format json"));
        let table = user.ok(&format!("{command} --format csv"));
        for row in csv::Reader::from_reader(table.as_bytes()).records() {
            assert!(
                row.unwrap()
                    .iter()
                    .all(|cell| cell.parse::<i64>().is_ok()
                        || !cell.starts_with(['=', '@', '+', '-'])),
                "{table}"
            );
        }
        shown += &table;
    }
    shown += &user.ok("replay 1");
    assert!(!shown.contains('\x1b') && !shown.contains("\nZoé"), "{shown}");
    assert_eq!(user.list("games")[0]["players"], serde_json::json!(["\x1b[2J\nZoé", "=1+1"]));
}
