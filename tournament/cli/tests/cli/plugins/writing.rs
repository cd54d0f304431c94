//! From `new --referee` to a tournament.

use crate::support::{User, assert_has};

/// Runs the commands that `new` prints.
fn follow(user: &User, new: &str) {
    let printed = user.ok(new);
    let steps: Vec<&str> =
        printed.lines().filter_map(|line| line.strip_prefix("  tournoi ")).collect();
    assert!(steps.len() >= 2);
    steps.iter().for_each(|step| drop(user.ok(step)));
}

#[test]
fn a_new_rust_game_plays_with_a_new_bot_of_each_language() {
    let user = User::new();
    follow(&user, "new 'Jeu 1' --referee --lang rust");
    for language in ["rust", "c", "python"] {
        follow(&user, &format!("new in-{language} --lang {language} --game jeu-1.wasm"));
        assert!(user.list("forfeits").is_empty());
        assert_eq!(user.read(&format!("in-{language}/jeu-1.wasm")), user.read("jeu-1.wasm"));
    }
}

#[test]
fn a_python_game_rolls_dice_and_fails_with_its_own_line() {
    let user = User::new();
    user.ok("new nim --referee");
    assert_has(user.shell(true, "python3 nim/game.py"), "The scores are");
    let source = String::from_utf8(user.read("nim/game.py")).unwrap();
    let source = source
        .replace(
            "self.matches -= move",
            "self.matches = max(0, self.matches - move - random.randint(0, 1))",
        )
        .replace("random.randint(12, 20)", "size")
        .replace("__init__(self)", "__init__(self, size=15)")
        .replace("return (0, 1) if", "if getattr(self, 'is_odd', False):\n            return {1: 9, 2: 0}\n        return (0, 1) if")
        .replace("    def draw", "    @staticmethod\n    def from_view(board, player):\n        game = Game(board[0])\n        game.player, game.is_odd = player, len(board) > 1\n        return game\n\n    def draw")
        .replace("return f\"you may", "assert move != 77, 'déjà vu'\n        return f\"you may");
    user.write("nim/game.py", format!("\u{feff}{}", source.replace('\n', "\r\n")));
    assert_has(user.expect(2, "check nim/game.py").stderr, "`tournoi build` it");
    user.write("nim/solution.py", "def ia(jeu, joueur):\n    return jeu[0] % 4 or 1\n");
    user.ok("build nim");
    super::importing::assert_dice_stay_unknown(&user);
    assert_has(user.ok("check nim.wasm"), "ok       a search cannot foresee the dice");
    user.ok("run ref:mcts:10 ref:random --game nim.wasm");
    assert_eq!(user.json("verify")["verified"], 10);

    assert_eq!(user.json("rules nim.wasm --game-seed 77")["board"][0], 15);
    assert_has(user.expect(2, "rules nim.wasm --board '0 0'").stderr, "a pair of integers");

    user.write("odd.py", "def ia(jeu, joueur):\n    return 77\n");
    let error = user.expect(1, "run odd.py ref:random --game nim.wasm").stderr;
    assert_has(&error, "crashed: AssertionError: déjà vu");
    assert_has(&error, "in why_illegal: assert move != 77");
}
