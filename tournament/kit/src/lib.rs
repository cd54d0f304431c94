//! Files for users: the SDKs, starter projects, and forfeits as tests. Nothing here does I/O.

pub mod c;
pub mod export;
pub mod files;
mod locale;
pub mod python;
mod readme;
pub mod referee;
pub mod rust;
