use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::PossibleValuesParser;
use clap::{Args, value_parser};
use serde_json::json;
use tournoi_base::message;
use tournoi_contest::{EditionState, Seeding};
use tournoi_core::{MAX_SEED, Pairing};
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::tournaments::{
    Grading, NewDispute, NewTournament, ReplayPlan, TournamentView,
};

use super::status;
use crate::options::Switch;
use crate::output::{TableFormat, join, note, print, print_json, print_rows, standings, warn};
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
    /// Only the staff see its results, until `contest reveal` [default: on if the contest's rules say so, or if the last tournament is still private]
    #[arg(long, value_enum, num_args = 0..=1, default_missing_value = "on")]
    private: Option<Switch>,
    /// Another schedule for this tournament alone, which grades then do not follow
    #[arg(long, value_parser = PossibleValuesParser::new(Pairing::names()))]
    schedule: Option<String>,
    /// For knockout: order (the roster's), league, graded, or a tournament's ID [default: the contest's]
    #[arg(long, value_name = "FROM")]
    seeding: Option<Seeding>,
    /// For knockout: the losers of the semi-finals play for third place
    #[arg(long, value_enum, num_args = 0..=1, default_missing_value = "on")]
    third_place: Option<Switch>,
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
    #[arg(long, value_name = "TEXT", required_unless_present = "dry_run")]
    reason: Option<String>,
    /// Only say which version would play, and under which limits
    #[arg(long)]
    dry_run: bool,
    /// The disputed tournament [default: the graded one]
    #[arg(long, value_name = "ID")]
    tournament: Option<u64>,
    /// Wait for the end, and print the standings
    #[arg(long)]
    wait: bool,
}

#[derive(Args)]
pub struct Grade {
    name: String,
    /// Grade this finished tournament, whatever is played later
    #[arg(long, value_name = "ID")]
    tournament: Option<u64>,
    /// Grade whichever tournament is the current one, as a new contest does
    #[arg(long, conflicts_with = "tournament")]
    current: bool,
}

impl Grade {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let contest: ContestView = if self.current || self.tournament.is_some() {
            client.put(
                &contest_path(&self.name, "/grading"),
                &Grading { tournament: self.tournament },
            )?
        } else {
            client.get(&contest_path(&self.name, ""))?
        };
        let ContestView { graded, graded_is_chosen: is_chosen, .. } = contest;
        if format == TableFormat::Table {
            return print(status::graded(&contest));
        }
        let whole = json!({ "graded": graded, "graded_is_chosen": is_chosen });
        let row = vec![join(graded, ""), is_chosen.to_string()];
        print_rows(format, &whole, &["graded", "graded_is_chosen"], [row].into_iter())
    }
}

impl Run {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let new = NewTournament {
            seed: self.seed,
            at_once: self.at_once,
            schedule: self.schedule,
            seeding: self.seeding.map(Into::into),
            third_place: self.third_place.map(Into::into),
            private: self.private.map(Into::into),
        };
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
        note(message!("follow-cancelled"));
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
        let group = find_group(client, &self.name, &self.group)?.id;
        let tournament = self.tournament.map_or_else(|| remote::graded(client, &self.name), Ok)?;
        let plan: ReplayPlan =
            client.get(&format!("/tournaments/{tournament}/disputes?group={group}"))?;
        note(&plan.text);
        let Some(reason) = self.reason.filter(|_| !self.dry_run) else {
            return if format == TableFormat::Json { print_json(&plan) } else { Ok(()) };
        };
        let dispute = NewDispute { group, reason, version: Some(plan.version) };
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
        note(message!("follow-will-start"));
        if !wait {
            return if format == TableFormat::Json {
                print_json(&json!({ "tournament": null }))
            } else {
                Ok(())
            };
        }
        let mut said = HashSet::new();
        contest = client.wait(&contest_path(&contest.name, ""), |now: &ContestView| {
            status::awaited(now)
                .into_iter()
                .filter(|line| said.insert(line.clone()))
                .for_each(note);
            !now.starting
        })?;
    }
    let id = id_of(&contest)
        .filter(|&id| Some(id) != earlier)
        .context(message!("follow-cancelled-early"))?;
    let mut url = format!("{}/c/{}", client.address, tournoi_views::api::encode(&contest.name));
    if contest.current != Some(id) {
        url += &format!("?tournament={id}");
    }
    note(message!(
        "follow-started",
        url = url,
        id = contest.latest.as_ref().map(remote::label).unwrap_or_default()
    ));
    if contest.latest.as_ref().is_some_and(|run| run.private) {
        note(message!("follow-is-private"));
    }
    if contest.graded_is_chosen || contest.graded != contest.current {
        note(status::graded(&contest));
    }
    let mut stalled = contest.latest.and_then(|run| run.stalled);
    stalled.iter().for_each(warn);
    if !wait {
        return if format == TableFormat::Json {
            print_json(&json!({ "tournament": id }))
        } else {
            Ok(())
        };
    }
    let bar = progress_bar(0, 1)?;
    let mut trouble = None;
    let ended =
        client.wait(&format!("/tournaments/{id}"), |now: &TournamentView| {
            bar.set_length(now.results.games_planned);
            bar.set_position(now.results.games_played);
            if let Some(why) = now.run.trouble.as_ref().filter(|&why| {
                now.run.state == EditionState::Running && trouble.as_ref() != Some(why)
            }) {
                warn(message!("remote-will-retry", why = why));
                trouble = Some(why.clone());
            }
            if now.run.stalled != stalled {
                stalled.clone_from(&now.run.stalled);
                stalled.iter().for_each(warn);
            }
            now.run.state != EditionState::Running
        })?;
    bar.finish_and_clear();
    standings::print_remote(&ended, format)?;
    ended.run.note.iter().for_each(note);
    status::note_set_aside(&ended.run);
    if let Some(why) = &ended.run.trouble {
        bail!(message!("follow-stopped", id = id, why = why));
    }
    ensure!(ended.run.state == EditionState::Finished, message!("follow-was-cancelled", id = id));
    Ok(())
}
