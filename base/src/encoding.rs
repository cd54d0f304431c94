//! Text files as people save them. This is the one place where their bytes become text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// From UTF-8, Windows-1252, or UTF-16 with or without a byte-order mark.
///
/// The text has no byte-order mark and no DOS end-of-file mark, even where files were joined.
pub fn decode(bytes: &[u8]) -> String {
    let read = |encoding: &'static Encoding, bytes: &[u8]| {
        encoding.decode_without_bom_handling(bytes).0.replace(['\u{feff}', '\u{1a}'], "")
    };
    // Line by line, since rows may have been pasted from several files.
    let read_line = |line: &[u8]| {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        read(if str::from_utf8(line).is_ok() { UTF_8 } else { WINDOWS_1252 }, line)
    };
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => read(UTF_16LE, bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => read(UTF_16BE, bytes),
        _ => bytes.split_inclusive(|&byte| byte == b'\n').map(read_line).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let text = "Zoé\r\nŒuf €\n";
        for saved in [text.to_owned(), format!("\u{feff}{text}\u{1a}")] {
            let utf16 = |order: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(order).collect();
            for bytes in
                [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), saved.clone().into_bytes()]
            {
                assert_eq!(decode(&bytes), text, "{bytes:?}");
            }
        }
        assert_eq!(decode(b"Zo\xe9\r\n\x8cuf \x80\n"), text);
    }

    #[test]
    fn joined_files_are_each_read_in_their_own_encoding() {
        assert_eq!(decode(b"\xef\xbb\xbfZo\xe9\n\xef\xbb\xbfZo\xc3\xa9\nZo\xe9"), "Zoé\nZoé\nZoé");
    }
}
