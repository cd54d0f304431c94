//! A tar or 7z file, which can be read only from its start.
//!
//! It is gone through once for its listing. If that is within the limits, it is gone through again,
//! and the files that a bot could take are held in memory.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, Read};

use flate2::read::MultiGzDecoder;
use lzma_rust2::XzReader;
use sevenz_rust2::{ArchiveReader, Password};
use tournoi_base::arena::MAX_WASM_BYTES;
use tournoi_base::{Message, Size, message};

use super::contents::{Contents, Listed};
use super::{Seekable, Unpack};
use crate::limits::{MAX_PASSED_BYTES, MAX_UNPACKED_BYTES};
use crate::shape::Shape;

/// For a decoder's dictionary. The strongest usual settings take 64 MiB.
const DECODER_KIB: u32 = 130 << 10;
/// A 7z file's listing takes several times its size once it is read.
const LISTING_KIB: usize = 24 << 10;
/// Several archives inside another may be open at once. Each holds its smallest files, up to this.
const INNER_HELD_BYTES: u64 = MAX_WASM_BYTES;
/// Between two files of a tar: a header, and perhaps a long name.
const HEADER_BYTES: u64 = 128 << 10;

#[derive(Clone, Copy)]
pub(crate) enum Compression {
    None,
    Gzip,
    Xz,
}

pub(super) enum Sequence {
    Tar(Box<dyn Seekable>, Compression),
    SevenZip(Box<ArchiveReader<Box<dyn Seekable>>>),
}

/// By their places in the archive.
pub(super) struct Held(HashMap<usize, Vec<u8>>);

impl Unpack for Held {
    fn unpack(&mut self, index: usize, _: u64) -> Result<Vec<u8>, Message> {
        self.0
            .get(&index)
            .cloned()
            .ok_or_else(|| message!("too-large", limit = Size(INNER_HELD_BYTES)))
    }
}

type Visit<'a> = &'a mut dyn FnMut(&str, Shape, &mut dyn Read) -> Result<(), Message>;

impl Sequence {
    pub(super) fn seven_zip(mut reader: Box<dyn Seekable>) -> Result<Self, Message> {
        let password = Password::empty();
        sevenz_rust2::Archive::read_with_memory_limit(&mut reader, &password, LISTING_KIB)
            .map_err(seven_zip_failed)?;
        let opened = ArchiveReader::new_with_memory_limit(reader, password, DECODER_KIB as usize);
        let mut archive = opened.map_err(seven_zip_failed)?;
        // Each further thread would hold a dictionary of its own.
        archive.set_thread_count(1);
        let sizes = archive.archive().files.iter().map(|file| file.size);
        require_passable(sizes.fold(0, u64::saturating_add))?;
        Ok(Self::SevenZip(Box::new(archive)))
    }

    pub(super) fn list(
        mut self,
        max_bytes: u64,
        is_inner: bool,
    ) -> Result<(Held, BTreeMap<String, Listed>), Message> {
        let mut contents = Contents::default();
        self.visit(&mut |path, shape, _| contents.add(path, shape))?;
        let files = contents.within(max_bytes.min(MAX_UNPACKED_BYTES))?;

        let mut wanted: Vec<_> = files.values().filter(|file| file.counts).collect();
        wanted.sort_by_key(|file| file.shape.size());
        let mut room = if is_inner { INNER_HELD_BYTES } else { MAX_UNPACKED_BYTES };
        let fits =
            |file: &&Listed| room.checked_sub(file.shape.size()).map(|left| room = left).is_some();
        let wanted = wanted.into_iter().take_while(fits);
        let mut held: HashMap<_, _> = wanted.map(|file| (file.index, Vec::new())).collect();
        let mut index = 0;
        self.visit(&mut |_, _, content| {
            if let Some(bytes) = held.get_mut(&index) {
                content.read_to_end(bytes).map_err(damaged)?;
            }
            index += 1;
            Ok(())
        })?;
        Ok((Held(held), files))
    }

    fn visit(&mut self, each: Visit<'_>) -> Result<(), Message> {
        match self {
            Self::Tar(reader, compression) => {
                reader.rewind().map_err(damaged)?;
                let reader = io::BufReader::new(reader);
                match compression {
                    Compression::None => visit_tar(Box::new(reader), each),
                    Compression::Gzip => visit_tar(Box::new(MultiGzDecoder::new(reader)), each),
                    Compression::Xz => visit_tar(
                        Box::new(XzReader::new_mem_limit(reader, true, DECODER_KIB)),
                        each,
                    ),
                }
            }
            Self::SevenZip(archive) => {
                let mut refusal = None;
                let visited = archive.for_each_entries(|entry, content| {
                    let is_link = (entry.windows_attributes >> 16) & 0o170_000 == 0o120_000;
                    let shape = match () {
                        () if entry.is_directory => Shape::Folder,
                        () if is_link => Shape::Special,
                        () => Shape::File { size: entry.size },
                    };
                    refusal = each(&entry.name, shape, content).err();
                    if refusal.is_none() {
                        Ok(true)
                    } else {
                        Err(sevenz_rust2::Error::FileNotFound)
                    }
                });
                visited.map_err(|error| refusal.unwrap_or_else(|| seven_zip_failed(error)))
            }
        }
    }
}

fn visit_tar(reader: Box<dyn Read + '_>, each: Visit<'_>) -> Result<(), Message> {
    let (passed, allowed) = (Cell::new(0), Cell::new(HEADER_BYTES));
    let mut tar = tar::Archive::new(Metered { reader, passed: &passed, allowed: &allowed });
    for entry in tar.entries().map_err(damaged)? {
        let mut entry = entry.map_err(damaged)?;
        let end = passed.get().saturating_add(entry.size());
        require_passable(end)?;
        allowed.set(end + HEADER_BYTES);
        let shape = match entry.header().entry_type() {
            tar::EntryType::Regular => Shape::File { size: entry.size() },
            tar::EntryType::Directory | tar::EntryType::XGlobalHeader => Shape::Folder,
            _ => Shape::Special,
        };
        let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        each(&path, shape, &mut entry)?;
    }
    // Its checksum comes last.
    io::copy(&mut tar.into_inner(), &mut io::sink()).map(drop).map_err(damaged)
}

/// The `tar` crate would read a name of any length into memory.
struct Metered<'a> {
    reader: Box<dyn Read + 'a>,
    passed: &'a Cell<u64>,
    allowed: &'a Cell<u64>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.passed.update(|passed| passed + count as u64);
        if self.passed > self.allowed { Err(io::ErrorKind::InvalidData.into()) } else { Ok(count) }
    }
}

fn require_passable(bytes: u64) -> Result<(), Message> {
    let refusal = || message!("archive-too-long", limit = Size(MAX_PASSED_BYTES));
    if bytes > MAX_PASSED_BYTES { Err(refusal()) } else { Ok(()) }
}

fn damaged(error: io::Error) -> Message {
    tracing::debug!("{error}");
    match error.kind() {
        io::ErrorKind::OutOfMemory => message!("archive-unusual"),
        _ => message!("archive-unsound"),
    }
}

fn seven_zip_failed(error: sevenz_rust2::Error) -> Message {
    use sevenz_rust2::Error::{MaxMemLimited, PasswordRequired, UnsupportedCompressionMethod};
    match error {
        PasswordRequired => message!("archive-locked"),
        UnsupportedCompressionMethod(name) if name.contains("AES") => message!("archive-locked"),
        UnsupportedCompressionMethod(_) | MaxMemLimited { .. } => message!("archive-unusual"),
        other => damaged(io::Error::other(other)),
    }
}
