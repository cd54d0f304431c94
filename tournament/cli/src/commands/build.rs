use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use tournoi_core::Limits;
use tournoi_host::{Error, Size};
use tournoi_runner::Machine;

use crate::failure::usage;
use crate::options::cache;
use crate::output::{note, safe};
use crate::toolchain::{self, files};

#[derive(Args)]
pub struct Build {
    /// A project's folder, or a single .rs file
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
        let sandbox = Machine::new(cache).sandbox(Limits::default())?;
        for ((source, target), wasm) in self.sources.iter().zip(targets).zip(built) {
            match sandbox.load(&wasm) {
                Ok(_) => files::replace(&target, &wasm)?,
                Err(Error::Host(error)) => return Err(error.into()),
                Err(Error::Bot(fault)) => {
                    let hint = fault.cause.hint().unwrap_or_default();
                    bail!(
                        "{} compiles, but is not a bot: {}\n{hint}",
                        source.display(),
                        fault.cause
                    )
                }
            }
            note(format!(
                "Built {} ({}).",
                safe::line(&target.to_string_lossy()),
                Size(wasm.len() as u64)
            ));
        }
        Ok(())
    }

    fn targets(&self) -> Result<Vec<PathBuf>> {
        let output = self.output.as_deref().unwrap_or(Path::new("."));
        let is_folder =
            output.is_dir() || self.sources.len() > 1 || output.to_string_lossy().ends_with('/');
        let mut targets = Vec::new();
        for source in &self.sources {
            if !source.exists() {
                return Err(usage(format!(
                    "{}: there is no such file or folder",
                    source.display()
                )));
            }
            let target = if is_folder {
                output.join(format!("{}.wasm", toolchain::stem(source)))
            } else {
                output.to_owned()
            };
            // A slip such as `-o bot.rs` must not cost anyone their code.
            if target.exists() && target.extension().is_none_or(|extension| extension != "wasm") {
                return Err(usage(format!(
                    "{} exists and is not a .wasm file; choose another -o",
                    target.display()
                )));
            }
            if targets.contains(&target) {
                return Err(usage(format!(
                    "two sources would both be built to {}",
                    target.display()
                )));
            }
            targets.push(target);
        }
        Ok(targets)
    }
}
