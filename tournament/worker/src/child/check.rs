//! Tries one hand-in, as `tournoi check` would.

use std::thread;
use std::time::{Duration, Instant};

use tournoi_core::{Bot, Entrant, Settings};
use tournoi_runner::check::{check, usual_trials};
use tournoi_runner::{Machine, RunError, python};

use super::Parent;
use crate::protocol::News;

/// Two, so that one endless move leaves time for the other trials.
const TRIALS_AT_ONCE: usize = 2;

pub(super) fn run(
    parent: &Parent,
    settings: &Settings,
    entrant: Entrant,
    budget: Duration,
    machine: Machine,
) -> Result<(), RunError> {
    let machine = Machine { jobs: TRIALS_AT_ONCE, ..machine };
    let mut arena = parent.arena(settings, &entrant, &machine)?;
    // One start runs to its end, however long, so that acceptance never depends on the server's load.
    let began = Instant::now();
    if let Some(failure) = arena.start_failure(0)?.filter(|_| began.elapsed() > budget / 20) {
        arena = parent.arena(
            settings,
            &Entrant { bot: Bot::Refused { failure: Box::new(failure) }, ..entrant },
            &machine,
        )?;
    }
    let budget = budget.saturating_sub(began.elapsed()).max(budget / 4);
    let trials = usual_trials(settings.rules()?, settings.seed)?;
    let (report, python) = thread::scope(|scope| {
        let facts = scope.spawn(|| {
            let _member = machine.priority.join();
            python::facts(&arena, 0).ok().flatten()
        });
        (check(&arena, &trials, budget), facts.join().ok().flatten())
    });
    parent.tell(News::Checked { trials, report: report?, python });
    Ok(())
}
