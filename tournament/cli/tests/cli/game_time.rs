//! A limit on all of a bot's moves in one game.

use crate::support::{User, assert_has};

const SLEEPS: &str = "import time, tournoi
def ia(jeu, joueur):
    print(round(tournoi.time_left(), 1))
    end = time.perf_counter() + 0.3
    while time.perf_counter() < end:
        time.sleep(min(0.05, tournoi.time_left() / 2))
    return tournoi.legal_moves()[0]
";

#[test]
fn time_left_is_the_smaller_limit_and_the_move_that_passes_it_forfeits() {
    let user = User::new();
    user.write("ia.py", SLEEPS);
    assert!(user.forfeits_of("ia.py --move-time 500ms").is_empty());

    // With learning too, each game has its own time.
    for flags in ["", "--learning"] {
        let forfeits = user.forfeits_of(&format!("ia.py --move-time 500ms --game-time 1s {flags}"));
        assert_eq!(forfeits.len(), 2);
        for forfeit in &forfeits {
            assert_eq!(forfeit["output"], "0.5\n0.5\n0.4\n0.1\n");
            assert_eq!(
                (&forfeit["kind"], &forfeit["cause"]),
                (&"timeout".into(), &"out-of-game-time".into())
            );
            assert_eq!(forfeit["reason"], "used up its 1 s for the whole game");
        }
        assert_has(
            user.expect(1, forfeits[0]["retry"].as_str().unwrap()).stdout,
            "for the whole game",
        );
    }
    assert_eq!(user.json("standings")["limits"]["game_time_ns"], 1_000_000_000);
    user.ok("verify");
    user.ok("forfeits --export out");
    assert_has(user.shell(false, "python3 out/ia/test_game_*_timeout.py"), "Timeout");
}
