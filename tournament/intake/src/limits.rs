//! The limits that several modules share.

pub(crate) const MAX_NAME_CHARS: usize = 255;
/// In one archive, or in one hand-in's folders.
pub(crate) const MAX_ENTRIES: usize = 20_000;
/// In one archive, with its virtual environments and its `.git`.
pub(crate) const MAX_LISTED: usize = 200_000;
/// All of a tar or 7z file must be unpacked to reach its end, even what is left out.
pub(crate) const MAX_PASSED_BYTES: u64 = 1 << 30;
/// Of one hand-in's archive.
pub(crate) const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// A larger file with no extension is not searched for Python code.
pub(crate) const MAX_MISNAMED_BYTES: usize = 1 << 20;
