//! A zip file. Each of its files can be read alone.

use std::io::{self, Read, SeekFrom};

use oem_cp::code_table::DECODING_TABLE_CP850;
use tournoi_base::{Message, message};
use zip::ZipArchive;
use zip::result::ZipError;

use super::contents::Contents;
use super::{Seekable, Unpack};
use crate::limits::MAX_LISTED;
use crate::shape::Shape;

pub(super) type Zip = ZipArchive<Box<dyn Seekable>>;

pub(super) fn list(mut reader: Box<dyn Seekable>) -> Result<(Zip, Contents), Message> {
    let damaged = |error: &dyn std::error::Error| {
        tracing::debug!("{error}");
        message!("zip-unsound")
    };
    if declared_count(&mut *reader).map_err(|error| damaged(&error))? > MAX_LISTED as u64 {
        return Err(message!("zip-crowded", limit = MAX_LISTED));
    }
    let zip = ZipArchive::new(reader).map_err(|error| damaged(&error))?;
    let mut contents = Contents::default();
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(|error| damaged(&error))?;
        // macOS writes UTF-8 without saying so. Windows in Western Europe writes code page 850.
        let path = String::from_utf8(entry.name_raw().into()).unwrap_or_else(|name| {
            oem_cp::decode_string_complete_table(name.as_bytes(), &DECODING_TABLE_CP850)
        });
        let shape =
            if entry.is_symlink() { Shape::Special } else { Shape::File { size: entry.size() } };
        contents.add(&path, shape)?;
    }
    Ok((zip, contents))
}

impl Unpack for Zip {
    fn unpack(&mut self, index: usize, size: u64) -> Result<Vec<u8>, Message> {
        let entry = self.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
                message!("packed-file-locked")
            }
            ZipError::InvalidArchive(_) | ZipError::Io(_) => message!("packed-file-damaged"),
            _ => message!("packed-file-unusual"),
        })?;
        let mut bytes = Vec::new();
        let read = entry.take(size.saturating_add(1)).read_to_end(&mut bytes);
        read.map_err(|_| message!("packed-file-damaged"))?;
        if bytes.len() as u64 == size { Ok(bytes) } else { Err(message!("packed-file-wrong-size")) }
    }
}

/// The count in the records that end the archive. Reading a huge listing would take seconds.
fn declared_count(reader: &mut dyn Seekable) -> io::Result<u64> {
    const RECORDS_BYTES: u64 = 128;
    let length = reader.seek(SeekFrom::End(0))?;
    reader.seek(SeekFrom::Start(length.saturating_sub(RECORDS_BYTES + u64::from(u16::MAX))))?;
    let mut tail = Vec::new();
    reader.read_to_end(&mut tail)?;
    // Only the Zip64 record can count past 65,535.
    let record = tail.windows(40).rfind(|record| record.starts_with(b"PK\x06\x06"));
    Ok(record.and_then(<[u8]>::last_chunk).map_or(0, |count| u64::from_le_bytes(*count)))
}
