//! A temporary folder with a private Python, in which a build runs its steps.

use std::collections::VecDeque;
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use include_dir::{Dir, include_dir};
use tempfile::TempDir;
use tournoi_host::Cache;

use super::files::{self, Files, embedded};
use crate::output::{self, join, note};

static BUILDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../bot-sdk/python/builder");

const INSTALL_PYTHON: &str = "Python bots and games need Python 3.9 or later, with its venv module, on first \
    use. On Debian or Ubuntu: sudo apt install python3 python3-venv";
pub const CONNECT: &str = "The build needs to download its tools from PyPI, once. Check the \
    network, or point PIP_INDEX_URL at a mirror";
/// The builder's scripts put this before the lines that are meant for the user.
const PROGRESS_MARK: &str = "progress: ";
const LINES_SHOWN_ON_FAILURE: usize = 12;

pub struct Workshop {
    folder: TempDir,
    steps_done: usize,
    step_count: usize,
}

/// The scripts and pinned requirements of `bot-sdk/python/builder`.
pub fn builder_files() -> Files {
    let mut files = embedded(&BUILDER, "builder");
    files.retain(|(path, _)| path.iter().all(|part| part != "__pycache__"));
    files
}

impl Workshop {
    /// `purpose` is the name of the cache's lock that the caller holds. `step_count` counts the
    /// caller's own steps.
    pub fn open(cache: &Cache, purpose: &str, step_count: usize) -> Result<Self> {
        let prefix = format!("making-{purpose}.");
        // Each attempt has a folder of its own, since the tools of a killed one may still be running.
        for entry in fs::read_dir(cache.folder())?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(&prefix) {
                note("  An earlier attempt was interrupted. Nothing of it is used.");
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let folder = tempfile::Builder::new()
            .prefix(&prefix)
            .tempdir_in(std::path::absolute(cache.folder())?)?;
        files::write(folder.path(), builder_files())?;
        let mut workshop = Self { folder, steps_done: 0, step_count: step_count + 1 };
        let python = std::env::var_os("TOURNOI_PYTHON").unwrap_or("python3".into());
        workshop.step(
            "creating a private environment",
            INSTALL_PYTHON,
            Command::new(python)
                .args(["-m", "venv"])
                .arg(workshop.path("venv"))
                .env_remove("PYTHONPATH"),
        )?;
        Ok(workshop)
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs a module of the builder, or of the private Python.
    pub fn python(&self, module: &str) -> Command {
        let mut command = Command::new(self.path("venv/bin/python"));
        command
            .args(["-m", module])
            .current_dir(&self.folder)
            .env("PYTHONPATH", self.path("builder"))
            .env("TMPDIR", self.folder.path());
        command
    }

    /// Runs pip on files of `builder/requirements`, which pin each package and its checksum.
    pub fn pip(&self, action: &str, requirements: &[&str]) -> Command {
        let mut command = self.python("pip");
        command.args([action, "--no-deps", "--require-hashes", "--retries=2"]);
        for name in requirements {
            command.arg("-r").arg(self.path(format!("builder/requirements/{name}.txt")));
        }
        command.env_remove("PIP_TARGET").env_remove("PIP_PREFIX");
        command
    }

    pub fn install(&mut self, doing: &str, requirements: &[&str]) -> Result<()> {
        let mut pip = self.pip("install", requirements);
        self.step(doing, CONNECT, pip.args(["--no-user", "--no-compile", "--only-binary=:all:"]))
    }

    /// `advice` says what to do if the command fails.
    pub fn step(&mut self, doing: &str, advice: &str, command: &mut Command) -> Result<()> {
        self.steps_done += 1;
        note(format!("  {}/{} {doing}", self.steps_done, self.step_count));
        run(advice, command)
    }
}

/// Runs a command that is too short to count as a step.
pub fn run(advice: &str, command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let said = match follow(command).context(program) {
        Ok((true, _)) => return Ok(()),
        Ok((false, last_lines)) => join(last_lines, "\n"),
        Err(error) => format!("{error:#}"),
    };
    bail!(
        "{advice}.\n{}\nThe cache is unharmed, and no bot forfeits for this. Mend it, and try again.",
        output::indent(&said, "  | ")
    )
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
        match line.strip_prefix(PROGRESS_MARK) {
            Some(progress) => spinner.suspend(|| note(format!("      {progress}"))),
            None => last_lines.push_back(line),
        }
        if last_lines.len() > LINES_SHOWN_ON_FAILURE {
            last_lines.pop_front();
        }
    }
    Ok((child.wait()?.success(), last_lines))
}
