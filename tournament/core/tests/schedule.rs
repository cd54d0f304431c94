use std::collections::HashSet;

use tournoi_core::{Limits, MAX_SEED, Schedule, Settings, awkward, registry};

fn games(names: &[&str], seed: u64) -> Vec<(Vec<String>, Vec<u64>)> {
    let limits = Limits::default();
    let settings = Settings::new("awale", 10, seed, limits);
    let names: Vec<String> = names.iter().map(|&name| name.into()).collect();
    let schedule = Schedule::round_robin(names.clone(), &settings, 1);
    let fixtures = schedule.ids().map(|id| schedule.fixture(id));
    fixtures
        .map(|game| (game.players.iter().map(|&bot| names[bot].clone()).collect(), game.seeds))
        .collect()
}

#[test]
fn seats_alternate_and_the_lower_name_starts() {
    let first_seats: String = games(&["b", "a"], 7).iter().map(|game| &*game.0[0]).collect();
    assert_eq!(first_seats, "ababababab");
}

#[test]
fn a_match_depends_on_neither_order_nor_other_entrants() {
    assert_eq!(games(&["a", "b", "c"], 7), games(&["c", "a", "b"], 7));
    assert_eq!(games(&["a", "b", "c"], 7)[20..], games(&["b", "c"], 7));
}

#[test]
fn every_seat_of_every_game_has_its_own_seed() {
    let all = [games(&["a", "ab", "bc", "c"], 7), games(&["a", "ab", "bc", "c"], 8)].concat();
    let seeds: HashSet<u64> = all.into_iter().flat_map(|game| game.1).collect();
    assert_eq!(seeds.len(), 240);
    assert!(seeds.iter().all(|&seed| seed <= MAX_SEED));
}

/// Stored tournaments resume only if this hash never changes.
#[test]
fn seeds_are_stable() {
    assert_eq!(games(&["a", "b"], 7)[0].1, [2591528490365059, 1813302316417317]);
}

#[test]
fn awale_has_each_awkward_position_from_both_seats() {
    let found = awkward::positions(registry::find("Awalé").unwrap()).unwrap();
    let labels: Vec<_> = found.iter().map(|position| (&*position.label, position.seat)).collect();
    let expected = ["the last move", "one legal move", "a lap of 13 seeds"];
    assert_eq!(labels, expected.map(|label| [(label, 1), (label, 2)]).concat());
}

#[test]
fn no_bot_gets_far_ahead_of_the_others_in_the_order_of_play() {
    let settings = Settings::new("awale", 2, 1, Limits::default());
    let schedule =
        Schedule::round_robin((0..12).map(|number| number.to_string()).collect(), &settings, 1);
    let mut played = [0; 12];
    for ids in schedule.matches() {
        schedule.fixture(ids.start).players.iter().for_each(|&bot| played[bot] += 1);
        assert!(played.iter().max().unwrap() - played.iter().min().unwrap() <= 2, "{played:?}");
    }
    assert_eq!(played, [11; 12]);
}
