//! What the host keeps for one instance, and the hooks that enforce its limits.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use wasmtime::component::ResourceTable;
use wasmtime::{CallHook, Engine, Store, StoreContextMut, UpdateDeadline};
use wasmtime_wasi::{WasiCtx, WasiCtxView, WasiView};

use crate::clock::Clock;
use crate::engine::{FUEL_PER_BYTE_MOVED, HOST_CALL_FUEL};
use crate::guard::Guard;
use crate::memory::MemoryMeter;
use crate::output::Output;
use crate::watcher::Watcher;
use crate::{Cause, HostError, Interrupt, Ply, Setup};

/// Bounds on what a bot makes the host allocate, which the memory limit does not see.
const MAX_HANDLES: usize = 4096;
pub(crate) const MAX_HOST_CALL_BYTES: usize = 8 << 20;

pub(crate) struct State {
    pub(crate) game: Arc<str>,
    pub(crate) legal_moves: Vec<i32>,
    pub(crate) history: Vec<Ply>,
    pub(crate) seed: u64,
    /// Whether it has read anything that follows from the seed: a random number, or the date.
    pub(crate) has_read_seed: bool,
    pub(crate) random: Xoshiro256PlusPlus,
    pub(crate) clock: Clock,
    /// The deadline of each pollable that is a timer. It dies with the pollable.
    pub(crate) timers: HashMap<u32, Weak<Duration>>,
    pub(crate) guard: Guard,
    pub(crate) memory: MemoryMeter,
    pub(crate) output: Output,
    pub(crate) table: ResourceTable,
    /// For an interpreted bot.
    pub(crate) watcher: Option<Box<dyn Watcher>>,
    pub(crate) is_profiled: bool,
    interrupt: Interrupt,
    /// Built on first use, which many bots never reach.
    wasi: Option<Box<WasiCtx>>,
}

impl State {
    pub(crate) fn new_store(
        engine: &Engine,
        setup: &Setup,
        watcher: Option<Box<dyn Watcher>>,
    ) -> Store<Self> {
        let mut table = ResourceTable::new();
        table.set_max_capacity(MAX_HANDLES);
        let state = Self {
            game: setup.game.clone(),
            legal_moves: Vec::new(),
            history: Vec::new(),
            seed: setup.seed,
            has_read_seed: false,
            random: Xoshiro256PlusPlus::seed_from_u64(setup.seed),
            clock: Clock::new(setup.limits.fuel_per_second),
            timers: HashMap::new(),
            guard: Guard::new(Duration::ZERO),
            memory: MemoryMeter::new(setup.limits.memory_bytes),
            output: Output::default(),
            table,
            is_profiled: setup.is_profiled && watcher.is_some(),
            watcher,
            interrupt: setup.interrupt.clone(),
            wasi: None,
        };
        let mut store = Store::new(engine, state);
        store.limiter(|state| &mut state.memory);
        store.set_hostcall_fuel(MAX_HOST_CALL_BYTES);
        store.set_max_component_handles(MAX_HANDLES);
        store.call_hook(between_host_and_bot);
        if setup.limits.fuel_per_second.is_none() {
            // An epoch is a visit to the host, and so a chance for the hook.
            store.epoch_deadline_callback(|_| Ok(UpdateDeadline::Continue(1)));
        }
        store
    }

    /// Charges for a host call that moves `bytes` to or from the bot.
    pub(crate) fn charge_call(&mut self, bytes: usize) {
        self.clock.charge(HOST_CALL_FUEL + FUEL_PER_BYTE_MOVED * bytes as u64);
    }

    /// The fuel that host calls have cost since this was last asked.
    fn take_debt(&mut self) -> u64 {
        match self.clock.take_owed() {
            0 => 0,
            owed if self.wasi.is_none() => owed,
            owed => owed.saturating_add(FUEL_PER_BYTE_MOVED * self.output.take_uncharged()),
        }
    }
}

impl WasiView for State {
    /// Every WASI function comes through here, so none is free.
    fn ctx(&mut self) -> WasiCtxView<'_> {
        self.charge_call(0);
        if let (Some(watcher), Some(_)) = (&self.watcher, self.memory.refused) {
            // With no memory left, the runtime fails too, and says so at length.
            self.output.mute(watcher.is_in_the_runtime(&self.memory));
        }
        let ctx = self.wasi.get_or_insert_with(|| {
            // No environment, arguments, folders or stdin: the builder starts with none.
            let mut builder = WasiCtx::builder();
            builder.stdout(self.output.clone()).stderr(self.output.clone());
            Box::new(builder.allow_tcp(false).allow_udp(false).allow_ip_name_lookup(false).build())
        });
        WasiCtxView { ctx, table: &mut self.table }
    }
}

fn between_host_and_bot(
    mut store: StoreContextMut<'_, State>,
    hook: CallHook,
) -> wasmtime::Result<()> {
    match hook {
        CallHook::CallingHost => watch(store.data_mut()),
        CallHook::ReturningFromWasm => Ok(()),
        CallHook::CallingWasm | CallHook::ReturningFromHost => {
            let State { watcher, memory, is_profiled, .. } = store.data_mut();
            if let Some(watcher) = watcher
                && std::mem::take(&mut memory.has_just_refused)
            {
                watcher.note_refusal(memory);
            }
            if *is_profiled { profile(store) } else { collect_debt(store) }
        }
    }
}

/// Takes what host calls cost from the bot's fuel, before any more wasm runs.
///
/// The hook also fires around operators such as `memory.grow`, when the store's count is stale
/// and must be left alone. Nothing is owed then.
fn collect_debt(mut store: StoreContextMut<'_, State>) -> wasmtime::Result<()> {
    match store.data_mut().take_debt() {
        0 => Ok(()),
        // With none left, the bot traps at its next loop or call.
        debt => store.set_fuel(store.get_fuel()?.saturating_sub(debt)),
    }
}

/// Taking fuel starts a new slice. If that were done at each host call, the slices of a bot that
/// often reads its clock would never end, and the profiler would see only those calls.
fn profile(mut store: StoreContextMut<'_, State>) -> wasmtime::Result<()> {
    let state = store.data_mut();
    if let debt @ 1.. = state.take_debt() {
        let Some(debt) = state.clock.postpone(debt) else { return Ok(()) };
        store.set_fuel(store.get_fuel()?.saturating_sub(debt))?;
    }
    let fuel = store.get_fuel().unwrap_or(0);
    let State { watcher, memory, clock, .. } = store.data_mut();
    watcher.iter_mut().for_each(|watcher| watcher.look(clock.elapsed(fuel), memory));
    Ok(())
}

/// Stops a bot that is interrupted or past a limit on real time.
fn watch(state: &mut State) -> wasmtime::Result<()> {
    if !state.guard.is_due() {
        return Ok(());
    }
    state.interrupt.wait_while_paused();
    if state.interrupt.is_raised() {
        Err(HostError::Interrupted.into())
    } else if !state.clock.counts_fuel() && state.clock.elapsed(0) >= state.clock.limit() {
        Err(Cause::OutOfTime(state.clock.limit()).into())
    } else if state.guard.has_expired() {
        Err(Cause::RealTime(state.guard.limit).into())
    } else {
        Ok(())
    }
}

/// A call pauses only between slices of fuel, so it can always go on at once.
pub(crate) fn finish<T>(call: impl Future<Output = T>) -> T {
    let mut call = std::pin::pin!(call);
    loop {
        if let Poll::Ready(result) = call.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
