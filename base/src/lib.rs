//! Messages in English and French, and the few facts that every crate shares.

pub mod arena;
mod catalogue;
pub mod encoding;
pub mod fields;
mod locale;
mod message;
mod units;

use sha2::{Digest, Sha256};

pub use locale::Locale;
pub use message::{Argument, Message, ToArgument, Worded};
pub use units::{Size, Time};

/// The SHA-256 of `bytes`, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}
