use crate::support::{User, assert_has, component};

#[test]
fn a_sound_bot_passes_and_learns_its_share_of_the_limits() {
    let user = User::with_bots(&["deepening"]);
    let report = user.json("check deepening.wasm --move-time 8ms --memory 16MiB --budget 10m");
    assert_eq!((&report["ok"], &report["complete"]), (&true.into(), &true.into()));
    assert_eq!(report["trials"].as_array().unwrap().len(), 10);
    assert!((0.75..0.8).contains(&report["slowest_move_share"].as_f64().unwrap()), "{report}");
    assert!((0.5..0.6).contains(&report["peak_memory_share"].as_f64().unwrap()), "{report}");
}

#[test]
fn a_bug_that_needs_a_lap_is_found() {
    let user = User::new();
    let trap_on_13 = |pit: u32| {
        let address = format!("(i32.add (local.get 0) (i32.const {}))", 4 * pit);
        format!("(if (i32.eq (i32.load {address}) (i32.const 13)) (then unreachable))")
    };
    user.write(
        "bot.wasm",
        component("", &((1..=6).map(trap_on_13).collect::<String>() + "(call $lowest)")),
    );
    let shown = user.expect(1, "check bot.wasm --seed 1").stdout;
    assert_has(&shown, "In the trial \"a lap of 13 seeds\", as player 1");
    let command = shown.lines().find_map(|line| line.trim().strip_prefix("Reproduce")).unwrap();
    assert_has(user.expect(1, command.trim()).stdout, "bot: crash");
}

#[test]
fn a_slow_bot_is_not_failed_for_the_checks_lack_of_time() {
    let user = User::with_bots(&["deepening"]);
    let report = user.json("check deepening.wasm --budget 300ms");
    assert_eq!((&report["ok"], &report["complete"]), (&true.into(), &false.into()));
    assert_has(user.ok("check deepening.wasm --budget 300ms"), "no time for");
}

#[test]
fn a_bot_that_cannot_start_fails() {
    let user = User::new();
    user.write("bot.wasm", "text");
    assert_has(user.expect(1, "check bot.wasm").stdout, "bot cannot start");
}

#[test]
fn the_second_player_is_asked_for_a_move_too() {
    let user = User::new();
    user.write("bot.wasm", component("", "unreachable"));
    assert_has(user.expect(1, "check bot.wasm --player 2").stdout, "as player 2, after 1 move");
}
