//! Everything that a bot can call: the `turn` interface, and WASI made repeatable, with no network.

mod http;
mod random;
mod time;
mod turn;

use wasmtime::component::Linker;
use wasmtime::{Engine, StoreContextMut};

use crate::state::State;

pub use turn::Ply;

type Caller<'a> = StoreContextMut<'a, State>;

pub(crate) fn linker(engine: &Engine) -> wasmtime::Result<Linker<State>> {
    let mut linker = Linker::new(engine);
    wasmtime_wasi::p2::add_to_linker_sync(&mut linker)?;
    linker.allow_shadowing(true);
    random::replace(&mut linker)?;
    time::replace(&mut linker)?;
    http::add(&mut linker)?;
    turn::add(&mut linker)?;
    Ok(linker)
}

/// The name under which wasmtime defines a WASI interface. Bots may import any 0.2 version.
fn wasi(interface: &str) -> String {
    format!("wasi:{interface}@0.2.12")
}

/// Charges for the call, and gives the store's fuel: 0 when fuel is off.
fn enter(caller: &mut Caller<'_>) -> u64 {
    caller.data_mut().charge_call(0);
    if caller.data().clock.counts_fuel() { caller.get_fuel().unwrap_or(0) } else { 0 }
}
