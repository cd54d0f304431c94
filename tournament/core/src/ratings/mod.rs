//! Bradley-Terry ratings on the Elo scale, with 95% intervals.

mod cholesky;

use std::collections::HashMap;

use crate::Tallies;
use cholesky::Cholesky;

const ELO: f64 = 400.0 / std::f64::consts::LN_10;
/// Before any game, strengths are taken to spread this much. It keeps 10-0 finite.
const PRIOR_VARIANCE: f64 = (400.0 / ELO) * (400.0 / ELO);
const Z_95: f64 = 1.959_964;
const MAX_STEPS: usize = 100;

/// How many different games each pair played, by their indices, the lower first.
pub type Distinct = HashMap<(usize, usize), u64>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The field's mean is 0.
    pub elo: f64,
    pub low: f64,
    pub high: f64,
}

pub struct Ratings {
    /// Each bot's place among the names. The fit works in that order, so that no other can matter.
    places: Vec<usize>,
    strengths: Vec<f64>,
    covariance: Vec<Vec<f64>>,
}

/// A pair's games, worth only as many as were different.
struct Evidence {
    bots: [usize; 2],
    games: f64,
    first_score: f64,
}

impl Ratings {
    pub fn fit(names: &[&str], tallies: &Tallies, distinct: &Distinct) -> Self {
        let mut sorted = names.to_vec();
        sorted.sort_unstable();
        let places: Vec<usize> =
            names.iter().map(|name| sorted.partition_point(|other| other < name)).collect();
        let met = tallies
            .0
            .iter()
            .filter(|&(&(bot, other), tally)| places[bot] < places[other] && tally.games() > 0);
        let mut evidence: Vec<Evidence> = met
            .map(|(&(bot, other), tally)| {
                let games = distinct
                    .get(&(bot.min(other), bot.max(other)))
                    .map_or(1, |&count| count.clamp(1, tally.games()))
                    as f64;
                // A draw, or a game that both forfeit, is half a win each.
                let margin = tally.wins as f64
                    - tallies.0.get(&(other, bot)).map_or(0, |theirs| theirs.wins) as f64;
                Evidence {
                    bots: [places[bot], places[other]],
                    games,
                    first_score: games * (0.5 + 0.5 * margin / tally.games() as f64),
                }
            })
            .collect();
        evidence.sort_unstable_by_key(|one| one.bots);

        // Newton's method, with short steps so that it cannot overshoot far from the top.
        let (mut strengths, mut steps) = (vec![0.0; names.len()], 0);
        loop {
            let (slope, curvature) = derivatives(&strengths, &evidence);
            let step = curvature.solve(slope);
            let longest = step.iter().fold(0.0, |longest: f64, part| longest.max(part.abs()));
            strengths
                .iter_mut()
                .zip(step)
                .for_each(|(strength, part)| *strength += part / longest.max(1.0));
            steps += 1;
            if longest < 1e-5 || steps == MAX_STEPS {
                return Self { places, strengths, covariance: curvature.inverse() };
            }
        }
    }

    pub fn of(&self, bot: usize) -> Rating {
        let place = self.places[bot];
        // The mean is 0 by definition, so its own variance is taken out.
        let variance = self.covariance[place][place] - PRIOR_VARIANCE / self.places.len() as f64;
        let (strength, margin) = (self.strengths[place], Z_95 * variance.max(0.0).sqrt());
        let round = |strength: f64| (10.0 * ELO * strength).round() / 10.0 + 0.0;
        Rating {
            elo: round(strength),
            low: round(strength - margin),
            high: round(strength + margin),
        }
    }

    /// Whether the 95% interval of their difference lies above 0.
    pub fn is_clearly_stronger(&self, bot: usize, other: usize) -> bool {
        let (bot, other, covariance) = (self.places[bot], self.places[other], &self.covariance);
        let variance = covariance[bot][bot] + covariance[other][other]
            - 2.0 * covariance[bot.max(other)][bot.min(other)];
        self.strengths[bot] - self.strengths[other] > Z_95 * variance.max(0.0).sqrt()
    }
}

/// Of the log of the posterior.
fn derivatives(strengths: &[f64], evidence: &[Evidence]) -> (Vec<f64>, Cholesky) {
    let mut slope: Vec<f64> = strengths.iter().map(|strength| -strength / PRIOR_VARIANCE).collect();
    let mut curvature: Vec<Vec<f64>> = (0..strengths.len())
        .map(|row| [vec![0.0; row], vec![1.0 / PRIOR_VARIANCE]].concat())
        .collect();
    for &Evidence { bots: [first, second], games, first_score } in evidence {
        let chance = 1.0 / (1.0 + (strengths[second] - strengths[first]).exp());
        let (surprise, weight) = (first_score - games * chance, games * chance * (1.0 - chance));
        slope[first] += surprise;
        slope[second] -= surprise;
        curvature[first][first] += weight;
        curvature[second][second] += weight;
        curvature[second][first] -= weight;
    }
    (slope, Cholesky::new(curvature))
}
