//! What a gradebook needs beyond a tournament's own games.

use tournoi_core::{
    Assessment, Entrant, GameContext, Match, Reference, Tallies, Tournament, format,
};

use crate::tournament::play_unstored;
use crate::{Arena, Machine, RunError, pool, python};

/// One for each ranked entrant. The ladder's games follow the tournament's rules, seed and openings.
/// With more than two seats, fillers make up their tables.
/// `proven` is as for [`Arena::require_compiled`].
pub fn assess(
    tournament: &Tournament,
    proven: &[usize],
    ladder: &[Reference],
    machine: &Machine,
    fetch: impl Fn(&str) -> Result<Vec<u8>, RunError> + Sync,
) -> Result<Vec<Assessment>, RunError> {
    let settings = &tournament.settings;
    let count = tournament.ranked().len();
    let rungs = count..count + ladder.len();
    let mut entrants = tournament.ranked().to_vec();
    entrants.extend(ladder.iter().copied().map(Entrant::reference));
    entrants.extend(settings.fillers(2));
    let arena = Arena::load(settings, &entrants, machine, fetch)?;
    arena.require_compiled(proven)?;

    let names: Vec<&str> = entrants.iter().map(|entrant| &*entrant.name).collect();
    let pairs = (0..count).flat_map(|bot| rungs.clone().map(move |rung| [bot, rung]));
    let table = |pair| format::seated(&names, pair).into_iter().chain(rungs.end..names.len());
    let games = match settings.seats {
        2 => settings.games_per_pair,
        seats => settings.games_per_pair * u32::from(seats),
    };
    let matches = Match::numbered(pairs.map(|pair| table(pair).collect()).collect(), games, 1);
    let mut tallies = Tallies::default();
    play_unstored(&arena, GameContext::friendly(settings, &entrants), matches, |records| {
        records.iter().for_each(|record| tallies.add(record));
        Ok(())
    })?;

    let mut audits = vec![None; count];
    pool::for_each(
        machine,
        0..count,
        |bot| Ok((bot, python::facts(&arena, bot)?)),
        |found| {
            for (bot, facts) in found {
                audits[bot] = facts
                    .filter(|facts| facts.own_awale)
                    .map(|facts| facts.awale_difference.is_none());
            }
            Ok(())
        },
    )?;
    let results = |bot| rungs.clone().map(|rung| tallies.between(bot, rung)).collect();
    Ok(audits
        .into_iter()
        .enumerate()
        .map(|(bot, audit)| Assessment { own_awale_is_right: audit, ladder: results(bot) })
        .collect())
}
