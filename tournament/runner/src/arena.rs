use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use tournoi_core::referee::Referee;
use tournoi_core::{
    Bot, Entrant, Failure, Fixture, Game, GameRecord, Limits, Player, Reference, Settings,
    Unplayed, registry,
};
use tournoi_host::compiler::Caps;
use tournoi_host::{Cache, Error, Instance, Interrupt, Options, Program, Sandbox, Setup, digest};

use crate::sandboxed::{Refused, Sandboxed, failure};
use crate::{RunError, pool};

/// Compiling one bot uses several threads and may use gigabytes.
const MAX_COMPILERS: usize = 4;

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
        Ok(Sandbox::new(Options {
            fuel: limits.fuel,
            instances: 2 * self.jobs as u32,
            cache: self.cache.clone(),
            compiler_caps: Caps {
                cpu_seconds: limits.compile_seconds,
                memory_bytes: limits.compile_memory_bytes,
            },
        })?)
    }
}

/// A game, its limits, and entrants that are ready to play it.
pub struct Arena {
    pub(crate) game: &'static dyn Game,
    pub(crate) machine: Machine,
    game_name: Arc<str>,
    limits: Limits,
    contestants: Vec<Contestant>,
}

enum Contestant {
    Reference(Reference),
    Sandboxed { program: Program, fuel_per_second: u64 },
    Refused(Failure),
}

impl Arena {
    /// Compiles the entrants. `fetch` gives a file by its digest.
    pub fn load(
        settings: &Settings,
        entrants: &[Entrant],
        machine: &Machine,
        fetch: impl Fn(&str) -> Result<Vec<u8>, RunError> + Sync,
    ) -> Result<Self, RunError> {
        let game = registry::find(&settings.game)?;
        let programs = compile(entrants, settings.limits, machine, &fetch)?;
        let contestant = |entrant: &Entrant| match &entrant.bot {
            Bot::Reference { name } => Contestant::Reference(*name),
            Bot::Refused { failure } => Contestant::Refused(*failure.clone()),
            &Bot::Wasm { ref digest, fuel_per_second } => match programs[digest.as_str()].clone() {
                Ok(program) => Contestant::Sandboxed { program, fuel_per_second },
                Err(failure) => Contestant::Refused(failure),
            },
        };
        Ok(Self {
            game,
            machine: machine.clone(),
            game_name: game.name().into(),
            limits: settings.limits,
            contestants: entrants.iter().map(contestant).collect(),
        })
    }

    /// Why this entrant will forfeit every game, if that is known already.
    pub fn refusal(&self, entrant: usize) -> Option<&Failure> {
        match &self.contestants[entrant] {
            Contestant::Refused(failure) => Some(failure),
            _ => None,
        }
    }

    pub(crate) fn play(&self, fixture: Fixture) -> Result<GameRecord, Unplayed> {
        let seats = fixture.players.iter().zip(&fixture.seeds);
        let mut players: Vec<_> =
            seats.map(|(&entrant, &seed)| self.player(entrant, seed)).collect();
        let mut players: Vec<&mut dyn Player> =
            players.iter_mut().map(|player| &mut **player as _).collect();
        let played = Referee::new(self.game.start(fixture.game_seed)?, &[])?.play(&mut players)?;
        Ok(GameRecord { fixture, played })
    }

    /// A fresh player, for one game.
    pub(crate) fn player(&self, entrant: usize, seed: u64) -> Box<dyn Player + '_> {
        match &self.contestants[entrant] {
            Contestant::Reference(reference) => Box::new(reference.player(seed)),
            Contestant::Refused(failure) => Box::new(Refused(failure)),
            Contestant::Sandboxed { program, fuel_per_second } => {
                let Limits { move_time, real_time, fuel, memory_bytes, .. } = self.limits;
                let fuel_per_second = fuel.then_some(*fuel_per_second);
                let setup = Setup {
                    game: self.game_name.clone(),
                    seed,
                    limits: tournoi_host::Limits {
                        move_time,
                        real_time,
                        fuel_per_second,
                        memory_bytes,
                    },
                    interrupt: self.machine.interrupt.clone(),
                };
                Box::new(Sandboxed(Instance::new(program, &setup)))
            }
        }
    }
}

/// Each distinct file's program, or the reason that it has none.
fn compile<'a>(
    entrants: &'a [Entrant],
    limits: Limits,
    machine: &Machine,
    fetch: &(impl Fn(&str) -> Result<Vec<u8>, RunError> + Sync),
) -> Result<HashMap<&'a str, Result<Program, Failure>>, RunError> {
    let owners: BTreeMap<&str, &str> = (entrants.iter())
        .filter_map(|entrant| match &entrant.bot {
            Bot::Wasm { digest, .. } => Some((digest.as_str(), entrant.name.as_str())),
            _ => None,
        })
        .collect();
    let sandbox = machine.sandbox(limits)?;
    let load = |(wanted, owner): (&'a str, &str)| {
        let wasm = fetch(wanted)?;
        if digest(&wasm) != wanted {
            return Err(RunError::Damaged(owner.to_owned()));
        }
        match sandbox.load(&wasm) {
            Ok(program) => Ok((wanted, Ok(program))),
            Err(Error::Bot(fault)) => Ok((wanted, Err(failure(*fault)))),
            Err(Error::Host(error)) => Err(error.into()),
        }
    };
    let mut programs = HashMap::new();
    let compilers = Machine { jobs: machine.jobs.min(MAX_COMPILERS), ..machine.clone() };
    pool::for_each(&compilers, owners.into_iter(), load, |loaded| {
        programs.extend(loaded);
        Ok(())
    })?;
    Ok(programs)
}
