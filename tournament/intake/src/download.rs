//! A course site's download, in parts that a server can keep as each group's own upload.

use std::path::Path;

use tournoi_base::{Message, Size, message};
use tournoi_core::check::Skipped;

use crate::archive::Seekable;
use crate::class::{self, Class};
use crate::listing::Listing;
use crate::node::Node;
use crate::off_limits::OffLimits;
use crate::refusal::NotTaken;
use crate::{Content, IntakeError, Taken, Uploader, hand_in};

pub struct Download {
    pub skipped: Vec<Skipped>,
    class: Class,
    off_limits: OffLimits,
}

impl Download {
    /// `file_name` says how it is packed.
    pub fn open(file_name: &str, content: impl Seekable + 'static) -> Result<Self, IntakeError> {
        let mut skipped = Vec::new();
        let root = Node::in_memory(file_name, &[])
            .unpack_from(Box::new(content), class::MAX_UNPACKED_BYTES);
        let class = root.and_then(|root| class::find(root, &mut skipped));
        let class = class.map_err(|why| why.of_class(Path::new(file_name)))?;
        let off_limits = OffLimits::new(class.hand_ins.iter().map(|(_, node)| node), None);
        Ok(Self { skipped, class, off_limits })
    }

    /// One for each part.
    pub fn uploaders(&self) -> impl Iterator<Item = &Uploader> {
        self.class.hand_ins.iter().map(|(uploader, _)| uploader)
    }

    /// The bot of one part, as `run --from` would take it.
    pub fn take(&self, part: usize) -> Result<Taken, IntakeError> {
        hand_in::take(&self.class.hand_ins[part].1, &self.class.root, &self.off_limits, None)
    }

    /// The paths and contents of all its files, unless they weigh more than `max_bytes`.
    pub fn files(&self, part: usize, max_bytes: u64) -> Result<Vec<(String, Vec<u8>)>, Message> {
        let node = &self.class.hand_ins[part].1;
        // A loose file finds its modules beside it.
        if (node.extension() == "py" || node.wraps_python())
            && let Ok(Taken { content: Content::Python(bundle), .. }) = self.take(part)
            && bundle.files.len() > 1
        {
            return Ok(bundle.files);
        }
        let files = match node.is_folder() {
            true => Listing::as_it_is(node, None).map_err(NotTaken::into_reason)?.files,
            false => vec![(node.name.clone(), node.clone())],
        };
        if files.iter().map(|(_, file)| file.size()).fold(0, u64::saturating_add) > max_bytes {
            return Err(message!("too-large", limit = Size(max_bytes)));
        }
        let read = |(path, file): (String, Node)| {
            Ok((path, file.read(max_bytes).map_err(NotTaken::into_reason)?))
        };
        files.into_iter().map(read).collect()
    }
}
