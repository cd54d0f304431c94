use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use tournoi_core::{Bot, Limits};
use tournoi_host::compiler::Caps;
use tournoi_host::{Cache, Interrupt, Options, PythonRuntime, Sandbox, Supplier};
use tournoi_intake::GameModules;

use crate::loader::Contestant;
use crate::{Priority, RunError};

/// How this computer plays. Games do not depend on it.
#[derive(Clone)]
pub struct Machine {
    pub jobs: usize,
    pub cache: Cache,
    /// In a confined process, it stands in for the cache and the compiler.
    pub supplier: Option<Supplier>,
    pub interrupt: Interrupt,
    pub priority: Priority,
    /// Without it, each arena has an engine and an instance pool of its own.
    pub warm: Option<Arc<Warm>>,
}

/// Engines, Python runtimes and bots that many short jobs share, since each is slow to load.
#[derive(Default)]
pub struct Warm {
    sandboxes: Mutex<HashMap<(bool, u64, u64), Arc<Sandbox>>>,
    runtimes: Mutex<HashMap<(bool, String), PythonRuntime>>,
    /// The most recently used is last.
    contestants: Mutex<Vec<(ContestantKey, Contestant)>>,
}

/// One for each seat, and one to spare.
pub(crate) fn instances_a_game(seats: u8) -> u32 {
    u32::from(seats) + 1
}

/// All that a loaded bot depends on.
type ContestantKey = (Bot, Limits, Option<Arc<GameModules>>);

/// Enough for one game at a time, or for one check.
const WARM_INSTANCES: u32 = 8;
/// A whole contest, since a round robin would otherwise load each bot again for each match.
const WARM_CONTESTANTS: usize = 512;

impl Machine {
    /// With all cores.
    pub fn new(cache: Cache) -> Self {
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            jobs,
            cache,
            supplier: None,
            interrupt: Interrupt::default(),
            priority: Priority::default(),
            warm: None,
        }
    }

    pub fn sandbox(&self, limits: Limits, seats: u8) -> Result<Arc<Sandbox>, RunError> {
        let Limits { fuel, compile_seconds, compile_memory_bytes, .. } = limits;
        match &self.warm {
            Some(warm) => {
                shared(&warm.sandboxes, (fuel, compile_seconds, compile_memory_bytes), || {
                    self.new_sandbox(limits, Some(WARM_INSTANCES))
                })
            }
            None => self.new_sandbox(limits, Some(instances_a_game(seats) * self.jobs as u32)),
        }
    }

    pub(crate) fn new_sandbox(
        &self,
        limits: Limits,
        instances: Option<u32>,
    ) -> Result<Arc<Sandbox>, RunError> {
        let compiler_caps =
            Caps { cpu_seconds: limits.compile_seconds, memory_bytes: limits.compile_memory_bytes };
        let options = Options {
            fuel: limits.fuel,
            instances,
            cache: self.cache.clone(),
            supplier: self.supplier.clone(),
            compiler_caps,
        };
        Ok(Arc::new(Sandbox::new(options)?))
    }

    pub(crate) fn contestant(
        &self,
        key: ContestantKey,
        load: impl FnOnce() -> Result<Contestant, RunError>,
    ) -> Result<Contestant, RunError> {
        let Some(warm) = &self.warm else { return load() };
        let all = || warm.contestants.lock();
        let known = all().extract_if(.., |known| known.0 == key).next();
        let contestant = known.map_or_else(load, |known| Ok(known.1))?;
        let mut all = all();
        if all.len() >= WARM_CONTESTANTS {
            all.remove(0);
        }
        all.push((key, contestant.clone()));
        Ok(contestant)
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
    Ok(match made.lock().entry(key) {
        Entry::Occupied(entry) => entry.get().clone(),
        Entry::Vacant(entry) => entry.insert(make()?).clone(),
    })
}
