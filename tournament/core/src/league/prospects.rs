//! What one more match between two members should teach.

use super::{Field, GAMES_A_MATCH};
use crate::ratings::fit::{chance, damping};
use crate::ratings::{ELO, Z_95, dot};

#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// By how many Elo each side of the first member's interval should shrink.
    pub(super) narrowing: f64,
    /// By how much the variances of all the members' ranks should fall, in sum.
    pub(super) rank_gain: f64,
}

/// For each member, against each other.
pub(super) fn all(field: &Field) -> Vec<Vec<Prospect>> {
    let count = field.members().len();
    let effects = effects_on_ranks(field);
    let lengths: Vec<f64> = effects.iter().map(|effect| dot(effect, effect)).collect();
    let mut prospects = vec![vec![Prospect::default(); count]; count];
    for one in 0..count {
        for other in 0..one {
            let weight = weight_of_match(field, one, other);
            let distance =
                lengths[one] + lengths[other] - 2.0 * dot(&effects[one], &effects[other]);
            for (subject, opponent) in [(one, other), (other, one)] {
                let before = field.covariance(subject, subject).max(0.0);
                let after =
                    before - weight * (before - field.covariance(subject, opponent)).powi(2);
                let narrowing = Z_95 * ELO * (before.sqrt() - after.max(0.0).sqrt());
                prospects[subject][opponent] = Prospect { narrowing, rank_gain: weight * distance };
            }
        }
    }
    prospects
}

/// A match lowers the variance of any quantity by this, times the square of that quantity's
/// covariance with the lead of one member over the other.
fn weight_of_match(field: &Field, one: usize, other: usize) -> f64 {
    let doubt = field.fit.variance_between(one, other);
    // The less sure the lead, the less likely the match is to be as even, or as uneven, as it looks.
    let damping = damping(doubt);
    let chance = chance(damping * (field.fit.strengths[one] - field.fit.strengths[other]));
    let information = f64::from(GAMES_A_MATCH) * damping * chance * (1.0 - chance);
    information / (1.0 + information * doubt)
}

/// For each member, the covariance of its strength with each member's rank. A rank moves fast
/// where rivals are close, so that is where games are best spent.
fn effects_on_ranks(field: &Field) -> Vec<Vec<f64>> {
    let fit = &field.fit;
    let members = || 0..field.members().len();
    let slopes_of_rank = |one: usize| {
        let closeness = |other: usize| {
            let doubt = fit.variance_between(one, other).max(f64::EPSILON);
            (-(fit.strengths[one] - fit.strengths[other]).powi(2) / (2.0 * doubt)).exp()
                / doubt.sqrt()
        };
        let mut slopes = Vec::from_iter(
            members().map(|other| if other == one { 0.0 } else { -closeness(other) }),
        );
        slopes[one] = -slopes.iter().sum::<f64>();
        slopes
    };
    let slopes: Vec<Vec<f64>> = members().map(slopes_of_rank).collect();
    let effects_of = |one: usize| {
        let covariances = Vec::from_iter(members().map(|other| fit.covariance(one, other)));
        slopes.iter().map(|of_rank| dot(of_rank, &covariances)).collect()
    };
    members().map(effects_of).collect()
}
