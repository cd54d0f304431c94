//! Commands that talk to a server.

mod client;
pub mod upload;

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use tournoi_base::{Message, message};
use tournoi_intake::normalise;
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::encode;
use tournoi_views::api::groups::{GroupView, Me, RoleName};
use tournoi_views::api::submissions::SubmissionView;
use tournoi_views::api::tournaments::{EditionView, GradebookProgress, TournamentView};
use tournoi_views::words::in_quotes;

use crate::environment::variable;
use crate::failure::usage;
use crate::output::{join, note, warn};

pub use client::Client;

#[derive(Args)]
#[command(next_help_heading = "Server")]
pub struct ServerOptions {
    /// The server's address [env: TOURNOI_SERVER]
    #[arg(long, value_name = "URL", global = true)]
    server: Option<String>,
    /// A group's token, an assistant's or the organiser's [env: TOURNOI_TOKEN]
    #[arg(long, value_name = "TOKEN", global = true)]
    token: Option<String>,
}

#[derive(Args)]
pub struct ContestOptions {
    #[command(flatten)]
    server: ServerOptions,
    /// A contest on the server [default: the token's, or the only one]
    #[arg(long, value_name = "NAME")]
    contest: Option<String>,
}

#[derive(Args)]
pub struct GroupOptions {
    #[command(flatten)]
    contest: ContestOptions,
    /// For the organiser: the group to act for
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<String>,
}

pub fn contest_path(name: &str, rest: &str) -> String {
    format!("/contests/{}{rest}", encode(name))
}

impl ServerOptions {
    pub fn connect(&self) -> Result<Client> {
        let address = self.server.clone().or_else(|| variable("TOURNOI_SERVER"));
        let address = address.ok_or_else(|| usage(message!("remote-name-server")))?;
        Client::new(&address, self.token.clone().or_else(|| variable("TOURNOI_TOKEN")))
    }
}

impl ContestOptions {
    /// `None` if the store `db` is meant. The variable alone must not hide a student's own games.
    pub fn connect_unless(&self, db: &Path) -> Result<Option<Client>> {
        let is_named =
            self.contest.is_some() || self.server.server.is_some() || self.server.token.is_some();
        match (is_named, variable("TOURNOI_SERVER")) {
            (false, None) => Ok(None),
            (false, Some(_)) if db.exists() => {
                note(message!("remote-reading-local", db = db));
                Ok(None)
            }
            _ => self.server.connect().map(Some),
        }
    }

    pub fn connect(&self) -> Result<Client> {
        self.server.connect()
    }

    pub fn name(&self, client: &Client) -> Result<String> {
        if let Some(name) = &self.contest {
            return Ok(name.clone());
        }
        let me: Me = client.get("/me")?;
        if let Some(own) = me.contest.or(me.group.map(|group| group.contest)) {
            return Ok(own);
        }
        let all: Vec<ContestView> = client.pages("/contests").collect::<Result<_>>()?;
        match &all[..] {
            [only] => Ok(only.name.clone()),
            _ => Err(usage(message!(
                "remote-choose-contest",
                names = format!("{:?}", Vec::from_iter(all.iter().map(|one| &one.name)))
            ))),
        }
    }

    /// The tournament with this id, or else the contest's current one.
    pub fn tournament(&self, client: &Client, id: Option<u64>) -> Result<TournamentView> {
        let id = match id {
            Some(id) => id,
            None => current(client, &self.name(client)?)?,
        };
        let found: TournamentView = client.get(&format!("/tournaments/{id}"))?;
        match self.contest.as_ref().filter(|name| normalise(name) != found.contest) {
            Some(name) => Err(usage(message!(
                "remote-other-contest",
                id = id,
                owner = in_quotes(&found.contest),
                name = in_quotes(name)
            ))),
            None => {
                found.run.note.iter().for_each(note);
                Ok(found)
            }
        }
    }

    /// The tournament with this id, or else the one that the contest's grades come from.
    pub fn graded(&self, client: &Client, id: Option<u64>) -> Result<TournamentView> {
        let id = id.map_or_else(|| graded(client, &self.name(client)?), Ok)?;
        let found = self.tournament(client, Some(id))?;
        let id = label(&found.run);
        match found.run.graded {
            true => note(message!("remote-is-graded", id = id)),
            false => warn(message!("remote-is-not-graded", id = id)),
        }
        Ok(found)
    }
}

impl GroupOptions {
    pub fn connect(&self) -> Result<(Client, GroupView)> {
        let client = self.contest.server.connect()?;
        let me: Me = client.get("/me")?;
        let differs = |wanted: &Option<String>, own: &str| {
            wanted.as_ref().is_some_and(|wanted| normalise(wanted) != own)
        };
        let group = match (me.group, &self.group) {
            (Some(own), _)
                if differs(&self.group, &own.name)
                    || differs(&self.contest.contest, &own.contest) =>
            {
                return Err(anyhow!(message!(
                    "remote-token-of-other",
                    group = in_quotes(&own.name),
                    contest = in_quotes(&own.contest)
                )));
            }
            (Some(own), _) => own,
            (None, _) if me.role == RoleName::Anonymous => {
                return Err(usage(message!("remote-give-group-token")));
            }
            (None, Some(name)) => find_group(&client, &self.contest.name(&client)?, name)?,
            (None, None) => {
                return Err(usage(message!("remote-name-group")));
            }
        };
        Ok((client, group))
    }
}

pub fn current(client: &Client, contest: &str) -> Result<u64> {
    tournament_of(client, contest, |contest| contest.current)
}

pub fn graded(client: &Client, contest: &str) -> Result<u64> {
    tournament_of(client, contest, |contest| contest.graded.or(contest.current))
}

fn tournament_of(
    client: &Client,
    contest: &str,
    id: fn(ContestView) -> Option<u64>,
) -> Result<u64> {
    id(client.get(&contest_path(contest, ""))?)
        .ok_or_else(|| anyhow!(message!("remote-no-tournament", name = in_quotes(contest))))
}

/// Commands go by a tournament's id, and pages by its number in its contest.
pub fn label(run: &EditionView) -> Message {
    match run.number as u64 {
        number if number == run.id || number == 0 => Message::verbatim(run.id),
        number => message!("remote-id-and-number", number = number, id = run.id),
    }
}

pub fn groups_of(client: &Client, contest: &str) -> Result<Vec<GroupView>> {
    client.pages(&contest_path(contest, "/groups")).collect()
}

/// Oldest first.
pub fn versions_of(client: &Client, group: u64) -> Result<Vec<SubmissionView>> {
    client.pages(&format!("/groups/{group}/submissions")).collect()
}

pub fn find_group(client: &Client, contest: &str, name: &str) -> Result<GroupView> {
    let mut groups = groups_of(client, contest)?;
    match groups.iter().position(|group| group.name == normalise(name)) {
        Some(index) => Ok(groups.swap_remove(index)),
        None => Err(usage(message!(
            "remote-no-such-group",
            name = in_quotes(name),
            groups = join(groups.iter().map(|group| &group.name), ", ")
        ))),
    }
}

/// Waits until the server has played the ladder that `query` calls for.
pub fn prepare_gradebook(client: &Client, tournament: u64, query: &str) -> Result<()> {
    let path = format!("/tournaments/{tournament}/gradebook?{query}");
    let progress =
        client.wait(&path, |now: &GradebookProgress| now.ready || now.trouble.is_some())?;
    ensure!(
        progress.ready,
        message!("remote-will-retry", why = progress.trouble.unwrap_or_default())
    );
    progress.warning.iter().for_each(warn);
    Ok(())
}
