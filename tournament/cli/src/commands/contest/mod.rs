//! The organiser's side of a server.

mod groups;
mod hand_ins;
mod setup;
mod status;
mod tournaments;
mod workers;

use anyhow::Result;
use clap::{Args, Subcommand};

use crate::output::TableFormat;
use crate::remote::ServerOptions;

#[derive(Args)]
pub struct Contest {
    #[command(subcommand)]
    action: Action,
    #[arg(long, value_enum, default_value = "table", global = true)]
    format: TableFormat,
    #[command(flatten)]
    server: ServerOptions,
}

#[derive(Subcommand)]
enum Action {
    /// Create a contest, and print each group's token and link
    Create(setup::Create),
    /// List the server's contests
    List,
    /// Show who has no working bot, and how long a tournament should take
    Status(status::Status),
    /// Start a tournament
    Run(tournaments::Run),
    /// Cancel the tournament that is running
    Cancel(tournaments::Cancel),
    /// Have a stopped tournament go on, with the games that were set aside
    Resume(tournaments::Resume),
    /// Show who plays the games, how many are left, and how long they should take
    Workers,
    /// Play one group's games again, after a dispute
    ReplayGroup(tournaments::ReplayGroup),
    /// Show which tournament the grades come from, or choose it
    Grade(tournaments::Grade),
    /// Show again the links that were made in the last day
    Links(groups::Links),
    /// Add the groups of another roster
    AddGroups(groups::Add),
    /// Remove a group that has neither handed in nor played
    RemoveGroup(groups::OneGroup),
    /// Replace a group's token, or everyone's
    NewTokens(groups::NewTokens),
    /// Revoke a group's token
    Revoke(groups::OneGroup),
    /// Move the deadline, for everyone or for one group
    Extend(groups::Extend),
    /// Change some of a contest's rules
    Set(setup::Set),
    /// Move a contest from an earlier release to this one's Python runtime, and check its hand-ins again
    UpgradePython(setup::UpgradePython),
    /// Download the hand-ins as a zip
    HandIns(hand_ins::HandIns),
    /// Copy a contest's rules to a new one, with no group
    Copy(setup::Copy),
    /// Erase a contest, with its names, emails, hand-ins and games
    Erase(setup::Erase),
}

impl Contest {
    pub fn run(self) -> Result<()> {
        let format = self.format;
        let client = &self.server.connect()?.for_programs(format != TableFormat::Table);
        match self.action {
            Action::Create(action) => action.run(client, format),
            Action::List => status::list(client, format),
            Action::Status(action) => action.run(client, format),
            Action::Run(action) => action.run(client, format),
            Action::Cancel(action) => action.run(client),
            Action::Resume(action) => action.run(client, format),
            Action::Workers => workers::run(client, format),
            Action::ReplayGroup(action) => action.run(client, format),
            Action::Grade(action) => action.run(client, format),
            Action::Links(action) => action.run(client, format),
            Action::AddGroups(action) => action.run(client, format),
            Action::RemoveGroup(group) => group.remove(client),
            Action::NewTokens(action) => action.run(client, format),
            Action::Revoke(group) => group.revoke(client),
            Action::Extend(action) => action.run(client),
            Action::Set(action) => action.run(client),
            Action::UpgradePython(action) => action.run(client, format),
            Action::HandIns(action) => action.run(client),
            Action::Copy(action) => action.run(client),
            Action::Erase(action) => action.run(client),
        }
    }
}
