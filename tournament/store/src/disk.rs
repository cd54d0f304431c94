//! The disk that holds the database: its room, its kind, and whether its locks work.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use rustix::fs::{FlockOperation, fcntl_lock, statvfs};
use rustix::io::Errno;

use crate::{Problem, Store, StoreError};

impl Store {
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether its disk refused the latest write. A quota does that with room to spare.
    pub fn is_refused(&self) -> bool {
        self.is_refused.load(Ordering::Relaxed)
    }

    /// Writes something and removes it, so that [`Store::is_refused`] is up to date.
    pub fn try_writing(&self) -> Result<(), StoreError> {
        self.execute("REPLACE INTO blobs VALUES ('', zeroblob(262144))", [])?;
        self.execute("DELETE FROM blobs WHERE digest = ''", [])
    }

    /// `None` if the system does not say.
    pub fn free_bytes(&self) -> Option<u64> {
        let disk = statvfs(self.folder()).ok().filter(|disk| disk.f_blocks > 0)?;
        Some(disk.f_bavail.saturating_mul(disk.f_frsize))
    }

    /// The name of the file system, if it is one that a network shares. SQLite's log needs memory
    /// that all of its users share, and locks that always work, and those give neither.
    pub fn network_disk(&self) -> Option<&'static str> {
        #[cfg(target_os = "linux")]
        return network_kind(rustix::fs::statfs(self.folder()).ok()?.f_type as u32);
        #[cfg(not(target_os = "linux"))]
        None
    }
}

pub(crate) fn folder_of(path: &Path) -> PathBuf {
    let whole = path.canonicalize().or_else(|_| std::path::absolute(path));
    whole.unwrap_or_else(|_| path.to_owned()).with_file_name("")
}

/// `magic` is as in statfs(2).
#[cfg(target_os = "linux")]
fn network_kind(magic: u32) -> Option<&'static str> {
    Some(match magic {
        0x6969 => "NFS",
        0x517b | 0xff53_4d42 | 0xfe53_4d42 => "SMB",
        0x5346_414f | 0x6b41_4653 => "AFS",
        0x00c3_6400 => "Ceph",
        0x0102_1997 => "9P",
        _ => return None,
    })
}

/// SQLite takes a disk with no locks for a database that is busy, and waits.
pub(crate) fn require_locks(database: &Path) -> Result<(), Problem> {
    // Nothing is learnt of a folder that cannot be written.
    let Ok(probe) = tempfile::tempfile_in(folder_of(database)) else { return Ok(()) };
    match fcntl_lock(probe, FlockOperation::NonBlockingLockExclusive) {
        Ok(()) | Err(Errno::AGAIN | Errno::ACCESS | Errno::INTR) => Ok(()),
        Err(error) => Err(Problem::NoLocks(error.into())),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn nfs_is_a_network_disk_and_ext4_is_not() {
        assert_eq!([0x6969, 0xef53].map(network_kind), [Some("NFS"), None]);
    }
}
