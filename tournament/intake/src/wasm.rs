//! A hand-in that is a WebAssembly file, which may be a game's plugin and no bot.

use tournoi_base::arena::MAX_WASM_BYTES;
use tournoi_base::message;
use wasmparser::{Parser, Payload};

use crate::node::Node;
use crate::refusal::{NotTaken, refuse, refuse_misnamed_python};
use crate::{Bundle, Content, Taken};

const INTERFACE_OF_ANY_VERSION: &str = "tournoi:referee/game@";

/// Whether the file exports a referee's interface. It need not be valid.
pub fn is_referee(wasm: &[u8]) -> bool {
    Parser::new(0).parse_all(wasm).map_while(Result::ok).any(|payload| match payload {
        Payload::ComponentExportSection(exports) => exports
            .into_iter()
            .map_while(Result::ok)
            .any(|export| export.name.name.starts_with(INTERFACE_OF_ANY_VERSION)),
        _ => false,
    })
}

/// A built Python bot gives up its sources, to run on the shared runtime.
pub(crate) fn take_wasm(node: &Node) -> Result<Taken, NotTaken> {
    let wasm = node.read(MAX_WASM_BYTES)?;
    if node.extension() != "wasm" {
        refuse_misnamed_python(&node.name, &wasm)?;
    }
    match Bundle::section(&wasm, Bundle::SECTION).map(Bundle::decode) {
        Some(Some(bundle)) => Ok(Content::Python(bundle).into()),
        Some(None) => Err(refuse(message!("built-python-damaged"), message!("hint-build-again"))),
        None => Ok(Taken { files: vec![node.name.clone()], ..Content::Wasm(wasm).into() }),
    }
}
