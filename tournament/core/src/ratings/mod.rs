//! Bradley-Terry ratings on the Elo scale, with 95% intervals.
//!
//! With more seats, an order of places is read as all its pairs. Under the Plackett-Luce model each
//! pair follows Bradley-Terry, so this fits that model's strengths.

mod cholesky;
pub(crate) mod fit;

use std::collections::HashMap;

use crate::{Tallies, Tally};
pub(crate) use cholesky::dot;
use fit::{Evidence, Fit, Other, Prior};

/// Elo points in one natural unit.
pub(crate) const ELO: f64 = 400.0 / std::f64::consts::LN_10;
/// Before any game, strengths are taken to spread this much. It keeps 10-0 finite.
const PRIOR_VARIANCE: f64 = (400.0 / ELO) * (400.0 / ELO);
pub(crate) const Z_95: f64 = 1.959_964;

/// How many different games each pair played, by their indices, the lower first.
pub type Distinct = HashMap<(usize, usize), u64>;

/// What one pair of an order of places is worth, in games of two. The pairs of one game are not
/// independent: a bot's place varies (seats + 1) / 3 times as much as if they were.
pub(crate) fn pair_weight(seats: u64) -> f64 {
    3.0 / (seats + 1) as f64
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub elo: f64,
    pub low: f64,
    pub high: f64,
}

impl Rating {
    /// From natural units, to a tenth of a point.
    pub(crate) fn new(strength: f64, variance: f64) -> Self {
        let margin = Z_95 * variance.max(0.0).sqrt();
        let round = |strength: f64| (10.0 * ELO * strength).round() / 10.0 + 0.0;
        Self { elo: round(strength), low: round(strength - margin), high: round(strength + margin) }
    }
}

/// A tournament's. The field's mean is 0.
pub struct Ratings {
    /// Each bot's place among the names. The fit works in that order, so that no other can matter.
    places: Vec<usize>,
    fit: Fit,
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
        let mut met = Vec::from_iter(met);
        met.sort_unstable_by_key(|&(&(bot, other), _)| [places[bot], places[other]]);
        let weight = pair_weight(tallies.seats());
        let weigh = |(&(bot, other), tally): (&(usize, usize), &Tally)| {
            let different = distinct.get(&(bot.min(other), bot.max(other)));
            let games = weight * different.map_or(1, |&count| count.clamp(1, tally.games())) as f64;
            // A draw, or a game that both forfeit, is half a win each.
            let margin = tally.wins as f64
                - tallies.0.get(&(other, bot)).map_or(0, |theirs| theirs.wins) as f64;
            let score = games * (0.5 + 0.5 * margin / tally.games() as f64);
            Evidence { bot: places[bot], opponent: Other::Fitted(places[other]), games, score }
        };
        let evidence: Vec<Evidence> = met.into_iter().map(weigh).collect();
        let priors = vec![Prior { near: Other::Fixed(0.0), variance: PRIOR_VARIANCE }; names.len()];
        Self { places, fit: Fit::new(&priors, &evidence, vec![0.0; names.len()]) }
    }

    pub fn of(&self, bot: usize) -> Rating {
        let place = self.places[bot];
        // The mean is 0 by definition, so its own variance is taken out.
        let variance =
            self.fit.covariance(place, place) - PRIOR_VARIANCE / self.places.len() as f64;
        Rating::new(self.fit.strengths[place], variance)
    }

    /// Whether the 95% interval of their difference lies above 0.
    pub fn is_clearly_stronger(&self, bot: usize, other: usize) -> bool {
        let [bot, other] = [bot, other].map(|one| self.places[one]);
        let lead = self.fit.strengths[bot] - self.fit.strengths[other];
        lead > Z_95 * self.fit.variance_between(bot, other).sqrt()
    }
}
