//! A sequential test on deals: is the first bot stronger?
//!
//! The games of a deal share an opening, so they are scored together: from 0 to 4 half-points with
//! two seats. Under each hypothesis, the scores have the likeliest odds that give its mean (a generalised SPRT).

/// The chance of each kind of wrong answer.
pub const ERROR_RATE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Stronger,
    /// Not by the margin, at least.
    NotStronger,
}

pub struct Sprt {
    /// The first bot's mean score, if it is as strong, and if it is stronger by the margin.
    means: [f64; 2],
    /// How many deals had each score.
    pub counts: Vec<u32>,
}

impl Sprt {
    pub fn new(margin_elo: f64, seats: u8) -> Self {
        let means = [0.5, 1.0 / (1.0 + 10_f64.powf(-margin_elo / 400.0))];
        Self { means, counts: vec![0; 2 * usize::from(seats) + 1] }
    }

    /// The test ends once the ratio passes this, either way.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    pub fn add(&mut self, half_points: usize) -> Option<Conclusion> {
        self.counts[half_points] += 1;
        let ratio = self.log_likelihood_ratio();
        (ratio.abs() >= Self::bound()).then_some(if ratio > 0.0 {
            Conclusion::Stronger
        } else {
            Conclusion::NotStronger
        })
    }

    pub fn log_likelihood_ratio(&self) -> f64 {
        self.misfit(self.means[0]) - self.misfit(self.means[1])
    }

    /// How much log-likelihood is lost by insisting on this mean.
    fn misfit(&self, mean: f64) -> f64 {
        let most = (self.counts.len() - 1) as f64;
        let seen = || {
            (0..)
                .zip(self.counts.iter().copied())
                .filter(|seen| seen.1 > 0)
                .map(|(score, count)| (f64::from(score) / most - mean, f64::from(count)))
        };
        // Bisects for the Lagrange multiplier, over those that keep all the odds positive.
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..30 {
            let middle = f64::midpoint(low, high);
            let slope: f64 = seen().map(|(gap, count)| count * gap / (1.0 + middle * gap)).sum();
            *(if slope > 0.0 { &mut low } else { &mut high }) = middle;
        }
        seen().map(|(gap, count)| count * (f64::midpoint(low, high) * gap).ln_1p()).sum()
    }
}
