//! With more than two seats, a match is one table, which plays one deal in every rotation.

use tournoi_games::Random;

use super::{Format, SoFar};
use crate::standings::by_places;
use crate::{PlannedMatch, Standing};

/// Swaps that are tried for each seat to fill. A large tournament gets fewer, to stay quick.
const MOST_TRIES_A_SEAT: usize = 2000;
const FEWEST_TRIES_A_SEAT: usize = 10;
const USUAL_TRIES: usize = 4_000_000;

pub struct Tables {
    pub seats: u8,
    /// The deals that each bot is to play, at least.
    pub deals: u32,
}

impl Tables {
    /// The fewest deals for each bot that leave no table with an empty seat.
    pub fn deals_each(&self, bots: usize) -> u32 {
        let seats = u64::from(self.seats);
        let fills_tables = |&deals: &u32| (bots as u64 * u64::from(deals)).is_multiple_of(seats);
        (self.deals..=u32::MAX).find(fills_tables).unwrap_or(self.deals)
    }
}

impl Format for Tables {
    fn next_matches(&self, so_far: SoFar<'_>) -> Vec<PlannedMatch> {
        let names = so_far.names;
        if so_far.matches as u64 >= self.match_count(names.len()) {
            return Vec::new();
        }
        // By name, so that the order of the entrants changes no game.
        let mut by_name = Vec::from_iter(0..names.len());
        by_name.sort_by_key(|&entrant| names[entrant]);
        let deals = self.deals_each(names.len());
        let plan = SeatingPlan::spread(names.len(), self.seats.into(), deals, so_far.settings.seed);
        let games = u32::from(self.seats);
        let planned = |(table, deal): (&[usize], u32)| PlannedMatch {
            entrants: table.iter().map(|&bot| by_name[bot]).collect(),
            numbers: deal * games..(deal + 1) * games,
        };
        plan.slots.chunks(plan.seats).zip(0..).skip(so_far.matches).map(planned).collect()
    }

    fn match_count(&self, entrants: usize) -> u64 {
        let seats = usize::from(self.seats);
        let bots = if entrants == 0 { 0 } else { entrants.max(seats) };
        bots as u64 * u64::from(self.deals_each(bots)) / seats as u64
    }

    fn rounds(&self, _so_far: SoFar<'_>) -> Vec<Vec<[usize; 2]>> {
        Vec::new()
    }

    fn standings(&self, so_far: SoFar<'_>, _byes: &[usize]) -> Vec<Standing> {
        by_places(so_far.names, so_far.tallies)
    }
}

/// Who sits where. `verify` works it out again, so a seed must always give the same one.
struct SeatingPlan {
    bots: usize,
    seats: usize,
    /// One table after the other.
    slots: Vec<usize>,
    /// How many tables each two bots share, at `bots * one + other`.
    meetings: Vec<i64>,
}

impl SeatingPlan {
    /// Seats the bots in turn, then swaps two at a time unless that makes meetings less even.
    fn spread(bots: usize, seats: usize, deals: u32, seed: u64) -> Self {
        let count = bots * deals as usize;
        let slots = (0..count).map(|slot| slot % bots).collect();
        let mut plan = Self { bots, seats, slots, meetings: vec![0; bots * bots] };
        for slot in 0..count {
            for other in slot - slot % seats..slot {
                plan.meet(plan.slots[slot], plan.slots[other], 1);
            }
        }
        let mut random = Random::new(seed);
        let tries = count * (USUAL_TRIES / count).clamp(FEWEST_TRIES_A_SEAT, MOST_TRIES_A_SEAT);
        for _ in 0..tries {
            plan.try_swap(random.below(count), random.below(count));
        }
        plan
    }

    /// Two bots of one table may always swap, which changes who plays after whom.
    fn try_swap(&mut self, one: usize, other: usize) {
        let table = |slot: usize| &self.slots[slot - slot % self.seats..][..self.seats];
        let would_sit_twice =
            table(one).contains(&self.slots[other]) || table(other).contains(&self.slots[one]);
        if one / self.seats == other / self.seats {
            self.slots.swap(one, other);
        } else if !would_sit_twice && self.swap(one, other) > 0 {
            self.swap(one, other);
        }
    }

    /// Gives the change in the sum of the squares of meetings, which is least when they are even.
    fn swap(&mut self, one: usize, other: usize) -> i64 {
        let (first, second) = (self.slots[one], self.slots[other]);
        self.replace(one, second) + self.replace(other, first)
    }

    fn replace(&mut self, slot: usize, newcomer: usize) -> i64 {
        let leaver = std::mem::replace(&mut self.slots[slot], newcomer);
        let first = slot - slot % self.seats;
        let neighbours = (first..first + self.seats).filter(|&neighbour| neighbour != slot);
        let change = |neighbour: usize| {
            let bot = self.slots[neighbour];
            self.meet(leaver, bot, -1) + self.meet(newcomer, bot, 1)
        };
        neighbours.map(change).sum()
    }

    fn meet(&mut self, one: usize, other: usize, more: i64) -> i64 {
        let count = &mut self.meetings[self.bots * one.min(other) + one.max(other)];
        *count += more;
        count.pow(2) - (*count - more).pow(2)
    }
}
