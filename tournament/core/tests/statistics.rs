//! Ratings and the sequential test, against simulated bots of known strength.
//! `--nocapture` shows the measured rates.

use tournoi_core::ratings::{Distinct, Ratings};
use tournoi_core::sprt::{Conclusion, Sprt};
use tournoi_core::{Tallies, Tally};
use tournoi_games::Random;

fn uniform(random: &mut Random) -> f64 {
    random.below(1 << 30) as f64 / f64::from(1 << 30)
}

fn chance(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// Each result is a pair, its wins, losses and draws, and how many of those games differ.
fn fit(names: &[&str], results: &[((usize, usize), [u64; 3], u64)]) -> Ratings {
    let (mut tallies, mut distinct) = (Tallies::default(), Distinct::new());
    for &((bot, other), [wins, losses, draws], different) in results {
        tallies.0.insert((bot, other), Tally { wins, losses, draws, forfeits: 0 });
        tallies.0.insert((other, bot), Tally { wins: losses, losses: wins, draws, forfeits: 0 });
        distinct.insert((bot.min(other), bot.max(other)), different);
    }
    Ratings::fit(names, &tallies, &distinct)
}

#[test]
fn intervals_cover_the_truth_about_95_times_in_100() {
    let names: Vec<String> = (0..12).map(|bot| bot.to_string()).collect();
    let (names, random): (Vec<&str>, _) =
        (names.iter().map(String::as_str).collect(), &mut Random::new(1));
    // The last plays each game five times over.
    for (bots, games, spread, repeats) in
        [(12, 10, 600.0, 1), (4, 10, 400.0, 1), (12, 10, 1200.0, 1), (12, 2, 600.0, 5)]
    {
        let mut covered = 0;
        for _ in 0..500 {
            let truth: Vec<f64> = (0..bots).map(|_| spread * uniform(random)).collect();
            let pairs = (0..bots).flat_map(|bot| (0..bot).map(move |other| (bot, other)));
            let play = |(bot, other): (usize, usize)| {
                let wins = (0..games)
                    .filter(|_| uniform(random) < chance(truth[bot] - truth[other]))
                    .count() as u64;
                ((bot, other), [wins * repeats, (games - wins) * repeats, 0], games)
            };
            let (ratings, mean) = (
                fit(&names[..bots], &pairs.map(play).collect::<Vec<_>>()),
                truth.iter().sum::<f64>() / bots as f64,
            );
            covered += (0..bots)
                .filter(|&bot| {
                    (ratings.of(bot).low..ratings.of(bot).high).contains(&(truth[bot] - mean))
                })
                .count();
        }
        let coverage = covered as f64 / (500 * bots) as f64;
        println!("{bots} bots over {spread} Elo, {games} games {repeats} times: {coverage:.3}");
        assert!((0.93..0.975).contains(&coverage), "{coverage}");
    }
}

#[test]
fn extreme_results_stay_finite_and_honest() {
    let pair = |result, different| fit(&["a", "b"], &[((0, 1), result, different)]);
    assert!(
        pair([10, 0, 0], 10).is_clearly_stronger(0, 1) && pair([10, 0, 0], 10).of(0).high < 1000.0
    );
    assert!(
        !pair([10, 0, 0], 2).is_clearly_stronger(0, 1)
            && !pair([6, 4, 0], 10).is_clearly_stronger(0, 1)
    );
    assert_eq!(pair([1000, 0, 0], 2).of(0), pair([2, 0, 0], 2).of(0));
    let (drawn, unplayed) = (pair([0, 0, 10], 10).of(0), fit(&["a", "b"], &[]).of(0));
    assert_eq!((drawn.elo, unplayed.elo, unplayed.high), (0.0, 0.0, 554.4));
    assert!((50.0..unplayed.high).contains(&drawn.high));
    assert!((2.0 * pair([7500, 2500, 0], 10_000).of(0).elo - 400.0 * 3_f64.log10()).abs() < 0.2);
    assert!(pair([1_000_000, 0, 0], 1_000_000).of(0).high.is_finite());
}

#[test]
fn the_order_of_the_bots_changes_no_rating() {
    let one = fit(&["a", "b", "c"], &[((0, 1), [7, 2, 1], 9), ((1, 2), [6, 4, 0], 4)]);
    let other = fit(&["c", "a", "b"], &[((0, 2), [4, 6, 0], 4), ((1, 2), [7, 2, 1], 9)]);
    assert_eq!([0, 1, 2].map(|bot| one.of(bot)), [1, 2, 0].map(|bot| other.of(bot)));
}

#[test]
fn the_sequential_test_errs_about_once_in_twenty() {
    const DUELS: u32 = 1000;
    let random = &mut Random::new(1);
    for (elo, draws, wrong) in [
        (0.0, 0.0, Conclusion::Stronger),
        (50.0, 0.0, Conclusion::NotStronger),
        (0.0, 0.4, Conclusion::Stronger),
        (50.0, 0.4, Conclusion::NotStronger),
    ] {
        let (mut errors, mut undecided, mut pairs) = (0, 0, 0);
        for _ in 0..DUELS {
            let mut game = || match uniform(random) - draws {
                ..0.0 => 1,
                roll => 2 * usize::from(roll < chance(elo) - draws / 2.0),
            };
            let mut test = Sprt::new(50.0, 2);
            let conclusion = (0..500).find_map(|_| test.add(game() + game()));
            (errors, undecided) = (
                errors + u32::from(conclusion == Some(wrong)),
                undecided + u32::from(conclusion.is_none()),
            );
            pairs += test.counts.iter().sum::<u32>();
        }
        println!(
            "{elo} Elo, {draws} draws: {errors} wrong, {undecided} undecided, {} games on average",
            2 * pairs / DUELS
        );
        assert!((20..70).contains(&errors) && undecided < 30, "{errors} {undecided}");
    }
}
