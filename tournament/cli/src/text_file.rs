//! Small text files that people write, in any usual encoding.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use tournoi_base::Size;

use crate::failure::usage;

const MAX_BYTES: u64 = 1 << 20;

pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, name) = (Vec::new(), path.display());
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    read.map_err(|error| usage(format!("cannot read {name}: {error}")))?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "{name} is over the size limit of {}",
        Size(MAX_BYTES)
    );
    Ok(bytes)
}

pub fn read(path: &Path) -> Result<String> {
    Ok(tournoi_base::encoding::decode(&bytes(path)?))
}
