//! All of WASI's randomness, drawn from the seat's seed.

use rand::Rng;
use tournoi_base::message;
use wasmtime::component::Linker;

use super::{Caller, wasi};
use crate::Cause;
use crate::state::{MAX_HOST_CALL_BYTES, State};

pub(super) fn replace(linker: &mut Linker<State>) -> wasmtime::Result<()> {
    for (interface, prefix) in [("random/random", "get"), ("random/insecure", "get-insecure")] {
        let mut random = linker.instance(&wasi(interface))?;
        random.func_wrap(&format!("{prefix}-random-bytes"), bytes)?;
        random.func_wrap(&format!("{prefix}-random-u64"), |mut caller: Caller<'_>, (): ()| {
            Ok((number(caller.data_mut()),))
        })?;
    }
    let mut seed = linker.instance(&wasi("random/insecure-seed"))?;
    seed.func_wrap("insecure-seed", |mut caller: Caller<'_>, (): ()| {
        Ok(((number(caller.data_mut()), number(caller.data_mut())),))
    })
}

fn number(state: &mut State) -> u64 {
    state.charge_call(8);
    state.has_read_seed = true;
    state.random.next_u64()
}

fn bytes(mut caller: Caller<'_>, (length,): (u64,)) -> wasmtime::Result<(Vec<u8>,)> {
    if length > MAX_HOST_CALL_BYTES as u64 {
        let why = message!("too-many-random-bytes", count = length, limit = MAX_HOST_CALL_BYTES);
        return Err(Cause::Trap(why).into());
    }
    let (state, mut bytes) = (caller.data_mut(), vec![0; length as usize]);
    state.charge_call(bytes.len());
    state.has_read_seed = true;
    state.random.fill_bytes(&mut bytes);
    Ok((bytes,))
}
