use super::{Format, SoFar};
use crate::PlannedMatch;

/// Its matches are added from outside, so it is complete with the games that it has.
pub(super) struct Open;

impl Format for Open {
    fn next_matches(&self, _so_far: SoFar<'_>) -> Vec<PlannedMatch> {
        Vec::new()
    }

    fn match_count(&self, _entrants: usize) -> u64 {
        0
    }

    fn rounds(&self, _so_far: SoFar<'_>) -> Vec<Vec<[usize; 2]>> {
        Vec::new()
    }

    fn extra_games(&self, so_far: SoFar<'_>) -> u64 {
        so_far.tallies.games_played()
    }
}
