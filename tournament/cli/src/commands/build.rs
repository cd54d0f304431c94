use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use tournoi_base::{Size, message};
use tournoi_core::{Failure, Limits, Settings, registry};
use tournoi_intake::{GameModules, Intake, is_referee, split_function};
use tournoi_runner::{Arena, Machine};

use crate::cache::cache;
use crate::failure::usage;
use crate::output::{note, safe};
use crate::toolchain::{self, files, python_runtime};

#[derive(Args)]
pub struct Build {
    /// A bot or a game: a project's folder, a single source file, or a .zip of Python files
    #[arg(value_name = "SOURCE", required = true)]
    sources: Vec<PathBuf>,
    /// The .wasm file to write, or a folder to write it in [default: the current folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Build {
    pub fn run(self) -> Result<()> {
        let targets = self.targets()?;
        let cache = cache();
        let built = toolchain::build(&self.sources, &cache)?;
        let machine = Machine::new(cache);
        for ((source, target), wasm) in self.sources.iter().zip(targets).zip(built) {
            if is_referee(&wasm) {
                let game = crate::game::load(&source.to_string_lossy(), wasm.clone())?;
                if GameModules::of(game).is_some() && !tournoi_kit::can_find_positions(game) {
                    note(message!("build-needs-from-view", game = game.name()));
                }
            } else if let Some(failure) = start_failure(&wasm, &machine)? {
                let details =
                    [failure.backtrace, failure.hint.unwrap_or_default().to_string()].concat();
                let refusal =
                    message!("build-cannot-play", source = source, reason = failure.reason);
                bail!("{refusal}\n{}", details.trim_end());
            }
            files::replace(&target, &wasm)?;
            let file = safe::line(&target.to_string_lossy());
            note(message!("build-done", file = file, size = Size(wasm.len() as u64)));
        }
        Ok(())
    }

    fn targets(&self) -> Result<Vec<PathBuf>> {
        let output = self.output.as_deref().unwrap_or(Path::new("."));
        let is_folder =
            output.is_dir() || self.sources.len() > 1 || output.to_string_lossy().ends_with('/');
        let mut targets = Vec::new();
        for source in &self.sources {
            let (source, _) = &split_function(source)?;
            let target = if is_folder {
                output.join(format!("{}.wasm", toolchain::stem(source)))
            } else {
                output.to_owned()
            };
            // A slip such as `-o bot.rs` must not cost anyone their code.
            if target.exists() && target.extension().is_none_or(|extension| extension != "wasm") {
                return Err(usage(message!("build-would-overwrite", file = target)));
            }
            if targets.contains(&target) {
                return Err(usage(message!("build-same-target", file = target)));
            }
            targets.push(target);
        }
        Ok(targets)
    }
}

/// Starts the bot in the sandbox, as a tournament would.
fn start_failure(wasm: &[u8], machine: &Machine) -> Result<Option<Failure>> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, wasm)?;
    let lineup = Intake::from_arguments(&[file.path().into()], None, None)?
        .into_lineup(|flavour| python_runtime::get(flavour, &machine.cache))?;
    let game = registry::GAMES[0].name().to_owned();
    let limits = Limits { move_time: Duration::from_secs(10), ..Limits::default() };
    let settings = Settings::new(&game, 1, 0, limits);
    Ok(Arena::of_field(&settings, &lineup, machine)?.start_failure(0)?)
}
