//! Recognises a starter project's bot that the student has not changed.

use crate::source::decode;
use crate::tokens::bare_code;

/// Those of every release, since students keep the project that they first downloaded.
const FINGERPRINTS: [&str; 7] = [
    "22debb5c918a3429", // Awalé
    "409bee4df3976342", // the course's skeleton
    "ec2c05cd12aafe90", // Othello
    "b991a631451c11f7", // Hexapawn
    "d694142b8f5cb6b3", // plugins
    "a9d0bf359be1693d", // plugins whose class bots import
    "e027691c754eb5d3", // Catan
];

/// Comments, docstrings and spacing do not count, so neither do the language and the editor.
pub fn starter_fingerprint(source: &[u8]) -> String {
    let code = bare_code(&decode(source)).replace(char::is_whitespace, "");
    tournoi_base::digest(code.as_bytes())[..16].to_owned()
}

pub fn is_starter(source: &[u8]) -> bool {
    const MAX_BYTES: usize = 16 << 10;
    source.len() <= MAX_BYTES && FINGERPRINTS.contains(&&*starter_fingerprint(source))
}
