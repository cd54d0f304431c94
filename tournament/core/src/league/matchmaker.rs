//! Chooses a league's next match.

use super::Field;
use super::prospects::{self, Prospect};

/// A match is not worth playing for a version unless it narrows its interval by this many Elo.
const LEAST_NARROWING: f64 = 1.5;
/// Past this, a version plays only when another needs it. One that always wins, or always loses,
/// would never get a narrow interval.
const ENOUGH_GAMES: u32 = 150;

/// A group may have used twice the time of the most frugal group that is waiting, and this much more.
const SPARE_SECONDS: f64 = 10.0;
/// Matches that are much quicker than this cost about the same.
const SECONDS_AROUND_A_MATCH: f64 = 1.0;

/// One member of a [`Field`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Candidate {
    /// How many it has played. With none, it plays first.
    pub games: u32,
    /// Its own part of one game.
    pub game_seconds: f64,
    /// What its group's bots have taken since the league last rested.
    pub used_seconds: f64,
    /// It is in a match, or the field lacks its latest result.
    pub is_busy: bool,
    /// A match that it was in could not be played.
    pub is_suspect: bool,
    /// The member that it has yet to meet as a boss.
    pub next_boss: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The one whose turn it is, and then its opponent.
    pub members: [usize; 2],
    pub is_boss_match: bool,
}

/// The most urgent comes last.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Urgency {
    /// With what the ranks gain for a second of play.
    Usual(f64),
    Boss,
    /// With what the two intervals gain for a second of play.
    New(f64),
}

pub struct Matchmaker(Vec<Vec<Prospect>>);

impl Candidate {
    /// Past this for a game, a version's matches have a limited number of places.
    pub const SLOW_SECONDS: f64 = 5.0;

    pub fn is_slow(&self) -> bool {
        self.game_seconds > Self::SLOW_SECONDS
    }
}

impl Matchmaker {
    pub fn new(field: &Field) -> Self {
        Self(prospects::all(field))
    }

    /// `None` if no match of members that are free would say enough. `may_meet` is false for a
    /// pair that only repeats its games.
    pub fn next(
        &self,
        candidates: &[Candidate],
        may_meet: impl Fn(usize, usize) -> bool,
    ) -> Option<Choice> {
        let wishes = |may_meet: &dyn Fn(usize, usize) -> bool, most_used: f64| {
            let is_free = |&member: &usize| {
                !candidates[member].is_busy && candidates[member].used_seconds <= most_used
            };
            Vec::from_iter(
                (0..candidates.len())
                    .filter(is_free)
                    .filter_map(|member| self.wish(member, candidates, may_meet)),
            )
        };
        let used = |member: usize| candidates[member].used_seconds;
        let all = wishes(&may_meet, f64::INFINITY);
        let frugal = all
            .iter()
            .map(|wish| wish.1)
            .min_by(|one, other| used(one.members[0]).total_cmp(&used(other.members[0])))?;
        let fair_part = 2.0 * used(frugal.members[0]) + SPARE_SECONDS;
        // A group that has had its part is not called on as an opponent either, unless no other will do.
        let fair =
            wishes(&|member, other| used(other) <= fair_part && may_meet(member, other), fair_part);
        Some(most_urgent(fair.into_iter()).map_or(frugal, |wish| wish.1))
    }

    /// At most `wanted` more members for the table of these two: those whose games with them would
    /// say most. A slow or suspect one would hold up the others, so it plays only when it is chosen.
    pub fn guests(&self, pair: [usize; 2], candidates: &[Candidate], wanted: usize) -> Vec<usize> {
        let mut table = pair.to_vec();
        for _ in 0..wanted {
            let merit = |guest: usize| {
                let gain: f64 = table.iter().map(|&one| self.0[guest][one].rank_gain).sum();
                (!candidates[guest].is_busy, gain)
            };
            let is_welcome = |guest: &usize| {
                let candidate = candidates[*guest];
                !table.contains(guest) && !candidate.is_slow() && !candidate.is_suspect
            };
            let guests = (0..candidates.len()).filter(is_welcome);
            let best = guests.reduce(|best, one| if merit(one) > merit(best) { one } else { best });
            table.extend(best);
        }
        table.split_off(2)
    }

    /// The match that this member needs most.
    fn wish(
        &self,
        member: usize,
        candidates: &[Candidate],
        may_meet: impl Fn(usize, usize) -> bool,
    ) -> Option<(Urgency, Choice)> {
        let own = candidates[member];
        let rated = self.0[member].iter().zip(candidates).enumerate().filter_map(
            |(other, (prospect, theirs))| {
                if own.games >= ENOUGH_GAMES
                    || prospect.narrowing < LEAST_NARROWING
                    || theirs.is_busy
                    || !may_meet(member, other)
                {
                    return None;
                }
                let seconds = SECONDS_AROUND_A_MATCH + own.game_seconds + theirs.game_seconds;
                let urgency = match own.games == 0 {
                    true => Urgency::New(
                        (prospect.narrowing + self.0[other][member].narrowing) / seconds,
                    ),
                    false => Urgency::Usual(prospect.rank_gain / seconds),
                };
                Some((urgency, Choice { members: [member, other], is_boss_match: false }))
            },
        );
        let boss = own.next_boss.filter(|&boss| !candidates[boss].is_busy);
        let climb = boss
            .map(|boss| (Urgency::Boss, Choice { members: [member, boss], is_boss_match: true }));
        most_urgent(rated.chain(climb))
    }
}

/// The first, of those that are level.
fn most_urgent(wishes: impl Iterator<Item = (Urgency, Choice)>) -> Option<(Urgency, Choice)> {
    wishes.reduce(|best, other| if other.0 > best.0 { other } else { best })
}
