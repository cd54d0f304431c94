//! The Bradley-Terry fit. Strengths are in natural units: a lead of 1 gives odds of e to 1.

use std::f64::consts::PI;

use super::cholesky::Cholesky;

const MAX_STEPS: usize = 100;

/// What is believed of a bot's strength before its games.
#[derive(Clone, Copy)]
pub(crate) struct Prior {
    /// The strength that it is expected to have.
    pub(crate) near: Other,
    pub(crate) variance: f64,
}

/// A pair's games, worth only as many as were different.
pub(crate) struct Evidence {
    pub(crate) bot: usize,
    pub(crate) opponent: Other,
    pub(crate) games: f64,
    /// The bot's. A draw is half a win.
    pub(crate) score: f64,
}

/// Another strength.
#[derive(Clone, Copy)]
pub(crate) enum Other {
    Fitted(usize),
    /// The fit does not change it.
    Fixed(f64),
}

pub(crate) struct Fit {
    pub(crate) strengths: Vec<f64>,
    /// The lower triangle.
    covariance: Vec<Vec<f64>>,
}

impl Fit {
    /// Newton's method from `strengths`, with short steps so that it cannot overshoot far from the top.
    pub(crate) fn new(priors: &[Prior], evidence: &[Evidence], mut strengths: Vec<f64>) -> Self {
        let mut steps = 0;
        loop {
            let (slope, curvature) = derivatives(&strengths, priors, evidence);
            let step = curvature.solve(slope);
            let longest = step.iter().fold(0.0, |longest: f64, part| longest.max(part.abs()));
            strengths
                .iter_mut()
                .zip(step)
                .for_each(|(strength, part)| *strength += part / longest.max(1.0));
            steps += 1;
            if longest < 1e-5 || steps == MAX_STEPS {
                return Self { strengths, covariance: curvature.inverse() };
            }
        }
    }

    /// Moves the strengths from the likeliest ones to their expected values, to the second order.
    /// After a run of wins, a much higher strength is still possible and a much lower one is not.
    pub(crate) fn move_to_means(&mut self, evidence: &[Evidence]) {
        let mut skews = vec![0.0; self.strengths.len()];
        for &Evidence { bot, opponent, games, .. } in evidence {
            let (theirs, doubt) = match opponent {
                Other::Fitted(other) => (self.strengths[other], self.variance_between(bot, other)),
                Other::Fixed(strength) => (strength, self.covariance(bot, bot)),
            };
            let chance = chance(self.strengths[bot] - theirs);
            // Undamped, it would overshoot while little is known.
            let skew =
                games * chance * (1.0 - chance) * (chance - 0.5) * doubt * damping(doubt).powi(2);
            skews[bot] += skew;
            if let Other::Fitted(other) = opponent {
                skews[other] -= skew;
            }
        }
        for one in 0..skews.len() {
            let shifts =
                skews.iter().enumerate().map(|(other, skew)| skew * self.covariance(one, other));
            self.strengths[one] += shifts.sum::<f64>();
        }
    }

    pub(crate) fn covariance(&self, one: usize, other: usize) -> f64 {
        self.covariance[one.max(other)][one.min(other)]
    }

    /// That of the difference between two strengths.
    pub(crate) fn variance_between(&self, one: usize, other: usize) -> f64 {
        let own = self.covariance(one, one) + self.covariance(other, other);
        (own - 2.0 * self.covariance(one, other)).max(0.0)
    }
}

/// That a bot wins, if it is stronger by `lead`.
pub(crate) fn chance(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// A lead that has this variance is worth about this share of a sure one.
pub(crate) fn damping(doubt: f64) -> f64 {
    (1.0 + PI * doubt / 8.0).sqrt().recip()
}

/// Of the log of the posterior.
fn derivatives(strengths: &[f64], priors: &[Prior], evidence: &[Evidence]) -> (Vec<f64>, Cholesky) {
    let mut slope = vec![0.0; strengths.len()];
    let mut curvature = Vec::from_iter((1..=strengths.len()).map(|length| vec![0.0; length]));
    let lead = |bot: usize, other| match other {
        Other::Fitted(other) => strengths[bot] - strengths[other],
        Other::Fixed(strength) => strengths[bot] - strength,
    };
    let mut add = |bot: usize, other, pull: f64, weight: f64| {
        slope[bot] += pull;
        curvature[bot][bot] += weight;
        if let Other::Fitted(other) = other {
            slope[other] -= pull;
            curvature[other][other] += weight;
            curvature[bot.max(other)][bot.min(other)] -= weight;
        }
    };
    for (bot, &Prior { near, variance }) in priors.iter().enumerate() {
        add(bot, near, -lead(bot, near) / variance, 1.0 / variance);
    }
    for &Evidence { bot, opponent, games, score } in evidence {
        let chance = chance(lead(bot, opponent));
        add(bot, opponent, score - games * chance, games * chance * (1.0 - chance));
    }
    (slope, Cholesky::new(curvature))
}
