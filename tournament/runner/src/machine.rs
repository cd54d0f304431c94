use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use tournoi_core::Limits;
use tournoi_host::compiler::Caps;
use tournoi_host::{Cache, Interrupt, Options, PythonRuntime, Sandbox};

use crate::{Priority, RunError};

/// How this computer plays. Games do not depend on it.
#[derive(Clone)]
pub struct Machine {
    pub jobs: usize,
    pub cache: Cache,
    pub interrupt: Interrupt,
    pub priority: Priority,
    /// Without it, each arena has an engine and an instance pool of its own.
    pub warm: Option<Arc<Warm>>,
}

/// Engines and Python runtimes that many short jobs share, since each is slow to load.
#[derive(Default)]
pub struct Warm {
    sandboxes: Mutex<HashMap<(bool, u64, u64), Arc<Sandbox>>>,
    runtimes: Mutex<HashMap<(bool, String), PythonRuntime>>,
}

impl Machine {
    /// With all cores.
    pub fn new(cache: Cache) -> Self {
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            jobs,
            cache,
            interrupt: Interrupt::default(),
            priority: Priority::default(),
            warm: None,
        }
    }

    pub fn sandbox(&self, limits: Limits) -> Result<Arc<Sandbox>, RunError> {
        // Two seats, and a second try to see where a Python bot timed out.
        const INSTANCES_A_GAME: u32 = 3;
        let Limits { fuel, compile_seconds, compile_memory_bytes, .. } = limits;
        match &self.warm {
            Some(warm) => {
                shared(&warm.sandboxes, (fuel, compile_seconds, compile_memory_bytes), || {
                    self.new_sandbox(limits, None)
                })
            }
            None => self.new_sandbox(limits, Some(INSTANCES_A_GAME * self.jobs as u32)),
        }
    }

    pub(crate) fn new_sandbox(
        &self,
        limits: Limits,
        instances: Option<u32>,
    ) -> Result<Arc<Sandbox>, RunError> {
        let compiler_caps =
            Caps { cpu_seconds: limits.compile_seconds, memory_bytes: limits.compile_memory_bytes };
        let options =
            Options { fuel: limits.fuel, instances, cache: self.cache.clone(), compiler_caps };
        Ok(Arc::new(Sandbox::new(options)?))
    }

    pub(crate) fn python(
        &self,
        limits: Limits,
        digest: &str,
        load: impl FnOnce() -> Result<PythonRuntime, RunError>,
    ) -> Result<PythonRuntime, RunError> {
        match &self.warm {
            Some(warm) => shared(&warm.runtimes, (limits.fuel, digest.to_owned()), load),
            None => load(),
        }
    }
}

/// Those who come while it is being made wait for it.
fn shared<K: Eq + Hash, V: Clone>(
    made: &Mutex<HashMap<K, V>>,
    key: K,
    make: impl FnOnce() -> Result<V, RunError>,
) -> Result<V, RunError> {
    Ok(match made.lock().unwrap_or_else(PoisonError::into_inner).entry(key) {
        Entry::Occupied(entry) => entry.get().clone(),
        Entry::Vacant(entry) => entry.insert(make()?).clone(),
    })
}
