use std::time::Duration;

use tournoi_core::estimate::Workload;
use tournoi_core::pace::{GameLength, Pace, Spent, Timings};
use tournoi_core::{Bot, Limits, Settings, Tallies};

const GAME: GameLength = GameLength { mean_moves: 20.0, most_moves: 40.0, has_dice: false };

fn spent(moves: u64, clock_seconds: f64) -> Spent {
    let clock = Duration::from_secs_f64(clock_seconds);
    Spent { moves, clock, real: 2 * clock }
}

/// Four whole games of 20 moves, at two real seconds for each on its clock.
fn steady(move_seconds: f64) -> Timings {
    Timings {
        finished: spent(80, 80.0 * move_seconds),
        slowest_move: Duration::from_secs_f64(move_seconds),
        games: 4,
        moves_in_games: 80,
        has_read_seed: true,
        ..Timings::default()
    }
}

fn pace(seen: &Timings) -> Option<Pace> {
    let bot = Bot::Wasm { digest: String::new(), fuel_per_second: 1 };
    Some(Pace::new(&bot, seen, GAME, Limits::default()))
}

fn settings() -> Settings {
    Settings::new("awale", 10, 1, Limits::default())
}

fn hours(settings: &Settings, paces: &[Option<Pace>]) -> [f64; 2] {
    let workload = Workload { settings, paces, played: &Tallies::default(), jobs: 2 };
    let estimate = workload.estimate();
    [estimate.seconds, estimate.longest_seconds].map(|seconds| (seconds / 36.0).round() / 100.0)
}

#[test]
fn three_bots_that_use_their_time_take_tens_of_hours() {
    // 30 games, of 40 moves, of 216 real seconds, on 2 jobs.
    assert_eq!(hours(&settings(), &[pace(&steady(108.0)); 3]), [36.0, 120.0]);
}

#[test]
fn a_move_that_was_cut_off_counts_for_the_whole_limit() {
    let unfinished = Timings { cut_off: vec![spent(1, 3.0); 4], ..Timings::default() };
    assert_eq!(hours(&settings(), &[pace(&unfinished); 3])[0], 40.0);

    let with_cut_off = |seconds| {
        let seen = Timings { cut_off: vec![spent(1, seconds)], ..steady(1.0) };
        pace(&seen).unwrap()
    };
    assert_eq!(with_cut_off(0.6).clock_move, 1.0);
    assert_eq!(with_cut_off(5.0).clock_move, 200.0 / 81.0);
    assert!(!pace(&steady(1.0)).unwrap().knows_more_than(&with_cut_off(5.0)));
    assert!(pace(&steady(9.0)).unwrap().knows_more_than(&with_cut_off(5.0)));
}

#[test]
fn a_game_time_bounds_the_tournament() {
    let mut settings = settings();
    settings.limits.game_time = Some(Duration::from_secs(360));
    assert_eq!(hours(&settings, &[pace(&steady(108.0)); 3]), [6.0, 9.0]);
    assert!(pace(&steady(108.0)).unwrap().would_exceed(settings.limits));
    assert!(!pace(&steady(17.0)).unwrap().would_exceed(settings.limits));
}

#[test]
fn repeats_cost_nothing_unless_they_are_played() {
    let paces = [pace(&Timings { has_read_seed: false, ..steady(108.0) }); 3];
    assert_eq!(hours(&settings(), &paces)[0], 7.2);
    assert_eq!(hours(&Settings { play_repeats: true, ..settings() }, &paces)[0], 36.0);
    assert_eq!(hours(&Settings { learning: true, ..settings() }, &paces)[0], 36.0);
}

#[test]
fn the_slowest_groups_are_named_and_the_range_is_narrow() {
    let mut paces = vec![pace(&steady(0.01)); 30];
    (paces[7], paces[3], paces[4]) = (pace(&steady(9.0)), pace(&steady(3.0)), None);
    let workload =
        Workload { settings: &settings(), paces: &paces, played: &Tallies::default(), jobs: 2 };
    let mut estimate = workload.estimate();
    assert_eq!(estimate.slowest().iter().map(|named| named.0).collect::<Vec<_>>(), [7, 3]);
    for tenths in 0..500 {
        estimate.seconds = f64::from(tenths) / 10.0;
        let [low, high] = estimate.range();
        assert!(low <= high && high <= 4 * low, "{low} {high}");
    }
}
