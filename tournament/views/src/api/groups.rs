//! Groups, and their private links.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::{Locale, Message, message};
use tournoi_contest::Member;
use tournoi_contest::roster::{Listed, Roster};
use utoipa::ToSchema;

use crate::spreadsheet::Sheet;
use crate::words::join;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GroupView {
    pub id: u64,
    pub contest: String,
    pub name: String,
    pub members: Vec<String>,
    pub emails: Vec<String>,
    /// Each member whole. Routes number them from 1, in this order.
    #[serde(default)]
    pub people: Vec<Person>,
    pub has_token: bool,
    /// With any extension.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub deadline: Option<Timestamp>,
    pub extended: bool,
    /// Whether its deadline is still to come.
    pub open: bool,
    pub versions: usize,
    /// How many of them are late, and wait for the organiser.
    #[serde(default)]
    pub late_versions: usize,
    /// The version that the group chose, if any.
    pub choice: Option<u32>,
    pub playing: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Me {
    /// `organiser`, `assistant`, `group` or `anonymous`.
    #[schema(inline)]
    pub role: RoleName,
    pub group: Option<GroupView>,
    /// That of an assistant or a group.
    #[serde(default)]
    pub contest: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum RoleName {
    Organiser,
    Assistant,
    Group,
    Anonymous,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct MoreGroups {
    /// The text of a CSV file.
    pub roster: String,
    /// Keeps only the groups that are named like this, as in `Groupe *`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub groups_like: String,
}

/// Any part may be blank.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Person {
    pub name: String,
    pub email: String,
    /// Moodle's "ID number".
    pub idnumber: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ChangedMember {
    #[serde(flatten)]
    #[schema(inline)]
    pub person: Person,
    /// The id of the group to move to.
    #[serde(default)]
    pub group: Option<u64>,
}

/// What a roster's file holds.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct RosterView {
    pub groups: Vec<ListedGroup>,
    /// What was left out, or should be checked. They follow `Accept-Language`.
    pub notes: Vec<String>,
    /// The file as text, which is what the routes that add groups take.
    pub roster: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ListedGroup {
    pub name: String,
    pub people: Vec<Person>,
}

impl From<&Member> for Person {
    fn from(Member { name, email, idnumber, .. }: &Member) -> Self {
        Self { name: name.clone(), email: email.clone(), idnumber: idnumber.clone() }
    }
}

impl From<Person> for Member {
    fn from(Person { name, email, idnumber }: Person) -> Self {
        Self { name, email, idnumber, given_mark: None }
    }
}

impl Person {
    /// All that is known of them, on one line.
    pub fn in_full(&self) -> String {
        let parts = [&self.name, &self.email, &self.idnumber];
        join(parts.into_iter().filter(|part| !part.is_empty()), ", ")
    }
}

impl RosterView {
    pub fn new(Roster { groups, notes }: Roster, text: String, locale: Locale) -> Self {
        let listed = |one: Listed| ListedGroup {
            people: one.members.iter().map(Person::from).collect(),
            name: one.name,
        };
        Self {
            groups: groups.into_iter().map(listed).collect(),
            notes: notes.iter().map(|note| note.text(locale)).collect(),
            roster: text,
        }
    }

    pub fn counts(&self) -> Message {
        let students: usize = self.groups.iter().map(|group| group.people.len()).sum();
        message!("roster-counts", groups = self.groups.len(), students = students)
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Invitations {
    pub contest: String,
    pub groups: Vec<Invitation>,
    /// What the roster's reader left out, or wants checked. They follow `Accept-Language`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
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
    pub fn with_notes(self, notes: &[Message], locale: Locale) -> Self {
        Self { notes: notes.iter().map(|note| note.text(locale)).collect(), ..self }
    }

    pub fn sheet(&self) -> Sheet {
        let row = |one: &Invitation| {
            let people = [&one.members, &one.emails].map(|list| list.join(", "));
            [&one.name, &people[0], &people[1], &one.token, &one.link].map(String::clone).to_vec()
        };
        Sheet::new(&["group", "members", "emails", "token", "link"], self.groups.iter().map(row))
    }
}
