use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use serde_json::json;
use tournoi_core::MAX_SEED;
use tournoi_server::api::contests::ContestView;
use tournoi_server::api::tournaments::{NewDispute, NewTournament, TournamentView};
use tournoi_store::contests::RunState;

use super::status;
use crate::output::{TableFormat, note, print_json, standings};
use crate::progress::progress_bar;
use crate::remote::{self, Client, contest_path, find_group};

#[derive(Args)]
pub struct Run {
    name: String,
    /// Wait for the end, and print the standings
    #[arg(long)]
    wait: bool,
    /// Fixes every game [default: the contest's, or random]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MAX_SEED))]
    seed: Option<u64>,
    /// Leave out hand-ins that are not checked yet, instead of waiting for them
    #[arg(long)]
    at_once: bool,
}

#[derive(Args)]
pub struct Cancel {
    name: String,
}

#[derive(Args)]
pub struct Resume {
    name: String,
    /// Wait for the end, and print the standings
    #[arg(long)]
    wait: bool,
}

#[derive(Args)]
pub struct ReplayGroup {
    name: String,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: String,
    /// Kept with the new tournament, for that group and the organiser to read
    #[arg(long, value_name = "TEXT")]
    reason: String,
    /// The disputed tournament [default: the latest]
    #[arg(long, value_name = "ID")]
    tournament: Option<u64>,
    /// Wait for the end, and print the standings
    #[arg(long)]
    wait: bool,
}

impl Run {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let new = NewTournament { seed: self.seed, at_once: self.at_once };
        follow(
            client,
            client.post(&contest_path(&self.name, "/tournaments"), &new)?,
            self.wait,
            format,
        )
    }
}

impl Cancel {
    pub fn run(self, client: &Client) -> Result<()> {
        client.post::<ContestView>(&contest_path(&self.name, "/cancellation"), &json!({}))?;
        note("Cancelled. The games already played are kept.");
        Ok(())
    }
}

impl Resume {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        follow(
            client,
            client.post(&contest_path(&self.name, "/resumption"), &json!({}))?,
            self.wait,
            format,
        )
    }
}

impl ReplayGroup {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let dispute = NewDispute {
            group: find_group(client, &self.name, &self.group)?.id,
            reason: self.reason,
        };
        let tournament = self.tournament.map_or_else(|| remote::current(client, &self.name), Ok)?;
        follow(
            client,
            client.post(&format!("/tournaments/{tournament}/disputes"), &dispute)?,
            self.wait,
            format,
        )
    }
}

fn follow(
    client: &Client,
    mut contest: ContestView,
    wait: bool,
    format: TableFormat,
) -> Result<()> {
    let id_of = |contest: &ContestView| contest.latest.as_ref().map(|run| run.id);
    let earlier = id_of(&contest).filter(|_| contest.starting);
    if contest.starting {
        note("The tournament will start once the last hand-ins are checked.");
        if !wait {
            return if format == TableFormat::Json {
                print_json(&json!({ "tournament": null }))
            } else {
                Ok(())
            };
        }
        contest =
            client.wait(&contest_path(&contest.name, ""), |now: &ContestView| !now.starting)?;
    }
    let id = id_of(&contest)
        .filter(|&id| Some(id) != earlier)
        .context("the tournament was cancelled before it started")?;
    note(format!(
        "Tournament {id} has started. Watch it at {}/c/{}",
        client.address,
        remote::encode(&contest.name)
    ));
    if !wait {
        return if format == TableFormat::Json {
            print_json(&json!({ "tournament": id }))
        } else {
            Ok(())
        };
    }
    let (bar, mut trouble) = (progress_bar(0, 1)?, None);
    let ended = client.wait(&format!("/tournaments/{id}"), |now: &TournamentView| {
        bar.set_length(now.results.games_planned);
        bar.set_position(now.results.games_played);
        if let Some(why) = now
            .run
            .trouble
            .as_ref()
            .filter(|&why| now.run.state == RunState::Running && trouble.as_ref() != Some(why))
        {
            note(format!("warning: the server failed, and will try again: {why}"));
            trouble = Some(why.clone());
        }
        now.run.state != RunState::Running
    })?;
    bar.finish_and_clear();
    standings::print_remote(&ended, format)?;
    status::note_set_aside(&ended.run);
    if let Some(why) = &ended.run.trouble {
        bail!("tournament {id} stopped, and no bot forfeits for it: {why}");
    }
    ensure!(ended.run.state == RunState::Finished, "tournament {id} was cancelled");
    Ok(())
}
