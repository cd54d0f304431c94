//! The one check, for the `check` command and the server. It tries the arena's first entrant.

mod trial;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tournoi_core::check::{Checked, Outcome, Progress, Trial, Tried, Until};
use tournoi_core::pace::{GameLength, Pace, Timings};
use tournoi_host::FunctionTime;

use crate::{Arena, RunError, pool, profile, python};

/// Two games, and beside them the positions. An endless move then holds up only one of them.
pub const TRIALS_AT_ONCE: usize = 4;
const START_POLL: Duration = Duration::from_millis(100);
const PROGRESS_INTERVAL: Duration = Duration::from_secs(1);

/// What the trials' threads share.
struct Checking<'a> {
    arena: &'a Arena,
    length: GameLength,
    /// Apart, since the positions are late ones, which are quicker to search than most.
    in_games: Mutex<Timings>,
    in_positions: Mutex<Timings>,
    tried: Mutex<Vec<Tried>>,
    function_times: Mutex<Vec<FunctionTime>>,
}

/// Stopping raises the arena's interrupt, and raising that from outside ends the check early too.
pub fn check(
    arena: &Arena,
    trials: Vec<Trial>,
    until: Until,
    on_progress: impl Fn(Progress) + Send,
) -> Result<Checked, RunError> {
    let began = Instant::now();
    let run = &Checking {
        arena,
        length: GameLength::of(arena.game)?,
        in_games: Mutex::default(),
        in_positions: Mutex::default(),
        function_times: Mutex::default(),
        tried: Mutex::new(trials.iter().map(|_| Tried::default()).collect()),
    };
    let (finished, wait) = mpsc::channel::<()>();
    let time_left = move || match until {
        Until::Budget { budget, for_a_start } => {
            let Progress { has_started, forfeits, .. } = run.progress();
            let grace = if has_started || forfeits > 0 { Duration::ZERO } else { for_a_start };
            let past_budget = grace.saturating_sub(began.elapsed()).min(START_POLL);
            budget.saturating_sub(began.elapsed()).max(past_budget)
        }
        Until::FirstForfeit => Duration::MAX,
    };
    let mut python = thread::scope(|scope| {
        scope.spawn(move || {
            while wait.recv_timeout(time_left().min(PROGRESS_INTERVAL))
                == Err(RecvTimeoutError::Timeout)
            {
                if time_left().is_zero() {
                    return arena.machine().interrupt.raise();
                }
                on_progress(run.progress());
            }
        });
        let facts = scope.spawn(|| {
            let _member = arena.machine().priority.join();
            python::facts(arena, 0)
        });
        let played = run.play(&trials, until);
        drop(finished);
        played?;
        facts.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })?;

    let progress = run.progress();
    let tried = std::mem::take(&mut *run.tried.lock());
    if let Some(facts) = python.as_mut().filter(|_| !progress.has_started) {
        facts.slow_start = tried.iter().find_map(|one| match &one.outcome {
            Outcome::CutOff(cut) => cut.advice.clone(),
            _ => None,
        });
    }
    let peaks = [&run.in_games, &run.in_positions].map(|seen| seen.lock().peak_memory_bytes);
    Ok(Checked {
        profile: profile::shares(run.function_times.lock().drain(..)),
        peak_memory_bytes: peaks[0].max(peaks[1]),
        trials,
        tried,
        progress,
        python,
    })
}

impl Checking<'_> {
    fn play(&self, trials: &[Trial], until: Until) -> Result<(), RunError> {
        let first_game = trials.iter().position(Trial::is_game).unwrap_or(0);
        let mut order: Vec<usize> = (0..trials.len()).collect();
        // Games say the most, so two of them begin at once.
        order.sort_by_key(|index| !(first_game..first_game + 2).contains(index));
        let machine = self.arena.machine();
        let attempt = |index: usize| {
            let timings = if trials[index].is_game() { &self.in_games } else { &self.in_positions };
            let (tried, times) = trial::run(&trials[index], self.arena, timings)?;
            self.function_times.lock().extend(times);
            if matches!((until, &tried.outcome), (Until::FirstForfeit, Outcome::Forfeited(..))) {
                machine.interrupt.raise();
            }
            self.tried.lock()[index] = tried;
            Ok(())
        };
        match pool::for_each(machine, order.into_iter(), attempt, |_| Ok(())) {
            Err(RunError::Interrupted) => Ok(()),
            other => other,
        }
    }

    fn progress(&self) -> Progress {
        let (mut seen, positions) =
            (self.in_games.lock().clone(), self.in_positions.lock().clone());
        let moves = seen.finished.moves + positions.finished.moves;
        if seen.finished.moves == 0 && seen.cut_off.is_empty() {
            seen.finished = positions.finished;
        }
        seen.slowest_move = seen.slowest_move.max(positions.slowest_move);
        seen.cut_off.extend(positions.cut_off);
        let tried = self.tried.lock();
        let count =
            |wanted: fn(&Outcome) -> bool| tried.iter().filter(|one| wanted(&one.outcome)).count();
        let forfeits = count(|outcome| matches!(outcome, Outcome::Forfeited(..)));
        Progress {
            trials: tried.len(),
            trials_ended: forfeits + count(|outcome| matches!(outcome, Outcome::Passed(_))),
            forfeits,
            has_started: seen.has_started || positions.has_started,
            moves,
            slowest_move: seen.slowest_move,
            pace: Pace::new(&self.arena.entrants[0].bot, &seen, self.length, self.arena.limits()),
        }
    }
}
