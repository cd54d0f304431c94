use jiff::Timestamp;
use serde::{Deserialize, Serialize};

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
}

/// Either part may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub email: String,
}

impl Group {
    /// Without the blank ones.
    pub fn member_names(&self) -> Vec<String> {
        self.members.iter().map(|one| one.name.clone()).filter(|name| !name.is_empty()).collect()
    }

    /// Without the blank ones.
    pub fn emails(&self) -> Vec<String> {
        self.members.iter().map(|one| one.email.clone()).filter(|email| !email.is_empty()).collect()
    }
}
