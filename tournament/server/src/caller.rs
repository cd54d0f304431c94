//! Who is signed in, without their rows of the database.

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Caller {
    Group(u64),
    Assistant(u64),
    Organiser,
}
