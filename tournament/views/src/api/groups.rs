//! Groups, and their private links.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::spreadsheet::Sheet;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GroupView {
    pub id: u64,
    pub contest: String,
    pub name: String,
    pub members: Vec<String>,
    pub emails: Vec<String>,
    pub has_token: bool,
    /// With any extension.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub deadline: Option<Timestamp>,
    pub extended: bool,
    /// Whether its deadline is still to come.
    pub open: bool,
    pub versions: usize,
    /// The version that the group chose, if any.
    pub choice: Option<u32>,
    pub playing: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Me {
    /// `organiser`, `group` or `anonymous`.
    #[schema(inline)]
    pub role: RoleName,
    pub group: Option<GroupView>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum RoleName {
    Organiser,
    Group,
    Anonymous,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct MoreGroups {
    /// The text of a CSV file.
    pub roster: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Invitations {
    pub contest: String,
    pub groups: Vec<Invitation>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Invitation {
    pub id: u64,
    pub name: String,
    pub members: Vec<String>,
    pub emails: Vec<String>,
    pub token: String,
    /// Signs the group in. The token is in the fragment, which no server or proxy sees.
    pub link: String,
}

impl Invitations {
    pub fn sheet(&self) -> Sheet {
        let row = |one: &Invitation| {
            let people = [&one.members, &one.emails].map(|list| list.join(", "));
            [&one.name, &people[0], &people[1], &one.token, &one.link].map(String::clone).to_vec()
        };
        Sheet::new(&["group", "members", "emails", "token", "link"], self.groups.iter().map(row))
    }
}
