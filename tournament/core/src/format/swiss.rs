//! In each round, bots with about as many points meet.

use std::cmp::Reverse;
use std::collections::HashSet;

use sha2::{Digest, Sha256};

use super::{Format, SoFar};
use crate::PlannedMatch;

pub(super) struct Swiss {
    pub(super) rounds: u32,
}

impl Format for Swiss {
    fn next_matches(&self, so_far: SoFar<'_>) -> Vec<PlannedMatch> {
        let (pairs, _) = pairings(so_far, self.rounds);
        pairs.into_iter().skip(so_far.matches).map(|pair| so_far.plan(pair)).collect()
    }

    fn rounds(&self, so_far: SoFar<'_>) -> Vec<Vec<[usize; 2]>> {
        let (pairs, _) = pairings(so_far, self.rounds);
        pairs.chunks((so_far.names.len() / 2).max(1)).map(Vec::from).collect()
    }

    fn match_count(&self, entrants: usize) -> u64 {
        entrants as u64 / 2 * u64::from(self.rounds)
    }

    fn byes(&self, so_far: SoFar<'_>) -> Vec<usize> {
        pairings(so_far, self.rounds).1
    }

    fn follows_results(&self) -> bool {
        true
    }
}

/// Up to this many, each bot has met fewer than half the others, so a round with no rematch exists.
pub fn max_rounds(bots: usize) -> u32 {
    (bots / 2) as u32
}

/// Unless the organiser `asked` for a number, 2 more than it takes to find a winner.
pub(super) fn rounds_for(asked: Option<u32>, bots: usize) -> u32 {
    asked.unwrap_or(bots.next_power_of_two().ilog2() + 2).min(max_rounds(bots))
}

/// The pairs of each round that can be known, and who has had a bye.
fn pairings(
    SoFar { names, settings, tallies, .. }: SoFar<'_>,
    rounds: u32,
) -> (Vec<[usize; 2]>, Vec<usize>) {
    let games = u64::from(settings.games_per_pair);
    let lot = |bot: usize| {
        Sha256::new().chain_update(settings.seed.to_le_bytes()).chain_update(names[bot]).finalize()
    };
    let mut drawn: Vec<usize> = (0..names.len()).collect();
    drawn.sort_by_cached_key(|&bot| lot(bot));
    let (mut pairs, mut byes, mut met, mut half_points) =
        (Vec::new(), Vec::new(), HashSet::new(), vec![0; names.len()]);
    for _ in 0..rounds {
        let mut order = drawn.clone();
        order.sort_by_key(|&bot| Reverse(half_points[bot]));
        if let Some(lowest) =
            order.iter().rposition(|bot| !byes.contains(bot)).filter(|_| names.len() % 2 == 1)
        {
            half_points[order[lowest]] += games;
            byes.push(order.remove(lowest));
        }
        let mut is_complete = true;
        for [first, second] in pair_off(order, |first, second| !met.contains(&(first, second))) {
            pairs.push([first, second]);
            for (bot, other) in [(first, second), (second, first)] {
                let tally = tallies.0.get(&(bot, other)).copied().unwrap_or_default();
                is_complete &= tally.games() == games;
                half_points[bot] += 2 * tally.wins + tally.draws;
                met.insert((bot, other));
            }
        }
        if !is_complete {
            break;
        }
    }
    (pairs, byes)
}

/// Each bot takes the nearest below it that it may meet.
fn pair_off(mut waiting: Vec<usize>, may_meet: impl Fn(usize, usize) -> bool) -> Vec<[usize; 2]> {
    let mut pairs: Vec<[usize; 2]> = Vec::new();
    while waiting.len() >= 2 {
        let first = waiting.remove(0);
        let second =
            waiting.remove(waiting.iter().position(|&other| may_meet(first, other)).unwrap_or(0));
        let mut pair = [first, second];
        // If they have met, they split the lowest pair that can take them.
        for earlier in pairs.iter_mut().rev() {
            let [a, b] = *earlier;
            if !may_meet(pair[0], pair[1])
                && let Some([a, b]) = [[a, b], [b, a]]
                    .into_iter()
                    .find(|&[a, b]| may_meet(a, first) && may_meet(b, second))
            {
                (*earlier, pair) = ([a, first], [b, second]);
            }
        }
        pairs.push(pair);
    }
    pairs
}
