//! Turns stored bots into programs.

use std::collections::HashMap;
use std::sync::Arc;

use tournoi_base::{Message, digest, message};
use tournoi_core::{Bot, Entrant, Failure, Limits, Reference};
use tournoi_host::{Error, HostError, Program, Setup, Sources};
use tournoi_intake::{Bundle, GameModules};

use crate::sandboxed::cannot_start;
use crate::{Machine, RunError, pool};

/// Compiling one bot uses several threads and may use gigabytes.
const MAX_COMPILERS: usize = 4;

#[derive(Clone)]
pub(crate) enum Contestant {
    Reference(Reference),
    Sandboxed {
        program: Program,
        limits: tournoi_host::Limits,
        /// A Python bot's files.
        bundle: Option<Arc<Bundle>>,
    },
    Refused(Failure),
}

#[derive(Clone)]
pub(crate) struct Loader {
    pub(crate) seats: u8,
    pub(crate) game: Arc<str>,
    /// What Python bots may import of a teacher's game.
    pub(crate) modules: Option<Arc<GameModules>>,
    pub(crate) limits: Limits,
    pub(crate) machine: Machine,
}

impl Loader {
    /// The limits of a compiled bot.
    fn compiled_limits(&self, fuel_per_second: u64) -> tournoi_host::Limits {
        let Limits { move_time, game_time, real_time, fuel, memory_bytes, .. } = self.limits;
        tournoi_host::Limits {
            move_time,
            game_time,
            real_time,
            start_real_time: real_time,
            fuel_per_second: fuel.then_some(fuel_per_second),
            memory_bytes,
        }
    }

    fn python_limits(&self, fuel_per_second: u64) -> tournoi_host::Limits {
        let compiled = self.compiled_limits(fuel_per_second);
        let Some(real_time) = self.limits.python_real_time else { return compiled };
        let start_time = tournoi_base::arena::start_time(self.limits.move_time);
        let starting = Limits::new(start_time, self.limits.given_real_time(), self.limits.fuel);
        let start_real_time = starting.real_time_for_python();
        tournoi_host::Limits { real_time, start_real_time, ..compiled }
    }

    pub(crate) fn setup(&self, limits: tournoi_host::Limits, seed: u64) -> Setup {
        Setup {
            game: self.game.clone(),
            seed,
            limits,
            interrupt: self.machine.interrupt.clone(),
            is_profiled: false,
        }
    }

    /// One contestant for each entrant. Equal bots are loaded once.
    pub(crate) fn load(
        &self,
        entrants: &[Entrant],
        fetch: &(impl Fn(&str) -> Result<Vec<u8>, RunError> + Sync),
    ) -> Result<Vec<Contestant>, RunError> {
        let fetch = |wanted: &str, owner: Message| {
            Some(fetch(wanted)?)
                .filter(|bytes| digest(bytes) == wanted)
                .ok_or_else(|| RunError::Damaged(owner))
        };
        let sandbox = self.machine.sandbox(self.limits, self.seats)?;
        let mut runtimes = HashMap::new();
        for entrant in entrants {
            if let Bot::Python { runtime, generation, .. } = &entrant.bot
                && !runtimes.contains_key(runtime)
            {
                let load = || {
                    let wasm = fetch(runtime, message!("the-python-runtime"))?;
                    Ok(sandbox.load_python(&wasm, runtime, generation.has_python_stack())?)
                };
                runtimes.insert(runtime, self.machine.python(self.limits, runtime, load)?);
            }
        }
        let load = |Entrant { name, bot, .. }: &Entrant| {
            let (program, limits, bundle) = match bot {
                Bot::Reference { name } => return Ok(Contestant::Reference(*name)),
                Bot::Person => return Err(RunError::Host(message!("person-is-no-bot"))),
                Bot::Refused { failure } => return Ok(Contestant::Refused(*failure.clone())),
                Bot::Wasm { digest, fuel_per_second } => (
                    sandbox.load(&fetch(digest, Message::verbatim(name))?),
                    self.compiled_limits(*fuel_per_second),
                    None,
                ),
                Bot::Python { digest, runtime, fuel_per_second, .. } => {
                    let setup = self.setup(self.python_limits(*fuel_per_second), 0);
                    let mut file = fetch(digest, Message::verbatim(name))?;
                    let mut bundle = Bundle::decode(&file);
                    if let (Some(bundle), Some(modules)) = (&mut bundle, &self.modules) {
                        modules.add_to(bundle);
                        file = bundle.encode();
                    }
                    let bundle = Arc::new(bundle.unwrap_or_default());
                    let program = runtimes[runtime].program(
                        &file,
                        Arc::new(BundleSources(bundle.clone())),
                        &setup,
                    );
                    (program, setup.limits, Some(bundle))
                }
            };
            match program {
                Ok(program) => Ok(Contestant::Sandboxed { program, limits, bundle }),
                Err(Error::Bot(fault)) => Ok(Contestant::Refused(cannot_start(*fault))),
                Err(Error::Host(HostError::Interrupted)) => Err(RunError::Interrupted),
                Err(Error::Host(cause)) => Err(RunError::Loading { bot: name.clone(), cause }),
            }
        };

        if self.machine.warm.is_some() {
            // Most are loaded already, and threads would cost more than a quick game.
            let warm = |entrant: &Entrant| {
                let (bot, modules) = (entrant.bot.clone(), self.modules.clone());
                self.machine.contestant((bot, self.limits, modules), || load(entrant))
            };
            return entrants.iter().map(warm).collect();
        }
        let first_alike = |entrant: &Entrant| {
            entrants.iter().take_while(|other| other.bot != entrant.bot).count()
        };
        let originals: Vec<usize> = entrants.iter().map(first_alike).collect();
        let distinct = (0..entrants.len()).filter(|&index| originals[index] == index);
        let compilers =
            Machine { jobs: self.machine.jobs.min(MAX_COMPILERS), ..self.machine.clone() };
        let mut loaded = HashMap::new();
        pool::for_each(
            &compilers,
            distinct,
            |index| Ok((index, load(&entrants[index])?)),
            |batch| {
                loaded.extend(batch);
                Ok(())
            },
        )?;
        Ok(originals.iter().map(|index| loaded[index].clone()).collect())
    }
}

/// Lets a traceback quote a bot's lines.
pub(crate) struct BundleSources(pub(crate) Arc<Bundle>);

impl Sources for BundleSources {
    fn has(&self, file: &str) -> bool {
        self.0.has(file)
    }

    fn line(&self, file: &str, number: usize) -> Option<String> {
        self.0.line(file, number)
    }
}
