//! Fits the versions that play now, with those that they have met lately.
//!
//! An older version keeps its last strength, and its games still count for its opponents. So a
//! fit costs the same however many versions there have been.

use serde::{Deserialize, Serialize};

use super::Strength;
use crate::ratings::fit::{Evidence, Fit, Other, Prior};
use crate::ratings::{ELO, pair_weight};

/// How many versions that no longer play are fitted too. Taking their strengths as exact would
/// make intervals too narrow.
const RETIRED_FITTED: usize = 150;
/// The usual spread of a class counts as much as this many first versions.
const WEIGHT_OF_USUAL_SPREAD: f64 = 2.0;
/// If the stronger bot always wins, no spread is wide enough.
const WIDEST_SPREAD: f64 = 1000.0;

/// Where a version's rating starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    /// It is its group's first, so it is taken to be like the other groups' first.
    First,
    /// From this entrant, which played for its group until then.
    After(usize),
    /// From its group's rating under earlier rules.
    Carried(Strength),
}

/// One version.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    pub start: Start,
    pub latest: Strength,
    pub is_playing: bool,
}

/// The games of a match that two of its entrants had not played before.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub entrants: [usize; 2],
    pub games: u32,
    /// The first entrant's: 2 for a win, and 1 for a draw.
    pub half_points: u32,
    /// Those of its table.
    pub seats: u8,
}

/// Its *members* are the entrants that play, numbered from 0 in their order.
pub struct Field {
    /// The members, and then the retired entrants that were fitted with them.
    fitted: Vec<usize>,
    members: usize,
    pub(super) fit: Fit,
    /// For each of `fitted`, its mean covariance with the members.
    shared: Vec<f64>,
    variance_of_mean: f64,
}

impl Field {
    /// `scores` are in the order of play.
    pub fn fit(all: &[Rated], scores: &[Score]) -> Self {
        let mut fitted = Vec::from_iter((0..all.len()).filter(|&entrant| all[entrant].is_playing));
        let members = fitted.len();
        let mut others = Vec::from_iter(all.iter().map(|one| Other::Fixed(one.latest.elo / ELO)));
        for (place, &entrant) in fitted.iter().enumerate() {
            others[entrant] = Other::Fitted(place);
        }
        for entrant in scores.iter().rev().flat_map(|score| score.entrants) {
            if fitted.len() < members + RETIRED_FITTED && matches!(others[entrant], Other::Fixed(_))
            {
                others[entrant] = Other::Fitted(fitted.len());
                fitted.push(entrant);
            }
        }

        let spread = spread_of_first_versions(all);
        let prior = |&entrant: &usize| {
            let (near, deviation) = match all[entrant].start {
                Start::First => (Other::Fixed(0.0), spread),
                Start::After(earlier) => (others[earlier], Strength::CHANGE),
                Start::Carried(Strength { elo, deviation }) => (Other::Fixed(elo / ELO), deviation),
            };
            Prior { near, variance: (deviation / ELO).powi(2) }
        };
        let weigh = |&Score { entrants, games, half_points, seats }| {
            let weight = pair_weight(seats.into());
            let games = weight * f64::from(games);
            let score = weight * f64::from(half_points) / 2.0;
            match entrants.map(|entrant| others[entrant]) {
                [Other::Fitted(bot), opponent] => Some(Evidence { bot, opponent, games, score }),
                [opponent, Other::Fitted(bot)] => {
                    Some(Evidence { bot, opponent, games, score: games - score })
                }
                _ => None,
            }
        };
        let evidence = Vec::from_iter(scores.iter().filter_map(weigh));
        let mut fit = Fit::new(
            &Vec::from_iter(fitted.iter().map(prior)),
            &evidence,
            fitted.iter().map(|&entrant| all[entrant].latest.elo / ELO).collect(),
        );

        fit.move_to_means(&evidence);

        let mean_with = |one| {
            (0..members).map(|other| fit.covariance(one, other)).sum::<f64>() / members as f64
        };
        // A lone member has no place among others, and keeps all its doubt.
        let shared = Vec::from_iter(
            (0..fitted.len()).map(|one| if members > 1 { mean_with(one) } else { 0.0 }),
        );
        let variance_of_mean = shared[..members].iter().sum::<f64>() / members.max(1) as f64;
        Self { fitted, members, fit, shared, variance_of_mean }
    }

    /// Each one's number as an entrant.
    pub fn members(&self) -> &[usize] {
        &self.fitted[..self.members]
    }

    /// Of each entrant that was fitted. A deviation is that of its place among the members, since
    /// no game can tell where the whole scale lies.
    pub fn strengths(&self) -> impl Iterator<Item = (usize, Strength)> {
        self.fitted.iter().enumerate().map(|(place, &entrant)| {
            let deviation = ELO * self.covariance(place, place).max(0.0).sqrt();
            (entrant, Strength { elo: ELO * self.fit.strengths[place], deviation })
        })
    }

    /// Of two strengths, each taken from the members' mean.
    pub(super) fn covariance(&self, one: usize, other: usize) -> f64 {
        self.fit.covariance(one, other) - self.shared[one] - self.shared[other]
            + self.variance_of_mean
    }
}

/// Bots mostly meet their equals, so a wrong guess here would stretch or squeeze the whole scale.
fn spread_of_first_versions(all: &[Rated]) -> f64 {
    let firsts = || all.iter().filter(|one| one.start == Start::First).map(|one| one.latest);
    let squares: f64 = firsts().map(|one| one.elo.powi(2) + one.deviation.powi(2)).sum();
    let usual = WEIGHT_OF_USUAL_SPREAD * Strength::UNKNOWN.deviation.powi(2);
    ((squares + usual) / (firsts().count() as f64 + WEIGHT_OF_USUAL_SPREAD))
        .sqrt()
        .min(WIDEST_SPREAD)
}
