//! A person's table and replays, with more than two seats.

use serde_json::{Value, json};

use crate::play::play;
use crate::server::play::settled;
use crate::server::site::{ADMIN, Site};
use crate::support::{User, assert_has};

/// It forfeits at its third move, which is still in the set-up.
const TIRES: &str = "import tournoi
moves = 0
def ia(board, player):
    global moves
    moves += 1
    return tournoi.legal_moves()[0] if moves < 3 else -5
";

#[test]
fn a_person_in_the_terminal_goes_on_after_a_bots_forfeit_and_cannot_undo_a_roll() {
    let user = User::new();
    user.write("tires.py", TIRES);
    // Whatever the bots took, one of these is legal each time. The others are refused.
    let set_up: String = (100..154).chain(300..372).map(|number| format!("{number} ")).collect();
    let printed = play(
        &user,
        "ref:settler tires.py --game catan --seats 3 --player 2 --seed 1",
        &format!("53 {}undo hint quit", set_up.repeat(2)),
    );
    for text in [
        "tires (player 1) against Human (player 2), ref:settler (player 3)",
        "tires forfeits (illegal move), and takes the last place",
        "The stand-in for tires builds a settlement.",
        "Human builds a settlement. (settlement:53)",
        "Human rolls ",
        "There is no move to undo",
        "A hint would give",
    ] {
        assert_has(&printed, text);
    }
    let refusal = |line| user.expect(2, &format!("play {line}")).stderr;
    assert_has(refusal("ref:random ref:random --game catan"), "2 bots were named, for 3 other");
    assert_has(refusal("ref:random --game catan --seats 3 --player 4"), "from 1 to 3");
}

#[test]
fn a_replay_has_turns_points_and_a_stand_in_and_stays_small() {
    let user = User::new();
    user.write("tires.py", TIRES);
    user.ok("run tires.py a=ref:random b=ref:random --game catan --seats 3 --games 1 --seed 1");
    let replay = user.json("replay 1");
    let (plies, forfeit) = (replay["plies"].as_array().unwrap(), &replay["forfeits"][0]);
    for (ply, step) in plies.iter().enumerate() {
        let is_out =
            step["player"] == forfeit["seat"] && forfeit["ply"].as_u64() <= Some(ply as u64);
        assert_eq!(step["stand_in"] == true, is_out);
        let ends_turn = plies.get(ply + 1).is_none_or(|next| next["turn"] != step["turn"]);
        assert_eq!(step["drawing"] != "", ends_turn);
        // Those who discard do so within another seat's turn.
        assert!(!ends_turn || !step["notation"].as_str().unwrap().starts_with("discard"));
    }
    assert_eq!(plies.last().unwrap()["points"], replay["score"]);
    assert_has(user.ok("replay 1"), "The stand-in for tires (player ");

    user.ok("report -o report.html");
    let games = user.list("games");
    let moves: usize = games.iter().map(|game| game["moves"].as_array().unwrap().len()).sum();
    assert!(user.read("report.html").len() < 300_000 + 200 * moves);
}

#[test]
fn a_person_plays_catan_to_the_end_and_takes_back_only_what_told_nothing() {
    let site = Site::new();
    let [_] = site.contest("l1", json!({"game": "catan"}));
    let sit = |new| site.api(ADMIN, "POST /contests/l1/tables", new);
    sit(json!({"opponent": "ref:random", "seat": 5})).assert_refused(422, "bad-seat-of-table");
    sit(json!({"opponent": "ref:random", "other_opponents": ["ref:random"], "seat": 1}))
        .assert_refused(422, "table-wrong-bot-count");
    let others = ["ref:settler", "ref:settler"];
    let opened =
        sit(json!({"opponent": "ref:random", "other_opponents": others, "seat": 3})).json();
    let post =
        |what: &str, body| site.api(ADMIN, &format!("POST /tables/{}/{what}", opened["id"]), body);
    let after = |what: &str, body| settled(&site, ADMIN, &post(what, body).json());
    let column = |table: &Value, field: &str| -> Value {
        table["seats"].as_array().unwrap().iter().map(|seat| seat[field].clone()).collect()
    };
    let start = settled(&site, ADMIN, &opened);
    assert_eq!(column(&start, "name"), json!(["ref:settler", "ref:settler", "You", "ref:random"]));
    assert_eq!(start["recent"][3], json!({"seat": 2, "text": "builds a road", "stand_in": false}));

    after("moves", json!({"move": start["legal_moves"][0]["move"]}));
    let mut table = after("undo", Value::Null);
    assert_eq!(table["svg"], start["svg"]);
    while table["phase"] == "yours" {
        let chosen = table["legal_moves"][0].clone();
        table = after("moves", json!({"move": chosen["move"]}));
        if ["roll", "end"].map(Value::from).contains(&chosen["notation"]) {
            assert_eq!(table["can_undo"], false);
        }
        for told in table["recent"].as_array().unwrap().iter().filter(|told| told["seat"] != 3) {
            let text = told["text"].as_str().unwrap();
            assert!(!text.contains("development card ("), "{text}");
            assert!(!text.starts_with("steals 1") || text.ends_with("from you"), "{text}");
        }
    }
    assert_eq!(column(&table, "place"), table["game"]["places"]);
    assert_eq!(column(&table, "points"), table["game"]["score"]);
    assert_eq!(json!([table["phase"], table["losses"]]), json!(["lost", 1]));
    assert_eq!(after("rounds", Value::Null)["seat"], 4);
}
