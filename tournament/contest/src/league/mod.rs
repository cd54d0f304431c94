//! A league's entrants and matches: who comes in, what a match showed, and who stands where.

pub(crate) mod standing;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tournoi_core::league::{Field, Rated, Score, Start, Strength};
use tournoi_core::{GameRecord, Match, PlannedMatch, Tallies, Tally};

use crate::boss;
use crate::season::{self, Owner, SeasonEntrant};
pub use standing::LeagueStanding;

/// A smaller change in a rating is not worth a write.
const LEAST_CHANGE_ELO: f64 = 0.5;

/// Its first entrant is the one whose turn it was, and its second is the opponent chosen for it.
/// With more seats, guests follow, and then fillers.
#[derive(Clone, Debug)]
pub struct LeagueMatch {
    pub row: Match,
    pub is_boss_match: bool,
    pub outcome: Option<Outcome>,
}

/// For the first entrant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub tally: Tally,
    /// The games that the pair had not played before. Only these are rated.
    pub new_games: u32,
    pub half_points: u32,
    /// The same for each pair that has a guest in it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub with_guests: Vec<([usize; 2], u32)>,
}

/// One season of a league.
pub struct League {
    tournament: u64,
    /// By number.
    owners: Vec<Owner>,
    standings: Vec<LeagueStanding>,
    /// As they are in the database.
    stored: Vec<LeagueStanding>,
    /// Each group's last rated version in earlier seasons.
    carried: HashMap<u64, Strength>,
    pub matches: Vec<LeagueMatch>,
    /// The indices of each pair's matches, the lower entrant first.
    meetings: HashMap<[usize; 2], Vec<usize>>,
}

impl LeagueMatch {
    pub fn pair(&self) -> [usize; 2] {
        [self.row.entrants[0], self.row.entrants[1]]
    }

    /// Its entrants, but for fillers.
    pub fn rated(&self) -> impl Iterator<Item = usize> + Clone {
        let fillers = season::fillers(self.row.entrants.len() as u8);
        self.row.entrants.iter().copied().filter(move |entrant| !fillers.contains(entrant))
    }

    fn scores(&self) -> impl Iterator<Item = Score> {
        let seats = self.row.entrants.len() as u8;
        self.outcome.iter().flat_map(move |outcome| {
            let pairs = [(self.pair(), outcome.half_points)].into_iter();
            pairs.chain(outcome.with_guests.iter().copied()).map(move |(entrants, half_points)| {
                Score { entrants, games: outcome.new_games, half_points, seats }
            })
        })
    }
}

impl Outcome {
    /// `earlier` are the games of the pair's other matches.
    pub fn new(one: &LeagueMatch, games: &[GameRecord], earlier: &[GameRecord]) -> Self {
        let [first, second] = one.pair();
        let mut tallies = Tallies::default();
        games.iter().for_each(|record| tallies.add(record));
        let is_new = |&(index, record): &(usize, &GameRecord)| {
            !earlier.iter().chain(&games[..index]).any(|other| {
                other.fixture.players == record.fixture.players
                    && other.played.moves == record.played.moves
                    && other.played.winner == record.played.winner
            })
        };
        let new = || games.iter().enumerate().filter(is_new);
        let half_points = |[own, other]: [usize; 2]| {
            new().map(|(_, record)| record.half_points(own, other)).sum()
        };
        let guests = one.rated().enumerate().skip(2);
        let pairs =
            guests.flat_map(|(at, guest)| one.rated().take(at).map(move |own| [own, guest]));
        Self {
            tally: tallies.between(first, second),
            new_games: new().count() as u32,
            half_points: half_points([first, second]),
            with_guests: pairs.map(|pair| (pair, half_points(pair))).collect(),
        }
    }
}

impl League {
    /// `entrants` are those of all the contest's seasons, oldest first.
    pub fn new(tournament: u64, entrants: &[SeasonEntrant], matches: Vec<LeagueMatch>) -> Self {
        let mut league = Self {
            tournament,
            owners: Vec::new(),
            standings: Vec::new(),
            stored: Vec::new(),
            carried: HashMap::new(),
            matches: Vec::new(),
            meetings: HashMap::new(),
        };
        let mut earlier = Vec::new();
        for (one, standing) in entrants.iter().filter_map(|one| Some((one, one.standing?))) {
            if one.tournament == tournament {
                league.add_entrant(one.owner, standing);
            } else if standing.is_rated() {
                earlier.extend(one.owner.group.map(|group| (group, standing.rated)));
            }
        }
        // The last of a group's is kept: the one that was playing, or else its latest.
        earlier.sort_by_key(|(_, rated)| rated.is_playing);
        league.carried = earlier.into_iter().map(|(group, rated)| (group, rated.latest)).collect();
        matches.into_iter().for_each(|one| league.add_match(one));
        league
    }

