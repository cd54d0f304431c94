//! Checks that a file fits the bot interface.

use std::sync::Arc;

use tournoi_base::Size;
use tournoi_base::arena::MAX_WASM_BYTES;
use wasmtime::component::types::{ComponentFunc, ComponentItem, Type};
use wasmtime::component::{Component, ComponentExportIndex, InstancePre, Linker};

use crate::python::PythonBot;
use crate::state::State;
use crate::{Error, learner, referee};

const FOLLOW_WIT: &str = "A bot exports `ia: func(board: list<s32>, player: u8) -> s32`. \
    In Rust, add `tournoi_bot::bot!(ia);` beside the function.";
const IMPORT_LESS: &str = "A bot may import only tournoi:bot/turn@1.0.0 and WASI 0.2.";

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
    Python(Arc<PythonBot>),
    /// A game plugin's interface. It is no bot.
    Referee(ComponentExportIndex),
}

impl Program {
    /// A copy of the Python runtime, or of any large bot, would cost more than it saves.
    pub fn is_worth_copying(&self) -> bool {
        let image = self.prepared.component().image_range();
        matches!(self.entry, Entry::Wit { .. })
            && image.end.addr() - image.start.addr() <= MAX_COPIED_BYTES
    }

    pub(crate) fn new(linker: &Linker<State>, component: &Component) -> Result<Self, Error> {
        let ia = match component.get_export(None, "ia") {
            Some((ComponentItem::ComponentFunc(function), index)) if fits(&function) => index,
            Some(_) => return Err(Error::unfit("its `ia` has the wrong type", FOLLOW_WIT)),
            None if component.get_export_index(None, referee::INTERFACE).is_some() => {
                return Err(Error::unfit("it is a game, not a bot", "Name a game with --game."));
            }
            None => return Err(Error::unfit(missing_ia(component), FOLLOW_WIT)),
        };
        let prepared = linker.instantiate_pre(component).map_err(|error| {
            let message = format!("{error:#}");
            let import = message.split('`').nth(1).unwrap_or_default();
            let reason =
                format!("it imports `{import}`, which the arena does not offer in that form");
            tracing::debug!("{message}");
            Error::unfit(reason, IMPORT_LESS)
        })?;
        Ok(Self { prepared, entry: Entry::Wit { ia, game_over: learner::find(component)? } })
    }
}

fn fits(ia: &ComponentFunc) -> bool {
    let parameters: Vec<Type> = ia.params().map(|(_, kind)| kind).collect();
    matches!(&parameters[..], [Type::List(list), Type::U8] if list.ty() == Type::S32)
        && ia.results().eq([Type::S32])
}

fn missing_ia(component: &Component) -> String {
    let kind = component.component_type();
    let exports: Vec<&str> =
        kind.exports(component.engine()).map(|(name, _)| name).take(8).collect();
    let found = if exports.is_empty() { "nothing".to_owned() } else { exports.join(", ") };
    format!("it has no `ia` function; it exports {found}")
}

/// Names the common mistakes, before any time is spent compiling.
pub(crate) fn check_header(wasm: &[u8], hint: &str) -> Result<(), Error> {
    let reason = if wasm.len() as u64 > MAX_WASM_BYTES {
        &format!("the file is over the size limit of {}", Size(MAX_WASM_BYTES))
    } else if wasm.is_empty() {
        "the file is empty"
    } else if wasm.starts_with(b"\x7fELF") || wasm.starts_with(b"MZ") {
        "the file is a native program, not WebAssembly"
    } else if !wasm.starts_with(b"\0asm") {
        "the file is not WebAssembly"
    } else if wasmparser::Parser::is_core_wasm(wasm) {
        "the file is a core WebAssembly module, not a component"
    } else if is_cut_short(wasm) {
        "the file is cut short: it ends in the middle of its WebAssembly"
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
