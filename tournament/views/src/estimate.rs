//! How long a tournament should take.

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use tournoi_core::Limits;
use tournoi_core::estimate::{Estimate, Workload};
use utoipa::ToSchema;

use crate::amounts::{percent, roughly};
use crate::safe;
use crate::words::join;

#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct EstimateView {
    /// The true time should lie between these two.
    pub low_seconds: u64,
    pub high_seconds: u64,
    /// The few bots that take much more of the time than the others, the slowest first.
    pub slowest: Vec<TimeShare>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct TimeShare {
    pub bot: String,
    /// From 0 to 1.
    pub share: f64,
}

/// What the tournament would cost under other limits.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct SmallerLimit {
    pub move_time_ns: u64,
    pub game_time_ns: Option<u64>,
    pub low_seconds: u64,
    pub high_seconds: u64,
    pub longest_seconds: u64,
    /// The bots that now take more time than this. They would forfeit, unless they watch their clock.
    pub bots_over: usize,
}

/// "40 s", "12 min", "36 h".
pub fn about(seconds: u64) -> Message {
    let (count, unit) = roughly(seconds);
    Message::pick("about", unit).with("count", count)
}

/// "2 min to 5 min", or one time if both ends round to it.
pub fn between(low_seconds: u64, high_seconds: u64) -> Message {
    let [low, high] = [low_seconds, high_seconds].map(about);
    if low == high { low } else { message!("from-to", low = low, high = high) }
}

/// As [`between`], for a sentence that does not say that it is an estimate.
pub fn roughly_between(low_seconds: u64, high_seconds: u64) -> Message {
    let time = between(low_seconds, high_seconds);
    if time == about(low_seconds) { message!("estimate-roughly", time = time) } else { time }
}

impl EstimateView {
    /// `names` are the entrants', in order.
    pub fn new(estimate: &Estimate, names: &[&str]) -> Self {
        let [low_seconds, high_seconds] = estimate.range();
        let named =
            |(entrant, share): (usize, f64)| TimeShare { bot: names[entrant].to_owned(), share };
        Self {
            low_seconds,
            high_seconds,
            slowest: estimate.slowest().into_iter().map(named).collect(),
        }
    }

    pub fn range(&self) -> Message {
        roughly_between(self.low_seconds, self.high_seconds)
    }

    /// Follows `sentence` with one on the slowest bots, if any stand out.
    pub fn with_slowest(&self, sentence: Message) -> Message {
        if self.slowest.is_empty() {
            return sentence;
        }
        let named = |one: &TimeShare| format!("{} ({})", safe::line(&one.bot), percent(one.share));
        let bots = join(self.slowest.iter().map(named), ", ");
        Message::join([sentence, message!("estimate-slowest-bots", bots = bots)], " ")
    }
}

impl SmallerLimit {
    pub fn all_for(workload: Workload<'_>) -> Vec<Self> {
        let under = |limits: Limits| {
            let settings = tournoi_core::Settings { limits, ..workload.settings.clone() };
            let smaller = Workload { settings: &settings, ..workload };
            let estimate = smaller.estimate();
            let [low_seconds, high_seconds] = estimate.range();
            Self {
                move_time_ns: limits.move_time.as_nanos() as u64,
                game_time_ns: limits.game_time.map(|time| time.as_nanos() as u64),
                low_seconds,
                high_seconds,
                longest_seconds: estimate.longest_seconds.ceil() as u64,
                bots_over: workload
                    .paces
                    .iter()
                    .flatten()
                    .filter(|pace| pace.would_exceed(limits))
                    .count(),
            }
        };
        workload.smaller_limits().into_iter().map(under).collect()
    }
}
