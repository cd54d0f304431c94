//! Keeps a bot from taking its neighbours' files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use tournoi_base::{Message, message};

use crate::node::{Node, Place};

/// What no bot may take: the other entrants, and the database.
#[derive(Default)]
pub(crate) struct OffLimits {
    entrants: HashSet<PathBuf>,
    database: Option<PathBuf>,
}

impl OffLimits {
    pub(crate) fn new<'a>(
        entrants: impl Iterator<Item = &'a Node>,
        database: Option<&Path>,
    ) -> Self {
        let members = |node: &Node| match &node.place {
            Place::Gathered(nodes) => nodes.iter().filter_map(identity).collect(),
            _ => Vec::from_iter(identity(node)),
        };
        Self {
            entrants: entrants.flat_map(members).collect(),
            database: database.and_then(|path| path.canonicalize().ok()),
        }
    }

    /// Why a bot may not take `node`, which is not its own entry file.
    pub(crate) fn forbids(&self, node: &Node) -> Option<Message> {
        let path = identity(node)?;
        // It may be an earlier run's, and SQLite could not open a file in a bot's memory anyway.
        let has_database_extension =
            ["db", "db-wal", "db-shm", "db-journal"].contains(&&*node.extension());
        let is_part_of = |database: &PathBuf| {
            ["", "-wal", "-shm", "-journal"]
                .iter()
                .any(|end| path.as_os_str() == &*format!("{}{end}", database.display()))
        };
        if self.entrants.contains(&path) {
            Some(message!("skipped-another-entrant"))
        } else if has_database_extension || self.database.as_ref().is_some_and(is_part_of) {
            Some(message!("skipped-database"))
        } else {
            None
        }
    }
}

/// The same for two nodes exactly when they are one file or folder.
fn identity(node: &Node) -> Option<PathBuf> {
    match &node.place {
        Place::Disk(path) => path.canonicalize().ok(),
        Place::Packed(archive, path) => Some(format!("{:p}/{path}", *archive).into()),
        Place::Memory(_) | Place::Gathered(_) => None,
    }
}
