//! The league's matches that are in play, and the time that each group has taken.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use tournoi_contest::league::League;
use tournoi_core::league::Candidate;
use tournoi_core::{GameError, GameRecord};
use tournoi_host::Interrupt;

use super::roll::Roll;

/// A match that has lasted this long is a slow one, whatever was expected of it.
const OVERDUE: Duration = Duration::from_secs(10);
/// For each game that can be played at once: the most matches in play, slow ones included.
const MOST_MATCHES: usize = 4;
/// An entrant that has been in this many matches that could not be played waits for the next waking.
const MOST_GIVEN_UP: u32 = 3;

#[derive(Default)]
pub(super) struct Floor {
    /// By index in the league.
    in_play: HashMap<usize, InPlay>,
    /// The indices of those that were cut off.
    unfinished: Vec<usize>,
    /// The entrants that have begun a match since the ratings were worked out.
    begun: HashSet<usize>,
    /// By entrant.
    given_up: HashMap<usize, u32>,
    /// By entrant: its own part of its latest match, for each game.
    game_seconds: HashMap<usize, f64>,
    /// By group.
    used_seconds: HashMap<Option<u64>, f64>,
}

struct InPlay {
    /// The one whose turn it was comes first.
    entrants: Vec<usize>,
    is_boss_match: bool,
    /// Those that are known to be slow.
    slow: Vec<usize>,
    since: Instant,
    interrupt: Interrupt,
}

impl InPlay {
    fn is_slow(&self) -> bool {
        !self.slow.is_empty() || self.since.elapsed() > OVERDUE
    }

    /// A quick bot need not wait for its slow opponent.
    fn held(&self) -> &[usize] {
        match self.slow.is_empty() {
            true if self.is_slow() => self.suspects(),
            true => &self.entrants,
            false => &self.slow,
        }
    }

    /// Who is held back if the match drags on or fails. Other groups' marks wait for a boss.
    fn suspects(&self) -> &[usize] {
        if self.is_boss_match { &self.entrants[..1] } else { &self.entrants }
    }
}

impl Floor {
    pub(super) fn new(league: &League) -> Self {
        let unfinished =
            (0..league.matches.len()).filter(|&index| league.matches[index].outcome.is_none());
        Self { unfinished: unfinished.collect(), ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.in_play.is_empty()
    }

    /// `None` if there is no room for another match. `capacity` is how many games can be played at once.
    pub(super) fn candidates(
        &self,
        roll: &Roll,
        members: &[usize],
        capacity: usize,
    ) -> Option<Vec<Candidate>> {
        let places = capacity.max(2);
        let slow = self.in_play.values().filter(|one| one.is_slow()).count();
        if self.in_play.len() - slow >= places || self.in_play.len() >= MOST_MATCHES * places {
            return None;
        }
        // A match plays two games at once.
        let has_room_for_slow = slow < places.div_ceil(2);
        let held: HashSet<usize> = self.in_play.values().flat_map(InPlay::held).copied().collect();
        let candidate = |&entrant: &usize| {
            let one = Candidate {
                games: roll.league.standing(entrant).games,
                game_seconds: self.game_seconds(roll, entrant),
                used_seconds: self
                    .used_seconds
                    .get(&roll.league.owner(entrant).group)
                    .copied()
                    .unwrap_or(0.0),
                is_busy: held.contains(&entrant)
                    || self.begun.contains(&entrant)
                    || self.given_up.get(&entrant) >= Some(&MOST_GIVEN_UP),
                is_suspect: self.given_up.contains_key(&entrant),
                next_boss: roll
                    .boss_to_meet(entrant)
                    .and_then(|boss| members.binary_search(&boss).ok()),
            };
            Candidate { is_busy: one.is_busy || (one.is_slow() && !has_room_for_slow), ..one }
        };
        Some(members.iter().map(candidate).collect())
    }

    fn game_seconds(&self, roll: &Roll, entrant: usize) -> f64 {
        let pace = roll.paces.get(&entrant).copied().unwrap_or_default();
        let expected = pace.game_seconds(pace.moves_a_game, roll.season.settings.limits);
        self.game_seconds.get(&entrant).copied().unwrap_or(expected)
    }

    pub(super) fn take_unfinished(&mut self, may_start: impl Fn(usize) -> bool) -> Option<usize> {
        self.unfinished.extract_if(.., |index| may_start(*index)).next()
    }

    /// Gives what stops the match.
    pub(super) fn start(&mut self, roll: &Roll, index: usize) -> Interrupt {
        let entrants = roll.league.matches[index].rated();
        let is_slow = |&entrant: &usize| self.game_seconds(roll, entrant) > Candidate::SLOW_SECONDS;
        let one = InPlay {
            entrants: entrants.clone().collect(),
            is_boss_match: roll.league.matches[index].is_boss_match,
            slow: entrants.filter(is_slow).collect(),
            since: Instant::now(),
            interrupt: Interrupt::default(),
        };
        let interrupt = one.interrupt.clone();
        self.begun.extend(one.held());
        self.in_play.insert(index, one);
        interrupt
    }

    /// Stops the matches that are held by versions that no longer play.
    pub(super) fn follow_ratings(&mut self, league: &League) {
        self.begun.clear();
        for one in self.in_play.values() {
            if one.held().iter().any(|&entrant| !league.standing(entrant).rated.is_playing) {
                one.interrupt.raise();
            }
        }
    }

    pub(super) fn end(&mut self, index: usize) {
        self.in_play.remove(&index).into_iter().for_each(|one| self.begun.extend(one.entrants));
    }

    /// It goes on if all its versions play again.
    pub(super) fn put_back(&mut self, index: usize) {
        self.end(index);
        self.unfinished.push(index);
    }

    pub(super) fn give_up(&mut self, index: usize) {
        for &entrant in self.in_play.remove(&index).iter().flat_map(InPlay::suspects) {
            *self.given_up.entry(entrant).or_default() += 1;
        }
    }

    /// Each bot pays for its own start and its own moves.
    pub(super) fn charge(&mut self, roll: &Roll, games: &[GameRecord]) -> Result<(), GameError> {
        let mut spent = HashMap::<usize, f64>::new();
        for record in games {
            let times = record.thinking(roll.season.settings.rules()?)?;
            for (&entrant, time) in record.fixture.players.iter().zip(times) {
                let pace = roll.paces.get(&entrant).copied().unwrap_or_default();
                *spent.entry(entrant).or_default() +=
                    pace.start + pace.ratio.max(1.0) * time.as_secs_f64();
            }
        }
        for (entrant, seconds) in spent {
            self.game_seconds.insert(entrant, seconds / games.len() as f64);
            *self.used_seconds.entry(roll.league.owner(entrant).group).or_default() += seconds;
        }
        Ok(())
    }

    pub(super) fn stop_all(&self) {
        self.in_play.values().for_each(|one| one.interrupt.raise());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_boss_is_not_held_by_a_match_that_drags_on_nor_blamed_for_one_that_fails() {
        let against_boss = |age| InPlay {
            entrants: vec![4, 0],
            is_boss_match: true,
            slow: Vec::new(),
            since: Instant::now() - age,
            interrupt: Interrupt::default(),
        };
        assert_eq!(against_boss(2 * OVERDUE).held(), [4]);
        assert_eq!(InPlay { is_boss_match: false, ..against_boss(2 * OVERDUE) }.held(), [4, 0]);

        let mut floor = Floor::default();
        floor.in_play.insert(1, against_boss(Duration::ZERO));
        floor.give_up(1);
        assert_eq!(floor.given_up, HashMap::from([(4, 1)]));
    }
}
