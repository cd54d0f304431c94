//! Spreads tasks other than scheduled games over threads, and hands their results to the calling thread in batches.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;

use crate::{Machine, RunError};

/// Results are collected in batches, at most this far apart.
const BATCH_TIME: Duration = Duration::from_millis(25);
/// Players pause when this many results are waiting, so a slow disk cannot fill the memory.
const BACKLOG: usize = 2048;

/// After the first error, or an interrupt, no task starts, and those that finished are collected.
pub(crate) fn for_each<Task, Done: Send>(
    machine: &Machine,
    tasks: impl Iterator<Item = Task> + Send,
    work: impl Fn(Task) -> Result<Done, RunError> + Sync,
    collect: impl FnMut(Vec<Done>) -> Result<(), RunError>,
) -> Result<(), RunError> {
    for_each_with_several(machine, tasks, |task, finish| work(task).map(finish), collect)
}

/// For tasks with several results. Each is collected without waiting for the rest.
pub(crate) fn for_each_with_several<Task, Done: Send>(
    machine: &Machine,
    tasks: impl Iterator<Item = Task> + Send,
    work: impl Fn(Task, &dyn Fn(Done)) -> Result<(), RunError> + Sync,
    mut collect: impl FnMut(Vec<Done>) -> Result<(), RunError>,
) -> Result<(), RunError> {
    let threads = tasks.size_hint().1.unwrap_or(usize::MAX).min(machine.jobs);
    let tasks = Mutex::new(tasks);
    let next_task = || tasks.lock().next();
    let (sender, receiver) = mpsc::sync_channel(BACKLOG);
    let collector = thread::current();

    let mut first_error = None;
    let mut fail = |error: RunError| {
        machine.interrupt.raise();
        if matches!(first_error, None | Some(RunError::Interrupted)) {
            first_error = Some(error);
        }
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            let (sender, work, next_task, collector) =
                (sender.clone(), &work, &next_task, &collector);
            let spawned = thread::Builder::new().spawn_scoped(scope, move || {
                let _member = machine.priority.join();

                // The receiver outlives these threads.
                let send = |result| drop(sender.send(result));
                while let Some(task) = next_task() {
                    let stop = machine.interrupt.is_raised();
                    let result = if stop {
                        Err(RunError::Interrupted)
                    } else {
                        work(task, &|done| send(Ok(done)))
                    };
                    if let Err(error) = result {
                        send(Err(error));
                        break;
                    }
                }
                collector.unpark();
            });
            if let Err(error) = spawned {
                fail(RunError::Thread(error));
            }
        }
        drop(sender);
        while let Ok(first) = receiver.recv() {
            thread::park_timeout(BATCH_TIME);
            let results = [first].into_iter().chain(receiver.try_iter().take(BACKLOG));
            let batch = results.filter_map(|result| result.map_err(&mut fail).ok()).collect();
            collect(batch).unwrap_or_else(&mut fail);
        }
    });
    first_error.map_or(Ok(()), Err)
}
