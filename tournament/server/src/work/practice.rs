//! Plays one practice game.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use tournoi_core::{Entrant, Fixture, GameContext, MAX_SEED, Settings};
use tournoi_runner::queue::Batch;
use tournoi_runner::{Machine, RunError};
use tournoi_store::contests::{Group, PracticeEnding, PracticePlan, Submission};
use tournoi_worker::Shipment;
use tournoi_worker::protocol::{Job, News};

use super::{Attempt, entrant, unless_erased};
use crate::Quotas;
use crate::app::App;

/// The group's bot is entrant 0.
pub(crate) struct PracticeGame {
    pub(crate) settings: Settings,
    pub(crate) entrants: [Entrant; 2],
    pub(crate) fixture: Fixture,
}

impl PracticeGame {
    pub(crate) fn new(group: &Group, submission: &Submission, plan: &PracticePlan) -> Self {
        let seed = plan.settings.seed;
        let players = if plan.seat == 1 { vec![0, 1] } else { vec![1, 0] };
        Self {
            settings: plan.settings.clone(),
            entrants: [entrant(&group.name, Some(submission)), Entrant::reference(plan.opponent)],
            fixture: match plan.settings.plugin {
                Some(_) => Fixture::friendly(0, players, seed),
                // Stored games were played with these.
                None => Fixture {
                    id: 0,
                    number: 0,
                    players,
                    seeds: vec![seed, (seed + 1) & MAX_SEED],
                    game_seed: seed,
                },
            },
        }
    }

    pub(crate) fn context(&self) -> GameContext<'_> {
        GameContext::friendly(&self.settings, &self.entrants)
    }
}

pub(super) fn run(
    app: &Arc<App>,
    id: u64,
    machine: &Machine,
    attempt: Attempt,
) -> Result<(), RunError> {
    let db = app.reader()?;
    let practice = unless_erased(db.practice(id)?)?;
    let group = unless_erased(db.group(practice.group)?)?;
    let PracticeGame { settings, entrants, fixture } = PracticeGame::new(
        &group,
        &unless_erased(db.submission(practice.submission)?)?,
        &practice.plan,
    );
    let job = Job::Play(Shipment::new(&settings, &entrants, Batch::of_one_game(fixture)));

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
        Err(error) if attempt.is_last_after(&error) => PracticeEnding::Failed(error.message()),
        other => return Err(other.err().unwrap_or_else(News::misplaced)),
    };
    app.writer.finish_practice(id, &ending)?;
    app.changed(group.contest);
    Ok(())
}
