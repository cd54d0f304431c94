//! A group's name and members.

use anyhow::Result;
use clap::{ArgGroup, Args};
use serde_json::json;
use tournoi_base::message;
use tournoi_contest::names::letters;
use tournoi_views::api::groups::{ChangedMember, GroupView, Person};
use tournoi_views::words::in_quotes;

use crate::failure::usage;
use crate::output::{TableFormat, people};
use crate::remote::{Client, find_group, groups_of};

#[derive(Args)]
pub struct Members {
    name: String,
}

#[derive(Args)]
pub struct RenameGroup {
    name: String,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: String,
    /// Its new name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    to: String,
}

#[derive(Args)]
pub struct Student {
    pub name: String,
    /// A student's name, email or ID number
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    student: String,
}

#[derive(Args)]
struct PersonOptions {
    #[arg(long = "name", value_name = "NAME", allow_hyphen_values = true)]
    full_name: Option<String>,
    #[arg(long, value_name = "ADDRESS")]
    email: Option<String>,
    /// Moodle's "ID number"
    #[arg(long, value_name = "TEXT")]
    idnumber: Option<String>,
}

#[derive(Args)]
pub struct AddMember {
    name: String,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: String,
    #[command(flatten)]
    person: PersonOptions,
}

#[derive(Args)]
#[command(group = ArgGroup::new("change").required(true).multiple(true).args(["full_name", "email", "idnumber", "group"]))]
pub struct SetMember {
    #[command(flatten)]
    student: Student,
    #[command(flatten)]
    person: PersonOptions,
    /// Move the student to this group
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<String>,
}

fn print(format: TableFormat, group: &GroupView) -> Result<()> {
    people::print(format, group, [(&group.name, &group.people)].into_iter())
}

impl Members {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let groups = groups_of(client, &self.name)?;
        people::print(
            format,
            &json!({ "groups": groups }),
            groups.iter().map(|group| (&group.name, &group.people)),
        )
    }
}

impl RenameGroup {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let path = format!("/groups/{}/name", find_group(client, &self.name, &self.group)?.id);
        print(format, &client.put(&path, &json!({ "name": self.to }))?)
    }
}

impl Student {
    /// Their route, and what is known of them. A group with no member goes by its own name.
    pub fn find(&self, client: &Client) -> Result<(String, Person)> {
        let mut found = Vec::new();
        for GroupView { id, name, mut people, .. } in groups_of(client, &self.name)? {
            people.extend(people.is_empty().then(Person::default));
            for (number, person) in (1..).zip(people) {
                let name = if person.in_full().is_empty() { &name } else { &person.name };
                let is_named = !letters(name).is_empty() && letters(name) == letters(&self.student);
                let is_exact = |text: &String| {
                    !text.is_empty() && text.eq_ignore_ascii_case(self.student.trim())
                };
                if is_named || [name, &person.email, &person.idnumber].into_iter().any(is_exact) {
                    found.push((format!("/groups/{id}/members/{number}"), person));
                }
            }
        }
        let student = in_quotes(&self.student);
        match found.len() {
            0 => Err(usage(message!("no-such-student", student = student))),
            1 => Ok(found.remove(0)),
            count => {
                Err(usage(message!("several-such-students", student = student, count = count)))
            }
        }
    }

    pub fn remove(self, client: &Client, format: TableFormat) -> Result<()> {
        print(format, &client.delete_for(&self.find(client)?.0)?)
    }
}

impl PersonOptions {
    fn or(self, old: Person) -> Person {
        Person {
            name: self.full_name.unwrap_or(old.name),
            email: self.email.unwrap_or(old.email),
            idnumber: self.idnumber.unwrap_or(old.idnumber),
        }
    }
}

impl AddMember {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let path = format!("/groups/{}/members", find_group(client, &self.name, &self.group)?.id);
        print(format, &client.post(&path, &self.person.or(Person::default()))?)
    }
}

impl SetMember {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let (path, old) = self.student.find(client)?;
        let group =
            self.group.map(|group| find_group(client, &self.student.name, &group)).transpose()?;
        let changed =
            ChangedMember { person: self.person.or(old), group: group.map(|group| group.id) };
        print(format, &client.put(&path, &changed)?)
    }
}
