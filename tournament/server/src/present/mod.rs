//! Makes the API's answers from the database's rows, as far as `access` lets the caller see them.

pub(crate) mod challenges;
pub(crate) mod contests;
pub(crate) mod games;
pub(crate) mod groups;
pub(crate) mod league;
pub(crate) mod submissions;
pub(crate) mod tables;
pub(crate) mod tournaments;
pub(crate) mod troubles;
