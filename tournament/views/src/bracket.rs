//! A knockout's bracket.

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use tournoi_core::Tournament;
use tournoi_core::format::knockout::{Bracket, DecidedBy, Tie};
use utoipa::ToSchema;

use crate::safe;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct BracketView {
    /// The last is the final. The winners of the first two ties of a round meet in the first of the next.
    pub rounds: Vec<Vec<TieView>>,
    pub third_place: Option<TieView>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct TieView {
    /// Two. A null is a bye, or a bot that is not known yet.
    pub sides: Vec<Option<SideView>>,
    /// Those played so far, tie-breaks included.
    pub games: u64,
    pub tie_break_games: u64,
    pub winner: Option<String>,
    pub decided_by: Option<DecidedBy>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct SideView {
    pub bot: String,
    /// From 1, the best first.
    pub seed: usize,
    pub wins: u64,
}

impl BracketView {
    pub fn new(tournament: &Tournament, bracket: Bracket) -> Self {
        let name = |entrant: usize| tournament.entrants[entrant].name.clone();
        let view = |tie: Tie| {
            let side = |(entrant, wins): (Option<usize>, u64)| {
                entrant.map(|one| SideView { bot: name(one), seed: one + 1, wins })
            };
            TieView {
                sides: tie.entrants.into_iter().zip(tie.wins).map(side).collect(),
                games: tie.games,
                tie_break_games: tie
                    .games
                    .saturating_sub(tournament.settings.games_per_pair.into()),
                winner: tie.winner.map(|(winner, _)| name(winner)),
                decided_by: tie.winner.map(|(_, how)| how),
            }
        };
        let rounds = bracket.rounds.into_iter().map(|ties| ties.into_iter().map(view).collect());
        Self { rounds: rounds.collect(), third_place: bracket.third_place.map(view) }
    }

    pub fn round_name(ties: &[TieView]) -> Message {
        match ties.len() {
            1 => message!("the-final"),
            2 => message!("semi-finals"),
            4 => message!("quarter-finals"),
            count => message!("round-of", count = 2 * count),
        }
    }

    /// A line for each tie that has two bots or a winner, under its round's name.
    pub fn text(&self) -> Message {
        let rounds = self.rounds.iter().map(|ties| (Self::round_name(ties), &ties[..]));
        let third =
            self.third_place.iter().map(|tie| (message!("third-place"), std::slice::from_ref(tie)));
        let part = |(name, ties): (Message, &[TieView])| {
            let lines = Vec::from_iter(ties.iter().filter_map(TieView::line));
            (!lines.is_empty()).then(|| Message::join([name].into_iter().chain(lines), "\n  "))
        };
        Message::join(rounds.chain(third).filter_map(part), "\n")
    }
}

impl TieView {
    /// What decided it, unless that was simply its games.
    pub fn remark(&self) -> Option<Message> {
        match self.decided_by? {
            DecidedBy::Games => None,
            DecidedBy::Bye => Some(message!("decided-by-bye")),
            DecidedBy::TieBreak => {
                Some(message!("decided-by-tie-break", count = self.tie_break_games))
            }
            DecidedBy::Seed => Some(message!("decided-by-seed", count = self.games)),
        }
    }

    pub fn is_won_by(&self, side: &SideView) -> bool {
        self.winner.as_ref() == Some(&side.bot)
    }

    /// The winner comes first.
    fn line(&self) -> Option<Message> {
        let mut sides = Vec::from_iter(self.sides.iter().flatten());
        sides.sort_by_key(|side| !self.is_won_by(side));
        let name = |side: &SideView| format!("{} ({})", safe::line(&side.bot), side.seed);
        let line = match (&sides[..], self.winner.is_some()) {
            ([alone], true) => Message::verbatim(name(alone)),
            ([one, other], is_over) => {
                let score = format!("{}-{}", one.wins, other.wins);
                let line = match is_over {
                    true if one.wins == other.wins => message!("tie-is-level", score = score),
                    true => message!("tie-is-won", score = score),
                    false => message!("tie-is-to-come"),
                };
                line.with("first", name(one)).with("second", name(other))
            }
            _ => return None,
        };
        Some(Message::join([line].into_iter().chain(self.remark()), " · "))
    }
}
