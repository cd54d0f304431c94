//! What a name in a folder or an archive stands for.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    File {
        size: u64,
    },
    Folder,
    /// A link could lead to another group's work, and a pipe could block for ever.
    Special,
}

impl Shape {
    pub(crate) fn size(self) -> u64 {
        if let Self::File { size } = self { size } else { 0 }
    }
}
