//! Components made without our SDK, sound and unsound.

use serde_json::{Value, json};

use crate::support::{User, assert_has, component, lowest};

fn only_reason(wasm: &[u8], options: &str) -> Option<(Value, String)> {
    let user = User::new();
    user.write("bot.wasm", wasm);
    let forfeits = user.forfeits_of(&format!("bot.wasm {options}"));
    assert!(forfeits.is_empty() || forfeits.len() == 2);
    forfeits.first().map(|forfeit| (forfeit["kind"].clone(), forfeit["reason"].to_string()))
}

#[track_caller]
fn assert_invalid(wasm: &[u8], options: &str, cause: &str) {
    let (kind, reason) = only_reason(wasm, options).expect("it should forfeit");
    assert_has(reason, cause);
    assert_eq!(kind, "invalid-bot");
}

#[test]
fn any_component_that_fits_the_wit_plays() {
    assert_eq!(only_reason(&lowest(), ""), None);
    let is_awale = "(call $game (i32.const 0))
        (if (i32.ne (i32.load (i32.load (i32.const 0))) (i32.const 0x6c617761)) (then unreachable))
        (call $lowest)";
    assert_eq!(only_reason(&component("", is_awale), ""), None);
}

#[test]
fn files_that_cannot_be_bots_say_why() {
    let (sound, wat) = (lowest(), |text: &str| wat::parse_str(text).unwrap());
    assert_invalid(b"", "", "empty");
    assert_invalid(b"def ia(jeu, joueur): ...", "", "not WebAssembly");
    assert_invalid(&sound[..sound.len() / 2], "", "cut short");
    assert_invalid(&sound[..6], "", "cut short");
    assert_invalid(&wat("(module)"), "", "not a component");
    assert_invalid(&wat("(component)"), "", "no `ia` function");
    assert_invalid(&component("", "i64.const 1"), "", "type mismatch");
    assert_invalid(&[sound, vec![0; 64 << 20]].concat(), "", "size limit of 64 MiB");
    let wrong_type = r#"(component
        (core module $m (func (export "f") (result i32) i32.const 1))
        (core instance $i (instantiate $m))
        (func (export "ia") (result s32) (canon lift (core func $i "f"))))"#;
    assert_invalid(&wat(wrong_type), "", "wrong type");
}

#[test]
fn an_unknown_import_is_named() {
    let mut wasm = lowest();
    let at = wasm.windows(7).position(|bytes| bytes == b"tournoi").unwrap();
    wasm[at..at + 7].copy_from_slice(b"unknown");
    assert_invalid(&wasm, "", "imports `unknown:bot/turn@1.0.0`");
}

#[test]
fn start_up_is_limited_too() {
    let starting =
        |code: &str| component(&format!("(func $start {code}) (start $start)"), "(call $lowest)");
    assert_invalid(&starting("unreachable"), "", "failed while starting: aborted");
    // Filling memory spends fuel far faster than time.
    let burn = "(loop (memory.fill (i32.const 0) (i32.const 0) (i32.const 65536)) (br 0))";
    assert_invalid(&starting(burn), "--move-time 1ms", "after its 10 s");
    let slow_start = "(local i32) (loop (br_if 0 (i32.lt_u
        (local.tee 0 (i32.add (local.get 0) (i32.const 1))) (i32.const 10000000))))";
    assert_eq!(only_reason(&starting(slow_start), "--move-time 1ms"), None);
}

#[test]
fn memory_is_summed_over_the_component() {
    let three_memories = component("(memory 100) (memory 100) (memory 100)", "(call $lowest)");
    assert_eq!(only_reason(&three_memories, "--memory 20MiB"), None);
    assert_invalid(&three_memories, "--memory 16MiB", "limit of 16 MiB");
}

#[test]
fn a_refusal_that_the_bot_survives_is_no_forfeit() {
    let body = "(drop (memory.grow (i32.const 60000))) (call $lowest)";
    assert_eq!(only_reason(&component("", body), ""), None);
}

#[test]
fn compiling_is_capped() {
    let step = "(local.set 0 (i32.div_u (i32.load (local.get 0)) (local.get 1))) (loop (br_if 0 (local.get 0)))";
    let heavy =
        component(&format!("(func (param i32 i32) {})", step.repeat(60_000)), "(call $lowest)");
    assert_invalid(&heavy, "--compile-time 1s", "more than 1 s of processor time");
    assert_invalid(&heavy, "--compile-memory 64MiB", "more than 64 MiB of memory");
}

#[test]
fn if_neither_bot_starts_both_lose() {
    let user = User::new();
    user.write("a.wasm", "a");
    user.write("b.wasm", "b");
    let result = user.json("run a.wasm b.wasm --games 2");
    let row = |bot| {
        json!({
            "rank": 1, "bot": bot, "wins": 0, "losses": 2, "draws": 0, "forfeits": 2, "byes": 0,
            "rating": 0.0, "rating_low": -220.8, "rating_high": 220.8,
            "best_place": 1, "worst_place": 2,
        })
    };
    assert_eq!(result["standings"], json!([row("a"), row("b")]));
    let game = &user.list("games")[0];
    assert_eq!((&game["result"], &game["winner"]), (&"double-forfeit".into(), &Value::Null));
}

#[test]
fn a_damaged_or_unwritable_cache_decides_no_game() {
    let mut user = User::new();
    user.cache = user.path("cache");
    user.write("bot.wasm", lowest());
    user.forfeits_of("bot.wasm");
    let entry = user.cache.read_dir().unwrap().next().unwrap().unwrap().path();
    let sound = std::fs::read(&entry).unwrap();
    std::fs::write(&entry, [&sound[..4096], &vec![0xcc; sound.len() - 4096]].concat()).unwrap();
    assert_eq!(user.json("verify")["verified"], 2);
    assert_eq!(std::fs::read(&entry).unwrap(), sound);

    user.cache = user.path("bot.wasm/cache");
    assert_eq!(user.json("verify")["verified"], 2);
}
