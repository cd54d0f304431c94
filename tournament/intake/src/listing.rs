//! All the files of a hand-in that is a folder or a zip.

use tournoi_base::message;
use tournoi_core::check::Skipped;

use crate::clutter::VIRTUAL_ENVIRONMENT_MARK;
use crate::entry_file::{COURSE_EXAMPLE, is_never_a_bot};
use crate::limits::{MAX_ENTRIES, MAX_UNPACKED_BYTES};
use crate::node::Node;
use crate::off_limits::OffLimits;
use crate::refusal::{NotTaken, refuse};

const MAX_FOLDER_DEPTH: usize = 16;
const MAX_INNER_ARCHIVES: usize = 4;

#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) files: Vec<(String, Node)>,
    pub(crate) skipped: Vec<Skipped>,
    seen: usize,
}

impl Listing {
    pub(crate) fn of(root: &Node, off_limits: Option<&OffLimits>) -> Result<Self, NotTaken> {
        let mut listing = Self::as_it_is(root, off_limits)?;
        listing.unpack_as_needed()?;
        Ok(listing)
    }

    /// With any archives inside still packed.
    pub(crate) fn as_it_is(root: &Node, off_limits: Option<&OffLimits>) -> Result<Self, NotTaken> {
        let mut listing = Self::default();
        listing.walk(root, "", off_limits).map(|()| listing)
    }

    fn walk(
        &mut self,
        folder: &Node,
        prefix: &str,
        off_limits: Option<&OffLimits>,
    ) -> Result<(), NotTaken> {
        if prefix.matches('/').count() > MAX_FOLDER_DEPTH {
            let reason = message!("hand-in-too-deep", limit = MAX_FOLDER_DEPTH);
            return Err(refuse(reason, message!("hint-only-code-and-data")));
        }
        let children = folder.children()?;
        if children.iter().any(|child| child.name == VIRTUAL_ENVIRONMENT_MARK) && !prefix.is_empty()
        {
            self.skipped
                .push(Skipped::new(prefix.to_owned(), message!("skipped-virtual-environment")));
            return Ok(());
        }
        self.seen += children.len();
        if self.seen > MAX_ENTRIES {
            let reason = message!("hand-in-crowded", limit = MAX_ENTRIES);
            return Err(refuse(reason, message!("hint-only-code-and-data")));
        }
        for child in children {
            let path =
                format!("{prefix}{}{}", child.name, if child.is_folder() { "/" } else { "" });
            match child.unwanted().or_else(|| off_limits?.forbids(&child)) {
                Some(reason) => self.skipped.push(Skipped::new(path, reason)),
                None if child.is_folder() => self.walk(&child, &path, off_limits)?,
                None => self.files.push((path, child)),
            }
        }
        Ok(())
    }

    pub(crate) fn with_extension(&self, extensions: &[&str]) -> Vec<(String, Node)> {
        self.files
            .iter()
            .filter(|(_, node)| extensions.contains(&&*node.extension()))
            .cloned()
            .collect()
    }

    /// Opens the archives inside, until there is a bot to be seen or no archive left.
    fn unpack_as_needed(&mut self) -> Result<(), NotTaken> {
        let mut opened = 0;
        while self
            .with_extension(&["py", "wasm"])
            .iter()
            .all(|(_, node)| is_never_a_bot(&node.name) || node.name == COURSE_EXAMPLE)
        {
            let archives: Vec<_> =
                self.files.extract_if(.., |(_, node)| node.is_archive()).collect();
            opened += archives.len();
            if opened > MAX_INNER_ARCHIVES {
                let reason = message!("hand-in-many-archives", limit = MAX_INNER_ARCHIVES);
                return Err(refuse(reason, message!("hint-one-bot")));
            } else if archives.is_empty() {
                break;
            }
            for (path, archive) in archives {
                self.walk(&archive.unpack(MAX_UNPACKED_BYTES)?, &format!("{path}/"), None)?;
            }
        }
        Ok(())
    }
}
