use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{GameRecord, Played};

/// One bot's results. A forfeit also counts as a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    pub forfeits: u64,
}

impl Tally {
    /// What one game brings to the bot in `seat`, whose `place` is set against a `rival` one.
    fn of(played: &Played, seat: u8, place: u8, rival: u8) -> Self {
        let has_forfeited = played.is_forfeited_by(seat);
        let (won, drew) = (place < rival, place == rival && !has_forfeited);
        Self {
            wins: won.into(),
            losses: (!won && !drew).into(),
            draws: drew.into(),
            forfeits: has_forfeited.into(),
        }
    }

    pub fn games(&self) -> u64 {
        self.wins + self.losses + self.draws
    }
}

/// Each bot's tally against each opponent, by their indices: a win is to finish ahead of it.
///
/// With more than two seats, a bot also has a tally under its own index twice. That one is against
/// the whole table, so a win is a first place, and a draw is a shared one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tallies(pub HashMap<(usize, usize), Tally>);

impl Tallies {
    /// The games of all pairs, and those of all bots against whole tables.
    fn sums(&self) -> [u64; 2] {
        let mut sums = [0; 2];
        for (&(bot, opponent), tally) in &self.0 {
            sums[usize::from(bot == opponent)] += tally.games();
        }
        sums
    }

    /// Those of its games.
    pub fn seats(&self) -> u64 {
        let [of_pairs, of_tables] = self.sums();
        1 + of_pairs.checked_div(of_tables).unwrap_or(1)
    }

    pub fn games_played(&self) -> u64 {
        match self.sums() {
            [of_pairs, 0] => of_pairs / 2,
            [of_pairs, of_tables] => of_tables / (1 + of_pairs / of_tables),
        }
    }

    /// Blank if the two have not met.
    pub fn between(&self, bot: usize, opponent: usize) -> Tally {
        self.0.get(&(bot, opponent)).copied().unwrap_or_default()
    }

    /// Each entrant's, over all its opponents.
    pub(crate) fn totals(&self, entrants: usize) -> Vec<Tally> {
        let mut totals = vec![Tally::default(); entrants];
        for (&(bot, _), &tally) in &self.0 {
            totals[bot] += tally;
        }
        totals
    }

    /// As if only these pairs had met.
    pub fn among(&self, pairs: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let keys = pairs.into_iter().flat_map(|[one, other]| [(one, other), (other, one)]);
        Self(keys.filter_map(|key| Some((key, *self.0.get(&key)?))).collect())
    }

    /// The entrants that have been through a game without forfeiting it.
    pub fn proven(&self) -> Vec<usize> {
        let proven = self.0.iter().filter(|(_, tally)| tally.games() > tally.forfeits);
        Vec::from_iter(proven.map(|(&(bot, _), _)| bot).collect::<BTreeSet<_>>())
    }

    pub fn add(&mut self, GameRecord { fixture, played }: &GameRecord) {
        let places = played.places(fixture.players.len());
        let table = || fixture.players.iter().copied().zip(places.iter().copied());
        for (seat, (bot, place)) in (1..).zip(table()) {
            let rivals = || table().filter(|&(other, _)| other != bot);
            let best = rivals().map(|(_, place)| (bot, place)).min().filter(|_| places.len() > 2);
            for (opponent, rival) in rivals().chain(best) {
                *self.0.entry((bot, opponent)).or_default() +=
                    Tally::of(played, seat, place, rival);
            }
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.wins += other.wins;
        self.losses += other.losses;
        self.draws += other.draws;
        self.forfeits += other.forfeits;
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Standing {
    pub rank: usize,
    pub bot: String,
    #[serde(flatten)]
    pub tally: Tally,
    /// Its wins against the bots that are level with it, if those wins part any of them.
    pub tie_break: Option<u64>,
    /// With more than two seats, once it has played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mean_place: Option<f64>,
}

/// Ranks by wins, then draws, then wins among the tied. Bots still level share a rank.
pub fn standings(names: &[&str], tallies: &Tallies) -> Vec<Standing> {
    standings_with_byes(names, tallies, &[], 0)
}

/// A bye counts as winning half a match's games.
pub fn standings_with_byes(
    names: &[&str],
    tallies: &Tallies,
    byes: &[usize],
    games_per_pair: u32,
) -> Vec<Standing> {
    let totals = tallies.totals(names.len());
    let mut half_wins: Vec<u64> = totals.iter().map(|total| 2 * total.wins).collect();
    byes.iter().for_each(|&bot| half_wins[bot] += u64::from(games_per_pair));
    let level = |bot: usize| (half_wins[bot], totals[bot].draws);
    let mut wins_among_tied = vec![0; names.len()];
    for (&(bot, opponent), tally) in &tallies.0 {
        if level(bot) == level(opponent) {
            wins_among_tied[bot] += tally.wins;
        }
    }
    let merit = |bot: usize| Reverse((level(bot), wins_among_tied[bot]));

    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by_key(|&bot| (merit(bot), names[bot]));
    let is_parted = |bot: usize| {
        let first = order.partition_point(|&other| level(other) > level(bot));
        let end = order.partition_point(|&other| level(other) >= level(bot));
        wins_among_tied[order[first]] != wins_among_tied[order[end - 1]]
    };
    let standing = |&bot: &usize| Standing {
        rank: 1 + order.partition_point(|&other| merit(other) < merit(bot)),
        bot: names[bot].to_owned(),
        tally: totals[bot],
        tie_break: is_parted(bot).then_some(wins_among_tied[bot]),
        mean_place: None,
    };
    order.iter().map(standing).collect()
}

/// For more than two seats: ranks by wins, then by mean place. Bots still level share a rank.
pub(crate) fn by_places(names: &[&str], tallies: &Tallies) -> Vec<Standing> {
    // A bot's place is one more than the number of opponents that it lost to.
    let mut losses = vec![0; names.len()];
    for (&(bot, opponent), tally) in &tallies.0 {
        if bot != opponent && bot < names.len() {
            losses[bot] += tally.losses;
        }
    }
    let unranked = |(bot, name): (usize, &&str)| {
        let tally = tallies.between(bot, bot);
        let games = tally.games();
        let mean_place = (games > 0).then(|| (games + losses[bot]) as f64 / games as f64);
        Standing { rank: 0, bot: (*name).to_owned(), tally, tie_break: None, mean_place }
    };
    let mut rows = Vec::from_iter(names.iter().enumerate().map(unranked));
    let place = |row: &Standing| row.mean_place.unwrap_or(f64::INFINITY);
    let by_merit = |one: &Standing, other: &Standing| {
        other.tally.wins.cmp(&one.tally.wins).then(place(one).total_cmp(&place(other)))
    };
    rows.sort_by(|one, other| by_merit(one, other).then_with(|| one.bot.cmp(&other.bot)));
    for index in 0..rows.len() {
        rows[index].rank = 1 + rows.partition_point(|other| by_merit(other, &rows[index]).is_lt());
    }
    rows
}
