use serde_json::json;

use crate::support::{User, assert_has, root};

fn user() -> User {
    let user = User::new();
    user.copy_folder(&root().join("catan/tests/data"), ".");
    user
}

#[test]
fn a_board_gives_odds_advice_and_a_picture() {
    let user = user();
    let answer = user.json("catan catan-board.txt");
    let best = &answer["nodes"][0];
    assert_eq!(
        json!([best["tiles"], best["chance"], best["yield"]]),
        json!([[[-1, 2], [0, 1], [0, 2]], 11, 11])
    );
    assert_eq!(best["resources"], json!({"brick": 3, "wool": 4, "grain": 4}));
    assert!(user.read("hexagones.png").starts_with(b"\x89PNG"));
    assert_has(user.ok("catan catan-board.txt -o board.svg"), "Best pair of starting settlements");
    assert_eq!(String::from_utf8(user.read("board.svg")).unwrap().matches("%</text>").count(), 54);
}

#[test]
fn a_taken_node_is_named_by_number_or_by_tiles() {
    let user = user();
    let [by_number, by_tiles] = ["1", "'0,2 -1,2 0,1'"]
        .map(|node| user.json(&format!("catan catan-board.txt -o a.svg --taken {node}")));
    assert_eq!(by_number, by_tiles);
    assert_eq!(by_number["advice"]["best"][0]["nodes"], json!([2]));
    assert_has(user.expect(2, "catan catan-board.txt --taken '0,0 0,1 0,2'").stderr, "do not meet");
    assert_has(
        user.expect(2, "catan catan-board.txt --taken 1 --taken '0,1 0,2 1,2'").stderr,
        "distance rule",
    );
}

#[test]
fn a_windows_file_is_read_and_a_mistake_names_its_line() {
    let user = user();
    user.write("board.txt", b"0,0=bl\xe9,6\r\n0,1=d\xe9sert,0\r\n");
    assert_eq!(user.json("catan board.txt -o a.svg")["nodes"].as_array().unwrap().len(), 10);
    user.write("board.txt", "0,0=bois,6\n1,0=bois,6");
    assert_has(user.expect(1, "catan board.txt").stderr, "board.txt: line 2");
    assert!(!user.path("hexagones.png").exists());
    user.expect(2, "catan none.txt");
}
