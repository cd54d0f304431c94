use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use tournoi_base::Locale;
use tournoi_views::api::groups::RosterView;

use crate::output::{TableFormat, note, people};
use crate::roster_file::GroupsLike;

#[derive(Args)]
pub struct Roster {
    /// A class list: .xlsx, .xls, .ods, CSV, or lines such as "Group 1: A, B"
    file: PathBuf,
    #[command(flatten)]
    only: GroupsLike,
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
}

impl Roster {
    pub fn run(self) -> Result<()> {
        let (roster, text) = self.only.read(&self.file)?;
        let view = RosterView::new(roster, text, Locale::English);
        people::print(
            self.format,
            &view,
            view.groups.iter().map(|group| (&group.name, &group.people)),
        )?;
        note(format!("\n{}", view.counts()));
        Ok(())
    }
}
