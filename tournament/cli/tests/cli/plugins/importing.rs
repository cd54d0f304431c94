//! A teacher's Python game, as a module that students' bots import.

use tournoi_intake::{Bundle, GameModules};
use wasm_encoder::{ComponentSection, CustomSection};

use super::{game, teacher};
use crate::support::{User, assert_has, root};

/// It forfeits unless its position is the referee's.
pub const CAREFUL: &str = "\
import game, random, tournoi, tournoi_game
def ia(board, player):
    now = tournoi_game.position(board, player)
    assert type(now).__module__ == game.__name__ and now.to_move() == player
    assert sorted(now.legal_moves()) == tournoi.legal_moves() and list(now.view(player)) == board
    now.play(move := random.choice(now.legal_moves()))
    return move
";

#[test]
fn the_starter_searches_in_the_class_at_home_and_in_the_arena() {
    let user = teacher(&["connect-four"]);
    assert_has(user.ok("new bot --game connect-four.wasm --locale fr"), "tester.py");
    let source = std::fs::read(root().join("example-games/connect-four/game.py")).unwrap();
    assert_eq!(user.read("bot/game.py"), source);
    assert_has(user.shell(true, "python3 bot/tester.py"), "Joueur 2");
    user.shell(true, "python3 bot/ia1.py");
    user.write("bot/careful.py", CAREFUL);
    assert_has(user.shell(true, "python3 bot/tester.py bot/careful.py"), "Aucun forfait");
    assert_has(user.shell(false, "python3 bot/tester.py --seats 3"), "parmi [2]");
    std::fs::remove_file(user.path("bot/careful.py")).unwrap();

    user.write("alone/careful.py", CAREFUL);
    user.ok("run bot alone/careful.py --game connect-four.wasm --games 4 --openings 2");
    assert!(user.list("forfeits").is_empty());
    user.ok("check bot --game connect-four.wasm --moves '1 1' --player 1");
}

/// A Rust game that carries a class, as a Python one does. It is much quicker to build.
fn with_class(name: &str, class: &str, source: &[u8]) -> Vec<u8> {
    let files = vec![("game.py".to_owned(), source.to_vec())];
    let data = Bundle { files, function: Some(class.into()) }.encode().into();
    let mut wasm = game(name);
    CustomSection { name: GameModules::SECTION.into(), data }.append_to_component(&mut wasm);
    wasm
}

pub fn hog_with_class() -> Vec<u8> {
    let source = std::fs::read(root().join("example-games/hog-python/game.py")).unwrap();
    with_class("hog", "Hog", &source)
}

#[test]
fn the_class_gets_the_tables_seats_and_not_those_of_the_project() {
    let user = User::new();
    user.write("hog.wasm", hog_with_class());
    user.ok("new bot --game hog.wasm --locale en");
    user.write("bot/ia1.py", CAREFUL);
    assert_has(user.shell(true, "python3 bot/tester.py --seats 6 --games 6"), "As player 6");
    for seats in [2, 6] {
        user.ok(&format!("run bot ref:random --game hog.wasm --seats {seats} --games {seats}"));
        assert!(user.list("forfeits").is_empty());
    }
}

#[test]
fn a_game_with_secrets_or_without_source_keeps_the_plain_starter() {
    let user = teacher(&["kalah"]);
    user.write("auction.wasm", with_class("auction", "Auction", b"class Auction: ..."));
    for name in ["auction", "kalah"] {
        user.ok(&format!("new {name} --game {name}.wasm"));
        assert_eq!(user.path(name).read_dir().unwrap().count(), 3, "{name}");
    }
}

/// `nim.wasm` takes 0 or 1 match more at each move, and lay beside the teacher's `solution.py`.
pub fn assert_dice_stay_unknown(user: &User) {
    const SEER: &str = "\
from tournoi_game import position
foreseen = []
def ia(board, player):
    if foreseen:
        print('right' if foreseen.pop() == board else 'wrong')
    now = position(board, player)
    now.play(1)
    now.play(1)
    foreseen.append(now.view(player))
    return 1
";
    user.ok("new student --game nim.wasm");
    assert!(user.path("student/game.py").exists() && !user.path("student/solution.py").exists());
    assert!(!String::from_utf8_lossy(&user.read("nim.wasm")).contains("jeu[0] % 4"));
    user.write("seer/ia1.py", SEER);
    user.ok("run a=seer b=seer --game nim.wasm --games 10 --seed 1 --db seers.db");
    let printed: String =
        (1..=10).map(|id| user.ok(&format!("replay {id} --output --db seers.db"))).collect();
    let [right, wrong] = ["right", "wrong"].map(|word| printed.matches(word).count());
    // Two coins give the same sum as two others 3 times in 8.
    assert!(right > 10 && wrong > right, "{right} right, {wrong} wrong");
}
