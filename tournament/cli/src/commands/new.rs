use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use tournoi_core::Game;

use crate::failure::usage;
use crate::options;
use crate::output::{commands, print};
use crate::toolchain::{self, files};

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    Python,
    Rust,
    C,
}

#[derive(Args)]
pub struct New {
    /// The folder to create
    dir: PathBuf,
    #[arg(long, value_enum, default_value = "python")]
    lang: Language,
    /// The course's Python files, with their functions left to write
    #[arg(long)]
    skeleton: bool,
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
        let (project, file) = match (self.lang, self.skeleton) {
            (Language::Python, false) => (tournoi_kit::python::project(self.game), "ia1.py"),
            (Language::Python, true) if self.game.name() == "awale" => {
                (tournoi_kit::python::skeleton(), "ia0.py")
            }
            (Language::Rust, false) => (tournoi_kit::rust::project(&name, self.game), "src/lib.rs"),
            (Language::C, false) => (tournoi_kit::c::project(self.game), "bot.c"),
            (_, true) => {
                return Err(usage("--skeleton is for the course's Awalé, with --lang python"));
            }
        };
        files::write(&self.dir, project)?;

        let (mut steps, flag) = (Vec::new(), tournoi_kit::game_flag(self.game));
        let mut bot = self.dir.join(file).to_string_lossy().into_owned();
        if matches!(self.lang, Language::Python) {
            steps.push(format!(
                "python3 {}",
                shlex::try_quote(&self.dir.join("tester.py").to_string_lossy())?
            ));
        } else {
            bot = format!("{name}.wasm");
            steps.push(commands::line(["build", &dir, "-o", &bot]));
        }
        steps.extend([
            commands::line(["check", &bot]) + &flag,
            commands::line(["run", &bot, "ref:random", "ref:greedy"]) + &flag,
        ]);
        let first = if self.skeleton {
            "Fill in awale.py, then `ia` in"
        } else {
            "Its `ia` function is in"
        };
        print(format!(
            "Created a bot for {} in {dir}. {first} {file}. Next:\n\n  {}",
            self.game.name(),
            steps.join("\n  ")
        ))
    }
}
