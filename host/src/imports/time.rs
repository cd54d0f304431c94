//! WASI's clocks and waits, on the bot's own clock. Nothing ever waits in real time.

use std::sync::Arc;
use std::time::Duration;

use tournoi_base::arena::wall_clock_origin;
use wasmtime::component::{Linker, Resource};
use wasmtime_wasi::p2::bindings::clocks::wall_clock::Datetime;
use wasmtime_wasi::p2::{DynPollable, Pollable, subscribe};

use super::{Caller, enter, wasi};
use crate::Cause;
use crate::state::State;

type Handle = Resource<DynPollable>;

/// Owns a deadline for as long as the bot holds its pollable.
struct Timer {
    _deadline: Arc<Duration>,
}

#[async_trait::async_trait]
impl Pollable for Timer {
    async fn ready(&mut self) {}
}

pub(super) fn replace(linker: &mut Linker<State>) -> wasmtime::Result<()> {
    let mut wall = linker.instance(&wasi("clocks/wall-clock"))?;
    wall.func_wrap("now", |mut caller: Caller<'_>, (): ()| {
        caller.data_mut().has_read_seed = true;
        let origin = wall_clock_origin(caller.data().seed);
        let time = now(&mut caller);
        Ok((Datetime { seconds: origin + time.as_secs(), nanoseconds: time.subsec_nanos() },))
    })?;
    wall.func_wrap("resolution", |mut caller: Caller<'_>, (): ()| {
        enter(&mut caller);
        Ok((Datetime { seconds: 0, nanoseconds: 1 },))
    })?;

    let mut monotonic = linker.instance(&wasi("clocks/monotonic-clock"))?;
    monotonic.func_wrap("now", |mut caller: Caller<'_>, (): ()| {
        Ok((now(&mut caller).as_nanos() as u64,))
    })?;
    monotonic.func_wrap("resolution", |mut caller: Caller<'_>, (): ()| {
        enter(&mut caller);
        Ok((1_u64,))
    })?;
    monotonic.func_wrap("subscribe-instant", |mut caller: Caller<'_>, (nanos,): (u64,)| {
        enter(&mut caller);
        set_timer(caller.data_mut(), Duration::from_nanos(nanos))
    })?;
    monotonic.func_wrap("subscribe-duration", |mut caller: Caller<'_>, (nanos,): (u64,)| {
        let deadline = now(&mut caller) + Duration::from_nanos(nanos);
        set_timer(caller.data_mut(), deadline)
    })?;

    let mut poll = linker.instance(&wasi("io/poll"))?;
    poll.func_wrap("[method]pollable.ready", |mut caller: Caller<'_>, (handle,): (Handle,)| {
        Ok((deadline(caller.data(), &handle) <= now(&mut caller),))
    })?;
    poll.func_wrap("[method]pollable.block", |caller: Caller<'_>, (handle,): (Handle,)| {
        wait_for_any(caller, &[handle]).map(drop)
    })?;
    poll.func_wrap("poll", |caller: Caller<'_>, (handles,): (Vec<Handle>,)| {
        Ok((wait_for_any(caller, &handles)?,))
    })
}

fn now(caller: &mut Caller<'_>) -> Duration {
    let fuel = enter(caller);
    caller.data().clock.now(fuel)
}

fn set_timer(state: &mut State, deadline: Duration) -> wasmtime::Result<(Handle,)> {
    let deadline = Arc::new(deadline);
    let watched = Arc::downgrade(&deadline);
    let timer = state.table.push(Timer { _deadline: deadline })?;
    let handle = subscribe(&mut state.table, timer)?;
    state.timers.insert(handle.rep(), watched);
    Ok((handle,))
}

/// The only other pollables are the standard streams, which are always ready.
fn deadline(state: &State, handle: &Handle) -> Duration {
    let timer = state.timers.get(&handle.rep()).and_then(|deadline| deadline.upgrade());
    timer.map_or(Duration::ZERO, |deadline| *deadline)
}

/// Moves the clock on to the first deadline, and gives the indices of those that have passed.
fn wait_for_any(mut caller: Caller<'_>, handles: &[Handle]) -> wasmtime::Result<Vec<u32>> {
    let fuel = enter(&mut caller);
    let state = caller.data_mut();
    state.charge_call(size_of::<u64>() * handles.len());
    let deadlines: Vec<Duration> = handles.iter().map(|handle| deadline(state, handle)).collect();
    let Some(&first) = deadlines.iter().min() else {
        return Err(Cause::Trap(tournoi_base::message!("polled-nothing")).into());
    };
    let now = state.clock.now(fuel);
    let (sleep, limit) = (first.saturating_sub(now), state.clock.limit());
    if !sleep.is_zero() {
        let oversleeps = state.clock.elapsed(fuel) + sleep >= limit;
        state.clock.sleep(sleep.min(limit));
        if oversleeps {
            // The bot asked for a round figure, a few host calls ago.
            let sleep =
                Duration::from_millis((sleep + Duration::from_micros(500)).as_millis() as u64);
            return Err(Cause::Asleep { sleep, limit }.into());
        }
    }
    let ready = (0..).zip(deadlines).filter(|&(_, deadline)| deadline <= now + sleep);
    Ok(ready.map(|(index, _)| index).collect())
}
