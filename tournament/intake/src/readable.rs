//! The source files of a hand-in, for a person to read.

use tournoi_core::Language;

use crate::bundle::{self, Bundle};
use crate::flavour::is_support_file;
use crate::limits::MAX_UNPACKED_BYTES;
use crate::listing::Listing;
use crate::node::Node;
use crate::source::decode;
use crate::{Content, FunctionChoice, take_file};

#[derive(Clone)]
pub struct SourceFile {
    /// As a traceback gives it.
    pub path: String,
    pub text: String,
}

impl Bundle {
    /// Its entry file first. The tester's files are ours, and are left out.
    pub fn sources(&self) -> Vec<SourceFile> {
        let is_own = |path: &str| path.ends_with(".py") && !is_support_file(path);
        let own =
            self.files.iter().enumerate().filter(|(index, (path, _))| *index == 0 || is_own(path));
        own.map(|(_, (path, content))| SourceFile { path: path.clone(), text: decode(content) })
            .collect()
    }
}

/// Those of a Python bot. For any other upload, whatever source code it holds.
pub fn sources(file_name: &str, bytes: &[u8], choice: Option<&FunctionChoice>) -> Vec<SourceFile> {
    if let Ok(Content::Python(bundle)) =
        take_file(file_name, bytes, choice).map(|taken| taken.content)
    {
        return bundle.sources();
    }
    let file = Node::in_memory(file_name, bytes);
    let unpacked = file.is_archive().then(|| file.unpack(MAX_UNPACKED_BYTES).ok()).flatten();
    let root = unpacked.unwrap_or_else(|| Node::gathering(String::new(), vec![file]));
    let mut found = Bundle::default();
    for (path, node) in Listing::of(&root, None).map(|listing| listing.files).unwrap_or_default() {
        let is_code = node.extension() == "py" || Language::is_part_of_a_build(&node.extension());
        if is_code && !is_support_file(&path) && found.has_room_for(node.size()) {
            found.files.extend(node.read(bundle::MAX_BYTES).ok().map(|content| (path, content)));
        }
    }
    found
        .files
        .into_iter()
        .map(|(path, content)| SourceFile { path, text: decode(&content) })
        .collect()
}
