use super::{Format, SoFar};
use crate::PlannedMatch;

/// The first entrant meets each of the others.
pub(super) struct Gauntlet;

impl Format for Gauntlet {
    fn next_matches(&self, so_far: SoFar<'_>) -> Vec<PlannedMatch> {
        (1 + so_far.matches..so_far.names.len()).map(|other| so_far.plan([0, other])).collect()
    }

    fn rounds(&self, so_far: SoFar<'_>) -> Vec<Vec<[usize; 2]>> {
        (1..so_far.names.len()).map(|other| vec![[0, other]]).collect()
    }

    fn match_count(&self, entrants: usize) -> u64 {
        entrants.saturating_sub(1) as u64
    }

    fn may_pair(&self, one: usize, _other: usize) -> bool {
        one == 0
    }
}
