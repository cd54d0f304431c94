//! The loser of a match is out. Entrants are seeded in their order, the best first.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};
use strum::Display;
use utoipa::ToSchema;

use super::{Format, SoFar};
use crate::{PlannedMatch, Standing, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knockout {
    /// Whether the losers of the semi-finals meet.
    pub third_place: bool,
    /// The most pairs of games that a level match adds.
    pub tie_breaks: u32,
}

/// Every place of a knockout, with the results so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    /// Each is half as long as the one before. The last is the final.
    pub rounds: Vec<Vec<Tie>>,
    pub third_place: Option<Tie>,
}

/// A place in the bracket, where two entrants meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tie {
    /// `None` is a bye, or an entrant that is not known yet.
    pub entrants: [Option<usize>; 2],
    pub wins: [u64; 2],
    /// Tie-breaks included.
    pub games: u64,
    /// The pairs of games that its results have called for so far.
    pub tie_breaks: u32,
    pub winner: Option<(usize, DecidedBy)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DecidedBy {
    Bye,
    Games,
    TieBreak,
    /// It was still level after its last tie-break.
    Seed,
}

impl Knockout {
    pub const USUAL: Self = Self { third_place: false, tie_breaks: 5 };
    pub const MAX_TIE_BREAKS: u32 = 50;

    fn draw(&self, so_far: SoFar<'_>) -> Bracket {
        let count = so_far.names.len();
        let first_tie = |&[one, other]: &[usize; 2]| match other < count {
            true => self.tie(so_far, [Some(one), Some(other)]),
            false => Tie {
                entrants: [Some(one), None],
                winner: Some((one, DecidedBy::Bye)),
                ..Tie::default()
            },
        };
        let mut rounds =
            vec![Vec::from_iter(seed_order(count).as_chunks().0.iter().map(first_tie))];
        let mut third_place = None;
        while let Some(latest) = rounds.last().filter(|ties| ties.len() > 1) {
            let next = |pair: &[Tie; 2]| self.tie(so_far, pair.map(|tie| Some(tie.winner?.0)));
            if let [one, other] = latest[..]
                && self.has_third_place(count)
            {
                third_place = Some(self.tie(so_far, [one.loser(), other.loser()]));
            }
            rounds.push(latest.as_chunks().0.iter().map(next).collect());
        }
        Bracket { rounds, third_place }
    }

    /// With three entrants, only one loses a semi-final.
    fn has_third_place(&self, entrants: usize) -> bool {
        self.third_place && entrants >= 4
    }

    /// Two entrants meet only once, so their tally is that of their tie.
    fn tie(&self, SoFar { settings, tallies, .. }: SoFar<'_>, entrants: [Option<usize>; 2]) -> Tie {
        let [Some(one), Some(other)] = entrants else { return Tie { entrants, ..Tie::default() } };
        let [own, theirs] = [(one, other), (other, one)]
            .map(|pair| tallies.0.get(&pair).copied().unwrap_or_default());
        let mut tie =
            Tie { entrants, wins: [own.wins, theirs.wins], games: own.games(), ..Tie::default() };
        let Some(extra) = tie.games.checked_sub(settings.games_per_pair.into()) else { return tie };
        tie.tie_breaks = extra.div_ceil(2) as u32;
        let by_wins = if extra == 0 { DecidedBy::Games } else { DecidedBy::TieBreak };
        match own.wins.cmp(&theirs.wins) {
            _ if extra % 2 == 1 => {}
            Ordering::Greater => tie.winner = Some((one, by_wins)),
            Ordering::Less => tie.winner = Some((other, by_wins)),
            Ordering::Equal if tie.tie_breaks < self.tie_breaks => tie.tie_breaks += 1,
            Ordering::Equal => tie.winner = Some((one.min(other), DecidedBy::Seed)),
        }
        tie
    }

