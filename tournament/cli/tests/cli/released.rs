//! Files that releases have written. They are never made again: each must go on working.

use serde_json::Value;

use crate::support::{User, assert_has, root};

fn user() -> User {
    let user = User::new();
    user.copy_folder(&root().join("tournament/cli/tests/released"), ".");
    user
}

/// Later releases may add fields.
fn contains(now: &Value, then: &Value) -> bool {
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
fn a_bot_built_against_wit_1_0_0_plays() {
    assert_has(user().ok("check c-1.0.0.wasm"), "no forfeit");
}
