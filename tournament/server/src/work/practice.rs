//! Plays one practice game.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use tournoi_core::{Bot, Entrant, Fixture, MAX_SEED, Tournament};
use tournoi_host::ENGINE;
use tournoi_runner::{Machine, RunError};
use tournoi_store::contests::{Group, PracticeEnding, PracticePlan, Submission};
use tournoi_worker::Batch;
use tournoi_worker::protocol::{Job, News};

use super::{Attempt, entrant, still};
use crate::Quotas;
use crate::app::App;

/// The game as a tournament of its own, which is how games are played and shown.
pub(crate) fn as_tournament(
    group: &Group,
    submission: &Submission,
    plan: &PracticePlan,
) -> (Tournament, Fixture) {
    let name = plan.opponent.to_string();
    let opponent =
        Entrant { origin: name.clone(), name, bot: Bot::Reference { name: plan.opponent } };
    let (entrants, seed) =
        (vec![entrant(&group.name, Some(submission)), opponent], plan.settings.seed);
    let players = if plan.seat == 1 { vec![0, 1] } else { vec![1, 0] };
    (
        Tournament {
            id: 0,
            settings: plan.settings.clone(),
            engine: ENGINE.to_owned(),
            entrants,
            first_game_id: 0,
        },
        match plan.settings.plugin {
            Some(_) => Fixture::friendly(0, players, seed),
            // Stored games were played with these.
            None => Fixture {
                id: 0,
                players,
                seeds: vec![seed, (seed + 1) & MAX_SEED],
                game_seed: seed,
            },
        },
    )
}

pub(super) fn run(
    app: &Arc<App>,
    id: u64,
    machine: &Machine,
    attempt: Attempt,
) -> Result<(), RunError> {
    let db = app.reader()?;
    let practice = still(db.practice(id)?)?;
    let group = still(db.group(practice.group)?)?;
    let (tournament, fixture) =
        as_tournament(&group, &still(db.submission(practice.submission)?)?, &practice.plan);
    let job = Job::Play(Batch::of_one_game(&tournament, fixture));

    let (finished, wait) = mpsc::channel::<()>();
    let played = thread::scope(|scope| {
        scope.spawn(move || {
            if wait.recv_timeout(Duration::from_secs(60 * Quotas::PRACTICE_MINUTES))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                machine.interrupt.raise();
            }
        });
        let _finished = finished;
        app.work.crew.ask(&job, machine, &|digest| app.file(digest))
    });
    let ending = match played {
        Err(RunError::Interrupted) if !app.stopping.is_cancelled() => PracticeEnding::TooLong,
        Ok(News::Game(record)) if record.played.is_well_formed() => {
            PracticeEnding::Played(record.played)
        }
        Err(error) if attempt.is_last_after(&error) => PracticeEnding::Failed(error.to_string()),
        other => return Err(other.err().unwrap_or_else(News::misplaced)),
    };
    app.writer.finish_practice(id, &ending)?;
    app.changed(group.contest);
    Ok(())
}
