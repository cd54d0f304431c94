//! Tells a game's plugin from a bot.

use wasmparser::{Parser, Payload};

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
