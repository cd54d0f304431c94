use std::collections::HashSet;

use tournoi_core::{
    Entrant, Limits, MAX_SEED, Schedule, Settings, Tallies, Tournament, awkward, registry,
};

fn round_robin(names: Vec<String>, settings: Settings, first_id: u64) -> Schedule {
    let entrants = names.into_iter().map(Entrant::person).collect();
    let tournament = Tournament { id: 1, settings, engine: String::new(), entrants };
    Schedule::new((&tournament).into(), tournament.next_matches(0, &Tallies::default(), first_id))
}

fn games(names: &[&str], seed: u64) -> Vec<(Vec<String>, Vec<u64>)> {
    let limits = Limits::default();
    let settings = Settings::new("awale", 10, seed, limits);
    let names: Vec<String> = names.iter().map(|&name| name.into()).collect();
    let schedule = round_robin(names.clone(), settings, 1);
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
    let labels: Vec<_> =
        found.iter().map(|position| (position.label.english(), position.seat)).collect();
    let expected = ["the last move", "one legal move", "a lap of 13 seeds"];
    assert_eq!(labels, expected.map(|label| [1, 2].map(|seat| (label.to_owned(), seat))).concat());
}

#[test]
fn no_bot_gets_far_ahead_of_the_others_in_the_order_of_play() {
    let settings = Settings::new("awale", 2, 1, Limits::default());
    let schedule = round_robin((0..12).map(|number| number.to_string()).collect(), settings, 1);
    let mut played = [0; 12];
    for ids in schedule.playing_order() {
        schedule.fixture(ids.games.start).players.iter().for_each(|&bot| played[bot] += 1);
        assert!(played.iter().max().unwrap() - played.iter().min().unwrap() <= 2, "{played:?}");
    }
    assert_eq!(played, [11; 12]);
}

#[test]
fn only_a_game_with_the_same_seats_and_opening_can_be_a_repeat() {
    for (games, openings) in (1..12).flat_map(|games| (0..4).map(move |count| (games, count))) {
        let openings = (1..=openings).map(|number| vec![number]).collect();
        let settings = Settings { openings, ..Settings::new("awale", games, 1, Limits::default()) };
        let schedule = round_robin(["a", "b", "c"].map(String::from).into(), settings, 8);
        let key = |id| {
            let fixture = schedule.fixture(id);
            (schedule.settings().opening(&fixture), fixture.players)
        };
        let order = schedule.playing_order();
        let firsts: Vec<u64> = order.iter().flat_map(|one| schedule.unlike_series(one)).collect();
        for id in schedule.ids() {
            let alike: Vec<u64> = schedule.ids().filter(|&other| key(other) == key(id)).collect();
            assert_eq!(firsts.contains(&id), alike[0] == id);
            let later = if alike[0] == id { &alike[1..] } else { &[] };
            assert_eq!(schedule.later_alike(id).collect::<Vec<_>>(), later);
        }
    }
}
