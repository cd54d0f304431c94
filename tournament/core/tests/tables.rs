//! Schedules, standings and ratings with more than two seats. `--nocapture` shows the measured rates.

use std::collections::{BTreeSet, HashMap};

use tournoi_core::places::{places, sole_first};
use tournoi_core::ratings::{Distinct, Ratings};
use tournoi_core::{
    Entrant, Failure, Fixture, Forfeit, GameRecord, Kind, Limits, Played, Schedule, Settings,
    Tallies, Tournament, Verdict,
};
use tournoi_games::Random;

const ELO: f64 = 400.0 / std::f64::consts::LN_10;

fn tournament(bots: usize, seats: u8, deals: u32, seed: u64) -> Tournament {
    let settings = Settings { seats, ..Settings::new("any", deals, seed, Limits::default()) };
    let bots_named = (0..bots).map(|bot| Entrant::person(format!("{bot:03}")));
    let entrants = bots_named.chain(settings.fillers(bots)).collect();
    Tournament { id: 1, settings, engine: String::new(), entrants }
}

fn fixtures(tournament: &Tournament) -> Vec<Fixture> {
    let schedule =
        Schedule::new(tournament.into(), tournament.next_matches(0, &Tallies::default(), 1));
    schedule.ids().map(|id| schedule.fixture(id)).collect()
}

/// The fewest and the most deals that two bots share.
fn meetings(games: &[Fixture], bots: usize) -> [usize; 2] {
    let seats = games[0].players.len();
    let shared = |(one, other)| {
        let tables = games.iter().step_by(seats).map(|game| &game.players);
        tables.filter(|table| table.contains(&one) && table.contains(&other)).count()
    };
    let counts = (0..bots).flat_map(|one| (0..one).map(move |other| (one, other))).map(shared);
    [counts.clone().min().unwrap(), counts.max().unwrap()]
}

fn record(players: &[usize], score: &[i32], forfeited: &[u8]) -> GameRecord {
    let forfeit = |&seat: &u8| Forfeit {
        seat,
        ply: 0,
        failure: Failure::new(Kind::Crash, "panic", Default::default()),
        board: Vec::new(),
        legal_moves: Vec::new(),
        output: String::new(),
        used: Default::default(),
    };
    let is_out = |seat| forfeited.contains(&seat);
    let winner = sole_first(&places(score.len() as u8, None, Some(score), is_out));
    let played = Played {
        moves: Vec::new(),
        fuel: Vec::new(),
        time_ns: Vec::new(),
        verdict: if winner.is_some() { Verdict::Win } else { Verdict::Draw },
        winner,
        score: Some(score.to_vec()),
        forfeits: forfeited.iter().map(forfeit).collect(),
        cut_short: Vec::new(),
        printed: Vec::new(),
        is_repeatable: false,
        repeat_of: None,
    };
    let players = players.to_vec();
    GameRecord {
        fixture: Fixture { id: 1, number: 0, players, seeds: vec![], game_seed: 0 },
        played,
    }
}

#[test]
fn the_winner_is_first_scores_place_the_rest_and_a_forfeit_is_last() {
    let score = Some(&[7, 10, 11, 7][..]);
    assert_eq!(places(4, Some(2), score, |_| false), [3, 1, 2, 3]);
    assert_eq!(places(4, Some(2), score, |seat| seat == 2), [2, 4, 1, 2]);
    assert_eq!(places(4, Some(2), score, |seat| matches!(seat, 2 | 3)), [1, 4, 4, 1]);
    assert_eq!(places(3, Some(3), None, |seat| seat < 3), [3, 3, 1]);
    assert_eq!(places(2, None, Some(&[3, 5]), |_| false), [1, 1]);
    assert_eq!(places(2, None, None, |_| true), [2, 2]);
}

