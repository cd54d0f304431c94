//! Groups and their members, in the columns of a roster.

use anyhow::Result;
use serde::Serialize;
use tournoi_views::api::groups::Person;

use super::{TableFormat, print_rows};

/// `whole` as JSON, or else one row a student.
pub fn print<'a>(
    format: TableFormat,
    whole: &impl Serialize,
    groups: impl Iterator<Item = (&'a String, &'a Vec<Person>)>,
) -> Result<()> {
    let rows = groups.flat_map(|(group, people)| {
        let blank = people.is_empty().then(Person::default);
        people
            .iter()
            .cloned()
            .chain(blank)
            .map(|Person { name, email, idnumber }| vec![group.clone(), name, email, idnumber])
    });
    print_rows(format, whole, &["group", "name", "email", "idnumber"], rows)
}
