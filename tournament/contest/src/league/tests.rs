use tournoi_core::{Fixture, Played, Verdict};

use super::*;

fn game(players: [usize; 2], moves: &[i32], winner: Option<u8>) -> GameRecord {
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

fn enter(league: &mut League, group: u64) -> LeagueStanding {
    let standing = league.first_standing(Some(group));
    league.add_entrant(Owner { group: Some(group), version: None }, standing);
    standing
}

fn meet(league: &mut League, pair: [usize; 2], new_games: u32) -> u32 {
    let row = Match::with_ids([league.plan(pair, false)], 1).remove(0);
    let outcome = Some(Outcome { tally: Tally::default(), new_games, half_points: 2 * new_games });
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
    let Outcome { tally, new_games, half_points } = Outcome::new([5, 3], &games, &earlier);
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
    assert_eq!(league.plan([0, 9], true).numbers, league.plan([4, 9], true).numbers);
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
