//! Tournaments of more than two seats, with no server.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::plugins::ANY;
use crate::repeatability::cut_off;
use crate::support::{User, assert_has};

/// It forfeits at its third move.
pub const GIVES_UP: &str = "import tournoi
moves = []
def ia(board, player):
    moves.append(player)
    assert len(moves) < 3, 'SECRET-REASON'
    return tournoi.legal_moves()[0]
";

const RUST: &str = "fn ia(_board: Vec<i32>, _player: u8) -> i32 {
    tournoi_bot::pick(tournoi_bot::legal_moves().into_iter()).unwrap()
}
tournoi_bot::bot!(ia);
";

fn rows(standings: &Value) -> &[Value] {
    standings["standings"].as_array().unwrap()
}

#[test]
fn eight_python_and_rust_bots_resume_after_a_kill_and_verify() {
    let user = User::new();
    user.write("any.py", ANY);
    user.write("any.rs", RUST);
    user.ok("build any.rs -o any.wasm");
    let bots = (1..=4).map(|bot| format!("p{bot}=any.py r{bot}=any.wasm ")).collect::<String>();
    let run = format!("run {bots} --game catan --games 2 --seed 3");

    cut_off(&user, &run, Signal::KILL);
    assert_eq!(user.json("standings")["complete"], false);
    let result = user.json("run --resume");
    assert_eq!(json!([result["complete"], result["games_played"]]), json!([true, 16]));
    assert_eq!(user.json("verify")["verified"], 16);

    let games = user.list("games");
    assert!(games.iter().all(|game| game["forfeits"] == json!([])));
    for row in rows(&result) {
        let place = |game: &Value| {
            let seat = game["players"].as_array()?.iter().position(|name| *name == row["bot"])?;
            game["places"][seat].as_f64()
        };
        let places = Vec::from_iter(games.iter().filter_map(place));
        assert_eq!(places.len(), 8);
        assert_eq!(row["mean_place"], places.iter().sum::<f64>() / 8.0);
    }
}

#[test]
fn a_forfeit_is_last_and_a_small_class_is_filled() {
    let user = User::new();
    user.write("quits.py", GIVES_UP);
    let result = user.json("run quits.py ref:settler --game catan --seats 3 --games 1 --seed 1");
    let brief =
        rows(&result).iter().map(|row| json!([row["bot"], row["forfeits"], row["mean_place"]]));
    assert_eq!(Value::from_iter(brief), json!([["ref:settler", 0, 1.0], ["quits", 3, 3.0]]));
    assert_eq!(
        result["tables"],
        json!({"seats": 3, "deals": 1, "meetings": [3, 3], "fillers": ["ref:random#1"]})
    );
    for game in user.list("games") {
        let forfeit = &game["forfeits"][0];
        assert_eq!(game["places"][forfeit["seat"].as_u64().unwrap() as usize - 1], 3);
        assert!(game["score"].as_array().unwrap().iter().any(|points| points.as_u64() >= Some(10)));
    }
    assert_eq!(user.json("verify")["verified"], 3);
    assert_has(user.ok("standings"), "a stand-in plays random legal moves");
    assert_has(user.ok("games --format csv"), "player 3,result,winner,score,moves,forfeits,places");
    user.ok("report");
    assert_has(String::from_utf8(user.read("report.html")).unwrap(), "Mean place");

    let book =
        user.ok("gradebook --ladder ref:random --mark '10 * groups - mean_place + wins_random'");
    let ends =
        Vec::from_iter(book.lines().map(|line| line.rsplitn(3, ',').take(2).collect::<Vec<_>>()));
    assert_eq!(ends, [["mark", "mean_place"], ["17", "3"], ["22", "1"]]);
}

#[test]
fn a_duel_at_a_table_goes_by_who_finishes_ahead() {
    let user = User::new();
    let answer = user.json("duel ref:settler ref:random --game catan --seed 1");
    assert_eq!(answer["verdict"], "stronger");
    assert!(answer["games"].as_u64().unwrap().is_multiple_of(4));
}

#[test]
fn seats_and_schedules_that_a_game_cannot_have_are_refused() {
    let user = User::new();
    for (flags, why) in [
        ("--seats 3", "awale takes 2 seats, not 3"),
        ("--game catan --seats 2", "catan takes from 3 to 4 seats, not 2"),
        ("--game catan --schedule knockout", "is for games of two"),
    ] {
        assert_has(user.expect(2, &format!("run a=ref:random b=ref:random {flags}")).stderr, why);
    }
    assert!(!user.path("tournoi.db").exists());
}
