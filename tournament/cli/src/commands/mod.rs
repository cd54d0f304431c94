//! One module a command.

mod build;
mod check;
mod demo;
mod forfeits;
mod games;
mod new;
mod replay;
mod rules;
mod run;
mod standings;
mod verify;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Build the example bots, run a tournament, and show its standings and forfeits
    Demo(demo::Demo),
    /// Start a bot project that plays at once
    New(new::New),
    /// Compile a bot to one self-contained WebAssembly component
    Build(build::Build),
    /// Try a bot under the tournament's rules; exit 1 if it forfeits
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
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        let passed = match self {
            Self::Demo(command) => command.run()?,
            Self::Check(command) => command.run()?,
            Self::Run(command) => command.run()?,
            Self::Verify(command) => command.run()?,
            Self::New(command) => command.run().map(|()| true)?,
            Self::Build(command) => command.run().map(|()| true)?,
            Self::Standings(command) => command.run().map(|()| true)?,
            Self::Games(command) => command.run().map(|()| true)?,
            Self::Forfeits(command) => command.run().map(|()| true)?,
            Self::Replay(command) => command.run().map(|()| true)?,
            Self::Rules(command) => command.run().map(|()| true)?,
        };
        Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