    /// In an order that no result's time of arrival can change: a round waits for the one before,
    /// and each of its tie-breaks for all the games before it.
    fn known_matches(&self, so_far: SoFar<'_>) -> Vec<PlannedMatch> {
        let settings = so_far.settings;
        let mut known = Vec::new();
        for ties in self.draw(so_far).stages() {
            for tie_break in 0..=self.tie_breaks {
                let playing = || ties.iter().filter(|tie| tie.tie_breaks >= tie_break);
                let mut is_over = true;
                for (tie, pair) in playing().filter_map(|tie| Some((tie, tie.pair()?))) {
                    let mut planned = so_far.plan(pair);
                    if tie_break > 0 {
                        let first = settings.first_tie_break() + 2 * (tie_break - 1);
                        planned.numbers = first..first + 2;
                    }
                    known.push(planned);
                    is_over &= tie.games >= u64::from(settings.games_per_pair + 2 * tie_break);
                }
                if !is_over {
                    return known;
                }
            }
        }
        known
    }
}

impl Format for Knockout {
    fn next_matches(&self, so_far: SoFar<'_>) -> Vec<PlannedMatch> {
        self.known_matches(so_far).into_iter().skip(so_far.matches).collect()
    }

    fn match_count(&self, entrants: usize) -> u64 {
        entrants.saturating_sub(1) as u64 + u64::from(self.has_third_place(entrants))
    }

    fn rounds(&self, so_far: SoFar<'_>) -> Vec<Vec<[usize; 2]>> {
        let pairs = |ties: &Vec<Tie>| ties.iter().filter_map(Tie::pair).collect();
        self.draw(so_far).stages().iter().map(pairs).collect()
    }

    fn extra_games(&self, so_far: SoFar<'_>) -> u64 {
        self.draw(so_far).stages().iter().flatten().map(|tie| 2 * u64::from(tie.tie_breaks)).sum()
    }

    /// By how far each went. Those that went out in the same round share a rank.
    fn standings(&self, so_far: SoFar<'_>, _byes: &[usize]) -> Vec<Standing> {
        let Bracket { rounds, third_place } = self.draw(so_far);
        // The rounds that each has won, and whether it then won the third place.
        let mut reach = vec![(0, false); so_far.names.len()];
        rounds.iter().flatten().filter_map(|tie| tie.winner).for_each(|(bot, _)| reach[bot].0 += 1);
        third_place.and_then(|tie| tie.winner).into_iter().for_each(|(bot, _)| reach[bot].1 = true);

        let totals: Vec<Tally> = so_far.tallies.totals(reach.len());
        let mut order = Vec::from_iter(0..reach.len());
        order.sort_by_key(|&bot| Reverse(reach[bot]));
        let standing = |&bot: &usize| Standing {
            mean_place: None,
            rank: 1 + order.partition_point(|&other| reach[other] > reach[bot]),
            bot: so_far.names[bot].to_owned(),
            tally: totals[bot],
            tie_break: None,
        };
        order.iter().map(standing).collect()
    }

    fn bracket(&self, so_far: SoFar<'_>) -> Option<Bracket> {
        Some(self.draw(so_far))
    }

    fn follows_results(&self) -> bool {
        true
    }
}

impl Bracket {
    /// The ties that are played together. The one for third place goes with the final.
    fn stages(self) -> Vec<Vec<Tie>> {
        let mut stages = self.rounds;
        if let Some((last, tie)) = stages.last_mut().zip(self.third_place) {
            last.insert(0, tie);
        }
        stages
    }
}

impl Tie {
    fn pair(&self) -> Option<[usize; 2]> {
        Some([self.entrants[0]?, self.entrants[1]?])
    }

    fn loser(&self) -> Option<usize> {
        let (winner, _) = self.winner?;
        self.pair()?.into_iter().find(|&bot| bot != winner)
    }
}

/// The seeds, from 0, down the first round. The best meets the worst, and the two best can meet
/// only in the final. A seed past the last entrant is a bye.
fn seed_order(entrants: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < entrants {
        let last = 2 * order.len() - 1;
        order = order.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    order
}
