//! The `tournoi` command.

mod commands;
mod depths;
mod export;
mod failure;
mod forecast;
mod game;
mod nats;
mod options;
mod output;
mod picture;
mod play;
mod progress;
mod remote;
mod text_file;
mod toolchain;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{ArgAction, Parser};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tournoi_host::compiler;
use tracing_subscriber::EnvFilter;

/// A tournament arena for game-playing bots. Start with `tournoi demo`.
#[derive(Parser)]
#[command(name = "tournoi", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    /// Log what is happening; twice for more
    #[arg(short, long, action = ArgAction::Count, global = true, display_order = 100)]
    verbose: u8,
}

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == compiler::ARGUMENT) {
        return compiler::child(std::env::args().skip(2));
    }
    if std::env::args_os().nth(1).is_some_and(|first| first == tournoi_worker::child::ARGUMENT) {
        start_logging(0, true);
        return tournoi_worker::child::main();
    }
    let cli = Cli::parse();
    start_logging(
        cli.verbose,
        matches!(cli.command, commands::Command::Serve(_) | commands::Command::Worker(_)),
    );
    allow_many_open_files();
    options::cache_bytes()
        .and_then(|_| cli.command.run())
        .unwrap_or_else(|error| failure::report(&error))
}

fn start_logging(verbose: u8, with_time: bool) {
    let default = match verbose {
        0 => "warn",
        1 => "warn,tournoi=info",
        _ => "warn,tournoi=debug",
    };
    let logger = tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| default.into()))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none())
        // Its own complaint about a log on a full disk would panic.
        .log_internal_errors(false)
        .with_target(false);
    if with_time { logger.init() } else { logger.without_time().init() }
}

/// Each loaded bot keeps a file open, and some systems start at 256.
fn allow_many_open_files() {
    let limit = getrlimit(Resource::Nofile);
    let current = limit.maximum.or(Some(10_240));
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current, ..limit }) {
        tracing::debug!("cannot raise the limit on open files: {error}");
    }
}
