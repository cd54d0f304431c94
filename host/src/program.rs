//! Checks that a file fits the bot interface.

use std::sync::Arc;

use tournoi_base::arena::MAX_WASM_BYTES;
use tournoi_base::{Message, Size, message};
use wasmtime::component::types::{ComponentFunc, ComponentItem, Type};
use wasmtime::component::{Component, ComponentExportIndex, InstancePre, Linker};

use crate::runtime::Runtime;
use crate::state::State;
use crate::text::shorten;
use crate::{Error, learner};

pub(crate) const REFEREE_INTERFACE: &str = "tournoi:referee/game@1.0.0";
const MAX_COPIED_BYTES: usize = 1 << 20;

/// A compiled bot, from which each game gets a fresh instance.
#[derive(Clone)]
pub struct Program {
    pub(crate) prepared: InstancePre<State>,
    pub(crate) entry: Entry,
}

#[derive(Clone)]
pub(crate) enum Entry {
    /// The exports of the `bot` and `learning-bot` worlds.
    Wit {
        ia: ComponentExportIndex,
        game_over: Option<ComponentExportIndex>,
    },
    Interpreted(Arc<dyn Runtime>),
    /// A game plugin's interface. It is no bot.
    Referee(ComponentExportIndex),
}

impl Program {
    /// A copy of an interpreter, or of any large bot, would cost more than it saves.
    pub fn is_worth_copying(&self) -> bool {
        let image = self.prepared.component().image_range();
        matches!(self.entry, Entry::Wit { .. })
            && image.end.addr() - image.start.addr() <= MAX_COPIED_BYTES
    }

    pub(crate) fn new(linker: &Linker<State>, component: &Component) -> Result<Self, Error> {
        let no_ia = |reason| Error::unfit(reason, message!("hint-for-wrong-export"));
        let ia = match component.get_export(None, "ia") {
            Some((ComponentItem::ComponentFunc(function), index)) if fits(&function) => index,
            Some(_) => return Err(no_ia(message!("ia-has-wrong-type"))),
            None if component.get_export_index(None, REFEREE_INTERFACE).is_some() => {
                return Err(Error::unfit(
                    message!("is-a-game-not-a-bot"),
                    message!("hint-for-game-as-bot"),
                ));
            }
            None => return Err(no_ia(missing_ia(component))),
        };
        let prepared = linker.instantiate_pre(component).map_err(|error| {
            let complaint = format!("{error:#}");
            tracing::debug!("{complaint}");
            let import = shorten(complaint.split('`').nth(1).unwrap_or_default());
            Error::unfit(
                message!("import-not-offered", import = import),
                message!("hint-for-wrong-import"),
            )
        })?;
        Ok(Self { prepared, entry: Entry::Wit { ia, game_over: learner::find(component)? } })
    }
}

fn fits(ia: &ComponentFunc) -> bool {
    let parameters: Vec<Type> = ia.params().map(|(_, kind)| kind).collect();
    matches!(&parameters[..], [Type::List(list), Type::U8] if list.ty() == Type::S32)
        && ia.results().eq([Type::S32])
}

fn missing_ia(component: &Component) -> Message {
    let kind = component.component_type();
    let exports: Vec<&str> =
        kind.exports(component.engine()).map(|(name, _)| name).take(8).collect();
    match exports.is_empty() {
        true => message!("exports-nothing"),
        false => message!("exports-no-ia", exports = shorten(&exports.join(", "))),
    }
}

/// Names the common mistakes, before any time is spent compiling.
pub(crate) fn check_header(wasm: &[u8], hint: Message) -> Result<(), Error> {
    let reason = if wasm.len() as u64 > MAX_WASM_BYTES {
        message!("wasm-too-large", limit = Size(MAX_WASM_BYTES))
    } else if wasm.is_empty() {
        message!("wasm-empty")
    } else if wasm.starts_with(b"\x7fELF") || wasm.starts_with(b"MZ") {
        message!("wasm-is-native")
    } else if !wasm.starts_with(b"\0asm") {
        message!("wasm-is-not-wasm")
    } else if wasmparser::Parser::is_core_wasm(wasm) {
        message!("wasm-is-core-module")
    } else if is_cut_short(wasm) {
        message!("wasm-cut-short")
    } else {
        return Ok(());
    };
    Err(Error::unfit(reason, hint))
}

fn is_cut_short(wasm: &[u8]) -> bool {
    let mut reader = wasmparser::BinaryReader::new(wasm, 0);
    let mut skip_sections = || -> wasmparser::Result<()> {
        reader.read_bytes(8)?;
        while !reader.eof() {
            reader.read_u8()?;
            reader.read_reader()?;
        }
        Ok(())
    };
    skip_sections().is_err()
}
