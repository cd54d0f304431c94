use tournoi_core::{Fixture, Played, Verdict};

use super::*;

fn game<const SEATS: usize>(
    players: [usize; SEATS],
    moves: &[i32],
    winner: Option<u8>,
) -> GameRecord {
    let played = Played {
        moves: moves.to_vec(),
        fuel: Vec::new(),
        time_ns: Vec::new(),
        verdict: if winner.is_some() { Verdict::Win } else { Verdict::Draw },
        winner,
        score: None,
        forfeits: Vec::new(),
        cut_short: Vec::new(),
        printed: Vec::new(),
        is_repeatable: false,
        repeat_of: None,
    };
    GameRecord { fixture: Fixture::friendly(1, players.to_vec(), 1), played }
}

fn unplayed(entrants: &[usize], seats: u8) -> LeagueMatch {
    let row = Match::with_ids([season::plan(entrants, seats, 0..1)], 1).remove(0);
    LeagueMatch { row, is_boss_match: false, outcome: None }
}

fn enter(league: &mut League, group: u64) -> LeagueStanding {
    let standing = league.first_standing(Some(group));
    league.add_entrant(Owner { group: Some(group), version: None }, standing);
    standing
}

fn meet(league: &mut League, pair: [usize; 2], new_games: u32) -> u32 {
    let row = Match::with_ids([league.plan(pair, &[], 2, false)], 1).remove(0);
    let (tally, with_guests) = (Tally::default(), Vec::new());
    let outcome = Some(Outcome { tally, new_games, half_points: 2 * new_games, with_guests });
    league.add_match(LeagueMatch { row: row.clone(), is_boss_match: false, outcome });
    row.first_number
}

#[test]
fn a_game_that_the_pair_has_played_before_is_not_rated_again() {
    let earlier = [game([3, 5], &[1], Some(1))];
    let games = [
        game([3, 5], &[1], Some(1)),
        game([5, 3], &[1], Some(1)),
        game([3, 5], &[2], None),
        game([3, 5], &[2], None),
    ];
    let Outcome { tally, new_games, half_points, .. } =
        Outcome::new(&unplayed(&[5, 3], 2), &games, &earlier);
    assert_eq!(
        ([tally.wins, tally.losses, tally.draws], new_games, half_points),
        ([1, 1, 2], 2, 3)
    );
}

#[test]
fn a_pair_takes_a_new_opening_each_time_until_it_only_repeats() {
    let mut league = League::new(1, &[], Vec::new());
    let first = meet(&mut league, [0, 1], 2);
    assert!(league.may_meet([1, 0]) && first.is_multiple_of(2));
    assert_eq!(meet(&mut league, [1, 0], 0), first + 2);
    assert!(!league.may_meet([0, 1]));
    assert_eq!(
        league.plan([0, 9], &[], 2, true).numbers,
        league.plan([4, 9], &[], 2, true).numbers
    );
}

#[test]
fn a_version_starts_from_the_one_that_played_last_even_in_another_season() {
    let mut league = League::new(1, &[], Vec::new());
    assert!([1, 2, 1].iter().all(|&group| !enter(&mut league, group).is_rated()));
    league.set_playing([0, 1]);
    meet(&mut league, [0, 1], 2);
    meet(&mut league, [1, 2], 2);
    league.refit();
    let stored = league.take_changes();
    assert_eq!((stored.len(), league.take_changes().len()), (3, 0));

    let last = league.standing(0).rated.latest;
    assert!(last.elo > 0.0);
    let Rated { start, latest, .. } = enter(&mut league, 1).rated;
    assert_eq!((start, latest), (Start::After(0), last.of_successor()));
    let next_season = enter(&mut League::new(2, &stored, Vec::new()), 1);
    assert_eq!(next_season.rated.start, Start::Carried(latest));
}

#[test]
fn a_table_rates_each_pair_of_its_versions_and_no_filler() {
    let mut league = League::new(1, &[], Vec::new());
    season::fillers(4).for_each(|_| league.add_entrant(Owner::default(), LeagueStanding::FILLER));
    for group in 1..=3 {
        enter(&mut league, group);
    }
    league.set_playing([2, 3, 4]);
    let mut table = unplayed(&[2, 3, 4], 4);
    assert_eq!(table.row.entrants, [2, 3, 4, 0]);

    let mut record = game([2, 3, 4, 0], &[1], Some(4));
    record.played.score = Some(vec![5, 2, 7, 10]);
    let outcome = Outcome::new(&table, &[record], &[]);
    assert_eq!((outcome.half_points, &*outcome.with_guests), (2, &[([2, 4], 0), ([3, 4], 0)][..]));
    table.outcome = Some(outcome);
    league.add_match(table);
    league.refit();
    let [filler, second, third, first] = [0, 2, 3, 4].map(|entrant| league.standing(entrant));
    assert_eq!([filler, first, second, third].map(|one| one.games), [0, 1, 1, 1]);
    assert!([third, second, first].is_sorted_by(|a, b| a.rated.latest.elo < b.rated.latest.elo));

    league.add_match(unplayed(&[2, 3, 4], 4));
    assert!(!league.may_meet([2, 3]));
    league.set_playing([2, 3]);
    assert!(league.may_meet([2, 3]), "their guest has a new version, so that match cannot end");
}