    pub fn owner(&self, entrant: usize) -> Owner {
        self.owners[entrant]
    }

    pub fn standing(&self, entrant: usize) -> LeagueStanding {
        self.standings[entrant]
    }

    pub fn entrants_of(&self, group: Option<u64>) -> impl Iterator<Item = usize> {
        (0..self.owners.len()).filter(move |&entrant| self.owners[entrant].group == group)
    }

    /// That of the group's next entrant. It starts from the group's last rating.
    pub fn first_standing(&self, group: Option<u64>) -> LeagueStanding {
        let rated = self.entrants_of(group).filter(|&entrant| self.standings[entrant].is_rated());
        let last = rated.max_by_key(|&entrant| self.standings[entrant].rated.is_playing);
        let carried =
            group.and_then(|group| self.carried.get(&group)).map(|last| last.of_successor());
        let (start, latest) = match (last, carried) {
            (Some(last), _) => {
                (Start::After(last), self.standings[last].rated.latest.of_successor())
            }
            (None, Some(strength)) => (Start::Carried(strength), strength),
            (None, None) => (Start::First, Strength::UNKNOWN),
        };
        LeagueStanding { rated: Rated { start, latest, is_playing: false }, games: 0 }
    }

    pub fn add_entrant(&mut self, owner: Owner, standing: LeagueStanding) {
        self.owners.push(owner);
        self.standings.push(standing);
        self.stored.push(standing);
    }

    pub fn set_playing(&mut self, entrants: impl IntoIterator<Item = usize>) {
        self.standings.iter_mut().for_each(|one| one.rated.is_playing = false);
        entrants.into_iter().for_each(|entrant| self.standings[entrant].rated.is_playing = true);
    }

    pub fn add_match(&mut self, one: LeagueMatch) {
        self.meetings.entry(ascending(one.pair())).or_default().push(self.matches.len());
        self.matches.push(one);
    }

    pub fn meetings(&self, pair: [usize; 2]) -> impl DoubleEndedIterator<Item = &LeagueMatch> {
        self.meetings.get(&ascending(pair)).into_iter().flatten().map(|&index| &self.matches[index])
    }

    /// Not while their latest match is unfinished, or if it only repeated earlier games. A match that
    /// has lost a guest will never end, so it does not count.
    pub fn may_meet(&self, pair: [usize; 2]) -> bool {
        let is_live = |one: &LeagueMatch| {
            let mut guests = one.rated().skip(2);
            one.outcome.is_some() || guests.all(|guest| self.standings[guest].rated.is_playing)
        };
        let latest = self.meetings(pair).rfind(|one| !one.is_boss_match && is_live(one));
        latest.is_none_or(|one| one.outcome.as_ref().is_some_and(|outcome| outcome.new_games > 0))
    }

    /// Each pair begins elsewhere in the openings, and takes the next one each time that it meets.
    pub fn plan(
        &self,
        pair: [usize; 2],
        guests: &[usize],
        seats: u8,
        is_boss_match: bool,
    ) -> PlannedMatch {
        let [low, high] = ascending(pair);
        let opening =
            (7 * low + 31 * high) % season::OPENINGS as usize + self.meetings(pair).count();
        let deal = boss::DEALS + opening as u32;
        let deals = if is_boss_match { 0..boss::DEALS } else { deal..deal + 1 };
        season::plan(&[&pair, guests].concat(), seats, deals)
    }

    /// Brings every standing up to date with the matches.
    pub fn refit(&mut self) -> Field {
        let scores = Vec::from_iter(self.matches.iter().flat_map(LeagueMatch::scores));
        self.standings.iter_mut().for_each(|one| one.games = 0);
        for one in &self.matches {
            let games = one.outcome.as_ref().map_or(0, |outcome| outcome.new_games);
            one.rated().for_each(|entrant| self.standings[entrant].games += games);
        }
        let field =
            Field::fit(&Vec::from_iter(self.standings.iter().map(|one| one.rated)), &scores);
        field
            .strengths()
            .for_each(|(entrant, strength)| self.standings[entrant].rated.latest = strength);
        field
    }

    /// The entrants whose standings the database lacks. The caller must store them.
    pub fn take_changes(&mut self) -> Vec<SeasonEntrant> {
        let mut changes = Vec::new();
        for (number, (now, stored)) in self.standings.iter().zip(&mut self.stored).enumerate() {
            let [new, old] = [now.rated.latest, stored.rated.latest];
            let moved = (new.elo - old.elo).abs().max((new.deviation - old.deviation).abs());
            if moved >= LEAST_CHANGE_ELO
                || now.games != stored.games
                || now.rated.is_playing != stored.rated.is_playing
            {
                *stored = *now;
                changes.push(SeasonEntrant {
                    tournament: self.tournament,
                    number,
                    owner: self.owners[number],
                    standing: Some(*now),
                });
            }
        }
        changes
    }
}

fn ascending([one, other]: [usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}
