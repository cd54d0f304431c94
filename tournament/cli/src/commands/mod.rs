//! One module a command.

mod backup;
mod build;
mod catan;
mod challenge;
mod check;
mod check_game;
mod completions;
mod contest;
mod demo;
mod depths;
mod duel;
mod forfeits;
mod games;
mod gradebook;
mod league;
mod new;
mod play;
mod replay;
mod report;
mod roster;
mod rules;
mod run;
mod serve;
mod similar;
mod source;
mod standings;
mod submit;
mod verify;
mod versions;
mod worker;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Build the example bots, run a tournament, and show its standings and forfeits
    Demo(demo::Demo),
    /// Start a project that plays at once: a bot, or with --referee a game
    New(new::New),
    /// Compile a bot or a game to one self-contained WebAssembly component
    Build(build::Build),
    /// Try a bot under the tournament's rules, or test a game plugin; exit 1 if it fails
    Check(check::Check),
    /// Play a tournament, or finish one with --resume
    Run(run::Run),
    /// Show a tournament's ranking
    Standings(standings::Standings),
    /// List a tournament's games
    Games(games::Games),
    /// Explain why bots forfeited
    Forfeits(forfeits::Forfeits),
    /// Show a game move by move
    Replay(replay::Replay),
    /// Run stored games again; exit 1 if a move, fuel count or verdict differs
    Verify(verify::Verify),
    /// Read a game's rules, or ask the referee about a position
    Rules(rules::Rules),
    /// Find out whether one bot is stronger than another
    Duel(duel::Duel),
    /// Write a tournament's results with one row a student, for a spreadsheet
    Gradebook(gradebook::Gradebook),
    /// Show what is read of a class list
    Roster(roster::Roster),
    /// List the pairs of hand-ins that are closest, as hints for a person to read
    Similar(similar::Similar),
    /// Write a tournament as one page that works offline
    Report(report::Report),
    /// Play against a bot, or against another person
    Play(play::Play),
    /// Compare minimax and alpha-beta, depth by depth
    Depths(depths::Depths),
    /// Give the odds of each corner of a Catan board, with advice and a picture
    Catan(catan::Catan),
    /// Run the server, where groups hand in and everyone watches
    Serve(serve::Serve),
    /// Play a server's games on this computer, through NATS
    Worker(worker::Worker),
    /// Create and run contests on a server
    Contest(contest::Contest),
    /// Hand in a bot to a server, and wait for its check; exit 1 if it is rejected
    Submit(submit::Submit),
    /// List a group's hand-ins on a server, or choose the one that plays
    Versions(versions::Versions),
    /// Read the source of a hand-in on a server, or how it differs from another
    Source(source::Source),
    /// Show a contest's league, or one group's part in it
    League(league::League),
    /// Play an unrated match on a server: against a group, a boss, a reference opponent or an own version
    Challenge(challenge::Challenge),
    /// Copy the store, safely even while it is being served
    Backup(backup::Backup),
    /// Print the script that makes a shell complete these commands
    Completions(completions::Completions),
}

impl Command {
    /// `definition` gives the whole command line, for completions.
    pub fn run(self, definition: fn() -> clap::Command) -> Result<ExitCode> {
        let passed = match self {
            Self::Demo(command) => command.run()?,
            Self::Check(command) => command.run()?,
            Self::Run(command) => command.run()?,
            Self::Verify(command) => command.run()?,
            Self::Submit(command) => command.run()?,
            Self::Worker(command) => command.run()?,
            Self::Challenge(command) => command.run()?,
            Self::League(command) => command.run().map(|()| true)?,
            Self::Completions(command) => command.run(definition()).map(|()| true)?,
            Self::Serve(command) => command.run().map(|()| true)?,
            Self::Contest(command) => command.run().map(|()| true)?,
            Self::Versions(command) => command.run().map(|()| true)?,
            Self::Backup(command) => command.run().map(|()| true)?,
            Self::Play(command) => command.run().map(|()| true)?,
            Self::Depths(command) => command.run().map(|()| true)?,
            Self::Catan(command) => command.run().map(|()| true)?,
            Self::Duel(command) => command.run().map(|()| true)?,
            Self::Gradebook(command) => command.run().map(|()| true)?,
            Self::Report(command) => command.run().map(|()| true)?,
            Self::New(command) => command.run().map(|()| true)?,
            Self::Build(command) => command.run().map(|()| true)?,
            Self::Standings(command) => command.run().map(|()| true)?,
            Self::Games(command) => command.run().map(|()| true)?,
            Self::Forfeits(command) => command.run().map(|()| true)?,
            Self::Replay(command) => command.run().map(|()| true)?,
            Self::Roster(command) => command.run().map(|()| true)?,
            Self::Similar(command) => command.run().map(|()| true)?,
            Self::Source(command) => command.run().map(|()| true)?,
            Self::Rules(command) => command.run().map(|()| true)?,
        };
        Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
