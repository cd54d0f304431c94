use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use tournoi_core::Game;

use crate::options;
use crate::output::{commands, print};
use crate::toolchain::{self, files};

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    Rust,
}

#[derive(Args)]
pub struct New {
    /// The folder to create
    dir: PathBuf,
    #[arg(long, value_enum)]
    lang: Language,
    /// The game that the bot plays
    #[arg(long, default_value = "awale", value_parser = options::game)]
    game: &'static dyn Game,
}

impl New {
    pub fn run(self) -> Result<()> {
        let dir = self.dir.to_string_lossy();
        if self.dir.exists()
            && self.dir.read_dir().map_or(true, |mut entries| entries.next().is_some())
        {
            bail!("{dir} already exists and is not an empty folder; choose another name");
        }
        let name = toolchain::stem(&self.dir);
        let project = match self.lang {
            Language::Rust => toolchain::rust::project(&name),
        };
        files::write(&self.dir, project)?;
        let wasm = format!("{name}.wasm");
        print(format!(
            "Created a bot for {} in {dir}. Its `ia` function is in src/lib.rs. Next:\n\n  {}\n  {}\n  {}",
            self.game.name(),
            commands::line(["build", &dir, "-o", &wasm]),
            commands::line(["check", &wasm]),
            commands::line(["run", &wasm, "ref:random", "ref:greedy"]),
        ))
    }
}
