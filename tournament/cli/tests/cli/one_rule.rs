//! What goes wrong around a game is judged alike by `run` and by the server.

use serde_json::{Value, json};

use crate::server::site::{ADMIN, Site, eventually};
use crate::support::{User, assert_has, lowest, slow_to_compile};

/// Stores a file that takes far too long to compile, and gives its digest.
fn store_slow_file(user: &User) -> String {
    let wasm = slow_to_compile();
    let digest = tournoi_base::digest(&wasm);
    let db = rusqlite::Connection::open(user.path("tournoi.db")).unwrap();
    db.execute("INSERT INTO blobs VALUES (?, ?)", (&digest, wasm)).unwrap();
    digest
}

#[test]
fn a_bot_that_has_played_does_not_forfeit_when_it_compiles_too_slowly_later() {
    let user = User::new();
    user.write("a.wasm", lowest());
    user.ok("run a.wasm ref:random --games 4 --compile-time 1s");
    let digest = store_slow_file(&user);
    user.sql(&format!(
        "UPDATE entrants SET bot = json_set(bot, '$.digest', '{digest}') WHERE name = 'a'"
    ));
    user.sql("DELETE FROM games WHERE id = 4");
    user.sql("UPDATE tallies SET wins = 3 * bot, losses = 3 - 3 * bot, draws = 0");
    assert_has(user.expect(1, "run --resume").stderr, "has been prepared before");
    assert_eq!(user.list("games").len(), 3);
}

#[test]
fn a_bot_that_passed_its_check_does_not_forfeit_when_it_compiles_too_slowly_later() {
    let site = Site::new();
    for group in site.contest::<2>("l1", json!({"compile_time": "1s", "languages": ["other"]})) {
        site.hand_in(&group, "a.wasm", lowest());
    }
    let digest = store_slow_file(&site.user);
    site.user.sql(&format!("UPDATE submissions SET findings = json_set(findings, '$.bot.digest', '{digest}') WHERE id = 1"));
    site.cli(0, ADMIN, "contest run l1");
    let trouble = eventually(|| {
        Some(site.get(ADMIN, "/contests/l1")["latest"]["trouble"].clone()).filter(Value::is_string)
    });
    assert_has(trouble, "has been prepared before");
    assert_eq!(site.user.list("games").len(), 0);
}

#[test]
fn openings_that_cannot_be_drawn_start_no_tournament() {
    let site = Site::new();
    let why = "do not last past 30 moves";
    assert_has(
        site.user
            .expect(2, "run ref:random ref:greedy --game hexapawn --openings 30 --db local.db")
            .stderr,
        why,
    );

    site.contest::<2>("l1", json!({"game": "hexapawn", "openings": 1, "languages": ["other"]}));
    site.user.sql("UPDATE contests SET terms = json_set(terms, '$.openings', 30)");
    let refused = site.api(ADMIN, "POST /contests/l1/tournaments", json!({}));
    refused.assert_refused(409, "cannot-draw-openings");
    assert_has(refused.text(), why);
    assert_eq!(site.get(ADMIN, "/contests/l1")["starting"], false);

    // As when a deadline asks for it, with nobody there to refuse.
    site.user.sql(r#"UPDATE contests SET start = '{"asked_at": "2026-01-01T00:00:00Z", "seed": 1, "automatic": true}'"#);
    let waiting = eventually(|| {
        Some(site.get(ADMIN, "/contests/l1")).filter(|now| now["start_trouble"].is_string())
    });
    assert_has(&waiting["start_trouble"], why);
    assert_eq!(waiting["latest"], Value::Null);
}
