//! What a gradebook needs beyond a tournament's own games.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use tournoi_core::{
    Bot, Entrant, GameRecord, Matches, Reference, Schedule, Tally, Tournament, repeats,
};

use crate::lasting::Match;
use crate::{Arena, Machine, RunError, pool, python};

#[derive(Clone, Serialize, Deserialize)]
pub struct Assessment {
    /// `None` unless the bot has an `awale.py` of its own.
    pub own_awale_is_right: Option<bool>,
    /// Against each opponent of the ladder.
    pub ladder: Vec<Tally>,
}

/// One for each entrant. The ladder's games follow the tournament's rules, seed and openings.
pub fn assess(
    tournament: &Tournament,
    ladder: &[Reference],
    machine: &Machine,
    fetch: impl Fn(&str) -> Result<Vec<u8>, RunError> + Sync,
) -> Result<Vec<Assessment>, RunError> {
    let rung = |&name: &Reference| Entrant {
        name: name.to_string(),
        origin: name.to_string(),
        bot: Bot::Reference { name },
    };
    let (count, settings) = (tournament.entrants.len(), &tournament.settings);
    let entrants: Vec<Entrant> =
        tournament.entrants.iter().cloned().chain(ladder.iter().map(rung)).collect();
    let (arena, rungs) = (Arena::load(settings, &entrants, machine, fetch)?, count..entrants.len());
    let pairs = (0..count).flat_map(|bot| rungs.clone().map(move |rung| [bot, rung])).collect();
    let schedule = Schedule::of_pairs(
        entrants.into_iter().map(|one| one.name).collect(),
        pairs,
        settings,
        tournament.first_game_id,
    );

    let (mut matches, mut audits) = (Matches::default(), vec![None; count]);
    let play = |ids: Range<u64>, finish: &dyn Fn(GameRecord)| {
        let mut bots = Match::new(&arena);
        let mut firsts = HashMap::new();
        for id in ids {
            let first = firsts.get(&tournament.first_alike(id));
            let record = match first
                .and_then(|first| repeats::copy(arena.game, first, schedule.fixture(id)))
            {
                Some(copy) => copy,
                None => bots.play(schedule.fixture(id), tournament.opening(id))?,
            };
            if tournament.later_alike(id).next().is_some() {
                firsts.insert(id, record.clone());
            }
            finish(record);
        }
        Ok(())
    };
    pool::for_each_run(machine, schedule.matches().into_iter(), play, |records| {
        records.iter().for_each(|record| matches.add(record));
        Ok(())
    })?;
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
        rungs.clone().map(|rung| matches.0.get(&(bot, rung)).copied().unwrap_or_default()).collect()
    };
    Ok(audits
        .into_iter()
        .enumerate()
        .map(|(bot, audit)| Assessment { own_awale_is_right: audit, ladder: results(bot) })
        .collect())
}
