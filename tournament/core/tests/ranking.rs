use tournoi_core::{Tallies, Tally, standings};

/// `results` holds `(bot, opponent, wins, losses, draws)`.
fn matches(results: &[(usize, usize, u64, u64, u64)]) -> Tallies {
    let mut tallies = Tallies::default();
    for &(bot, opponent, wins, losses, draws) in results {
        tallies.0.insert((bot, opponent), Tally { wins, losses, draws, forfeits: 0 });
        tallies.0.insert((opponent, bot), Tally { wins: losses, losses: wins, draws, forfeits: 0 });
    }
    tallies
}

fn ranks(names: &[&str], results: &[(usize, usize, u64, u64, u64)]) -> Vec<String> {
    standings(names, &matches(results))
        .iter()
        .map(|row| format!("{} {}", row.rank, row.bot))
        .collect()
}

#[test]
fn draws_break_a_tie_on_wins() {
    let results = [(0, 1, 5, 5, 0), (0, 2, 6, 4, 0), (1, 2, 6, 2, 2)];
    assert_eq!(ranks(&["a", "b", "c"], &results), ["1 b", "2 a", "3 c"]);
}

#[test]
fn the_match_between_tied_bots_comes_next() {
    let results = [(0, 1, 4, 6, 0), (0, 2, 9, 1, 0), (1, 2, 7, 3, 0)];
    assert_eq!(ranks(&["a", "b", "c"], &results), ["1 b", "2 a", "3 c"]);
}

#[test]
fn a_cycle_shares_first_place() {
    let mut results = vec![(0, 1, 6, 4, 0), (1, 2, 6, 4, 0), (2, 0, 6, 4, 0)];
    results.extend((0..3).map(|bot| (bot, 3, 10, 0, 0)));
    assert_eq!(ranks(&["c", "a", "b", "d"], &results), ["1 a", "1 b", "1 c", "4 d"]);
}

#[test]
fn the_tie_break_is_given_only_where_it_decides() {
    let tie_breaks = |results: &[_]| {
        let rows = standings(&["a", "b", "c"], &matches(results));
        rows.iter().map(|row| row.tie_break).collect::<Vec<_>>()
    };
    let parted = [(0, 1, 4, 6, 0), (0, 2, 9, 1, 0), (1, 2, 7, 3, 0)];
    assert_eq!(tie_breaks(&parted), [Some(6), Some(4), None]);
    let cycle = [(0, 1, 6, 4, 0), (1, 2, 6, 4, 0), (2, 0, 6, 4, 0)];
    assert_eq!(tie_breaks(&cycle), [None; 3]);
}
