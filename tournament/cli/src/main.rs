//! The `tournoi` command.

mod cache;
mod commands;
mod depths_chart;
mod environment;
mod export;
mod failure;
mod game;
mod help;
mod locale;
mod logging;
mod nats;
mod options;
mod output;
mod picture;
mod play;
mod progress;
mod remote;
mod roster_file;
mod text_file;
mod toolchain;
mod usage_error;

use std::process::ExitCode;

use clap::{ArgAction, CommandFactory, FromArgMatches, Parser};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tournoi_base::Locale;
use tournoi_host::compiler;

use commands::Command;

/// A tournament arena for game-playing bots. Start with `tournoi demo`.
#[derive(Parser)]
#[command(name = "tournoi", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Log what is happening; twice for more
    #[arg(short, long, action = ArgAction::Count, global = true, display_order = 100)]
    verbose: u8,
}

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == compiler::ARGUMENT) {
        return compiler::child(std::env::args().skip(2));
    }
    if std::env::args_os().nth(1).is_some_and(|first| first == tournoi_worker::child::ARGUMENT) {
        logging::start(0, true);
        return tournoi_worker::child::main();
    }
    if std::env::args_os().nth(1).is_some_and(|first| first == tournoi_workbook::child::ARGUMENT) {
        return tournoi_workbook::child::main();
    }
    let locale = locale::asked_for().unwrap_or_else(locale::of_system);
    locale.during(|| run(locale))
}

fn run(locale: Locale) -> ExitCode {
    let parsed = definition().try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches));
    let Cli { command, verbose } = parsed.unwrap_or_else(|error| usage_error::exit(&error));
    // A server's other threads answer each request in its own language, and store English.
    let is_server = matches!(command, Command::Serve(_));
    if is_server { Locale::English } else { locale }.choose_for_process();
    logging::start(verbose, is_server || matches!(command, Command::Worker(_)));
    allow_many_open_files();
    cache::cache_bytes()
        .and_then(|_| command.run(definition))
        .unwrap_or_else(|error| failure::report(&error))
}

fn definition() -> clap::Command {
    let in_english = locale::add_flag(Cli::command());
    match Locale::of_process() {
        Locale::English => in_english,
        Locale::French => help::translate(in_english),
    }
}

/// Each loaded bot keeps a file open, and some systems start at 256.
fn allow_many_open_files() {
    let limit = getrlimit(Resource::Nofile);
    let current = limit.maximum.or(Some(10_240));
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current, ..limit }) {
        tracing::debug!("cannot raise the limit on open files: {error}");
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// The name of each command and flag that has help, and that help.
    fn helps(command: &clap::Command, path: &str) -> Vec<(String, String)> {
        let path = format!("{path} {}", command.get_name());
        let about = command.get_about().map(|about| (path.clone(), about.to_string()));
        let flags = command.get_arguments().filter_map(|flag| {
            Some((format!("{path} {}", flag.get_id()), flag.get_help()?.to_string()))
        });
        let below = command.get_subcommands().flat_map(|inner| helps(inner, &path));
        about.into_iter().chain(flags).chain(below).collect()
    }

    #[test]
    fn every_command_and_flag_has_help_of_its_own_in_french() {
        let mut english = definition();
        english.build();
        let french: HashMap<_, _> =
            helps(&Locale::French.during(definition), "").into_iter().collect();
        let mut source_of = HashMap::new();
        let mut wrong = Vec::new();
        for (name, english) in helps(&english, "") {
            // A flag may have fallen back on the French of another with the same name.
            let source = source_of.entry(&french[&name]).or_insert(english.clone());
            let is_from_clap = name.ends_with(" help");
            if french[&name].starts_with(&english) || (*source != english && !is_from_clap) {
                wrong.push(format!("{name}: {english}"));
            }
        }
        assert!(wrong.is_empty(), "add these to fr/help.ftl:\n{}", wrong.join("\n"));
    }
}
