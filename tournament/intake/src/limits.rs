//! The limits that several modules share.

pub(crate) const MAX_NAME_CHARS: usize = 255;
/// In one archive, or in one hand-in's folders.
pub(crate) const MAX_ENTRIES: usize = 20_000;
/// Of one hand-in's archive.
pub(crate) const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// A larger file with no extension is not searched for Python code.
pub(crate) const MAX_MISNAMED_BYTES: usize = 1 << 20;
