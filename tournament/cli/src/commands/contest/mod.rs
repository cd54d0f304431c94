//! The organiser's side of a server.

mod bosses;
mod groups;
mod hand_ins;
mod import;
mod marks;
mod members;
mod reveal;
mod setup;
mod staff;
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
    /// Show what a private tournament has revealed, or reveal more of it
    Reveal(reveal::Reveal),
    /// List the league's bosses, the easiest first
    Bosses(bosses::List),
    /// Add a boss to the league: a reference opponent, or a bot of your own
    AddBoss(bosses::Add),
    /// Take a boss off the ladder
    RemoveBoss(bosses::Remove),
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
    /// List the students, with their groups
    Members(members::Members),
    /// Rename a group; its link and its hand-ins are kept
    RenameGroup(members::RenameGroup),
    /// Add a student to a group
    AddMember(members::AddMember),
    /// Correct a student's name, email or number, or move them to another group
    SetMember(members::SetMember),
    /// Take a student out of the contest
    RemoveMember(members::Student),
    /// Hand in each group's part of Moodle's or Canvas's download
    Import(import::Import),
    /// Let a late hand-in play
    AcceptLate(import::AcceptLate),
    /// Show the formula for marks, or keep another
    Formula(marks::Formula),
    /// Show each student's mark, and their spread
    Marks(marks::Marks),
    /// Give one student a mark in place of the formula's
    SetMark(marks::SetMark),
    /// List the teaching assistants
    Assistants(staff::OfContest),
    /// Make a token with which a teaching assistant runs one contest
    AddAssistant(staff::OneAssistant),
    /// Revoke an assistant's token
    RevokeAssistant(staff::OneAssistant),
    /// Show who changed terms, deadlines, groups, hand-ins and marks
    Log(staff::OfContest),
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
            Action::Reveal(action) => action.run(client, format),
            Action::Bosses(action) => action.run(client, format),
            Action::AddBoss(action) => action.run(client, format),
            Action::RemoveBoss(action) => action.run(client, format),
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
            Action::Members(action) => action.run(client, format),
            Action::RenameGroup(action) => action.run(client, format),
            Action::AddMember(action) => action.run(client, format),
            Action::SetMember(action) => action.run(client, format),
            Action::RemoveMember(action) => action.remove(client, format),
            Action::Import(action) => action.run(client, format),
            Action::AcceptLate(action) => action.run(client, format),
            Action::Formula(action) => action.run(client, format),
            Action::Marks(action) => action.run(client, format),
            Action::SetMark(action) => action.run(client, format),
            Action::Assistants(action) => action.list(client, format),
            Action::AddAssistant(action) => action.add(client, format),
            Action::RevokeAssistant(action) => action.revoke(client, format),
            Action::Log(action) => action.log(client, format),
            Action::Copy(action) => action.run(client),
            Action::Erase(action) => action.run(client),
        }
    }
}
