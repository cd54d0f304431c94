use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};
use serde_json::json;
use tournoi_base::{Size, message};
use tournoi_contest::Quotas;
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::groups::{GroupView, Invitations, MoreGroups};
use tournoi_views::api::server::Health;
use tournoi_views::spreadsheet::Dialect;
use tournoi_views::words::in_quotes;

use super::status;
use crate::output::{
    TableFormat, dialect_parser, note, print, print_csv, print_json, print_sheet, sheet_as_table,
    warn,
};
use crate::remote::{Client, contest_path, find_group};
use crate::roster_file::GroupsLike;

#[derive(Args)]
pub struct Add {
    name: String,
    #[arg(long, value_name = "FILE")]
    roster: PathBuf,
    #[command(flatten)]
    only: GroupsLike,
}

#[derive(Args)]
pub struct Links {
    name: String,
    /// Print a file for a spreadsheet, whatever --format says
    #[arg(long, value_parser = dialect_parser())]
    dialect: Option<Dialect>,
}

#[derive(Args)]
pub struct OneGroup {
    name: String,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: String,
}

#[derive(Args)]
#[command(group = ArgGroup::new("whom").required(true).args(["group", "all"]))]
pub struct NewTokens {
    name: String,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<String>,
    /// For every group but the revoked ones
    #[arg(long)]
    all: bool,
}

#[derive(Args)]
pub struct Extend {
    name: String,
    /// "2027-01-15 18:00" in the contest's time zone; "" removes it
    #[arg(long, value_name = "TIME")]
    deadline: String,
    /// For this group alone
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<String>,
}

/// As the text that a server takes.
pub fn read_roster(path: &Path, only: &GroupsLike) -> Result<String> {
    let (_, text) = only.read(path)?;
    let size = serde_json::to_string(&text)?.len() as u64;
    ensure!(
        size <= Quotas::FORM_BYTES,
        message!("groups-file-too-large", path = path, limit = Size(Quotas::FORM_BYTES))
    );
    Ok(text)
}

/// Before links are made. A server of an earlier release cannot say.
pub fn warn_of_links(client: &Client) {
    if let Ok(Health { links: Some(warning), .. }) = client.get("/health") {
        warn(warning);
    }
}

pub fn print_invitations(invitations: &Invitations, format: TableFormat) -> Result<()> {
    let sheet = invitations.sheet();
    match format {
        TableFormat::Json => print_json(invitations)?,
        TableFormat::Csv => print_csv(&sheet.header, sheet.rows.into_iter().map(Ok))?,
        TableFormat::Table => print(sheet_as_table(&sheet))?,
    }
    note(format!("\n{}", message!("groups-keep-tokens")));
    Ok(())
}

impl Links {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        warn_of_links(client);
        let links: Invitations = client.get(&contest_path(&self.name, "/links"))?;
        match self.dialect {
            Some(dialect) => print_sheet(&links.sheet(), dialect),
            None => print_invitations(&links, format),
        }
    }
}

impl Add {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let more = MoreGroups {
            roster: read_roster(&self.roster, &self.only)?,
            groups_like: self.only.pattern(),
        };
        warn_of_links(client);
        print_invitations(&client.post(&contest_path(&self.name, "/groups"), &more)?, format)
    }
}

impl OneGroup {
    pub fn revoke(self, client: &Client) -> Result<()> {
        client.delete(&format!(
            "/groups/{}/token",
            find_group(client, &self.name, &self.group)?.id
        ))?;
        note(message!("groups-revoked", group = in_quotes(&self.group)));
        Ok(())
    }

    pub fn remove(self, client: &Client) -> Result<()> {
        client.delete(&format!("/groups/{}", find_group(client, &self.name, &self.group)?.id))?;
        note(message!("groups-removed", group = in_quotes(&self.group)));
        Ok(())
    }
}

impl NewTokens {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let path = match &self.group {
            Some(group) => format!("/groups/{}/token", find_group(client, &self.name, group)?.id),
            None => contest_path(&self.name, "/tokens"),
        };
        warn_of_links(client);
        print_invitations(&client.post(&path, &json!({}))?, format)
    }
}

impl Extend {
    pub fn run(self, client: &Client) -> Result<()> {
        let body = json!({ "deadline": self.deadline });
        let Some(group) = &self.group else {
            note(status::summary(&client.put(&contest_path(&self.name, "/deadline"), &body)?));
            return Ok(());
        };
        let group: GroupView = client.put(
            &format!("/groups/{}/deadline", find_group(client, &self.name, group)?.id),
            &body,
        )?;
        let zone = client.get::<ContestView>(&contest_path(&self.name, ""))?.time_zone;
        note(message!(
            "groups-deadline",
            group = in_quotes(&group.name),
            deadline = status::deadline(group.deadline, &zone)
        ));
        Ok(())
    }
}
