use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use tournoi_base::{Locale, Message, message};
use tournoi_core::{Game, Language, MAX_SEATS};

use crate::failure::usage;
use crate::options::{LocaleOption, SeatsOption};
use crate::output::{commands, print};
use crate::toolchain::{self, files};

#[derive(Args)]
pub struct New {
    /// The folder to create
    dir: PathBuf,
    /// The project's programming language [default: python]
    #[arg(long, value_parser = language_or_locale())]
    lang: Vec<String>,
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
    seats: SeatsOption,
    #[command(flatten)]
    locale: LocaleOption,
}

/// Other commands take `--lang fr`, which is read before clap runs. This one lets it through too.
fn language_or_locale() -> PossibleValuesParser {
    let languages = Language::ALL.into_iter().filter(|language| language.row().starter.is_some());
    let locales = Locale::ALL.map(|locale| PossibleValue::new(locale.code()).hide(true));
    languages.map(|language| PossibleValue::new(language.name())).chain(locales).into()
}

impl New {
    pub fn run(mut self) -> Result<()> {
        let is_empty = self.dir.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        ensure!(is_empty || !self.dir.exists(), message!("new-folder-taken", folder = self.dir));
        let name = toolchain::stem(&self.dir);
        if self.referee {
            self.start_game(&tournoi_kit::referee::game_name(&name))
        } else {
            self.game = self.seats.seat(self.game)?;
            self.start_bot(&name)
        }
    }

    fn language(&self) -> Language {
        self.lang.iter().rev().find_map(|name| name.parse().ok()).unwrap_or(Language::Python)
    }

    fn start_bot(&self, name: &str) -> Result<()> {
        if self.skeleton && !tournoi_kit::has_skeleton(self.language(), self.game) {
            return Err(usage(message!("new-no-skeleton")));
        }
        let starter = tournoi_kit::starter(
            self.language(),
            self.game,
            self.locale.get(),
            self.skeleton,
            name,
        )
        .context(message!("no-starter"))?;
        files::write(&self.dir, starter.files)?;

        let path = |file: &str| self.dir.join(file).to_string_lossy().into_owned();
        let mut steps = Vec::new();
        let mut bot = path(starter.entry);
        if self.language().must_be_built() {
            bot = format!("{name}.wasm");
            steps.push(commands::line(["build", &self.dir.to_string_lossy(), "-o", &bot]));
        }
        if starter.has_tester {
            steps.push(format!("python3 {}", shlex::try_quote(&path("tester.py"))?));
        }
        let game = self.game.file().map_or(self.game.name(), |file| &file.plugin.origin);
        let flag = match tournoi_kit::is_default(self.game) {
            true => String::new(),
            false => format!(" --game {}", shlex::try_quote(game)?),
        } + &tournoi_kit::seats_flag(self.game);
        let stronger = match tournoi_core::is_catan(self.game) {
            true => Some("ref:settler"),
            false => (!self.game.hides()).then_some("ref:greedy"),
        };
        steps.extend([
            commands::line(["check", &bot]) + &flag,
            commands::line(["run", &bot, "ref:random"].into_iter().chain(stronger)) + &flag,
        ]);
        let created = match self.skeleton {
            true => message!("new-skeleton-created", rules = format!("{}.py", self.game.name())),
            false => message!("new-bot-created"),
        };
        self.announce(created.with("game", self.game.name()).with("file", starter.entry), &steps)
    }

    fn start_game(&self, name: &str) -> Result<()> {
        let seats = self.seats.seats.unwrap_or(2);
        if !(2..=MAX_SEATS).contains(&seats) {
            return Err(usage(message!("seats-beyond-limits", seats = seats, limit = MAX_SEATS)));
        }
        let project = tournoi_kit::referee::starter(self.language(), name, seats)
            .ok_or_else(|| usage(message!("new-no-referee")))?;
        let created = message!("new-game-created", game = name, file = project[0].0);
        files::write(&self.dir, project)?;
        let wasm = format!("{name}.wasm");
        let steps = [
            commands::line(["build", &self.dir.to_string_lossy(), "-o", &wasm]),
            commands::line(["check", &wasm]),
            commands::line(["run", "ref:random", "ref:mcts:100", "--game", &wasm]),
        ];
        self.announce(created, &steps)
    }

    fn announce(&self, created: Message, steps: &[String]) -> Result<()> {
        print(format!("{}\n\n  {}", created.with("folder", &self.dir), steps.join("\n  ")))
    }
}
