//! Runs the tools that make something for the cache, and says what to do when one fails.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;
use tournoi_base::{Message, message};
use tournoi_host::Cache;

use crate::output::{self, note};

/// The builder's scripts put this before a percentage of their work.
const PROGRESS_MARK: &str = "progress: ";
const LINES_SHOWN_ON_FAILURE: usize = 12;

/// A process that comes second waits, and takes the first one's work.
pub fn lock(cache: &Cache, purpose: &str) -> Result<File> {
    cache.lock(purpose).with_context(|| unusable(cache))
}

pub fn unusable(cache: &Cache) -> Message {
    message!("cache-unusable", folder = cache.folder())
}

/// The caller holds the lock named `purpose`. Each attempt has a folder of its own, since the tools
/// of a killed one may still be running.
pub fn fresh_folder(cache: &Cache, purpose: &str) -> Result<TempDir> {
    let prefix = format!("making-{purpose}.");
    for entry in fs::read_dir(cache.folder())?.flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            note(format!("  {}", message!("earlier-attempt-interrupted")));
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    Ok(tempfile::Builder::new().prefix(&prefix).tempdir_in(std::path::absolute(cache.folder())?)?)
}

/// `advice` says what to do if the command fails.
pub fn run(advice: Message, command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let said = match follow(command).context(program) {
        Ok((true, _)) => return Ok(()),
        Ok((false, last_lines)) => Vec::from(last_lines).join("\n"),
        Err(error) => format!("{error:#}"),
    };
    bail!("{advice}\n{}\n{}", output::indent(&said, "  | "), message!("cache-unharmed"))
}

/// Shows the command's progress. Gives whether it succeeded, and its last lines.
fn follow(command: &mut Command) -> io::Result<(bool, VecDeque<String>)> {
    let spinner = output::spinner("");
    let (reader, writer) = io::pipe()?;
    // The builder stops its compilers when this input closes, as it does if we are killed.
    let child = command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer).spawn();
    // Or the command would hold its end of the pipe open.
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let (mut child, mut last_lines) = (child?, VecDeque::new());
    for line in BufReader::new(reader).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        match line.strip_prefix(PROGRESS_MARK).and_then(|rest| rest.split_once('%')) {
            Some((percent, _)) => {
                let progress = message!("step-progress", percent = percent);
                spinner.suspend(|| note(format!("      {progress}")));
            }
            None => last_lines.push_back(line),
        }
        if last_lines.len() > LINES_SHOWN_ON_FAILURE {
            last_lines.pop_front();
        }
    }
    Ok((child.wait()?.success(), last_lines))
}
