use super::{Format, SoFar, seated};

/// The first entrant meets each of the others.
pub(super) struct Gauntlet;

impl Format for Gauntlet {
    fn next_matches(&self, SoFar { names, matches, .. }: SoFar<'_>) -> Vec<Vec<usize>> {
        (1 + matches..names.len()).map(|other| seated(names, [0, other])).collect()
    }

    fn match_count(&self, entrants: usize) -> u64 {
        entrants.saturating_sub(1) as u64
    }

    fn may_pair(&self, one: usize, _other: usize) -> bool {
        one == 0
    }
}
