//! Makes a component of Python sources and CPython, with componentize-py.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use tournoi_base::message;

use super::workshop::Workshop;

/// The workshop's `app/` holds the sources, and `app/wit/` the `world`, whose exports are in
/// `module`. Each folder in `libraries/` is added to Python's path.
pub fn componentize(workshop: &mut Workshop, world: &str, module: &str) -> Result<Vec<u8>> {
    let libraries = fs::read_dir(workshop.path("libraries")).into_iter().flatten().flatten();
    let mut libraries: Vec<PathBuf> = libraries.map(|folder| folder.path()).collect();
    libraries.sort();
    // It takes packages from any environment that it can find, so it is shown an empty one.
    fs::create_dir_all(workshop.path("empty/lib/python3.14/site-packages"))?;
    let mut command = Command::new(workshop.path("venv/bin/componentize-py"));
    command.args(["-d", "wit", "-w", world, "componentize", module, "-p", "."]);
    for folder in libraries {
        command.arg("-p").arg(folder);
    }
    command
        .arg("-o")
        .arg(workshop.path("built.wasm"))
        .current_dir(workshop.path("app"))
        .env_clear()
        .env("TMPDIR", workshop.path(""))
        .env("VIRTUAL_ENV", workshop.path("empty"));
    workshop.step(message!("step-cpython"), message!("component-not-built"), &mut command)?;
    Ok(fs::read(workshop.path("built.wasm"))?)
}
