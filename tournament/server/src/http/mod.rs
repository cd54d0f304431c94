//! What the API and the pages need of HTTP itself.

pub(crate) mod assets;
pub(crate) mod body;
pub(crate) mod connections;
pub(crate) mod download;
pub(crate) mod projector;
pub(crate) mod session;
