use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tournoi_games::awale::{Board, Pit};
use tournoi_games::{Outcome, Random, Rules, Seat, parse_view, search};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn pit(number: i32) -> Pit {
    Pit::new(number).unwrap()
}

#[test]
fn follows_the_course_trace() {
    let mut lines = include_str!("data/awale-trace.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_once('|').unwrap());
    let mut position = board(lines.next().unwrap().1);
    for (played, expected) in lines {
        let played = parse_view(played).unwrap();
        assert_eq!(i32::from(position.to_move().number()), played[0]);
        position.play(pit(played[1]));
        assert_eq!(position.view(Seat::First), parse_view(expected).unwrap());
    }
    assert_eq!(position.outcome(), Some(Outcome { winner: Some(Seat::First), score: [29, 19] }));
}

#[test]
fn matches_the_perft_values() {
    let counts: Vec<u64> = (1..=8).map(|depth| search::perft(&Board::start(0), depth)).collect();
    assert_eq!(counts, [6, 36, 186, 964, 4804, 24033, 119094, 588356]);
}

#[test]
fn a_lap_refills_the_emptied_pit_and_captures() {
    let position = board("0 13 0 0 0 0 1 10 1 1 1 1 1 5 14");
    assert_eq!(position.oddity(), Some("a lap of 13 seeds"));
    assert_eq!(
        position.after(pit(1)),
        board("0 1 1 1 1 1 2 17 2 2 2 2 2 0 14").with_turn(Seat::Second)
    );
}

#[test]
fn a_board_with_an_empty_row_is_finished() {
    let position = board("[0, 0, 0, 0, 0, 0, 0, 24, 1, 2, 0, 0, 0, 0, 21]");
    assert_eq!(position.outcome(), Some(Outcome { winner: None, score: [24, 24] }));
    assert_eq!(position.with_turn(Seat::Second).legal_moves().count(), 0);
}

#[test]
fn bad_boards_name_the_cause() {
    for (text, cause) in [
        ("0 4 4", "15 numbers, not 3"),
        ("1 4 4 4 4 4 4 0 4 4 4 4 4 4 0", "must be 0"),
        ("0 4 -4 4 4 4 4 0 4 4 4 4 4 4 0", "index 2"),
        ("0 2147483647 2147483647 4 4 4 4 0 4 4 4 4 4 4 0", "at most 255"),
        ("0 four", "\"four\""),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn player_2_is_drawn_on_top_from_right_to_left() {
    let expected = "       6   5   4   3   2   1   < player 2
     [13][12][11][10][ 9][ 8]
(14)                          ( 7)
     [ 1][ 2][ 3][ 4][ 5][ 6]
       1   2   3   4   5   6   > player 1";
    assert_eq!(board("0 1 2 3 4 5 6 7 8 9 10 11 12 13 14").draw(), expected);
}

/// The rules as the course states them, one seed at a time.
fn sow_slowly(cells: &mut [i32], player: usize, pit: usize) {
    let store = 7 * player;
    let mut at = store - 7 + pit;
    for _ in 0..std::mem::take(&mut cells[at]) {
        at = at % 14 + 1;
        if at == 21 - store {
            at = at % 14 + 1;
        }
        cells[at] += 1;
    }
    if store - 7 < at && at < store && cells[at] == 1 {
        cells[store] += std::mem::take(&mut cells[14 - at]);
    }
    if cells[1..7] == [0; 6] || cells[8..14] == [0; 6] {
        for index in 1..7 {
            cells[7] += std::mem::take(&mut cells[index]);
            cells[14] += std::mem::take(&mut cells[index + 7]);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        cases: 500,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_game_ends_and_keeps_48_seeds(seed: u64) {
        let (mut position, mut random) = (Board::start(0), Random::new(seed));
        for _ in 0..1000 {
            let Some(chosen) = random.pick(position.legal_moves()) else { break };
            prop_assert_eq!(position.outcome(), None);
            position.play(chosen);
            prop_assert_eq!(position.view(Seat::First).iter().sum::<i32>(), 48);
        }
        prop_assert_eq!(position.outcome().map(|end| end.score[0] + end.score[1]), Some(48));
    }

    #[test]
    fn packed_sowing_equals_sowing_by_hand(
        mut cells in prop::collection::vec(0..4, 15),
        heap in 1..=213,
        player in 1..=2usize,
        number in 1..=6usize,
    ) {
        cells[0] = 0;
        cells[7 * (player - 1) + number] = heap;
        let position = Board::from_view(&cells, Seat::from_number(player as u8).unwrap()).unwrap();
        prop_assume!(!position.is_over());
        sow_slowly(&mut cells, player, number);
        prop_assert_eq!(position.after(pit(number as i32)).view(Seat::First), cells);
    }

    #[test]
    fn alpha_beta_agrees_with_minimax(seed: u64, plies in 0..50, depth in 1..5u32) {
        let (mut position, mut random) = (Board::start(0), Random::new(seed));
        for _ in 0..plies {
            if let Some(chosen) = random.pick(position.legal_moves()) {
                position.play(chosen);
            }
        }
        let (full, pruned) = (search::minimax(&position, depth), search::alpha_beta(&position, depth));
        prop_assert_eq!((full.best, full.value), (pruned.best, pruned.value));
        let lowest_best = position
            .legal_moves()
            .find(|&next| -search::minimax(&position.after(next), depth - 1).value == full.value);
        prop_assert_eq!(full.best, lowest_best);
    }
}
