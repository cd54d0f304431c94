use super::{broken, game, replaced, teacher};
use crate::support::{User, assert_has, lowest};

fn user_with(fault: &str) -> User {
    let user = User::new();
    user.write("game.wasm", broken(fault));
    user.write("low.wasm", lowest());
    user
}

#[test]
fn a_referee_that_fails_stops_the_tournament_and_no_bot_forfeits() {
    for (fault, told) in [
        ("crash", "panicked: a slip in the rules"),
        ("loop", "was still thinking after its 1 s"),
        ("stuck", "offered player 2 no move"),
        ("endless", "had not ended the game after 10000 moves"),
        ("hoard", "more memory than its limit of 256 MiB"),
        ("exit", "exited"),
        ("huge", "gave over 10000 numbers"),
    ] {
        let user = user_with(fault);
        let error = user
            .expect(1, "run low.wasm ref:random --game game.wasm --games 60 --seed 3 --jobs 1")
            .stderr;
        for part in [told, "no bot forfeits", "The position after", "  total "] {
            assert_has(&error, part);
        }
        assert!(!error.contains('\u{1b}'));
        assert!(!user.list("games").is_empty() && user.list("forfeits").is_empty(), "{fault}");
        assert_eq!(user.json("standings")["complete"], false);
        if let Some((_, command)) = error.split_once("See it with: ").filter(|_| fault == "crash") {
            assert_has(&error, "in play at broken.rs:");
            assert_has(user.ok(command.trim()), "Player 2 to move");
        }
        assert_has(user.expect(1, "check game.wasm").stdout, told);
    }
}

#[test]
fn check_explains_each_breach_of_the_contract() {
    user_with("none").ok("check game.wasm");
    for (fault, told) in [
        ("start", "while starting a game, the referee of count panicked: no start"),
        ("drawing", "Only `play` may change the position"),
        ("global", "playing on a copy changed the original"),
        ("lead", "the two leads must be opposites"),
        ("why", "is illegal, the referee of count panicked: index out of bounds"),
        ("dice", "a copy rolls the same dice as the real game"),
        ("xml", "wrote SVG that closes <svg>, which is not open"),
        ("script", "leave these out of the picture: <script>, onload=alert(1)"),
    ] {
        assert_has(user_with(fault).expect(1, "check game.wasm").stdout, told);
    }
}

#[test]
fn a_referee_has_its_own_budget() {
    let user = user_with("none");
    for flags in ["--move-time 1ms --memory 1MiB", "--fuel off"] {
        assert_eq!(
            user.json(&format!("run ref:mcts:500 ref:random --game game.wasm {flags}"))["complete"],
            true
        );
    }
}

#[test]
fn no_script_of_a_referee_reaches_a_report() {
    let user = user_with("script");
    user.ok("run low.wasm ref:random --game game.wasm");
    user.ok("report -o report.html");
    let page = String::from_utf8(user.read("report.html")).unwrap();
    assert!(page.contains("u003ccircle") && !page.contains("alert(1)"));
}

#[test]
fn what_is_no_game_is_refused_before_anything_is_stored() {
    let user = teacher(&["kalah"]);
    user.write("low.wasm", lowest());
    user.write("short.wasm", &game("kalah")[..5000]);
    user.write("taken.wasm", replaced(game("kalah"), "kalahKalah", "awale"));
    user.write("odd.wasm", replaced(game("kalah"), "kalahKalah", "../<b"));
    for (file, told) in [
        ("low.wasm", "does not export tournoi:referee/game@1.0.0"),
        ("short.wasm", "cut short"),
        ("taken.wasm", "the name of a built-in game"),
        ("odd.wasm", "its name must be"),
        ("absent.wasm", "cannot read absent.wasm"),
        ("any.py", "build it first"),
    ] {
        assert_has(
            user.expect(2, &format!("run ref:random ref:greedy --game {file}")).stderr,
            told,
        );
    }
    assert!(!user.path("tournoi.db").exists());
    assert_eq!(user.forfeits_of("kalah.wasm")[0]["reason"], "it is a game, not a bot");
}
