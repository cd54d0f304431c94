//! Asks each bot for its move on the same positions.

use std::collections::HashMap;
use std::time::Duration;

use tournoi_core::referee::Referee;
use tournoi_core::survey::{self, Answers};
use tournoi_core::{Entrant, Limits, Settings};

use crate::{Arena, Machine, RunError, pool};

/// The same for every bot, so that a copy of a bot that draws at random draws alike.
const SEED: u64 = 1;
/// One move may take this share of the budget, so that an endless loop does not take it all.
const MOVES_AT_LEAST: u32 = 4;
const MOST_FORFEITS: usize = 10;
/// Bots are loaded this many at a time, which bounds the memory.
const LOADED_AT_ONCE: usize = 64;

/// One list for each entrant. Each has `budget` on its own clock, so the lists repeat exactly.
pub fn ask(
    settings: &Settings,
    entrants: &[Entrant],
    budget: Duration,
    machine: &Machine,
    fetch: impl Fn(&str) -> Result<Vec<u8>, RunError> + Sync,
) -> Result<Vec<Answers>, RunError> {
    let limits = Limits {
        memory_bytes: settings.limits.memory_bytes,
        ..Limits::new(settings.limits.move_time.min(budget / MOVES_AT_LEAST), None, true)
    };
    let settings = Settings { limits, ..settings.clone() };
    let mut positions = None;
    let mut all = Vec::new();
    for some in entrants.chunks(LOADED_AT_ONCE) {
        let arena = Arena::load(&settings, some, machine, &fetch)?;
        let positions = match &mut positions {
            Some(known) => known,
            none => none.insert(survey::positions(arena.game)?),
        };
        let mut answers = vec![Answers::new(); some.len()];
        let work = |bot| Ok((bot, ask_one(&arena, bot, positions, budget)?));
        pool::for_each(machine, 0..some.len(), work, |found| {
            found.into_iter().for_each(|(bot, own)| answers[bot] = own);
            Ok(())
        })?;
        all.extend(answers);
    }
    Ok(all)
}

fn ask_one(
    arena: &Arena,
    bot: usize,
    positions: &[Vec<i32>],
    budget: Duration,
) -> Result<Answers, RunError> {
    let mut answers = Answers::new();
    let mut spent = Duration::ZERO;
    // One for each seat, kept until it forfeits, since starting is not on the bot's clock.
    let mut players = HashMap::new();
    for moves in positions {
        let forfeits = answers.iter().filter(|answer| answer.is_none()).count();
        if spent >= budget || forfeits == MOST_FORFEITS {
            break;
        }
        let referee = Referee::new(arena.game.start(0)?, moves)?;
        let seat = referee.position().to_move()?;
        let mut player = players.remove(&seat).unwrap_or_else(|| arena.player(bot, SEED));
        if referee.seat(seat, &mut *player)?.is_some() {
            break;
        }
        let answer = referee.ask(&mut *player)?.ok();
        spent += Duration::from_nanos(player.usage().time_ns);
        players.extend(answer.map(|_| (seat, player)));
        answers.push(answer);
    }
    Ok(answers)
}
