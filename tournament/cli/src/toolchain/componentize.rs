//! Makes a component of Python sources and CPython, with componentize-py.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use tournoi_host::{Cache, digest};

use super::files::{self, Files};
use crate::output::{self, join, note};

const COMPONENTIZE_PY: &str = "componentize-py==0.25.1";
const INSTALL_PYTHON: &str = "Python bots and games need Python 3.9 or later, with its venv module, on first \
    use. On Debian or Ubuntu: sudo apt install python3 python3-venv";
const CONNECT: &str = "Python bots need to download componentize-py from PyPI, once. Check the \
    network, or point PIP_INDEX_URL at a mirror";

pub struct Recipe {
    pub world: &'static str,
    /// The module that has the world's exports.
    pub app: &'static str,
    pub sources: Files,
    pub announcement: &'static str,
}

impl Recipe {
    /// The same for the same sources.
    fn file_name(&self, prefix: &str) -> String {
        let everything: Vec<u8> = self
            .sources
            .iter()
            .flat_map(|(_, content)| content)
            .copied()
            .chain(COMPONENTIZE_PY.bytes())
            .collect();
        format!("{prefix}-{}.wasm", &digest(&everything)[..16])
    }

    /// From the release package, or else from the cache, where it is put on first use.
    pub fn get(self, prefix: &str, cache: &Cache) -> Result<Vec<u8>> {
        let name = self.file_name(prefix);
        if let Some(built) = super::shipped()
            .and_then(|folder| Cache::new(folder).read(&name))
            .or_else(|| cache.read(&name))
        {
            return Ok(built);
        }
        note(self.announcement);
        let unusable = || {
            format!(
                "cannot use the cache in {}; TOURNOI_CACHE names another",
                cache.folder().display()
            )
        };
        // Two builds differ, so a process that comes second must take the first one's.
        let _alone = cache.lock("python").with_context(unusable)?;
        if let Some(built) = cache.read(&name) {
            return Ok(built);
        }
        remove_leftovers(cache.folder());
        let folder = tempfile::Builder::new()
            .prefix(WORK_PREFIX)
            .tempdir_in(cache.folder())
            .with_context(unusable)?;
        let built = make(folder.path(), self)?;
        cache.write(&name, &built).with_context(unusable)?;
        Ok(built)
    }
}

const WORK_PREFIX: &str = "making-python-";

/// Each attempt has a folder of its own, since the tools of a killed one may still be running.
fn remove_leftovers(cache: &Path) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(WORK_PREFIX) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn make(folder: &Path, recipe: Recipe) -> Result<Vec<u8>> {
    let (app, tools) = (folder.join("app"), folder.join("venv/bin"));
    files::write(&app, recipe.sources)?;
    let python = std::env::var_os("TOURNOI_PYTHON").unwrap_or("python3".into());
    step(
        "1/3 creating a private environment",
        INSTALL_PYTHON,
        Command::new(python).args(["-m", "venv"]).arg(folder.join("venv")),
    )?;
    step(
        "2/3 installing componentize-py",
        CONNECT,
        Command::new(tools.join("python"))
            .args([
                "-m",
                "pip",
                "install",
                "--no-user",
                "--no-deps",
                "--only-binary=:all:",
                "--retries=2",
                COMPONENTIZE_PY,
            ])
            .env_remove("PIP_TARGET")
            .env_remove("PIP_PREFIX"),
    )?;
    step(
        "3/3 building CPython for WebAssembly",
        "The component could not be built",
        Command::new(tools.join("componentize-py"))
            .args(["-d", "wit", "-w", recipe.world, "componentize", recipe.app, "-o", "built.wasm"])
            .current_dir(&app)
            // It takes packages from any environment that it can find.
            .env_clear()
            .env("PATH", &tools)
            .env("TMPDIR", folder)
            .env("VIRTUAL_ENV", folder.join("venv")),
    )?;
    Ok(fs::read(app.join("built.wasm"))?)
}

fn step(doing: &str, advice: &str, command: &mut Command) -> Result<()> {
    note(format!("  {doing}"));
    let _spinner = output::spinner("");
    let said = match command.env_remove("PYTHONPATH").stdin(Stdio::null()).output() {
        Ok(output) if output.status.success() => return Ok(()),
        Ok(output) => {
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
        }
        Err(error) => format!("{}: {error}", command.get_program().display()),
    };
    let lines: Vec<&str> = said.lines().collect();
    let last_lines = join(&lines[lines.len().saturating_sub(12)..], "\n");
    bail!("{advice}.\n{}", output::indent(&last_lines, "  | "))
}
