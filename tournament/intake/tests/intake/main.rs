//! Hand-ins as teachers get them. No bot is run.

mod archives;
mod classes;
mod uploads;

use std::io::{Cursor, Write};

const BOT: &[u8] = b"def ia(jeu, joueur):\n    return 1\n";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    for (path, content) in files {
        zip.start_file(*path, options).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A bot that begins with these lines.
fn bot_after(lines: &str) -> Vec<u8> {
    [lines.as_bytes(), b"\n", BOT].concat()
}

/// The files that were taken, the entry file first, or else the reason in English.
fn told(taken: &tournoi_intake::Taken) -> String {
    match &taken.content {
        tournoi_intake::Content::Refused(failure) => failure.reason.english(),
        _ => taken.files.join(" "),
    }
}
