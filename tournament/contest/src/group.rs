use jiff::Timestamp;

use crate::Member;
use crate::boss::Boss;

#[derive(Clone, Debug)]
pub struct Group {
    pub id: u64,
    pub contest: u64,
    pub name: String,
    pub members: Vec<Member>,
    pub has_token: bool,
    /// Its own deadline.
    pub extension: Option<Timestamp>,
    /// The version that plays, if not the latest accepted.
    pub choice: Option<u32>,
    /// A boss hands in and is checked as a group is. It has no member, no link and no tournament.
    pub boss: Option<Boss>,
}

impl Group {
    pub(crate) fn has(&self, student: &Member) -> bool {
        self.members.iter().any(|one| one.is_same_student(student))
    }

    /// Without the blank ones.
    pub fn member_names(&self) -> Vec<String> {
        self.members.iter().map(|one| one.name.clone()).filter(|name| !name.is_empty()).collect()
    }

    /// Without the blank ones.
    pub fn emails(&self) -> Vec<String> {
        self.members.iter().map(|one| one.email.clone()).filter(|email| !email.is_empty()).collect()
    }
}
