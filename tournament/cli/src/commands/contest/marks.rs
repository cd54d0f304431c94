//! A contest's formula and marks.

use anyhow::Result;
use clap::Args;
use tournoi_base::{Message, message};
use tournoi_contest::formula::parse_mark;
use tournoi_views::api::groups::GroupView;
use tournoi_views::api::marks::{KeptFormula, MarkView, MarksView, NewMark};
use tournoi_views::spreadsheet::Cell;

use super::members::Student;
use crate::failure::usage;
use crate::output::{TableFormat, note, print_json, print_rows};
use crate::remote::{self, Client, contest_path};

#[derive(Args)]
pub struct Formula {
    name: String,
    /// The formula to keep, such as '20 * wins / games'; "" removes it
    #[arg(value_name = "EXPR", allow_hyphen_values = true)]
    formula: Option<String>,
    /// Reference opponents that every bot also meets: ref:random,ref:alphabeta:4
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "formula")]
    ladder: Vec<String>,
}

#[derive(Args)]
pub struct Marks {
    name: String,
}

#[derive(Args)]
pub struct SetMark {
    #[command(flatten)]
    student: Student,
    /// The mark to give in place of the formula's
    #[arg(
        long,
        value_name = "N",
        required_unless_present = "undo",
        requires = "reason",
        allow_negative_numbers = true
    )]
    mark: Option<String>,
    /// Kept in the gradebook and the log
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
    /// Have the formula's mark count again
    #[arg(long, conflicts_with = "mark")]
    undo: bool,
}

impl Formula {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let path = contest_path(&self.name, "/formula");
        let kept: KeptFormula = match self.formula {
            Some(formula) => client.put(&path, &KeptFormula { formula, ladder: self.ladder })?,
            None => client.get(&path)?,
        };
        let row = vec![kept.formula.clone(), kept.ladder.join(",")];
        print_rows(format, &kept, &["formula", "ladder"], [row].into_iter())
    }
}

impl Marks {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let id = remote::graded(client, &self.name)?;
        remote::prepare_gradebook(client, id, "")?;
        let marks: MarksView = client.get(&format!("/tournaments/{id}/marks"))?;
        let row = |one: &MarkView| {
            let mark = one.mark.map(Cell::Decimal).unwrap_or_default();
            let name = if one.student.name.is_empty() {
                one.student.in_full()
            } else {
                one.student.name.clone()
            };
            vec![
                name.into(),
                one.group.clone().into(),
                mark,
                one.reason.clone().unwrap_or_default().into(),
            ]
        };
        print_rows(
            format,
            &marks,
            &["name", "group", "mark", "reason"],
            marks.students.iter().map(row),
        )?;
        let summary: Option<Message> = marks.spread.as_ref().map(|spread| spread.summary());
        note(format!("\n{}", summary.unwrap_or(message!("no-formula-yet"))));
        Ok(())
    }
}

impl SetMark {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let mark = self.mark.as_deref().map(parse_mark).transpose().map_err(usage)?;
        let new = NewMark { mark, reason: self.reason.unwrap_or_default() };
        let (path, person) = self.student.find(client)?;
        let group: GroupView = client.put(&format!("{path}/mark"), &new)?;
        note(new.in_words(&group.name, &person.in_full()));
        if format == TableFormat::Json { print_json(&new) } else { Ok(()) }
    }
}
