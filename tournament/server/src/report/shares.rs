//! Shares a report's replays between its matches.

use std::collections::{BTreeMap, BTreeSet};

use tournoi_core::ratings::Distinct;

/// What a replay of two seats takes, more or less.
const USUAL_BYTES: usize = 10_000;

pub(super) struct Shares {
    /// What each pair has left, the lower entrant first.
    by_pair: BTreeMap<(usize, usize), u64>,
    /// What no match was known to need. With dice, the same moves may make another game.
    spare: u64,
    /// Games of more seats have no pairs, and may be ten times as long. So they share room by size.
    replays_left: usize,
    bytes_left: usize,
    /// The entrants that have such a replay.
    shown: BTreeSet<usize>,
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
        Self {
            by_pair,
            spare: left as u64,
            replays_left: most,
            bytes_left: most.saturating_mul(USUAL_BYTES),
            shown: BTreeSet::new(),
        }
    }

    pub(super) fn has_room(&mut self, players: &[usize]) -> bool {
        if players.len() == 2 {
            return *self.left_for(players) > 0;
        }
        let has_newcomer = players.iter().any(|entrant| !self.shown.contains(entrant));
        self.replays_left > 0 && (self.bytes_left > 0 || has_newcomer)
    }

    pub(super) fn spend(&mut self, players: &[usize], bytes: usize) {
        if players.len() == 2 {
            *self.left_for(players) -= 1;
        } else {
            self.replays_left -= 1;
            self.bytes_left = self.bytes_left.saturating_sub(bytes);
            self.shown.extend(players);
        }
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
    fn long_games_of_more_seats_stop_at_a_size_but_every_bot_is_shown() {
        let mut shares = Shares::new(&Distinct::default(), 10);
        shares.spend(&[0, 1, 2], 9 * USUAL_BYTES);
        assert!(shares.has_room(&[1, 2, 0]));
        shares.spend(&[1, 2, 0], 9 * USUAL_BYTES);
        assert!(!shares.has_room(&[2, 0, 1]) && shares.has_room(&[0, 1, 3]));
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
