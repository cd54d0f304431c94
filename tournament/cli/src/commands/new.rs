use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tournoi_base::{Message, message};
use tournoi_core::{Game, Language};

use crate::failure::usage;
use crate::options::LocaleOption;
use crate::output::{commands, print};
use crate::toolchain::{self, files};

#[derive(Args)]
pub struct New {
    /// The folder to create
    dir: PathBuf,
    #[arg(long, default_value = "python", value_parser = language_with_a_starter())]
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

fn language_with_a_starter() -> impl TypedValueParser<Value = Language> {
    let languages = Language::ALL.into_iter().filter(|language| language.row().starter.is_some());
    PossibleValuesParser::new(languages.map(Language::name))
        .try_map(|name| name.parse::<Language>())
}

impl New {
    pub fn run(self) -> Result<()> {
        let is_empty = self.dir.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        ensure!(is_empty || !self.dir.exists(), message!("new-folder-taken", folder = self.dir));
        let name = toolchain::stem(&self.dir);
        if self.referee {
            self.start_game(&tournoi_kit::referee::game_name(&name))
        } else {
            self.start_bot(&name)
        }
    }

    fn start_bot(&self, name: &str) -> Result<()> {
        if self.skeleton && !tournoi_kit::has_skeleton(self.lang, self.game) {
            return Err(usage(message!("new-no-skeleton")));
        }
        let starter =
            tournoi_kit::starter(self.lang, self.game, self.locale.get(), self.skeleton, name)
                .context(message!("no-starter"))?;
        files::write(&self.dir, starter.files)?;

        let path = |file: &str| self.dir.join(file).to_string_lossy().into_owned();
        let mut steps = Vec::new();
        let mut bot = path(starter.entry);
        if self.lang.must_be_built() {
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
        };
        let stronger = (!self.game.hides()).then_some("ref:greedy");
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
        let project = tournoi_kit::referee::starter(self.lang, name)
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
