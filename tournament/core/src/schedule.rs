//! Matches, and the games that they own.

use std::iter::StepBy;
use std::ops::Range;

use sha2::{Digest, Sha256};

use crate::{Fixture, GameContext, Settings};

/// Past this many matches, games that end far apart in the database cost more to write than to play.
const MAX_INTERLEAVED: usize = 20_000;

/// Some entrants, and their games against each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// In the seats of its first game. They move round by one seat at each game.
    pub entrants: Vec<usize>,
    /// No other match of the database has these ids.
    pub games: Range<u64>,
    /// The number of its first game, which is a multiple of the seats. Seeds and openings follow
    /// from numbers, so entrants that meet again get other ones.
    pub first_number: u32,
}

/// A match that has no ids yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedMatch {
    pub entrants: Vec<usize>,
    /// Those of its games.
    pub numbers: Range<u32>,
}

impl Match {
    /// Gives each list of entrants `games` ids, from `first_id` on.
    pub fn numbered(lists: Vec<Vec<usize>>, games: u32, first_id: u64) -> Vec<Self> {
        let plan = |entrants| PlannedMatch { entrants, numbers: 0..games };
        Self::with_ids(lists.into_iter().map(plan), first_id)
    }

    /// Their games take the ids from `first_id` on.
    pub fn with_ids(planned: impl IntoIterator<Item = PlannedMatch>, first_id: u64) -> Vec<Self> {
        let mut end = first_id;
        let with_ids = |PlannedMatch { entrants, numbers }| {
            let start = end;
            end += numbers.len() as u64;
            Self { entrants, games: start..end, first_number: numbers.start }
        };
        planned.into_iter().map(with_ids).collect()
    }

    pub fn game_count(&self) -> u64 {
        self.games.end - self.games.start
    }
}

/// The games of some matches. They are worked out on demand, since there may be millions.
///
/// A method that takes a game's id panics unless [`Schedule::contains`] it.
pub struct Schedule {
    names: Vec<String>,
    settings: Settings,
    /// In order of id.
    matches: Vec<Match>,
}

impl Schedule {
    pub fn new(
        GameContext { settings, entrants, .. }: GameContext<'_>,
        matches: Vec<Match>,
    ) -> Self {
        let names = entrants.iter().map(|entrant| entrant.name.clone()).collect();
        Self { names, settings: settings.clone(), matches }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn name(&self, entrant: usize) -> &str {
        &self.names[entrant]
    }

    /// From its first id to its last. Other tournaments may own some of those between.
    pub fn span(&self) -> Range<u64> {
        let ends = self.matches.first().zip(self.matches.last());
        ends.map_or(0..0, |(first, last)| first.games.start..last.games.end)
    }

    pub fn ids(&self) -> impl Iterator<Item = u64> {
        self.matches.iter().flat_map(|one| one.games.clone())
    }

    /// In rounds where every bot plays once, so that early standings mean something.
    pub fn playing_order(&self) -> Vec<&Match> {
        let mut order: Vec<&Match> = self.matches.iter().collect();
        if order.len() <= MAX_INTERLEAVED {
            order.sort_by_key(|one| one.entrants.iter().sum::<usize>() % self.names.len());
        }
        order
    }

    pub fn contains(&self, id: u64) -> bool {
        self.find(id).is_some()
    }

    fn find(&self, id: u64) -> Option<&Match> {
        let index = self.matches.partition_point(|one| one.games.end <= id);
        self.matches.get(index).filter(|one| one.games.contains(&id))
    }

    fn match_of(&self, id: u64) -> &Match {
        self.find(id).expect("a game of this schedule")
    }

    pub fn fixture(&self, id: u64) -> Fixture {
        let Match { entrants, games, first_number } = self.match_of(id);
        let number = u64::from(*first_number) + id - games.start;
        let (deal, rotation) = (number as usize / entrants.len(), number as usize % entrants.len());
        let mut players = entrants.clone();
        // Rotating keeps each bot just after the same one, so every other deal goes the other way.
        if entrants.len() > 2 && deal % 2 == 1 {
            players[1..].reverse();
        }
        players.rotate_left(rotation);
        let mut fixture = self.seeded(id, number, players);
        // A learner would remember a deal's dice and secrets.
        if entrants.len() > 2 && !self.settings.learning {
            let first_of_deal = number - rotation as u64;
            fixture.game_seed = self.seeded(id, first_of_deal, entrants.clone()).game_seed;
        }
        fixture
    }

    fn seeded(&self, id: u64, number: u64, players: Vec<usize>) -> Fixture {
        let mut game = Sha256::new().chain_update(self.settings.seed.to_le_bytes());
        let names = || players.iter().map(|&player| &self.names[player]);
        for name in names() {
            // With the length, "ab" against "c" is not "a" against "bc".
            game.update((name.len() as u64).to_le_bytes());
            game.update(name);
        }
        game.update((number + 1).to_le_bytes());
        for second_seed in names().filter_map(|name| self.settings.new_dice.get(name)) {
            game.update(second_seed.to_le_bytes());
        }
        Fixture::seeded(id, number as u32, players, &game)
    }

    /// The games that must be played in order with this one: itself, or with learning its match.
    pub fn series_of(&self, id: u64) -> Range<u64> {
        if self.settings.learning { self.match_of(id).games.clone() } else { id..id + 1 }
    }

    /// The first game of each of this match's series that cannot be a repeat.
    pub fn unlike_series(&self, one: &Match) -> StepBy<Range<u64>> {
        let end = one.games.start + self.settings.unlike_among(one.game_count());
        let in_a_row = if self.settings.learning { one.game_count() } else { 1 };
        (one.games.start..end).step_by(in_a_row as usize)
    }

    /// The games that may repeat this one: those of its match with the same seats and opening.
    pub fn later_alike(&self, id: u64) -> StepBy<Range<u64>> {
        let one = self.match_of(id);
        let games = &one.games;
        let step = self.settings.unlike_among(one.game_count());
        let end = if id - games.start < step { games.end } else { id };
        (id + step..end).step_by(step as usize)
    }
}
