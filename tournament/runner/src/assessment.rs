//! What a gradebook needs beyond a tournament's own games.

use tournoi_core::{
    Assessment, Entrant, GameContext, Match, Reference, Tallies, Tournament, format,
};

use crate::tournament::play_unstored;
use crate::{Arena, Machine, RunError, pool, python};

/// One for each entrant. The ladder's games follow the tournament's rules, seed and openings.
/// `proven` is as for [`Arena::require_compiled`].
pub fn assess(
    tournament: &Tournament,
    proven: &[usize],
    ladder: &[Reference],
    machine: &Machine,
    fetch: impl Fn(&str) -> Result<Vec<u8>, RunError> + Sync,
) -> Result<Vec<Assessment>, RunError> {
    let settings = &tournament.settings;
    let count = tournament.entrants.len();
    let rungs = count..count + ladder.len();
    let mut entrants = tournament.entrants.clone();
    entrants.extend(ladder.iter().copied().map(Entrant::reference));
    let arena = Arena::load(settings, &entrants, machine, fetch)?;
    arena.require_compiled(proven)?;

    let names: Vec<&str> = entrants.iter().map(|entrant| &*entrant.name).collect();
    let pairs = (0..count).flat_map(|bot| rungs.clone().map(move |rung| [bot, rung]));
    let pairs = pairs.map(|pair| format::seated(&names, pair)).collect();
    let matches = Match::numbered(pairs, settings.games_per_pair, 1);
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
    let results = |bot| {
        rungs.clone().map(|rung| tallies.0.get(&(bot, rung)).copied().unwrap_or_default()).collect()
    };
    Ok(audits
        .into_iter()
        .enumerate()
        .map(|(bot, audit)| Assessment { own_awale_is_right: audit, ladder: results(bot) })
        .collect())
}
