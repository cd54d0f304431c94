//! Makes the one CPython component that all Python bots share.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use include_dir::{Dir, include_dir};
use tournoi_host::{Cache, digest};
use tournoi_kit::python;

use super::files::{self, Files, embedded, text};
use crate::output::{self, join, note};

static SANDBOX: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../bot-sdk/python/sandbox");

const COMPONENTIZE_PY: &str = "componentize-py==0.25.1";
const INSTALL_PYTHON: &str = "Python bots need Python 3.9 or later, with its venv module, on first \
    use. On Debian or Ubuntu: sudo apt install python3 python3-venv";
const CONNECT: &str = "Python bots need to download componentize-py from PyPI, once. Check the \
    network, or point PIP_INDEX_URL at a mirror";

/// From the cache, where it is put on first use.
pub fn get(cache: &Cache) -> Result<Vec<u8>> {
    let sources = sources();
    let everything: Vec<u8> = sources
        .iter()
        .flat_map(|(_, content)| content)
        .copied()
        .chain(COMPONENTIZE_PY.bytes())
        .collect();
    let name = format!("python-{}.wasm", &digest(&everything)[..16]);
    if let Some(runtime) = cache.read(&name) {
        return Ok(runtime);
    }
    note("Making the Python runtime. This happens once, and takes under a minute.");
    let unusable = || {
        format!("cannot use the cache in {}; TOURNOI_CACHE names another", cache.folder().display())
    };
    // Two builds differ, so a process that comes second must take the first one's.
    let _alone = cache.lock("python").with_context(unusable)?;
    if let Some(runtime) = cache.read(&name) {
        return Ok(runtime);
    }
    remove_leftovers(cache.folder());
    let folder = tempfile::Builder::new()
        .prefix(WORK_PREFIX)
        .tempdir_in(cache.folder())
        .with_context(unusable)?;
    let runtime = make(folder.path(), sources)?;
    cache.write(&name, &runtime).with_context(unusable)?;
    Ok(runtime)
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

fn sources() -> Files {
    let mut sources = [embedded(&SANDBOX, ""), python::support_files(), python::modules()].concat();
    sources.retain(|(path, _)| path.extension().is_some_and(|extension| extension == "py"));
    sources.push(text(
        "wit/runtime.wit",
        include_str!("../../../../bot-sdk/python/sandbox/runtime.wit"),
    ));
    sources.push(text("wit/deps/bot.wit", include_str!("../../../../wit/bot.wit")));
    sources.sort();
    sources
}

fn make(folder: &Path, sources: Files) -> Result<Vec<u8>> {
    let (app, tools) = (folder.join("app"), folder.join("venv/bin"));
    files::write(&app, sources)?;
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
        "The Python runtime could not be built",
        Command::new(tools.join("componentize-py"))
            .args([
                "-d",
                "wit",
                "-w",
                "runtime",
                "componentize",
                "_arena_app",
                "-o",
                "runtime.wasm",
            ])
            .current_dir(&app)
            // It takes packages from any environment that it can find.
            .env_clear()
            .env("PATH", &tools)
            .env("TMPDIR", folder)
            .env("VIRTUAL_ENV", folder.join("venv")),
    )?;
    Ok(fs::read(app.join("runtime.wasm"))?)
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
