//! Runs cargo for WebAssembly.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tournoi_base::message;
use tournoi_host::Cache;

use crate::output::note;

pub const TARGET: &str = "wasm32-wasip2";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// A user's project, built wherever their cargo builds.
    Project,
    /// The examples of a project of ours, built in its own `target`.
    Examples,
}

pub struct Artifact {
    pub manifest: PathBuf,
    pub wasm: PathBuf,
}

#[derive(Deserialize)]
struct Message {
    manifest_path: PathBuf,
    filenames: Vec<PathBuf>,
}

/// Builds the project in `folder`. Backtraces will give paths relative to `roots`.
pub fn build(folder: &Path, roots: &[&Path], scope: Scope, cache: &Cache) -> Result<Vec<Artifact>> {
    add_target_if_missing(folder, cache)?;
    // Sorted, since the last match wins and should be the deepest folder.
    let roots: BTreeSet<&Path> = roots.iter().copied().collect();
    let mut flags: Vec<String> =
        roots.iter().map(|root| format!("--remap-path-prefix={}=", root.display())).collect();
    // Code with no line of its own, such as the top of a loop, then takes the line before.
    flags.push("-Cllvm-args=-use-unknown-locations=Disable".to_owned());
    flags.push(format!("-Clink-arg=-zstack-size={}", tournoi_host::STACK_BYTES));
    let cargo = |action: &str| {
        let mut command = Command::new("cargo");
        command.current_dir(folder).args([action, "--release", "--quiet", "--target", TARGET]);
        command.args((scope == Scope::Examples).then_some("--target-dir=target"));
        command
    };
    // Cargo goes by dates, and would miss a source replaced by an older file, as unzip leaves them.
    // If this fails, so does the build, which says why.
    cargo("clean").arg("--workspace").output().context(message!("install-rust"))?;
    let output = cargo("build")
        .arg("--message-format=json-render-diagnostics")
        .arg(format!("--config=target.{TARGET}.rustflags={}", serde_json::to_string(&flags)?))
        .args((scope == Scope::Examples).then_some("--examples"))
        // Flags meant for native code would replace ours.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        // Forfeit logs need line numbers.
        .env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only")
        .env("CARGO_PROFILE_RELEASE_STRIP", "none")
        .env("CARGO_INCREMENTAL", "0")
        .stderr(Stdio::inherit())
        .output()
        .context(message!("install-rust"))?;
    ensure!(output.status.success(), message!("rust-does-not-compile"));

    let lines = output.stdout.split(|&byte| byte == b'\n');
    let artifacts = lines.filter_map(|line| {
        let Message { manifest_path, filenames } = serde_json::from_slice(line).ok()?;
        let wasm = filenames
            .into_iter()
            .find(|file| file.extension().is_some_and(|kind| kind == "wasm"))?;
        Some(Artifact { manifest: manifest_path, wasm })
    });
    Ok(artifacts.collect())
}

fn add_target_if_missing(folder: &Path, cache: &Cache) -> Result<()> {
    // Two rustups adding one target would trip over each other.
    let _alone = cache.lock("rustup");
    let answer = Command::new("rustc")
        .current_dir(folder)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context(message!("install-rust"))?;
    if Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir() {
        return Ok(());
    }
    note(message!("adding-rust-target", target = TARGET));
    let added = Command::new("rustup")
        .current_dir(folder)
        .args(["target", "add", TARGET])
        .stdout(std::io::stderr())
        .status();
    ensure!(
        added.is_ok_and(|status| status.success()),
        message!("rust-target-missing", target = TARGET)
    );
    Ok(())
}
