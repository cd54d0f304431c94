//! How much room the database's disk has left.

use std::fs::File;
use std::io::Write;

use crate::app::App;

/// Under this, the organiser is warned.
const LOW_BYTES: u64 = 500 << 20;
/// Under this, hardly any change fits.
const FULL_BYTES: u64 = 64 << 10;
const SMALL_BYTES: usize = 256 << 10;
const RESERVE_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Room {
    Enough,
    Low { free_bytes: u64 },
    Full,
}

impl App {
    pub(crate) fn room(&self) -> Room {
        match self.writer.free_bytes() {
            _ if self.writer.is_refused() => Room::Full,
            Some(..FULL_BYTES) => Room::Full,
            Some(free_bytes @ ..LOW_BYTES) => Room::Low { free_bytes },
            _ => Room::Enough,
        }
    }

    /// A file goes into SQLite's log, and then into the database. One that fitted only the log would
    /// fill the disk for everyone. A small one is always tried, since both may have unused pages.
    pub(crate) fn has_room_for(&self, bytes: usize) -> bool {
        bytes <= SMALL_BYTES || self.writer.free_bytes().is_none_or(|free| free / 2 >= bytes as u64)
    }

    /// Takes the reserve, if the disk has ample room for it.
    pub(crate) fn keep_reserve(&self) {
        let mut reserve = self.reserve.lock();
        if reserve.is_none() && !self.writer.is_refused() && self.has_room_for(2 * RESERVE_BYTES) {
            let fill = |mut file: File| file.write_all(&vec![1; RESERVE_BYTES]).map(|()| file);
            *reserve = tempfile::tempfile_in(self.writer.folder()).and_then(fill).ok();
        }
    }

    pub(crate) fn release_reserve(&self) {
        *self.reserve.lock() = None;
    }
}
