//! Teaching assistants, and the log.

use anyhow::Result;
use clap::Args;
use serde_json::json;
use tournoi_base::message;
use tournoi_contest::deadline;
use tournoi_contest::names::tidy;
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::staff::{AssistantView, ChangeView};
use tournoi_views::spreadsheet::Cell;
use tournoi_views::words::in_quotes;

use super::groups::warn_of_links;
use crate::failure::usage;
use crate::output::{TableFormat, note, print_json, print_rows};
use crate::remote::{Client, contest_path};

#[derive(Args)]
pub struct OfContest {
    name: String,
}

#[derive(Args)]
pub struct OneAssistant {
    name: String,
    /// What the log calls the assistant
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    assistant: String,
}

const COLUMNS: [&str; 4] = ["name", "status", "token", "link"];

fn row(one: &AssistantView) -> Vec<Cell> {
    let status = if one.revoked { message!("revoked") } else { tournoi_base::Message::default() };
    let [token, link] = [&one.token, &one.link].map(|text| text.clone().unwrap_or_default().into());
    vec![one.name.clone().into(), status.into(), token, link]
}

fn assistants(client: &Client, contest: &str) -> Result<Vec<AssistantView>> {
    client.pages(&contest_path(contest, "/assistants")).collect()
}

impl OfContest {
    pub fn list(self, client: &Client, format: TableFormat) -> Result<()> {
        let all = assistants(client, &self.name)?;
        print_rows(format, &json!({ "assistants": all }), &COLUMNS, all.iter().map(row))
    }

    pub fn log(self, client: &Client, format: TableFormat) -> Result<()> {
        let all: Vec<ChangeView> =
            client.pages(&contest_path(&self.name, "/log")).collect::<Result<_>>()?;
        let zone = client.get::<ContestView>(&contest_path(&self.name, ""))?.time_zone;
        let row = |one: &ChangeView| {
            vec![deadline::in_words(one.at, &zone), one.by.mention(), one.what.clone()]
        };
        print_rows(format, &json!({ "log": all }), &["when", "who", "what"], all.iter().map(row))
    }
}

impl OneAssistant {
    pub fn add(self, client: &Client, format: TableFormat) -> Result<()> {
        warn_of_links(client);
        let added = client
            .post(&contest_path(&self.name, "/assistants"), &json!({ "name": self.assistant }))?;
        print_rows(format, &added, &COLUMNS, [row(&added)].into_iter())
    }

    pub fn revoke(self, client: &Client, format: TableFormat) -> Result<()> {
        let found = assistants(client, &self.name)?
            .into_iter()
            .rfind(|one| one.name == tidy(&self.assistant));
        let one = found.ok_or_else(|| {
            usage(message!("no-such-assistant", name = in_quotes(&self.assistant)))
        })?;
        client.delete(&contest_path(&self.name, &format!("/assistants/{}", one.id)))?;
        note(message!("changed-assistant-revoked", name = one.name));
        let revoked = AssistantView { revoked: true, token: None, link: None, ..one };
        if format == TableFormat::Json { print_json(&revoked) } else { Ok(()) }
    }
}
