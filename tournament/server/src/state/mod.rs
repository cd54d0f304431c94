//! What the server keeps in memory. A restart forgets it all, and loses no hand-in or result.

pub(crate) mod assessments;
pub(crate) mod background;
pub(crate) mod causes;
pub(crate) mod leagues;
pub(crate) mod long_checks;
pub(crate) mod results;
pub(crate) mod sessions;
pub(crate) mod surveys;
pub(crate) mod tables;
pub(crate) mod uploads;
pub(crate) mod watchers;
