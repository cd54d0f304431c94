use anyhow::Result;
use clap::Args;
use serde_json::json;
use tournoi_base::{Message, message};
use tournoi_views::spreadsheet::Cell;

use crate::failure::usage;
use crate::output::{TableFormat, print_rows};
use crate::remote::{GroupOptions, versions_of};

const COLUMNS: [&str; 5] = ["version", "received", "file", "status", "plays"];

#[derive(Args)]
pub struct Versions {
    /// Choose the version that plays: a number, or "latest" for the latest accepted
    #[arg(long, value_name = "VERSION")]
    play: Option<String>,
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    group: GroupOptions,
}

impl Versions {
    pub fn run(self) -> Result<()> {
        let (client, mut group) = self.group.connect()?;
        let client = client.for_programs(self.format != TableFormat::Table);
        if let Some(text) = &self.play {
            let version = (text != "latest").then(|| text.parse::<u32>()).transpose();
            let version = version.map_err(|_| usage(message!("versions-bad-choice")))?;
            group = client
                .put(&format!("/groups/{}/choice", group.id), &json!({ "version": version }))?;
        }
        let versions = versions_of(&client, group.id)?;
        let rows = versions.iter().map(|one| {
            let plays = if group.playing == Some(one.version) {
                message!("versions-this-plays")
            } else {
                Message::default()
            };
            let late = one.late.iter().map(|late| late.lateness());
            let status = Message::join([one.status.name()].into_iter().chain(late), ", ");
            vec![
                Cell::from(one.version.to_string()),
                format!("{:.0}", one.received_at).into(),
                one.file_name.clone().into(),
                status.into(),
                plays.into(),
            ]
        });
        print_rows(
            self.format,
            &json!({ "playing": group.playing, "versions": versions }),
            &COLUMNS,
            rows,
        )
    }
}