#[test]
fn every_bot_has_each_seat_equally_often_and_each_deal_has_every_rotation() {
    let random = &mut Random::new(1);
    for _ in 0..40 {
        let (bots, seats, deals) = (1 + random.below(14), 3 + random.below(4), 1 + random.below(5));
        let tournament = tournament(bots, seats as u8, deals as u32, random.next_u64());
        let games = fixtures(&tournament);
        assert_eq!(games.len() as u64, tournament.settings.game_count(bots));
        assert_eq!(tournament.ranked().len(), bots);

        let mut sittings = HashMap::<(usize, usize), usize>::new();
        for deal in games.chunks(seats) {
            let mut table = deal[0].players.clone();
            assert_eq!(BTreeSet::from_iter(&table).len(), seats);
            for game in deal {
                assert_eq!((&game.players, game.game_seed), (&table, deal[0].game_seed));
                table
                    .iter()
                    .zip(0..)
                    .for_each(|(&bot, seat)| *sittings.entry((bot, seat)).or_default() += 1);
                table.rotate_left(1);
            }
        }
        let counts = BTreeSet::from_iter(sittings.values().copied());
        assert_eq!((sittings.len(), counts.len()), (bots.max(seats) * seats, 1));
        assert!((deals..deals + seats).contains(counts.first().unwrap()));

        let seeds = games.iter().flat_map(|game| game.seeds.iter().chain([&game.game_seed]));
        assert_eq!(BTreeSet::from_iter(seeds).len(), games.len() * seats + games.len() / seats);
    }
}

#[test]
fn opponents_are_spread_evenly_and_games_grow_with_the_class() {
    for (bots, seats, deals, games) in
        [(8, 4, 7, 56), (8, 4, 10, 80), (30, 4, 10, 300), (30, 3, 10, 300), (60, 4, 10, 600)]
    {
        let all = fixtures(&tournament(bots, seats, deals, 1));
        let [fewest, most] = meetings(&all, bots);
        println!("{bots} bots, {seats} seats, {deals} deals: {fewest} to {most} deals together");
        assert_eq!(all.len(), games);
        assert!(most - fewest <= if (bots, seats) == (30, 4) { 2 } else { 1 });
    }
}

#[test]
fn a_seed_gives_the_same_tables_in_every_release_and_in_any_order_of_bots() {
    let mut tournament = tournament(6, 4, 2, 1);
    let named = |tournament: &Tournament| {
        let names = tournament.names();
        let table = |game: &Fixture| game.players.iter().map(|&bot| &names[bot][2..]).collect();
        let games = fixtures(tournament);
        (games.iter().step_by(4).map(table).collect::<Vec<String>>().join(" "), games[5].game_seed)
    };
    let tables = named(&tournament);
    assert_eq!((&*tables.0, tables.1), ("5302 2401 5314", 6_399_157_730_734_439));
    tournament.entrants.reverse();
    assert_eq!(named(&tournament), tables);
}

#[test]
fn a_learner_never_meets_the_same_dice_twice() {
    let mut tournament = tournament(4, 4, 2, 1);
    tournament.settings.learning = true;
    assert_eq!(
        BTreeSet::from_iter(fixtures(&tournament).iter().map(|game| game.game_seed)).len(),
        8
    );
}

#[test]
fn standings_go_by_wins_then_mean_place_and_leave_fillers_out() {
    let mut tallies = Tallies::default();
    for (score, forfeited) in [
        ([10, 9, 2, 5], &[][..]),
        ([2, 10, 9, 5], &[]),
        ([2, 5, 9, 10], &[]),
        ([10, 9, 9, 12], &[1, 4]),
    ] {
        tallies.add(&record(&[0, 1, 2, 3], &score, forfeited));
    }
    assert_eq!((tallies.games_played(), tallies.seats()), (4, 4));
    let rows = tournament(3, 4, 1, 1).standings(&tallies, &[]);
    let brief = rows.iter().map(|row| {
        (row.rank, &*row.bot, [row.tally.wins, row.tally.draws, row.tally.forfeits], row.mean_place)
    });
    assert_eq!(
        Vec::from_iter(brief),
        [
            (1, "001", [1, 1, 0], Some(1.75)),
            (2, "000", [1, 0, 1], Some(3.25)),
            (3, "002", [0, 1, 0], Some(2.25))
        ]
    );
}

