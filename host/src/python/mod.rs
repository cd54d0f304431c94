//! The shared CPython runtime. Its private world is `bot-sdk/python/sandbox/runtime.wit`.

mod frames;
mod profiler;
mod traceback;
mod watcher;
mod window;

use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use serde_json::Value;
use wasmtime::Store;
use wasmtime::component::{self, Component, ComponentNamedList, InstancePre, Lift, Linker, Lower};

use crate::diagnosis::shorten;
use crate::instance::finish;
use crate::program::Entry;
use crate::state::State;
use crate::{Cause, Error, Fault, HostError, Instance, Program, Setup};
use frames::Layout;
pub use profiler::FunctionTime;
pub(crate) use watcher::Watcher;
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

/// A bot's own Python files, by their paths in its bundle.
pub trait Sources: Send + Sync {
    fn has(&self, file: &str) -> bool;

    /// Lines are numbered from 1.
    fn line(&self, file: &str, number: usize) -> Option<String>;
}

pub(crate) struct PythonBot {
    /// What the runtime is to load.
    image: Vec<u8>,
    sources: Arc<dyn Sources>,
    layout: Option<Layout>,
}

/// What the runtime says when a bot fails. The bot shares its memory, so this is the bot's text.
#[derive(Debug, Deserialize, thiserror::Error)]
#[error("{reason}")]
pub(crate) struct Report {
    kind: String,
    reason: String,
    hint: Option<String>,
    name: Option<String>,
    place: Option<String>,
    backtrace: Option<String>,
}

impl Report {
    pub(crate) fn error(json: &str) -> wasmtime::Error {
        serde_json::from_str::<Self>(json).map_or_else(Into::into, Into::into)
    }

    pub(crate) fn fault(&self, memory_limit: u64) -> Fault {
        let (reason, hint) =
            (shorten(&self.reason).into(), self.hint.as_deref().map(|hint| shorten(hint).into()));
        let cause = match (&*self.kind, self.name.as_deref()) {
            ("unfit", _) => Cause::Unfit { reason, hint },
            ("answer", _) => Cause::NotAMove { reason, hint },
            (_, Some("MemoryError")) => Cause::OutOfMemory { wanted: None, limit: memory_limit },
            (_, name) => {
                Cause::Exception { name: shorten(name.unwrap_or("exception")), reason, hint }
            }
        };
        let mut backtrace = self.backtrace.clone().unwrap_or_default();
        backtrace.truncate(backtrace.floor_char_boundary(64 << 10));
        Fault { place: self.place.as_deref().map(shorten), backtrace, ..Fault::bare(cause) }
    }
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
            entry: Entry::Python(Arc::new(PythonBot { image, sources: sources.clone(), layout })),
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
                    HostError::Engine(format!("the Python runtime {}", fault.cause)).into()
                }
                other => other,
            })?;
        Ok(program(image, layout))
    }
}

impl Program {
    /// The runtime that a Python bot plays on.
    pub fn python_runtime(&self) -> Option<PythonRuntime> {
        let Entry::Python(bot) = &self.entry else { return None };
        Some(PythonRuntime { prepared: self.prepared.clone(), layout: Arc::new(bot.layout.into()) })
    }

    /// Asks a Python bot's runtime for a service of `services.py`. Other bots give `None`.
    pub fn serve(&self, request: &Value, setup: &Setup) -> Result<Option<Value>, Error> {
        let Entry::Python(bot) = &self.entry else { return Ok(None) };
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

/// Runs the bot's top-level code.
pub(crate) fn load(
    store: &mut Store<State>,
    instance: component::Instance,
    bot: &PythonBot,
) -> wasmtime::Result<()> {
    let State { seed, watcher, .. } = store.data();
    let seed = *seed;
    let window = watcher.as_ref().map(|watcher| watcher.window.clone()).unwrap_or_default();
    let image = Opening(&bot.image, &window);
    let (loaded,): (Result<(), String>,) = if instance.get_func(&mut *store, "keep-seed").is_some()
    {
        call::<_, ()>(store, instance, "keep-seed", (seed | SEED_PADDING,))?;
        // componentize-py has just drawn a state for `random`, which is replaced before any use.
        store.data_mut().has_read_seed = false;
        call(store, instance, "load", (image,))?
    } else {
        // An older runtime seeds its generators at once, and cannot say whether they are used.
        store.data_mut().has_read_seed = true;
        call(store, instance, "load", (image, seed))?
    };
    loaded.map_err(|report| Report::error(&report))
}

/// Gives whether the bot has that function. An older runtime cannot ask.
pub(crate) fn game_over(
    store: &mut Store<State>,
    instance: component::Instance,
    told: (u8, u8, bool),
) -> wasmtime::Result<bool> {
    if instance.get_func(&mut *store, "game-over").is_none() {
        return Ok(false);
    }
    let (heard,): (Result<bool, String>,) = call(store, instance, "game-over", told)?;
    heard.map_err(|report| Report::error(&report))
}
