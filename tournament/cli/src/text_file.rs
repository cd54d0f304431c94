//! Small text files that people write, in any usual encoding.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use tournoi_base::{Size, message};

use crate::failure::{system_error, usage};

const MAX_BYTES: u64 = 1 << 20;

pub fn bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        usage(message!("file-not-read-because", file = path, why = system_error(&error)))
    })?;
    ensure!(
        bytes.len() as u64 <= limit,
        message!("text-file-too-large", file = path, limit = Size(limit))
    );
    Ok(bytes)
}

pub fn read(path: &Path) -> Result<String> {
    Ok(tournoi_base::encoding::decode(&bytes(path, MAX_BYTES)?))
}
