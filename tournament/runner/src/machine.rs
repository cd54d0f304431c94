use tournoi_core::Limits;
use tournoi_host::compiler::Caps;
use tournoi_host::{Cache, Interrupt, Options, Sandbox};

use crate::RunError;

/// How this computer plays. Games do not depend on it.
#[derive(Clone)]
pub struct Machine {
    pub jobs: usize,
    pub cache: Cache,
    pub interrupt: Interrupt,
}

impl Machine {
    /// With all cores.
    pub fn new(cache: Cache) -> Self {
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        Self { jobs, cache, interrupt: Interrupt::default() }
    }

    pub fn sandbox(&self, limits: Limits) -> Result<Sandbox, RunError> {
        // Two seats, and a second try to see where a Python bot timed out.
        const INSTANCES_A_GAME: u32 = 3;
        Ok(Sandbox::new(Options {
            fuel: limits.fuel,
            instances: INSTANCES_A_GAME * self.jobs as u32,
            cache: self.cache.clone(),
            compiler_caps: Caps {
                cpu_seconds: limits.compile_seconds,
                memory_bytes: limits.compile_memory_bytes,
            },
        })?)
    }
}
