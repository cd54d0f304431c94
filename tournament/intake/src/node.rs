//! A file or a folder, on the disk, in memory or in an archive.

use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tournoi_base::{Message, Size, message};
use tournoi_core::Language;

use crate::archive::{Archive, Packing, Seekable};
use crate::clutter::is_clutter;
use crate::limits::MAX_ENTRIES;
use crate::refusal::{NotTaken, refuse_archive, refuse_size};
use crate::shape::Shape;
use crate::{IntakeError, normalise};

#[derive(Clone)]
pub(crate) struct Node {
    pub(crate) name: String,
    pub(crate) shape: Shape,
    pub(crate) place: Place,
}

#[derive(Clone)]
pub(crate) enum Place {
    Disk(PathBuf),
    Memory(Rc<[u8]>),
    /// With its path inside, which ends in `/` for a folder and is empty for the root.
    Packed(Rc<Archive>, String),
    /// Files that belong together, though no folder holds them.
    Gathered(Vec<Node>),
}

impl Node {
    /// Follows links, since the user chose this path.
    pub(crate) fn named_by_user(path: &Path) -> Self {
        let size = path.metadata().map_or(0, |metadata| metadata.len());
        Self::on_disk(
            path.to_owned(),
            if path.is_dir() { Shape::Folder } else { Shape::File { size } },
        )
    }

    pub(crate) fn folder_of(path: &Path) -> Self {
        let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
        Self::on_disk(parent.unwrap_or(Path::new(".")).to_owned(), Shape::Folder)
    }

    pub(crate) fn in_memory(file_name: &str, bytes: &[u8]) -> Self {
        let name = normalise(file_name.rsplit('/').next().unwrap_or_default());
        Self {
            name,
            shape: Shape::File { size: bytes.len() as u64 },
            place: Place::Memory(bytes.into()),
        }
    }

    /// A folder that holds these.
    pub(crate) fn gathering(name: String, nodes: Vec<Self>) -> Self {
        Self { name, shape: Shape::Folder, place: Place::Gathered(nodes) }
    }

    fn on_disk(path: PathBuf, shape: Shape) -> Self {
        let name = normalise(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy());
        Self { name, shape, place: Place::Disk(path) }
    }

    pub(crate) fn disk_path(&self) -> Option<&Path> {
        if let Place::Disk(path) = &self.place { Some(path) } else { None }
    }

    pub(crate) fn is_folder(&self) -> bool {
        self.shape == Shape::Folder
    }

    /// Why this is never part of a hand-in, wherever it lies.
    pub(crate) fn unwanted(&self) -> Option<Message> {
        if self.shape == Shape::Special {
            return Some(message!("skipped-not-plain"));
        }
        is_clutter(&self.name).then(|| message!("skipped-hidden"))
    }

    pub(crate) fn size(&self) -> u64 {
        self.shape.size()
    }

    /// In lower case, and empty for anything but a file.
    pub(crate) fn extension(&self) -> String {
        let extension =
            self.name.rsplit_once('.').filter(|_| matches!(self.shape, Shape::File { .. }));
        extension.map_or(String::new(), |(_, extension)| extension.to_lowercase())
    }

    /// Whether it is source code that `tournoi build` must turn into a bot.
    pub(crate) fn needs_building(&self) -> bool {
        Language::of_source_to_build(&self.extension()).is_some()
    }

    pub(crate) fn is_archive(&self) -> bool {
        let extension = self.extension();
        // A lone `weights.gz` is a bot's data.
        let is_data =
            ["gz", "xz"].contains(&&*extension) && !self.name.to_lowercase().contains(".tar");
        Packing::of_extension(&extension).is_some() && !is_data
    }

    /// Without both extensions of `bot.tar.gz` or `bot.py.txt`.
    pub(crate) fn stem(&self) -> &str {
        let Some((stem, _)) = self.name.rsplit_once('.').filter(|_| !self.is_folder()) else {
            return &self.name;
        };
        let inner = match &*self.extension() {
            "gz" | "xz" => ".tar",
            "txt" => ".py",
            _ => return stem,
        };
        stem.strip_suffix(inner).unwrap_or(stem)
    }

    /// In order of name. A file has none.
    pub(crate) fn children(&self) -> Result<Vec<Self>, NotTaken> {
        let mut children = match &self.place {
            _ if !self.is_folder() => Vec::new(),
            Place::Disk(path) => list(path).map_err(unreadable(path))?,
            Place::Memory(_) => Vec::new(),
            Place::Packed(archive, folder) => {
                let node = |(name, shape): (&str, Shape)| Self {
                    name: name.trim_end_matches('/').to_owned(),
                    shape,
                    place: Place::Packed(archive.clone(), format!("{folder}{name}")),
                };
                archive.children(folder).into_iter().map(node).collect()
            }
            Place::Gathered(nodes) => nodes.clone(),
        };
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// Reads no more than `limit`, whatever size the file claims.
    pub(crate) fn read(&self, limit: u64) -> Result<Vec<u8>, NotTaken> {
        let mut bytes = Vec::new();
        match &self.place {
            _ if self.size() > limit => {}
            Place::Disk(path) => {
                let read =
                    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
                read.map_err(unreadable(path))?;
            }
            Place::Packed(archive, path) => bytes = archive.read(path)?,
            Place::Memory(held) => bytes = held.to_vec(),
            Place::Gathered(_) => {}
        }
        if self.size().max(bytes.len() as u64) > limit {
            let reason = message!("hand-in-file-too-large", file = self.name, limit = Size(limit));
            return Err(refuse_size(reason));
        }
        Ok(bytes)
    }

    /// The root folder of this archive.
    pub(crate) fn unpack(&self, max_unpacked_bytes: u64) -> Result<Self, NotTaken> {
        let reader: Box<dyn Seekable> = match &self.place {
            Place::Disk(path) => {
                Box::new(io::BufReader::new(File::open(path).map_err(unreadable(path))?))
            }
            _ => Box::new(Cursor::new(self.read(max_unpacked_bytes)?)),
        };
        self.unpack_from(reader, max_unpacked_bytes)
    }

    /// The same, with its content given apart.
    pub(crate) fn unpack_from(
        &self,
        reader: Box<dyn Seekable>,
        max_unpacked_bytes: u64,
    ) -> Result<Self, NotTaken> {
        let packing =
            Packing::of_extension(&self.extension()).ok_or_else(|| refuse_archive(&self.name))?;
        let depth = if let Place::Packed(outer, _) = &self.place { outer.depth + 1 } else { 1 };
        let archive = Archive::open(&self.name, packing, reader, depth, max_unpacked_bytes)?;
        let place = Place::Packed(Rc::new(archive), String::new());
        Ok(Self { name: self.stem().to_owned(), shape: Shape::Folder, place })
    }
}

fn list(folder: &Path) -> io::Result<Vec<Node>> {
    let node = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        let shape = match entry.file_type()? {
            kind if kind.is_dir() => Shape::Folder,
            // A neighbour may vanish meanwhile, as a database's journal does.
            kind if kind.is_file() => {
                entry.metadata().map_or(Shape::Special, |file| Shape::File { size: file.len() })
            }
            _ => Shape::Special,
        };
        Ok(Node::on_disk(entry.path(), shape))
    };
    fs::read_dir(folder)?.take(10 * MAX_ENTRIES).map(node).collect()
}

fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> NotTaken {
    |cause| NotTaken::Organiser(IntakeError::Unreadable { path: path.to_owned(), cause })
}
