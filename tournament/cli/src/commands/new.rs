use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use tournoi_core::Game;

use crate::failure::usage;
use crate::options::LocaleOption;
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
    /// A game of your own instead of a bot, in Python or Rust
    #[arg(long, conflicts_with_all = ["skeleton", "game"])]
    referee: bool,
    /// The game that the bot plays: a name, or a plugin's .wasm
    #[arg(long, default_value = "awale", value_parser = crate::game::parse)]
    game: &'static dyn Game,
    #[command(flatten)]
    locale: LocaleOption,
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
        if self.referee {
            return self.start_game(&tournoi_kit::referee::game_name(&name));
        }
        let locale = self.locale.get();
        let (project, file) = match (self.lang, self.skeleton) {
            (Language::Python, false) => {
                (tournoi_kit::python::project(self.game, locale), "ia1.py")
            }
            (Language::Python, true) if self.game.name() == "awale" => {
                (tournoi_kit::python::skeleton(self.game, locale), "ia0.py")
            }
            (Language::Rust, false) => {
                (tournoi_kit::rust::project(&name, self.game, locale), "src/lib.rs")
            }
            (Language::C, false) => (tournoi_kit::c::project(self.game, locale), "bot.c"),
            (_, true) => {
                return Err(usage("--skeleton is for the course's Awalé, with --lang python"));
            }
        };
        files::write(&self.dir, project)?;

        let game = self.game.file().map_or(self.game.name(), |file| &file.plugin.origin);
        let flag = if game == "awale" {
            String::new()
        } else {
            format!(" --game {}", shlex::try_quote(game)?)
        };
        let mut steps = Vec::new();
        let mut bot = self.dir.join(file).to_string_lossy().into_owned();
        if !matches!(self.lang, Language::Python) {
            bot = format!("{name}.wasm");
            steps.push(commands::line(["build", &dir, "-o", &bot]));
        } else if !self.game.is_plugin() {
            steps.push(format!(
                "python3 {}",
                shlex::try_quote(&self.dir.join("tester.py").to_string_lossy())?
            ));
        }
        let stronger = (!self.game.hides()).then_some("ref:greedy");
        steps.extend([
            commands::line(["check", &bot]) + &flag,
            commands::line(["run", &bot, "ref:random"].into_iter().chain(stronger)) + &flag,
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

    fn start_game(&self, name: &str) -> Result<()> {
        let project = match self.lang {
            Language::Python => tournoi_kit::referee::in_python(name),
            Language::Rust => tournoi_kit::referee::in_rust(name),
            Language::C => return Err(usage("--referee takes --lang python or rust")),
        };
        let (dir, file, wasm) =
            (self.dir.to_string_lossy(), project[0].0.clone(), format!("{name}.wasm"));
        files::write(&self.dir, project)?;
        let steps = [
            commands::line(["build", &dir, "-o", &wasm]),
            commands::line(["check", &wasm]),
            commands::line(["run", "ref:random", "ref:mcts:100", "--game", &wasm]),
        ];
        print(format!(
            "Created the game {name} in {dir}. Its rules are in {}. Next:\n\n  {}",
            file.display(),
            steps.join("\n  ")
        ))
    }
}
