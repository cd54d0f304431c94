//! Shares a report's replays between its matches.

use std::collections::BTreeMap;

use tournoi_core::ratings::Distinct;

pub(super) struct Shares {
    /// What each pair has left, the lower entrant first.
    by_pair: BTreeMap<(usize, usize), u64>,
    /// What no match was known to need. With dice, the same moves may make another game.
    spare: u64,
}

impl Shares {
    /// Every match gets one replay before any gets a second, and so on.
    pub(super) fn new(distinct: &Distinct, most: usize) -> Self {
        let needs: BTreeMap<_, _> = distinct.iter().map(|(&pair, &games)| (pair, games)).collect();
        let mut by_pair = BTreeMap::new();
        let mut left = most;
        for level in 1.. {
            let wanting: Vec<_> = needs.iter().filter(|(_, need)| **need >= level).collect();
            let given = wanting.len().min(left);
            if given == 0 {
                break;
            }
            // Too few for all are spread through the alphabet.
            by_pair
                .extend((0..given).map(|turn| (*wanting[turn * wanting.len() / given].0, level)));
            left -= given;
        }
        Self { by_pair, spare: left as u64 }
    }

    pub(super) fn has_room(&mut self, players: &[usize]) -> bool {
        *self.left_for(players) > 0
    }

    pub(super) fn spend(&mut self, players: &[usize]) {
        *self.left_for(players) -= 1;
    }

    fn left_for(&mut self, players: &[usize]) -> &mut u64 {
        let pair = (players[0].min(players[1]), players[0].max(players[1]));
        self.by_pair.get_mut(&pair).filter(|left| **left > 0).unwrap_or(&mut self.spare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares_of(need: impl Fn(usize) -> u64, most: usize) -> Vec<u64> {
        let pairs: Vec<_> =
            (0..30).flat_map(|one| (one + 1..30).map(move |two| (one, two))).collect();
        let shares = Shares::new(&pairs.iter().map(|&pair| (pair, need(pair.0))).collect(), most);
        pairs.iter().map(|pair| shares.by_pair.get(pair).copied().unwrap_or(0)).collect()
    }

    #[test]
    fn every_match_of_a_class_has_a_replay_and_no_room_is_wasted() {
        let even = shares_of(|_| 10, 1000);
        assert!(even.iter().all(|share| (2..=3).contains(share)));
        assert_eq!(even.iter().sum::<u64>(), 1000);

        let uneven = shares_of(|first| if first == 0 { 10 } else { 1 }, 1000);
        assert_eq!(uneven.iter().sum::<u64>(), 29 * 10 + 406);

        let few = shares_of(|_| 10, 100);
        assert!(few.windows(5).all(|run| run.contains(&1)));
    }
}
