//! Lets some games give way to other work. No verdict depends on it.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use rustix::process::Pid;

/// The niceness of a set of threads, from 0 to 19. Only Linux gives each thread its own.
#[derive(Clone, Default)]
pub struct Priority(Arc<Mutex<Threads>>);

#[derive(Default)]
struct Threads {
    niceness: i32,
    ids: Vec<Pid>,
}

/// Keeps a thread in the set until it is dropped.
pub struct Membership(Priority, Option<Pid>);

impl Priority {
    pub const LOWEST: i32 = 19;

    pub fn new(niceness: i32) -> Self {
        Self(Arc::new(Mutex::new(Threads { niceness, ids: Vec::new() })))
    }

    pub fn niceness(&self) -> i32 {
        self.threads().niceness
    }

    /// For the set's threads, present and future.
    pub fn lower_to(&self, niceness: i32) {
        let mut threads = self.threads();
        threads.niceness = niceness;
        threads.ids.iter().for_each(|&id| renice(id, niceness));
    }

    /// Adds the calling thread. It cannot get its old priority back.
    pub fn join(&self) -> Membership {
        #[cfg(target_os = "linux")]
        let id = Some(rustix::thread::gettid());
        #[cfg(not(target_os = "linux"))]
        let id = None;
        let mut threads = self.threads();
        threads.ids.extend(id);
        if let Some(id) = id.filter(|_| threads.niceness > 0) {
            renice(id, threads.niceness);
        }
        Membership(self.clone(), id)
    }

    fn threads(&self) -> MutexGuard<'_, Threads> {
        self.0.lock()
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.0.threads().ids.retain(|&id| Some(id) != self.1);
    }
}

fn renice(id: Pid, niceness: i32) {
    // It fails only if the thread is already nicer.
    let _ = rustix::process::setpriority_process(Some(id), niceness);
}
