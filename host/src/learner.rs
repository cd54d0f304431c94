//! The `learner` interface, which a bot may export.

use tournoi_base::message;
use wasmtime::component::types::{ComponentItem, Type};
use wasmtime::component::{Component, ComponentExportIndex, ComponentType, Lower};

use crate::Error;

const INTERFACE: &str = "tournoi:bot/learner@1.0.0";

#[derive(Clone, Copy, Debug, ComponentType, Lower)]
#[component(enum)]
#[repr(u8)]
pub enum Outcome {
    #[component(name = "win")]
    Win,
    #[component(name = "loss")]
    Loss,
    #[component(name = "draw")]
    Draw,
}

/// The component's `game-over`, if it has the interface.
pub(crate) fn find(component: &Component) -> Result<Option<ComponentExportIndex>, Error> {
    let Some(interface) = component.get_export_index(None, INTERFACE) else { return Ok(None) };
    if let Some((ComponentItem::ComponentFunc(function), index)) =
        component.get_export(Some(&interface), "game-over")
        && let [Type::U8, Type::Enum(outcome), Type::Bool] =
            &function.params().map(|(_, kind)| kind).collect::<Vec<_>>()[..]
        && outcome.names().eq(["win", "loss", "draw"])
        && function.results().len() == 0
    {
        return Ok(Some(index));
    }
    Err(Error::unfit(message!("game-over-has-wrong-type"), message!("hint-for-wrong-game-over")))
}
