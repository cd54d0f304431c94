//! Decides, from pairs of games, whether a duel's first bot is stronger than its second.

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
    seen: HashSet<[Course; 2]>,
    repeats_in_a_row: u32,
}

/// Gives a match's games two by two and in order, whichever end first. So the number of cores
/// changes no verdict.
pub struct InPairs {
    early: HashMap<u64, GameRecord>,
    next_id: u64,
}

impl InPairs {
    pub fn new(first_id: u64) -> Self {
        Self { early: HashMap::new(), next_id: first_id }
    }

    pub fn add(&mut self, records: impl IntoIterator<Item = GameRecord>) {
        self.early.extend(records.into_iter().map(|record| (record.fixture.id, record)));
    }

    pub fn next_pair(&mut self) -> Option<[GameRecord; 2]> {
        let ids = [self.next_id, self.next_id + 1];
        if !ids.iter().all(|id| self.early.contains_key(id)) {
            return None;
        }
        self.next_id += 2;
        Some([self.early.remove(&ids[0])?, self.early.remove(&ids[1])?])
    }
}

impl Duel {
    pub fn new(margin_elo: u32) -> Self {
        Self {
            test: Sprt::new(margin_elo.into()),
            conclusion: None,
            tallies: Tallies::default(),
            seen: HashSet::new(),
            repeats_in_a_row: 0,
        }
    }

    /// A pair that was seen before adds no evidence. Breaks once more games would be of no use.
    pub fn add(&mut self, pair: [GameRecord; 2]) -> ControlFlow<()> {
        pair.iter().for_each(|record| self.tallies.add(record));
        let half_points = pair.iter().map(|record| record.half_points_of(0) as usize).sum();
        if self.seen.insert(pair.map(|record| (record.played.moves, record.played.winner))) {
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
        self.tallies.0.get(&(0, 1)).copied().unwrap_or_default()
    }
}

/// How many games a bot that wins them all needs, to be called stronger.
pub fn fewest_games(margin_elo: u32) -> usize {
    let mut test = Sprt::new(margin_elo.into());
    2 * (1 + std::iter::repeat_with(|| test.add(4)).take_while(Option::is_none).count())
}
