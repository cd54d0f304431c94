//! What `check` says about a Python bot, beyond its games.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use tournoi_base::Message;
use tournoi_core::check::Facts;
use tournoi_host::{Error, Interrupt};

use crate::{Arena, RunError, audit};

/// As the runtime gives it.
#[derive(Deserialize)]
struct Description {
    #[serde(flatten)]
    facts: Facts,
    /// Older runtimes do not say.
    awale_folder: Option<String>,
}

/// `None` unless the entrant is a Python bot. It has limits of its own, and cannot be interrupted.
pub fn facts(arena: &Arena, entrant: usize) -> Result<Option<Facts>, RunError> {
    let (Some((program, mut setup)), Some(bundle)) =
        (arena.program(entrant, 0), arena.bundle(entrant))
    else {
        return Ok(None);
    };
    setup.interrupt = Interrupt::default();
    // Start-up's least budget, however long a move may take.
    setup.limits.move_time = Duration::ZERO;
    let answer = match program.serve(&json!({"do": "describe"}), &setup) {
        Ok(answer) => answer.and_then(|answer| serde_json::from_value(answer).ok()),
        Err(Error::Bot(_)) => None,
        Err(Error::Host(error)) => return Err(error.into()),
    };
    let Some(Description { mut facts, awale_folder }) = answer else { return Ok(None) };
    facts.own_awale &= arena.game.name() == "awale";
    if facts.own_awale {
        match audit::run(arena.game, program, setup, bundle, awale_folder.as_deref())? {
            Ok(verdicts) => {
                let wrong: Vec<Message> = verdicts
                    .iter()
                    .filter_map(|one| Some(one.difference.as_ref()?.message()))
                    .collect();
                facts.awale_difference = (!wrong.is_empty()).then(|| Message::join(wrong, "\n"));
                facts.awale_functions = verdicts;
            }
            Err(why) => facts.awale_difference = Some(why),
        }
    }
    Ok(Some(facts))
}
