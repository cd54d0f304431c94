//! `new` and `build`, away from the checkout.

use std::process::Command;

use crate::support::{User, assert_has};

#[test]
fn a_new_project_tests_natively_builds_and_plays() {
    let user = User::new();
    user.ok("new '2 équipe' --lang rust");
    let tests = Command::new("cargo")
        .args(["test", "--offline", "--target-dir=target"])
        .current_dir(user.path("2 équipe"))
        .output()
        .unwrap();
    assert_has(String::from_utf8_lossy(&tests.stdout), "1 passed; 0 failed");
    user.ok("build '2 équipe'");
    assert_has(user.ok("check '2 équipe.wasm'"), "no forfeit");
    assert_has(user.expect(1, "new '2 équipe' --lang rust").stderr, "already exists");

    let source = String::from_utf8(user.read("2 équipe/src/lib.rs")).unwrap();
    user.write(
        "2 équipe/src/lib.rs",
        source.replace("    let lead", "    assert!(board.store(player) < 3);\n    let lead"),
    );
    // As unzip leaves it: older than the last build.
    let file = std::fs::File::open(user.path("2 équipe/src/lib.rs")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    user.ok("build '2 équipe/src/lib.rs' -o out/bot.wasm");
    assert_eq!(user.forfeits_of("out/bot.wasm")[0]["place"], "src/lib.rs:6");
}

#[test]
fn a_failed_build_says_why_and_writes_nothing() {
    let user = User::new();
    user.write("typo.rs", "fn ia( {");
    assert_has(user.expect(1, "build typo.rs").stderr, "typo.rs:1");
    user.write("forgot.rs", "pub fn ia() {}");
    assert_has(user.expect(1, "build forgot.rs").stderr, "tournoi_bot::bot!(ia);");
    assert_has(user.expect(2, "build forgot.rs -o forgot.rs").stderr, "is not a .wasm file");
    assert_eq!(user.path("").read_dir().unwrap().count(), 2);
}
