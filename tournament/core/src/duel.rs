//! Decides, deal by deal, whether a duel's first bot is stronger than its second.
//!
//! A deal is played once from each seat. With more than two, fillers take the other seats, and the
//! bot that finishes ahead of the other wins.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::sprt::{Conclusion, Sprt};
use crate::{GameRecord, Tallies, Tally};

/// Bots that repeat themselves this many times in a row have nothing more to show.
const MAX_REPEATS: u32 = 50;
/// The least gain worth finding, in Elo, unless the user chooses.
pub const USUAL_MARGIN: u32 = 50;

/// A game's moves and its winner.
type Course = (Vec<i32>, Option<u8>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DuelVerdict {
    Stronger,
    NotStronger,
    Undecided,
}

pub struct Duel {
    pub test: Sprt,
    pub conclusion: Option<Conclusion>,
    tallies: Tallies,
    seen: HashSet<Vec<Course>>,
    repeats_in_a_row: u32,
}

/// Gives a match's games deal by deal and in order, whichever end first. So the number of cores
/// changes no verdict.
pub struct InDeals {
    early: HashMap<u64, GameRecord>,
    next_id: u64,
    seats: u8,
}

impl InDeals {
    pub fn new(first_id: u64, seats: u8) -> Self {
        Self { early: HashMap::new(), next_id: first_id, seats }
    }

    pub fn add(&mut self, records: impl IntoIterator<Item = GameRecord>) {
        self.early.extend(records.into_iter().map(|record| (record.fixture.id, record)));
    }

    pub fn next_deal(&mut self) -> Option<Vec<GameRecord>> {
        let ids = self.next_id..self.next_id + u64::from(self.seats);
        if !ids.clone().all(|id| self.early.contains_key(&id)) {
            return None;
        }
        self.next_id = ids.end;
        ids.map(|id| self.early.remove(&id)).collect()
    }
}

impl Duel {
    pub fn new(margin_elo: u32, seats: u8) -> Self {
        Self {
            test: Sprt::new(margin_elo.into(), seats),
            conclusion: None,
            tallies: Tallies::default(),
            seen: HashSet::new(),
            repeats_in_a_row: 0,
        }
    }

    /// A deal that was seen before adds no evidence. Breaks once more games would be of no use.
    pub fn add(&mut self, deal: Vec<GameRecord>) -> ControlFlow<()> {
        deal.iter().for_each(|record| self.tallies.add(record));
        let half_points = deal.iter().map(|record| record.half_points(0, 1) as usize).sum();
        let course = |record: GameRecord| (record.played.moves, record.played.winner);
        if self.seen.insert(deal.into_iter().map(course).collect()) {
            self.repeats_in_a_row = 0;
            self.conclusion = self.test.add(half_points);
        } else {
            self.repeats_in_a_row += 1;
        }
        match self.conclusion.is_some() || self.only_repeats() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }

    pub fn verdict(&self) -> DuelVerdict {
        match self.conclusion {
            Some(Conclusion::Stronger) => DuelVerdict::Stronger,
            Some(Conclusion::NotStronger) => DuelVerdict::NotStronger,
            None => DuelVerdict::Undecided,
        }
    }

    pub fn only_repeats(&self) -> bool {
        self.repeats_in_a_row >= MAX_REPEATS
    }

    pub fn distinct_pairs(&self) -> usize {
        self.seen.len()
    }

    /// The first bot's.
    pub fn tally(&self) -> Tally {
        self.tallies.between(0, 1)
    }
}

/// How many games a bot that wins them all needs, to be called stronger.
pub fn fewest_games(margin_elo: u32, seats: u8) -> usize {
    let (mut test, games) = (Sprt::new(margin_elo.into(), seats), usize::from(seats));
    games * (1 + std::iter::repeat_with(|| test.add(2 * games)).take_while(Option::is_none).count())
}
