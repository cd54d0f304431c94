//! Text files as people save them.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// From UTF-8, UTF-16 or Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        // Line by line, since rows may have been pasted from several files.
        (None, _) => {
            return bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line).collect();
        }
    };
    encoding.decode(bytes).0.into_owned()
}

fn decode_line(line: &[u8]) -> String {
    str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode(line).0.into_owned(), str::to_owned)
}
