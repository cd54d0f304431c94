//! Files that releases have written. They are never made again: each must go on working.

use serde_json::Value;

use crate::server::site::{ADMIN, Site, eventually};
use crate::support::{User, assert_has, root};

pub fn user() -> User {
    let user = User::new();
    user.copy_folder(&root().join("tournament/cli/tests/released"), ".");
    user
}

/// Later releases may add fields.
pub fn contains(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| contains(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| contains(now, then))
        }
        _ => now == then,
    }
}

/// What each route gave. C++ and JavaScript were `other` then, so a contest that took it now names them.
fn recorded_routes(user: &User, file: &str) -> Value {
    let then: Value = serde_json::from_slice(&user.read(file)).unwrap();
    let renamed = then.to_string().replace(r#""c","other"]"#, r#""c","cpp","js","other"]"#);
    serde_json::from_str(&renamed).unwrap()
}

#[test]
fn a_store_of_format_1_opens_whole_and_resumes() {
    let user = user();
    let then: Value = serde_json::from_slice(&user.read("format-1.json")).unwrap();
    for command in ["standings", "games", "forfeits"] {
        let now = user.json(&format!("{command} --tournament 1 --db format-1.db"));
        assert!(contains(&now, &then[command]), "{now}");
    }
    assert_eq!(user.json("standings --db format-1.db")["complete"], false);
    assert_eq!(user.json("run --resume --db format-1.db")["complete"], true);
}

#[test]
fn a_store_of_format_2_is_served_whole_and_goes_on() {
    let site = Site::start(user(), "--db format-2.db --max-upload 32MiB", Some(ADMIN));
    let then = recorded_routes(&site.user, "format-2.json");
    for (path, then) in then.as_object().unwrap() {
        assert!(contains(&site.get(ADMIN, path), then), "{path}");
    }
    let again = site.cli_json(ADMIN, "contest run l1 --wait");
    assert!(contains(&again["standings"], &then["/tournaments/2"]["standings"]));
}

#[test]
fn a_store_of_format_3_keeps_its_plugin_and_the_game_that_was_set_aside() {
    let site = Site::start(user(), "--db format-3.db", Some(ADMIN));
    let then = recorded_routes(&site.user, "format-3.json");
    for (path, then) in then.as_object().unwrap() {
        assert!(contains(&site.get(ADMIN, path), then), "{path}");
    }
    assert_eq!(site.cli_json(ADMIN, "contest resume l1 --wait")["complete"], true);
    site.user.ok("verify --db format-3.db");
}

#[test]
fn a_referee_and_a_rust_bot_built_against_wit_1_0_0_play() {
    let user = user();
    user.ok("check kalah-1.0.0.wasm");
    assert_has(user.ok("check rust-1.0.0.wasm --game kalah-1.0.0.wasm"), "no forfeit");
}

#[test]
fn a_bot_built_against_wit_1_0_0_plays() {
    assert_has(user().ok("check c-1.0.0.wasm"), "no forfeit");
}

#[test]
fn an_older_check_that_ran_out_of_time_is_no_longer_called_ready() {
    let user = user();
    let db = rusqlite::Connection::open(user.path("format-3.db")).unwrap();
    let cut_short = "UPDATE submissions SET report = json_set(report, '$.complete', json('false'))
        WHERE id = (SELECT min(id) FROM submissions WHERE accepted AND findings ->> 'failure' IS NULL) RETURNING id";
    let id: u32 = db.query_row(cut_short, [], |row| row.get(0)).unwrap();
    drop(db);
    let site = Site::start(user, "--db format-3.db", Some(ADMIN));
    let now = eventually(|| {
        Some(site.get(ADMIN, &format!("/submissions/{id}"))).filter(|now| now["status"] == "ready")
    });
    assert_eq!(now["report"]["complete"], true);
}
