use super::{Format, SoFar};
use crate::PlannedMatch;

/// Every pair meets, in order of name, so the order of the entrants changes no game.
pub(super) struct RoundRobin;

impl Format for RoundRobin {
    fn next_matches(&self, so_far: SoFar<'_>) -> Vec<PlannedMatch> {
        let names = so_far.names;
        let mut by_name: Vec<usize> = (0..names.len()).collect();
        by_name.sort_by_key(|&entrant| names[entrant]);
        let pairs = by_name.iter().enumerate().flat_map(|(rank, &lower)| {
            by_name[rank + 1..].iter().map(move |&higher| [lower, higher])
        });
        pairs.skip(so_far.matches).map(|pair| so_far.plan(pair)).collect()
    }

    /// The circle method: with an even number, the last entrant meets whoever would sit out.
    fn rounds(&self, so_far: SoFar<'_>) -> Vec<Vec<[usize; 2]>> {
        let count = so_far.names.len();
        let in_circle = count.saturating_sub(1) | 1;
        let mut rounds = vec![Vec::new(); in_circle];
        for one in 0..count {
            for other in one + 1..count {
                let sum = if other == in_circle { 2 * one } else { one + other };
                rounds[sum % in_circle].push([one, other]);
            }
        }
        rounds
    }

    fn match_count(&self, entrants: usize) -> u64 {
        entrants as u64 * entrants.saturating_sub(1) as u64 / 2
    }
}
