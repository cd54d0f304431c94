//! A bot that an interpreter plays. This trait is all that the sandbox knows of any language.

use std::any::Any;

use wasmtime::Store;
use wasmtime::component::{Instance, TypedFunc};

use crate::state::State;
use crate::watcher::Watcher;
use crate::{Fault, Outcome};

/// A board and a player.
pub(crate) type Asked = (&'static [i32], u8);

/// Gives a move, or a text for [`Runtime::read_failure`].
pub(crate) type Choose = TypedFunc<Asked, (Result<i32, String>,)>;

/// One bot's code, with the way to run it in its interpreter's component.
pub(crate) trait Runtime: Any + Send + Sync {
    /// For a new instance.
    fn watcher(&self) -> Box<dyn Watcher>;

    /// Runs the bot's top-level code. The instance's moves then go straight to the result.
    fn load(&self, store: &mut Store<State>, instance: Instance) -> wasmtime::Result<Choose>;

    /// Gives whether the bot listens.
    fn game_over(
        &self,
        store: &mut Store<State>,
        instance: Instance,
        player: u8,
        outcome: Outcome,
        by_forfeit: bool,
    ) -> wasmtime::Result<bool>;

    /// A [`ReportedFault`], if the text can be read.
    fn read_failure(&self, text: &str, state: &State) -> wasmtime::Error;
}

/// A fault that the interpreter itself told, where compiled code would have trapped.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.cause)]
pub(crate) struct ReportedFault(pub(crate) Fault);
