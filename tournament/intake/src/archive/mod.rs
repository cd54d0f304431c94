//! An archive, read within limits. Nothing is unpacked until its listing has passed them.

mod contents;
mod sequence;
mod zip;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{Read, Seek};

use tournoi_base::{Message, message};

use crate::refusal::{NotTaken, refuse};
use crate::shape::Shape;
use contents::Listed;
use sequence::{Compression, Sequence};

const MAX_NESTING: u32 = 3;

pub trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

#[derive(Clone, Copy)]
pub(crate) enum Packing {
    Zip,
    Tar(Compression),
    SevenZip,
}

impl Packing {
    /// Browsers save a second `bot.tar.gz` as `bot.tar (1).gz`, so the last extension decides.
    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "zip" => Self::Zip,
            "tar" => Self::Tar(Compression::None),
            "gz" | "tgz" => Self::Tar(Compression::Gzip),
            "xz" | "txz" => Self::Tar(Compression::Xz),
            "7z" => Self::SevenZip,
            _ => return None,
        })
    }
}

/// Gives the content of a file by its place in the listing, or else why not.
trait Unpack {
    fn unpack(&mut self, index: usize, size: u64) -> Result<Vec<u8>, Message>;
}

pub(crate) struct Archive {
    name: String,
    unpacker: RefCell<Box<dyn Unpack>>,
    /// By path.
    files: BTreeMap<String, Listed>,
    /// 1 for an archive that is inside no other.
    pub(crate) depth: u32,
}

impl Archive {
    pub(crate) fn open(
        name: &str,
        packing: Packing,
        reader: Box<dyn Seekable>,
        depth: u32,
        max_unpacked_bytes: u64,
    ) -> Result<Self, NotTaken> {
        let open = || -> Result<(Box<dyn Unpack>, _), Message> {
            if depth > MAX_NESTING {
                return Err(message!("zip-too-nested", limit = MAX_NESTING));
            }
            let sequence = match packing {
                Packing::Zip => {
                    let (zip, contents) = zip::list(reader)?;
                    return Ok((Box::new(zip), contents.within(max_unpacked_bytes)?));
                }
                Packing::Tar(compression) => Sequence::Tar(reader, compression),
                Packing::SevenZip => Sequence::seven_zip(reader)?,
            };
            let (held, files) = sequence.list(max_unpacked_bytes, depth > 1)?;
            Ok((Box::new(held), files))
        };
        let (unpacker, files) =
            open().map_err(|why| refuse(why.with("zip", name), message!("hint-zip-again")))?;
        Ok(Self { name: name.to_owned(), unpacker: RefCell::new(unpacker), files, depth })
    }

    /// The names in `folder`. A folder's name ends in `/`.
    pub(crate) fn children(&self, folder: &str) -> Vec<(&str, Shape)> {
        let inside = self
            .files
            .range(folder.to_owned()..)
            .map_while(|(path, file)| Some((path.strip_prefix(folder)?, file.shape)));
        let mut named: Vec<(&str, Shape)> = inside
            .map(|(rest, shape)| {
                rest.find('/').map_or((rest, shape), |slash| (&rest[..=slash], Shape::Folder))
            })
            .collect();
        named.dedup();
        named
    }

    /// Never more bytes than the file's listed size.
    pub(crate) fn read(&self, path: &str) -> Result<Vec<u8>, NotTaken> {
        let read = match self.files.get(path) {
            Some(&Listed { index, shape: Shape::File { size }, .. }) => {
                self.unpacker.borrow_mut().unpack(index, size)
            }
            _ => Err(message!("packed-file-not-plain")),
        };
        read.map_err(|why| {
            let reason = message!("zip-cannot-unpack", path = path, zip = self.name, why = why);
            refuse(reason, message!("hint-zip-again"))
        })
    }
}
