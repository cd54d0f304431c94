//! A temporary folder with a private Python, in which a build runs its steps.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use include_dir::{Dir, include_dir};
use tempfile::TempDir;
use tournoi_base::{Message, message};
use tournoi_host::Cache;

use super::files::{self, Files, embedded};
use super::steps;
use crate::output::note;

static BUILDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../bot-sdk/python/builder");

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
        let folder = steps::fresh_folder(cache, purpose)?;
        files::write(folder.path(), builder_files())?;
        let mut workshop = Self { folder, steps_done: 0, step_count: step_count + 1 };
        let python = std::env::var_os("TOURNOI_PYTHON").unwrap_or("python3".into());
        workshop.step(
            message!("step-environment"),
            message!("install-python"),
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

    pub fn install(&mut self, doing: Message, requirements: &[&str]) -> Result<()> {
        let mut pip = self.pip("install", requirements);
        self.step(
            doing,
            message!("connect-to-pypi"),
            pip.args(["--no-user", "--no-compile", "--only-binary=:all:"]),
        )
    }

    /// `advice` says what to do if the command fails.
    pub fn step(&mut self, doing: Message, advice: Message, command: &mut Command) -> Result<()> {
        self.steps_done += 1;
        note(format!("  {}/{} {doing}", self.steps_done, self.step_count));
        steps::run(advice, command)
    }
}
