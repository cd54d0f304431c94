use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What a bot is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    Rust,
    C,
    /// WebAssembly that none of our SDKs made.
    Other,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Python, Self::Rust, Self::C, Self::Other];

    /// Our SDKs leave their paths in a bot's line tables.
    pub fn of_wasm(wasm: &[u8]) -> Self {
        let has = |path: &str| wasm.windows(path.len()).any(|bytes| bytes == path.as_bytes());
        let marks = [("tournoi-sdk/bot", Self::Rust), ("tournoi_ia", Self::C)];
        marks.into_iter().find(|mark| has(mark.0)).map_or(Self::Other, |mark| mark.1)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Python => "python",
            Self::Rust => "rust",
            Self::C => "c",
            Self::Other => "other",
        })
    }
}
