//! A private tournament is shown one step at a time. It is public once the last step is shown.

use serde::{Deserialize, Serialize};
use strum::Display;
use tournoi_base::message;
use tournoi_core::format::knockout::Bracket;
use tournoi_core::{Standing, Tallies, Tournament};
use utoipa::ToSchema;

use crate::error::{ContestError, Result};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reveal {
    pub order: RevealOrder,
    /// How many rounds or places are shown.
    pub step: usize,
    pub is_complete: bool,
    /// The games that have been shown, the latest last. Anyone may replay them.
    pub games: Vec<u64>,
    /// Whether that latest game came after the latest step.
    pub is_showing_game: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RevealOrder {
    #[default]
    Rounds,
    /// From the last to the first.
    Places,
}

/// All that a reveal shows so far.
#[derive(Debug, Default)]
pub struct Revealed {
    pub standings: Vec<Standing>,
    pub bracket: Option<Bracket>,
}

impl Reveal {
    /// Before its first step.
    pub fn of(tournament: &Tournament) -> Self {
        let has_rounds = tournament.settings.seats == 2;
        let order = if has_rounds { RevealOrder::Rounds } else { RevealOrder::Places };
        Self { order, ..Self::default() }
    }

    /// `tallies` are those of the finished tournament.
    pub fn steps(&self, tournament: &Tournament, tallies: &Tallies) -> usize {
        match self.order {
            RevealOrder::Rounds => tournament.rounds(tallies).len(),
            RevealOrder::Places => tournament.ranked().len(),
        }
    }

    /// Another order starts again from nothing.
    pub fn set_order(&mut self, order: RevealOrder, tournament: &Tournament) -> Result<()> {
        if order == RevealOrder::Rounds && tournament.settings.seats > 2 {
            return Err(ContestError::invalid(message!("tables-have-no-rounds")));
        }
        if order != self.order {
            *self = Self { order, games: std::mem::take(&mut self.games), ..Self::default() };
        }
        Ok(())
    }

    pub fn go_to(&mut self, step: usize, steps: usize) -> Result<()> {
        if step > steps {
            return Err(ContestError::invalid(message!("bad-reveal-step", limit = steps)));
        }
        self.step = step;
        self.is_complete = step == steps;
        self.is_showing_game = false;
        Ok(())
    }

    pub fn show_game(&mut self, id: u64) {
        self.games.retain(|&shown| shown != id);
        self.games.push(id);
        self.is_showing_game = true;
    }

    pub fn revealed(&self, tournament: &Tournament, tallies: &Tallies) -> Revealed {
        let step = if self.is_complete { usize::MAX } else { self.step };
        // Not even a bracket, whose seeds may come from a ranking that is private.
        if step == 0 {
            return Revealed::default();
        }
        let mut byes = tournament.byes(tallies);
        if self.order == RevealOrder::Places {
            let mut standings = tournament.standings(tallies, &byes);
            standings.drain(..standings.len().saturating_sub(step));
            // It tells of the places above.
            standings.iter_mut().for_each(|row| row.tie_break = None);
            return Revealed { standings, bracket: None };
        }
        let shown = tallies.among(tournament.rounds(tallies).into_iter().take(step).flatten());
        byes.truncate(step);
        Revealed {
            standings: tournament.standings(&shown, &byes),
            bracket: tournament.bracket(&shown),
        }
    }
}

#[cfg(test)]
mod tests {
    use tournoi_core::format::knockout::Knockout;
    use tournoi_core::{Entrant, Pairing, Reference, Tally};

    use super::*;
    use crate::examples::tournament;

    /// Of five bots. From round `upset` on, the higher number wins in place of the lower.
    fn finished(pairing: Pairing, upset: usize) -> (Tournament, Tallies) {
        let mut tournament = tournament();
        tournament.settings.pairing = pairing;
        tournament.entrants =
            (1..=5).map(|depth| Entrant::reference(Reference::Minimax(depth))).collect();
        let mut tallies = Tallies::default();
        for round in 0.. {
            let Some(pairs) = tournament.rounds(&tallies).into_iter().nth(round) else { break };
            for mut pair in pairs {
                pair.sort_by_key(|&bot| if round < upset { bot } else { 9 - bot });
                tallies.0.insert((pair[0], pair[1]), Tally { wins: 10, ..Tally::default() });
                tallies.0.insert((pair[1], pair[0]), Tally { losses: 10, ..Tally::default() });
            }
        }
        (tournament, tallies)
    }

    #[test]
    fn what_is_shown_of_some_rounds_does_not_depend_on_the_later_ones() {
        let knockout = Pairing::Knockout(Knockout { third_place: true, tie_breaks: 1 });
        for pairing in
            [Pairing::RoundRobin, Pairing::Gauntlet, Pairing::Swiss { rounds: 2 }, knockout]
        {
            let (tournament, tallies) = finished(pairing, usize::MAX);
            let mut reveal = Reveal::default();
            let steps = reveal.steps(&tournament, &tallies);
            assert!(reveal.revealed(&tournament, &tallies).bracket.is_none());
            for step in 0..steps {
                reveal.go_to(step, steps).unwrap();
                let other = finished(pairing, step).1;
                let [one, other] = [&tallies, &other]
                    .map(|all| format!("{:?}", reveal.revealed(&tournament, all)));
                assert!(one == other && !reveal.is_complete, "{pairing:?} {step}");
            }
            reveal.go_to(steps, steps).unwrap();
            let whole = tournament.standings(&tallies, &tournament.byes(&tallies));
            assert!(
                reveal.is_complete && reveal.revealed(&tournament, &tallies).standings == whole
            );
            assert!(reveal.go_to(steps + 1, steps).is_err());
        }
    }

    #[test]
    fn places_come_from_the_last() {
        let (tournament, tallies) = finished(Pairing::RoundRobin, usize::MAX);
        let reveal = Reveal { order: RevealOrder::Places, step: 2, ..Reveal::default() };
        let ranks =
            reveal.revealed(&tournament, &tallies).standings.into_iter().map(|row| row.rank);
        assert!(ranks.eq([4, 5]));
    }
}
