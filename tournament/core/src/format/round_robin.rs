use super::{Format, SoFar};

/// Every pair meets, in order of name, so the order of the entrants changes no game.
pub(super) struct RoundRobin;

impl Format for RoundRobin {
    fn next_matches(&self, SoFar { names, matches, .. }: SoFar<'_>) -> Vec<Vec<usize>> {
        let mut by_name: Vec<usize> = (0..names.len()).collect();
        by_name.sort_by_key(|&entrant| names[entrant]);
        let pairs = by_name.iter().enumerate().flat_map(|(rank, &lower)| {
            by_name[rank + 1..].iter().map(move |&higher| [lower, higher])
        });
        pairs.skip(matches).map(Vec::from).collect()
    }

    fn match_count(&self, entrants: usize) -> u64 {
        entrants as u64 * entrants.saturating_sub(1) as u64 / 2
    }
}
