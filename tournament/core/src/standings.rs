use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{GameRecord, Played, Verdict};

/// One bot's results. A forfeit also counts as a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    pub forfeits: u64,
}

impl Tally {
    /// What one game brings to the bot in `seat`.
    fn of(played: &Played, seat: u8) -> Self {
        let (won, drew) = (played.winner == Some(seat), played.verdict == Verdict::Draw);
        Self {
            wins: won.into(),
            losses: (!won && !drew).into(),
            draws: drew.into(),
            forfeits: played.is_forfeited_by(seat).into(),
        }
    }

    pub fn games(&self) -> u64 {
        self.wins + self.losses + self.draws
    }
}

/// Each bot's tally against each opponent, by their indices.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tallies(pub HashMap<(usize, usize), Tally>);

impl Tallies {
    /// Each game is in the tallies of both its players.
    pub fn games_played(&self) -> u64 {
        self.0.values().map(Tally::games).sum::<u64>() / 2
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
        for (seat, &bot) in (1..).zip(&fixture.players) {
            for &opponent in fixture.players.iter().filter(|&&other| other != bot) {
                *self.0.entry((bot, opponent)).or_default() += Tally::of(played, seat);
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Standing {
    pub rank: usize,
    pub bot: String,
    #[serde(flatten)]
    pub tally: Tally,
    /// Its wins against the bots that are level with it, if those wins part any of them.
    pub tie_break: Option<u64>,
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
    };
    order.iter().map(standing).collect()
}
