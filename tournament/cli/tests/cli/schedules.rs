//! Openings, schedules, and what standings say about themselves.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{User, assert_has};

fn pairs(user: &User) -> Vec<Value> {
    user.list("games").iter().step_by(2).map(|game| game["players"].clone()).collect()
}

#[test]
fn repeats_are_counted_and_narrow_no_interval() {
    let user = User::new();
    let interval = |flags: &str| {
        let result = user.json(&format!("run ref:greedy ref:alphabeta:6 --seed 1 {flags}"));
        (
            result["distinct_games"].clone(),
            result["standings"][0]["rating_low"].clone(),
            result["close_places"].clone(),
        )
    };
    assert_eq!(interval("--games 2"), interval("--games 40"));
    let table = user.ok("standings");
    assert_has(
        &table,
        "Only 2 of the 40 games were distinct. Repeats add no evidence: try --openings 4.",
    );
    assert_has(&table, "Places 1 and 2 cannot be told apart.");
    let varied = interval("--games 40 --openings 4");
    assert_eq!((varied.0, varied.2), (json!(40), json!([])));
}

#[test]
fn a_cycle_shares_first_place_whatever_the_order() {
    let user = User::new();
    let mut seen = HashSet::new();
    for order in ["a b c", "c a b", "b a c"] {
        let bots: Vec<String> = order.split(' ').map(|name| format!("{name}=ref:random")).collect();
        user.ok(&format!("run {} --game othello --seed 1", bots.join(" ")));
        let name = |column| {
            format!(
                "(SELECT name FROM entrants WHERE entrants.tournament = tallies.tournament AND number = {column})"
            )
        };
        let beats = format!(
            "{} || {} IN ('ab', 'bc', 'ca')",
            name("tallies.bot"),
            name("tallies.opponent")
        );
        user.sql(&format!(
            "UPDATE tallies SET wins = iif({beats}, 6, 4), losses = iif({beats}, 4, 6), draws = 0"
        ));
        let rows = user.json("standings")["standings"].clone();
        assert!(
            rows.as_array()
                .unwrap()
                .iter()
                .all(|row| row["rank"] == 1 && row["rating"] == 0.0 && row["wins"] == 10),
            "{rows}"
        );
        seen.insert(rows.to_string());
    }
    assert_eq!(seen.len(), 1);
}

#[test]
fn openings_are_read_from_a_file_as_people_write_it() {
    let user = User::new();
    user.write("book.txt", "\u{feff}# Two lines\r\nF5D6 # perpendicular\r\n\r\n f5, f6 \r\n");
    let result =
        user.json("run ref:greedy ref:random --game othello --openings book.txt --games 4");
    assert_eq!(result["openings"], json!([[37, 43], [37, 45]]));
    for (book, why) in [
        ("f5\nf5f5", "line 2: move 2, f5, is illegal"),
        ("f5\n\nF5", "line 3: it reaches the same position as line 1"),
        ("# none", "no opening"),
    ] {
        user.write("book.txt", book);
        assert_has(
            user.expect(1, "run ref:greedy ref:random --game othello --openings book.txt").stderr,
            why,
        );
    }
    user.expect(2, "run ref:greedy ref:random --openings none.txt");
}

#[test]
fn a_gauntlet_is_the_first_bots_share_of_a_round_robin() {
    let user = User::new();
    let moves = |flags: &str| {
        user.ok(&format!("run m=ref:random a=ref:random z=ref:greedy --games 2 --seed 1 {flags}"));
        user.list("games --bot m").iter().map(|game| game["moves"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(moves(""), moves("--schedule gauntlet"));
    assert_eq!(pairs(&user), [json!(["a", "m"]), json!(["m", "z"])]);
}

#[test]
fn a_swiss_tournament_has_no_rematch_and_resumes_to_the_same_games() {
    let user = User::new();
    let bots: Vec<String> = (1..=11)
        .map(|bot| format!("b{bot}=ref:{}", if bot == 7 { "alphabeta:6" } else { "random" }))
        .collect();
    let line =
        |bots: &[String]| format!("run {} --schedule swiss --games 2 --seed 1", bots.join(" "));
    let (result, whole) = (user.json(&line(&bots)), user.list("games"));
    assert_eq!(pairs(&user).iter().map(Value::to_string).collect::<HashSet<_>>().len(), 5 * 5);
    let rows = result["standings"].as_array().unwrap();
    assert_eq!(
        (rows.iter().filter(|row| row["byes"] == 1).count(), &rows[0]["bot"]),
        (5, &json!("b7"))
    );
    assert_eq!(user.json("verify")["verified"], 50);

    // As if it had been killed in its second round.
    user.sql(
        "DELETE FROM tallies WHERE json_array(bot, opponent) IN (SELECT players FROM games WHERE id > 14);
         DELETE FROM games WHERE id > 14",
    );
    assert_eq!(user.json("run --resume")["standings"], result["standings"]);
    assert_eq!(user.list("games"), whole);
    let reversed: Vec<String> = bots.iter().rev().cloned().collect();
    assert_eq!(user.json(&line(&reversed))["standings"], result["standings"]);
    assert_has(
        user.expect(2, &format!("{} --rounds 6", line(&bots))).stderr,
        "only 5 Swiss rounds",
    );
}

#[test]
fn a_bot_that_wins_more_only_by_playing_more_is_pointed_out() {
    let table = User::new().ok("run me=ref:alphabeta:2 ref:alphabeta:4 ref:random ref:greedy --schedule gauntlet --openings 4 --games 40 --seed 1");
    assert_has(&table, "Place 2 is clearly stronger than the one above");
    assert!(!table.contains("Places 1 "), "{table}");
}
