use wasmtime::component::{ComponentType, Linker, Lower};

use super::{Caller, enter};
use crate::state::State;

/// A move, and the seat that played it.
#[derive(Clone, Copy, Debug, ComponentType, Lower)]
#[component(record)]
pub struct Ply {
    pub player: u8,
    #[component(name = "move")]
    pub number: i32,
}

pub(super) fn add(linker: &mut Linker<State>) -> wasmtime::Result<()> {
    let mut turn = linker.instance("tournoi:bot/turn@1.0.0")?;
    turn.func_wrap("game", |mut caller: Caller<'_>, (): ()| {
        let state = caller.data_mut();
        state.charge_call(state.game.len());
        Ok((state.game.to_string(),))
    })?;
    turn.func_wrap("legal-moves", |mut caller: Caller<'_>, (): ()| {
        let state = caller.data_mut();
        state.charge_call(4 * state.legal_moves.len());
        Ok((state.legal_moves.clone(),))
    })?;
    turn.func_wrap("history", |mut caller: Caller<'_>, (): ()| {
        let state = caller.data_mut();
        state.charge_call(8 * state.history.len());
        Ok((state.history.clone(),))
    })?;
    turn.func_wrap("time-left", |mut caller: Caller<'_>, (): ()| {
        let fuel = enter(&mut caller);
        let clock = &caller.data().clock;
        Ok((clock.limit().saturating_sub(clock.elapsed(fuel)).as_nanos() as u64,))
    })
}
