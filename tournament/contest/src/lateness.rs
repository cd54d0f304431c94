//! How late a hand-in came. It follows the deadline, so a slip in the settings loses nothing.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lateness {
    /// Under today's deadline. It is zero if that has moved past the hand-in.
    pub by: Duration,
    /// The organiser lets it play.
    pub is_accepted: bool,
    /// The version that the group had chosen, if accepting this one took its place.
    pub displaced: Option<u32>,
    missed: Timestamp,
    came_at: Timestamp,
}

impl Lateness {
    pub(crate) fn new(missed: Timestamp, came_at: Timestamp) -> Self {
        Self { by: Duration::ZERO, is_accepted: false, displaced: None, missed, came_at }
            .under(Some(missed))
    }

    /// With the group's deadline at `end`. It never grows past what it first was.
    pub fn under(self, end: Option<Timestamp>) -> Self {
        let overrun = end.map(|end| self.came_at.duration_since(end.max(self.missed)));
        Self { by: overrun.and_then(|time| time.try_into().ok()).unwrap_or_default(), ..self }
    }

    pub fn stands(&self) -> bool {
        !self.by.is_zero()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::at;

    #[test]
    fn it_shrinks_as_the_deadline_moves_and_comes_back_with_it() {
        let mut lateness = Lateness::new(at(10), at(13));
        for (end, hours) in [(Some(12), 1), (Some(20), 0), (None, 0), (Some(10), 3), (Some(5), 3)] {
            lateness = lateness.under(end.map(at));
            assert_eq!((lateness.by.as_secs(), lateness.stands()), (hours * 3600, hours > 0));
        }
    }
}
