//! Each kind of broken bot loses its own games, and only those.

use serde_json::Value;

use crate::support::{User, assert_has, component};

/// Enters `bot` among two sound ones, and gives its first forfeit.
#[track_caller]
fn loses(user: &User, bot: &str, options: &str, kind: &str, reason: &str) -> Value {
    let result =
        user.json(&format!("run bad={bot} random.wasm ref:random --games 2 --seed 3 {options}"));
    assert_eq!(result["complete"], true);
    let forfeits = user.list("forfeits");
    assert!(!forfeits.is_empty());
    for forfeit in &forfeits {
        assert_eq!((&forfeit["bot"], &forfeit["kind"]), (&"bad".into(), &kind.into()), "{forfeit}");
        assert_has(&forfeit["reason"], reason);
    }
    for game in user.list("games") {
        let forfeited = game["forfeits"].get(0).map(|forfeit| forfeit["seat"].as_u64().unwrap());
        assert_eq!(game["score"].is_null(), forfeited.is_some());
        assert!(forfeited.is_none_or(|seat| game["winner"] == 3 - seat));
    }
    user.ok("verify");
    forfeits[0].clone()
}

#[track_caller]
fn rust_bot_loses(name: &str, options: &str, kind: &str, reason: &str) -> Value {
    loses(&User::with_bots(&[name, "random"]), &format!("{name}.wasm"), options, kind, reason)
}

#[track_caller]
fn body_loses(body: &str, options: &str, kind: &str, reason: &str) -> Value {
    let user = User::with_bots(&["random"]);
    user.write("bot.wasm", component("", body));
    loses(&user, "bot.wasm", options, kind, reason)
}

#[test]
fn a_panic_gives_its_file_and_line() {
    let forfeit = rust_bot_loses("panics", "", "crash", "panicked: index out of bounds");
    assert_eq!(forfeit["place"], "panics.rs:10");
    assert_has(&forfeit["backtrace"], "ia at panics.rs:14");
    assert_has(&forfeit["output"], "a pit of");
}

#[test]
fn exit_0_is_a_crash() {
    assert_eq!(rust_bot_loses("exits", "", "crash", "exited")["place"], "exits.rs:7");
}

#[test]
fn endless_recursion_overflows_the_stack() {
    assert_has(
        &rust_bot_loses("recurses", "", "crash", "overflowed the stack")["backtrace"],
        "deeper at recurses.rs",
    );
    let user = User::with_bots(&["random"]);
    user.write("bot.wasm", component("(func $deep (result i32) (call $deep))", "(call $deep)"));
    loses(&user, "bot.wasm", "", "crash", "overflowed the stack");
}

#[test]
fn an_endless_loop_times_out() {
    let forfeit = rust_bot_loses("loops", "--move-time 20ms", "timeout", "after its 20 ms");
    assert_eq!(forfeit["used"]["time_ns"], 20_000_000);
    assert_has(&forfeit["backtrace"], "ia at loops.rs:");
}

#[test]
fn a_loop_loses_even_when_ahead_on_seeds() {
    let forfeit = rust_bot_loses("loops_ahead", "--move-time 20ms", "timeout", "still thinking");
    let store = 7 * forfeit["seat"].as_u64().unwrap() as usize;
    assert!(forfeit["board"][store].as_u64().unwrap() > 24);
}

#[test]
fn endless_host_calls_run_out_of_fuel() {
    assert_eq!(
        rust_bot_loses("calls_host", "--move-time 50ms", "timeout", "50 ms")["reproducible"],
        true
    );
    let forfeit = body_loses(
        "(loop (call $game (i32.const 0)) (br 0)) unreachable",
        "--move-time 50ms",
        "timeout",
        "50 ms",
    );
    assert_eq!(forfeit["reproducible"], true);
}

#[test]
fn an_hour_of_sleep_times_out_without_waiting() {
    rust_bot_loses("sleeps", "", "timeout", "sleep for 1 h, past its 2 min");
    rust_bot_loses("sleeps", "--fuel off", "timeout", "sleep for 1 h");
}

#[test]
fn endless_allocation_runs_out_of_memory() {
    let forfeit = rust_bot_loses("allocates", "--memory 16MiB", "memory", "limit of 16 MiB");
    assert!(forfeit["used"]["memory_bytes"].as_u64().unwrap() <= 16 << 20);
    body_loses("(drop (memory.grow (i32.const -1))) unreachable", "", "memory", "limit of 256 MiB");
}

#[test]
fn illegal_moves_are_quoted() {
    body_loses(
        "i32.const 0",
        "",
        "illegal-move",
        "returned 0, but pits are numbered from 1 to 6, not from 0",
    );
    body_loses("i32.const 7", "", "illegal-move", "returned 7, but pits are numbered from 1 to 6");
    body_loses("i32.const 257", "", "illegal-move", "returned 257");
    rust_bot_loses("illegal", "", "illegal-move", "returned 3, but pit 3 is empty");
}

#[test]
fn the_real_time_guard_is_marked_and_skipped_by_verify() {
    let user = User::with_bots(&["random"]);
    user.write("spin.wasm", component("", "(loop (br 0)) unreachable"));
    for (options, reason) in
        [("--real-time 30ms", "real processor time"), ("--fuel off --move-time 30ms", "30 ms")]
    {
        assert_eq!(loses(&user, "spin.wasm", options, "timeout", reason)["reproducible"], false);
        assert_eq!(user.json("verify")["skipped"].as_array().unwrap().len(), 4);
    }
}

#[test]
fn a_chatty_bot_plays_on_and_its_output_stays_text() {
    let user = User::with_bots(&["chatty"]);
    let forfeits = user.forfeits_of("chatty.wasm --move-time 50ms");
    assert_eq!(
        (forfeits.len(), &forfeits[0]["seat"], &forfeits[0]["ply"]),
        (1, &2.into(), &5.into())
    );
    let output = forfeits[0]["output"].as_str().unwrap();
    assert!(
        output.starts_with("hello\n") && output.contains("goodbye") && output.len() <= 64 << 10
    );
    for command in
        ["forfeits", "forfeits --format json", "forfeits --format csv", "replay 2", "verify 2"]
    {
        let shown = user.ok(command);
        assert_has(&shown, "goodbye");
        assert!(!shown.contains(['\x1b', '\x07', '\u{9b}']), "{command}");
    }
}

#[test]
fn a_bot_sees_its_game_and_nothing_else() {
    let user = User::with_bots(&["snoops"]);
    assert_eq!(user.forfeits_of("snoops.wasm --jobs 1"), [] as [Value; 0]);
}