/// The likeliest Plackett-Luce strengths under the ratings' prior, in Elo. Orders have the best first.
fn plackett_luce(orders: &[Vec<usize>], bots: usize) -> Vec<f64> {
    let precision = (ELO / 400.0).powi(2);
    let mut strengths = vec![0.0_f64; bots];
    for _ in 0..60 {
        let mut slope = Vec::from_iter(strengths.iter().map(|strength| -precision * strength));
        let mut curvature = vec![precision; bots];
        let odds = Vec::from_iter(strengths.iter().map(|strength| strength.exp()));
        for left in
            orders.iter().flat_map(|order| (0..order.len() - 1).map(|place| &order[place..]))
        {
            let sum: f64 = left.iter().map(|&bot| odds[bot]).sum();
            slope[left[0]] += 1.0;
            for &bot in left {
                let chance = odds[bot] / sum;
                slope[bot] -= chance;
                curvature[bot] += chance * (1.0 - chance);
            }
        }
        (0..bots).for_each(|bot| strengths[bot] += 0.7 * slope[bot] / curvature[bot]);
    }
    let mean = strengths.iter().sum::<f64>() / bots as f64;
    strengths.iter().map(|strength| ELO * (strength - mean)).collect()
}

#[test]
fn intervals_cover_the_truth_and_ratings_are_about_as_close_as_plackett_luce() {
    const RUNS: usize = 150;
    let random = &mut Random::new(1);
    let mut uniform = || (random.below(1 << 30) as f64 + 0.5) / f64::from(1 << 30);
    for (bots, seats, spread) in [(30, 4, 600.0), (8, 4, 200.0), (12, 3, 600.0), (12, 6, 1000.0)] {
        let tournament = tournament(bots, seats, 10, 1);
        let games = fixtures(&tournament);
        let (mut covered, mut errors) = (0, [0.0; 2]);
        for _ in 0..RUNS {
            let truth = Vec::from_iter((0..bots).map(|_| spread * uniform()));
            let mean = truth.iter().sum::<f64>() / bots as f64;
            let (mut tallies, mut orders) = (Tallies::default(), Vec::new());
            for game in &games {
                // Strength with Gumbel noise gives the orders of Plackett-Luce.
                let form =
                    |&bot: &usize| (1e6 * (truth[bot] / ELO - (-uniform().ln()).ln())) as i32;
                let score = Vec::from_iter(game.players.iter().map(form));
                tallies.add(&record(&game.players, &score, &[]));
                let mut order = Vec::from_iter(score.iter().map(|one| -one).zip(&game.players));
                order.sort_unstable();
                orders.push(order.into_iter().map(|(_, &bot)| bot).collect());
            }
            let distinct: Distinct =
                tallies.0.iter().map(|(&pair, tally)| (pair, tally.games())).collect();
            let ratings = Ratings::fit(&tournament.names(), &tallies, &distinct);
            for (bot, exact) in plackett_luce(&orders, bots).into_iter().enumerate() {
                let (rating, truth) = (ratings.of(bot), truth[bot] - mean);
                covered += usize::from((rating.low..rating.high).contains(&truth));
                errors[0] += (rating.elo - truth).powi(2);
                errors[1] += (exact - truth).powi(2);
            }
        }
        let (coverage, ratio) =
            (covered as f64 / (RUNS * bots) as f64, (errors[0] / errors[1]).sqrt());
        println!(
            "{bots} bots, {seats} seats, over {spread} Elo: {coverage:.3} covered, error x {ratio:.3}"
        );
        assert!((0.93..0.98).contains(&coverage) && ratio < 1.1, "{coverage} {ratio}");
    }
}
