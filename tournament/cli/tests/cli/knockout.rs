//! Knockouts with no server.

use serde_json::{Value, json};

use crate::support::{User, assert_has};

fn column(result: &Value, name: &str) -> Value {
    result["standings"].as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn a_knockout_has_byes_tie_breaks_and_a_third_place_and_resumes_to_the_same_games() {
    let user = User::new();
    // The two greedy bots are level from any opening, and meet in a semi-final.
    let bots = "top=ref:alphabeta:6 z=ref:greedy a=ref:greedy deep=ref:alphabeta:4 low=ref:random";
    let result = user.json(&format!("run {bots} --schedule knockout --third-place --tie-breaks 2 --games 4 --openings 2 --seed 1"));
    assert_eq!(column(&result, "bot"), json!(["top", "z", "deep", "a", "low"]));
    assert_eq!(column(&result, "rank"), json!([1, 2, 3, 4, 5]));
    assert_eq!(json!([result["complete"], result["games_planned"]]), json!([true, 5 * 4 + 4 + 2]));
    let text = user.ok("standings");
    assert_has(&text, "top (1) · bye");
    assert_has(&text, "level after 8 games: the higher seed goes through");
    assert_has(&text, "top (1) beat z (2), 4-2 · decided in 2 tie-break games");
    assert_eq!(user.json("verify")["verified"], 26);
    user.ok("report");
    assert_has(String::from_utf8(user.read("report.html")).unwrap(), "Semi-finals");

    // As if it had been killed as its first tie-break began.
    let whole = user.list("games");
    user.sql(
        "DELETE FROM games WHERE id > 12; DELETE FROM matches WHERE first_game > 13; DELETE FROM tallies;
         INSERT INTO tallies SELECT 1, players ->> value, players ->> (1 - value), sum(winner IS value + 1),
            sum(winner IS 2 - value), sum(winner IS NULL), 0 FROM games, json_each('[0, 1]') GROUP BY 2, 3",
    );
    assert_eq!(user.json("standings")["complete"], false);
    assert_eq!(user.json("run --resume"), result);
    assert_eq!(user.list("games"), whole);
}

#[test]
fn learners_verify_through_their_tie_breaks() {
    let user = User::new();
    let result = user
        .json("run a=ref:greedy b=ref:greedy --schedule knockout --learning --games 4 --seed 1");
    assert_eq!(result["bracket"]["rounds"][0][0]["decided_by"], "seed");
    assert_eq!(
        [user.json("verify")["verified"].clone(), user.json("verify 8")["verified"].clone()],
        [14, 1]
    );
}

#[test]
fn seeds_come_from_an_earlier_tournament_and_a_newcomer_goes_last() {
    let user = User::new();
    user.ok("run ref:random ref:alphabeta:4 --seed 1");
    let line = "run ref:greedy ref:random ref:alphabeta:4 --schedule knockout --seeding";
    let ran = user.expect(0, &format!("{line} 1"));
    assert_has(ran.stderr, "ref:greedy was not in tournament 1");
    ["ref:alphabeta:4 (1)", "ref:random (2)", "ref:greedy (3)"]
        .into_iter()
        .for_each(|seed| assert_has(&ran.stdout, seed));
    for wrong in [
        &*format!("{line} 9"),
        &format!("{line} league"),
        "run ref:greedy ref:random --third-place",
        "run ref:greedy ref:random --schedule league",
    ] {
        user.expect(2, wrong);
    }
}
