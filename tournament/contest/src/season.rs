//! A season holds a contest's league games, or its challenges, that share one set of rules.
//!
//! It is stored as a tournament with no end, so its games are replayed and verified like any
//! other. When the terms change how a game is played, another season begins.

use std::ops::Range;

use tournoi_core::league::GAMES_A_MATCH;
use tournoi_core::{Entrant, GameError, MAX_SEED, Pairing, PlannedMatch, Settings, openings};

use crate::league::standing::LeagueStanding;
use crate::{Group, Submission, Terms, lineup, versions};

/// A pair of bots meets on so many before one comes round again.
pub const OPENINGS: u32 = 200;

#[derive(Clone, Debug)]
pub struct Season {
    pub tournament: u64,
    pub contest: u64,
    pub settings: Settings,
    pub engine: String,
}

/// What a season knows of an entrant, beside its name and its bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeasonEntrant {
    pub tournament: u64,
    pub number: usize,
    pub owner: Owner,
    /// In a league.
    pub standing: Option<LeagueStanding>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Owner {
    /// A group or a boss. `None` for a reference opponent that is no boss.
    pub group: Option<u64>,
    /// `None` for any reference opponent.
    pub version: Option<u32>,
}

/// A season's settings, but for its seed and its openings.
pub fn rules(terms: &Terms, pairing: Pairing) -> Settings {
    Settings {
        pairing,
        games_per_pair: GAMES_A_MATCH,
        limits: if pairing == Pairing::League { terms.league_limits() } else { terms.limits },
        // Looking for repeats would play one seat's games far ahead of the other's.
        play_repeats: true,
        ..terms.settings(0)
    }
}

/// The numbers of a season's fillers, which are its first entrants.
pub fn fillers(seats: u8) -> Range<usize> {
    0..usize::from(seats) - 2
}

/// A match of these deals, each in every rotation. Fillers take the seats that are left.
pub fn plan(entrants: &[usize], seats: u8, deals: Range<u32>) -> PlannedMatch {
    let table = entrants.iter().copied().chain(fillers(seats)).take(seats.into());
    let games = u32::from(seats);
    PlannedMatch { entrants: table.collect(), numbers: deals.start * games..deals.end * games }
}

/// Gives `rules` a seed and openings of their own. Those of the terms may be kept for grades, and a
/// season's games are public.
pub fn draw(
    rules: Settings,
    terms: &Terms,
    mut random_bits: impl FnMut() -> u64,
) -> Result<Settings, GameError> {
    let mut seed = random_bits() & MAX_SEED;
    while Some(seed) == terms.seed {
        seed = random_bits() & MAX_SEED;
    }
    let game = rules.rules()?;
    let openings = openings::draw(game, openings::usual_plies(game)?, 2 * OPENINGS, seed)?;
    Ok(Settings { seed, openings, ..rules })
}

impl Season {
    pub fn follows(&self, rules: &Settings, engine: &str) -> bool {
        self.engine == engine
            && Settings { seed: 0, openings: Vec::new(), ..self.settings.clone() } == *rules
    }
}

/// A season has many versions of one group, so a name says which.
pub fn entrant_of(group: &Group, version: &Submission) -> (Entrant, Owner) {
    let name = match group.boss {
        Some(_) if version.version == 1 => group.name.clone(),
        _ => format!("{} v{}", group.name, version.version),
    };
    (
        lineup::entrant(&name, Some(version)),
        Owner { group: Some(group.id), version: Some(version.version) },
    )
}

/// What plays for a group or a boss now, if it has a bot.
pub fn playing(group: &Group, versions: &[Submission]) -> Option<(Entrant, Owner)> {
    if let Some(reference) = group.boss.and_then(|boss| boss.reference) {
        let entrant = Entrant { name: group.name.clone(), ..Entrant::reference(reference) };
        return Some((entrant, Owner { group: Some(group.id), version: None }));
    }
    versions::playing(group.choice, versions).map(|version| entrant_of(group, version))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_season_has_its_own_seed_and_openings_and_ends_only_with_its_rules() {
        let mut terms = Terms { seed: Some(5), opening_lines: vec![vec![1]], ..Terms::default() };
        let mut bits = 4..;
        let settings =
            draw(rules(&terms, Pairing::League), &terms, || bits.nth(1).unwrap()).unwrap();
        assert_eq!(
            (settings.seed, settings.openings.len(), settings.openings[0].len()),
            (7, 200, 6)
        );

        let season = Season { tournament: 1, contest: 1, settings, engine: "a".to_owned() };
        terms.games_per_pair = 4;
        assert!(season.follows(&rules(&terms, Pairing::League), "a"));
        assert!(!season.follows(&rules(&terms, Pairing::League), "b"));
        terms.league_move_time = Some(Duration::from_secs(1));
        assert!(!season.follows(&rules(&terms, Pairing::League), "a"));
        assert_eq!(rules(&terms, Pairing::Challenges).limits, terms.limits);
    }
}
