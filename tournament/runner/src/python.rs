//! What `check` says about a Python bot, beyond its games.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tournoi_host::{Error, Interrupt};
use utoipa::ToSchema;

use crate::audit::{self, FunctionVerdict};
use crate::{Arena, RunError};

#[derive(Clone, Default, Deserialize, Serialize, ToSchema)]
pub struct Facts {
    /// The type of `jeu`.
    pub board: String,
    pub own_awale: bool,
    /// Where each wrong function of its own `awale.py` first disagrees with the referee, or why
    /// that file could not be judged.
    #[serde(default)]
    pub awale_difference: Option<String>,
    /// A verdict for each function of its own `awale.py`.
    #[serde(default)]
    pub awale_functions: Vec<FunctionVerdict>,
    /// Modules that it imports and the arena does not have. Importing them is no error.
    #[serde(default)]
    pub absent_modules: Vec<String>,
    /// If it was still being imported when its check ended: the line that was running.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow_start: Option<String>,
}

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
                let wrong: Vec<String> = verdicts
                    .iter()
                    .filter_map(|one| Some(one.difference.as_ref()?.to_string()))
                    .collect();
                facts.awale_difference = (!wrong.is_empty()).then(|| wrong.join("\n"));
                facts.awale_functions = verdicts;
            }
            Err(why) => facts.awale_difference = Some(why),
        }
    }
    Ok(Some(facts))
}
