//! The shared CPython runtime. Its private world is `bot-sdk/python/sandbox/runtime.wit`.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use wasmtime::Store;
use wasmtime::component::{self, Component, ComponentNamedList, InstancePre, Lift, Linker, Lower};

use crate::diagnosis::shorten;
use crate::instance::finish;
use crate::program::Entry;
use crate::state::State;
use crate::{Cause, Error, Fault, HostError, Instance, Ply, Program, Question, Setup};

/// Room for a hand-in's files and their compiled code.
const MAX_IMAGE_BYTES: usize = 64 << 20;
/// How long a bot that timed out is watched, to see where it is.
const MAX_WATCH: Duration = Duration::from_secs(1);
const TIME_TO_REPORT: Duration = Duration::from_millis(50);
const LOCATED: &str = "\0located\0";

#[derive(Clone)]
pub struct PythonRuntime(InstancePre<State>);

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
        let (reason, hint) = (shorten(&self.reason), self.hint.as_deref().map(shorten));
        let cause = match (&*self.kind, self.name.as_deref()) {
            ("unfit", _) => Cause::Unfit { reason, hint: hint.unwrap_or_default() },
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
        Ok(Self(linker.instantiate_pre(component).map_err(HostError::from)?))
    }

    /// Compiles a bot's files in the sandbox, running none of them.
    pub fn program(&self, bundle: &[u8], setup: &Setup) -> Result<Program, Error> {
        let program = |image: Vec<u8>| Program {
            prepared: self.0.clone(),
            entry: Entry::Python(image.into()),
        };
        let (image,) = Instance::new(&program(Vec::new()), setup)
            .start_with(|store, instance| {
                store.set_hostcall_fuel(MAX_IMAGE_BYTES);
                call(store, instance, "prepare", (bundle,))
            })
            .map_err(|error| match error {
                // None of the bot's code has run, so this is an exception in ours.
                Error::Bot(fault) if matches!(fault.cause, Cause::Panic(_)) => {
                    HostError::Engine(format!("the Python runtime {}", fault.cause)).into()
                }
                other => other,
            })?;
        Ok(program(image))
    }
}

impl Program {
    /// Asks a Python bot's runtime for a service of `services.py`. Other bots give `None`.
    pub fn serve(&self, request: &Value, setup: &Setup) -> Result<Option<Value>, Error> {
        let Entry::Python(image) = &self.entry else { return Ok(None) };
        let answer = Instance::new(self, setup)
            .start_with(|store, instance| serve(store, instance, image, request))?;
        Ok(serde_json::from_str(&answer).ok())
    }

    /// For a Python bot that is slow to start: the line that it is busy on, and what to do.
    pub fn advise_on_start(&self, setup: &Setup) -> Option<String> {
        let Entry::Python(image) = &self.entry else { return None };
        locate((self, image), setup, None::<Question<'_, std::iter::Empty<Ply>>>)?.advice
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

fn serve(
    store: &mut Store<State>,
    instance: component::Instance,
    image: &[u8],
    request: &Value,
) -> wasmtime::Result<String> {
    call(store, instance, "serve", (image, &*request.to_string())).map(|(answer,)| answer)
}

/// Runs the bot's top-level code.
pub(crate) fn load(
    store: &mut Store<State>,
    instance: component::Instance,
    image: &[u8],
) -> wasmtime::Result<()> {
    let seed = store.data().seed;
    let (loaded,): (Result<(), String>,) = call(store, instance, "load", (image, seed))?;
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

/// Where a slow bot is busy, in `turn` or else at start-up.
///
/// Out of fuel, the interpreter can say nothing more, and watching it in every game would slow all
/// bots down. So a fresh instance gets a short second try, watched.
pub(crate) fn locate(
    (program, image): (&Program, &Arc<[u8]>),
    setup: &Setup,
    turn: Option<Question<'_, impl Iterator<Item = Ply>>>,
) -> Option<Fault> {
    let mut second = Instance::new(program, setup);
    let request = json!({"do": "locate", "seed": setup.seed, "turn": turn.as_ref().map(|turn| (turn.board, turn.player))});
    let started = second.start_with(|store, instance| {
        turn.as_ref().map_or(Ok(()), |_| load(store, instance, image)).map(|()| instance)
    });
    let instance = started.ok()?;
    if let Some(turn) = turn {
        second.show(turn);
    }
    let time = 2 * (setup.limits.move_time.min(MAX_WATCH) + TIME_TO_REPORT);
    // It ends by exiting, with its answer at the end of its output.
    let _ = second.call(time, 10 * time, |store| serve(store, instance, image, &request));
    let output = second.output();
    let report: Report = serde_json::from_str(output.rsplit_once(LOCATED)?.1).ok()?;
    let mut found = report.place.is_some().then(|| report.fault(0))?;
    found.advice = found.cause.hint().map(str::to_owned);
    found
        .backtrace
        .insert_str(0, "In a short second try, it was busy here (most recent call last):\n");
    Some(found)
}
