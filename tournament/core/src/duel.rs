//! Decides, from pairs of games, whether a duel's first bot is stronger than its second.

use std::collections::HashSet;
use std::ops::ControlFlow;

use crate::sprt::{Conclusion, Sprt};
use crate::{Game, GameError, GameRecord, Tallies, Tally, conformance, openings};

/// Bots that repeat themselves this many times in a row have nothing more to show.
const MAX_REPEATS: u32 = 50;
const USUAL_OPENING_PLIES: u32 = 6;

/// A game's moves and its winner.
type Course = (Vec<i32>, Option<u8>);

pub struct Duel {
    pub test: Sprt,
    pub conclusion: Option<Conclusion>,
    tallies: Tallies,
    seen: HashSet<[Course; 2]>,
    repeats_in_a_row: u32,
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
        let half_points = pair.iter().map(first_bots_half_points).sum();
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

/// How many random moves start each pair of games, unless the user chooses.
pub fn usual_opening_plies(game: &dyn Game) -> Result<u32, GameError> {
    let varies_by_itself = game.hides() || (game.is_plugin() && conformance::has_dice(game)?);
    Ok(if varies_by_itself {
        0
    } else if game.is_plugin() {
        (1..=USUAL_OPENING_PLIES)
            .rfind(|&plies| openings::draw(game, plies, 1, 0).is_ok())
            .unwrap_or(0)
    } else if game.name().starts_with("hexapawn") {
        // Its games are so short that few long openings leave one to play.
        1
    } else {
        USUAL_OPENING_PLIES
    })
}

fn first_bots_half_points(GameRecord { fixture, played }: &GameRecord) -> usize {
    played.winner.map_or(1, |seat| if fixture.players[usize::from(seat) - 1] == 0 { 2 } else { 0 })
}
