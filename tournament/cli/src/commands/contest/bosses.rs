//! The league's ladder of opponents.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use serde_json::json;
use tournoi_base::{Message, message};
use tournoi_contest::names::tidy;
use tournoi_core::Reference;
use tournoi_intake::split_function;
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::encode;
use tournoi_views::api::league::BossView;
use tournoi_views::api::paging::Page;
use tournoi_views::check::Status;
use tournoi_views::spreadsheet::Cell;
use tournoi_views::words::in_quotes;

use crate::failure::usage;
use crate::output::{self, TableFormat, print_rows, warn};
use crate::remote::{Client, contest_path, upload};

#[derive(Args)]
pub struct List {
    name: String,
}

#[derive(Args)]
pub struct Add {
    name: String,
    /// A reference opponent such as ref:greedy, or a bot as for `submit`, whose source stays private
    bot: PathBuf,
    /// What students call it [default: the reference opponent's name, or Boss and a number]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    boss: Option<String>,
    /// Its place in the ladder, from 1 [default: after the others]
    #[arg(long, value_name = "N")]
    level: Option<usize>,
}

#[derive(Args)]
pub struct Remove {
    name: String,
    /// The boss's name
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    boss: String,
}

fn ladder(client: &Client, contest: &str) -> Result<Vec<BossView>> {
    client.pages(&contest_path(contest, "/bosses")).collect()
}

fn print(bosses: &[BossView], format: TableFormat) -> Result<()> {
    let row = |boss: &BossView| {
        let file = boss.latest.as_ref().map(|one| one.file_name.clone());
        let status = boss.latest.as_ref().map_or(Message::default(), |one| one.status.name());
        vec![
            Cell::Number(boss.level as i64),
            boss.name.clone().into(),
            boss.reference.clone().or(file).unwrap_or_default().into(),
            status.into(),
        ]
    };
    print_rows(
        format,
        &json!({ "bosses": bosses }),
        &["level", "boss", "bot", "status"],
        bosses.iter().map(row),
    )
}

impl List {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        print(&ladder(client, &self.name)?, format)
    }
}

impl Add {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let contest: ContestView = client.get(&contest_path(&self.name, ""))?;
        let (mut query, bytes) =
            match self.bot.to_str().filter(|bot| bot.starts_with(Reference::PREFIX)) {
                Some(reference) => (format!("reference={}", encode(reference)), Vec::new()),
                None => {
                    let (path, choice) = split_function(&self.bot)?;
                    let packed = upload::pack(&path, choice, contest.quotas.upload_bytes)?;
                    (packed.query(), packed.bytes)
                }
            };
        query.extend(self.boss.map(|name| format!("&name={}", encode(&name))));
        query.extend(self.level.map(|level| format!("&level={level}")));
        let path = contest_path(&self.name, "/bosses");
        let added: BossView = client.upload(&format!("{path}?{query}"), &bytes)?;

        let spinner = output::spinner(message!("spinner-checking"));
        let latest = |page: &Page<BossView>| {
            page.items
                .iter()
                .find(|boss| boss.id == added.id)
                .and_then(|boss| boss.latest.as_ref().map(|one| (one.id, one.status)))
        };
        let checked = client.wait(&path, |page| {
            latest(page).is_none_or(|(_, status)| status != Status::Checking)
        })?;
        drop(spinner);
        print(&checked.items, format)?;
        if !contest.plain.league {
            warn(message!("bosses-need-the-league"));
        }
        if contest.league_move_time_ns < contest.limits.move_time_ns {
            warn(message!("bosses-have-less-time"));
        }
        let url = |id| format!("{}/submissions/{id}", client.address);
        match latest(&checked) {
            Some((id, Status::Rejected)) => bail!(message!("boss-is-rejected", url = url(id))),
            Some((id, Status::Forfeits)) => warn(message!("boss-forfeits", url = url(id))),
            _ => {}
        }
        Ok(())
    }
}

impl Remove {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let found =
            ladder(client, &self.name)?.into_iter().find(|boss| boss.name == tidy(&self.boss));
        let boss =
            found.ok_or_else(|| usage(message!("no-such-boss", name = in_quotes(&self.boss))))?;
        client.delete(&contest_path(&self.name, &format!("/bosses/{}", boss.id)))?;
        print(&ladder(client, &self.name)?, format)
    }
}
