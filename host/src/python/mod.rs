//! The shared CPython runtime. Its private world is `bot-sdk/python/sandbox/runtime.wit`.

mod failure;
mod frames;
mod profiler;
mod sources;
mod traceback;
mod watcher;
mod window;

use std::any::Any;
use std::sync::{Arc, OnceLock};

use serde_json::Value;
use tournoi_base::message;
use wasmtime::Store;
use wasmtime::component::{self, Component, ComponentNamedList, InstancePre, Lift, Linker, Lower};

use crate::program::Entry;
use crate::runtime::{Choose, ReportedFault, Runtime};
use crate::state::{State, finish};
use crate::watcher::Watcher;
use crate::{Cause, Error, HostError, Instance, Outcome, Program, Setup};
use frames::Layout;
pub use sources::Sources;
use watcher::PythonWatcher;
use window::{Opening, Window};

/// Room for a hand-in's files and their compiled code.
const MAX_IMAGE_BYTES: usize = 64 << 20;
/// Python allocates an integer by its size, so every seed is passed with this bit set.
const SEED_PADDING: u64 = 1 << 59;

#[derive(Clone)]
pub struct PythonRuntime {
    prepared: InstancePre<State>,
    /// Found in the first instance, before any bot's code has run.
    layout: Arc<OnceLock<Option<Layout>>>,
}

struct PythonBot {
    /// What the runtime is to load.
    image: Vec<u8>,
    sources: Arc<dyn Sources>,
    layout: Option<Layout>,
}

impl PythonRuntime {
    pub(crate) fn new(linker: &Linker<State>, component: &Component) -> Result<Self, Error> {
        let prepared = linker.instantiate_pre(component).map_err(HostError::from)?;
        Ok(Self { prepared, layout: Arc::default() })
    }

    /// Compiles a bot's files in the sandbox, running none of them.
    pub fn program(
        &self,
        bundle: &[u8],
        sources: Arc<dyn Sources>,
        setup: &Setup,
    ) -> Result<Program, Error> {
        let program = |image, layout| Program {
            prepared: self.prepared.clone(),
            entry: Entry::Interpreted(Arc::new(PythonBot {
                image,
                sources: sources.clone(),
                layout,
            })),
        };
        let (image, layout) = Instance::new(&program(Vec::new(), None), setup)
            .start_with(|store, instance| {
                let window = Window::default();
                store.set_hostcall_fuel(MAX_IMAGE_BYTES);
                let (image,) = call(store, instance, "prepare", (Opening(bundle, &window),))?;
                let find = || Layout::find(window.bytes(&store.data().memory));
                Ok((image, *self.layout.get_or_init(find)))
            })
            .map_err(|error| match error {
                // None of the bot's code has run, so this is an exception in ours.
                Error::Bot(fault) if matches!(fault.cause, Cause::Panic(_)) => {
                    HostError::Engine(message!("python-runtime-broke", deed = fault.cause.reason()))
                        .into()
                }
                other => other,
            })?;
        Ok(program(image, layout))
    }
}

impl Program {
    fn python_bot(&self) -> Option<&PythonBot> {
        let Entry::Interpreted(runtime) = &self.entry else { return None };
        (&**runtime as &dyn Any).downcast_ref()
    }

    /// The runtime that a Python bot plays on.
    pub fn python_runtime(&self) -> Option<PythonRuntime> {
        let bot = self.python_bot()?;
        Some(PythonRuntime { prepared: self.prepared.clone(), layout: Arc::new(bot.layout.into()) })
    }

    /// Asks a Python bot's runtime for a service of `services.py`. Other bots give `None`.
    pub fn serve(&self, request: &Value, setup: &Setup) -> Result<Option<Value>, Error> {
        let Some(bot) = self.python_bot() else { return Ok(None) };
        let (answer,): (String,) = Instance::new(self, setup).start_with(|store, instance| {
            call(store, instance, "serve", (&*bot.image, &*request.to_string()))
        })?;
        Ok(serde_json::from_str(&answer).ok())
    }
}

fn call<Params: ComponentNamedList + Lower, Return: ComponentNamedList + Lift + 'static>(
    store: &mut Store<State>,
    instance: component::Instance,
    name: &str,
    params: Params,
) -> wasmtime::Result<Return> {
    finish(instance.get_typed_func(&mut *store, name)?.call_async(store, params))
}

impl Runtime for PythonBot {
    fn watcher(&self) -> Box<dyn Watcher> {
        Box::new(PythonWatcher::new(self.sources.clone(), self.layout))
    }

    fn load(
        &self,
        store: &mut Store<State>,
        instance: component::Instance,
    ) -> wasmtime::Result<Choose> {
        let seed = store.data().seed;
        let watcher = store
            .data()
            .watcher
            .as_deref()
            .and_then(|watcher| (watcher as &dyn Any).downcast_ref::<PythonWatcher>());
        let window = watcher.map(|watcher| watcher.window.clone()).unwrap_or_default();
        let image = Opening(&self.image, &window);
        let can_keep_seed = instance.get_func(&mut *store, "keep-seed").is_some();
        let (loaded,): (Result<(), String>,) = if can_keep_seed {
            call::<_, ()>(store, instance, "keep-seed", (seed | SEED_PADDING,))?;
            // componentize-py has just drawn a state for `random`, which is replaced before any use.
            store.data_mut().has_read_seed = false;
            call(store, instance, "load", (image,))?
        } else {
            // An older runtime seeds its generators at once, and cannot say whether they are used.
            store.data_mut().has_read_seed = true;
            call(store, instance, "load", (image, seed))?
        };
        loaded.map_err(|json| self.read_failure(&json, store.data()))?;
        instance.get_typed_func(store, "choose")
    }

    fn game_over(
        &self,
        store: &mut Store<State>,
        instance: component::Instance,
        player: u8,
        outcome: Outcome,
        by_forfeit: bool,
    ) -> wasmtime::Result<bool> {
        // An older runtime cannot ask.
        if instance.get_func(&mut *store, "game-over").is_none() {
            return Ok(false);
        }
        let (heard,): (Result<bool, String>,) =
            call(store, instance, "game-over", (player, outcome as u8, by_forfeit))?;
        heard.map_err(|json| self.read_failure(&json, store.data()))
    }

    fn read_failure(&self, json: &str, state: &State) -> wasmtime::Error {
        match failure::read(json, state.memory.limit) {
            Ok(fault) => ReportedFault(fault).into(),
            Err(error) => error.into(),
        }
    }
}
