use serde_json::Value;

use crate::support::{User, assert_has};

#[test]
fn alpha_beta_plays_the_same_games_in_fewer_nodes() {
    let user = User::new();
    for game in ["awale", "othello-6", "hexapawn"] {
        let study = user.json(&format!("depths --game {game} --max-depth 4"));
        let (full, pruned) = study["costs"].as_array().unwrap().split_at(4);
        for (full, pruned) in full.iter().zip(pruned) {
            assert_eq!([&full["score"], &full["moves"]], [&pruned["score"], &pruned["moves"]]);
        }
        let number = |trial: &Value, key: &str| trial[key].as_u64().unwrap();
        assert!(number(&pruned[3], "nodes") < number(&full[3], "nodes"));
        assert!(number(&full[0], "peak_memory_bytes") < number(&full[3], "peak_memory_bytes"));

        user.ok(&format!("run a=ref:minimax:2 b=ref:minimax:3 --games 1 --game {game}"));
        assert_eq!(study["grid"][4 + 2]["score"], user.list("games")[0]["score"]);
    }
}

#[test]
fn the_study_comes_as_a_table_csv_and_charts() {
    let user = User::new();
    assert_has(user.ok("depths --max-depth 1 -o chart.png"), "Who wins");
    assert!(user.read("chart.png").starts_with(b"\x89PNG"));
    assert_eq!(
        user.ok("depths --max-depth 3 --format csv -o chart.svg").lines().count(),
        1 + 2 * 3 + 3 * 3
    );
    assert_eq!(String::from_utf8(user.read("chart.svg")).unwrap().matches("<polyline").count(), 6);
    assert_has(
        user.expect(0, "depths --max-depth 20 --game-time 1us").stderr,
        "minimax stopped at depth 1",
    );
    user.expect(2, "depths -o chart.gif");
}
