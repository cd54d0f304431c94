//! Command lines for the user to paste.

use std::path::{Path, PathBuf};
use std::time::Duration;

use tournoi_core::{Game, Limits, Settings};

use crate::amounts::{exact_size, exact_time as time};
use crate::words::join;

pub const DEFAULT_DB: &str = "tournoi.db";

/// Where a command will be typed.
pub struct Shell {
    program: String,
    db: Option<PathBuf>,
}

impl Shell {
    /// Commands start with this program as the user ran it, since it may not be on their PATH.
    pub fn here(db: Option<&Path>) -> Self {
        let program = std::env::args_os().next();
        Self {
            program: program.map_or("tournoi".into(), |name| name.to_string_lossy().into_owned()),
            db: db.map(Path::to_owned),
        }
    }

    /// Another computer, which has no store.
    pub fn elsewhere() -> Self {
        Self { program: "tournoi".to_owned(), db: None }
    }

    pub fn line<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> String {
        let quote = |word: &str| shlex::try_quote(word).map_or_else(|_| "''".into(), String::from);
        join([quote(&self.program)].into_iter().chain(arguments.into_iter().map(quote)), " ")
    }

    /// A command that reads the store, if there is one.
    pub fn on_store(&self, arguments: &[&str]) -> Option<String> {
        let path = self.db.as_ref()?.to_string_lossy();
        let flag = (path != DEFAULT_DB).then_some(["--db", &*path]);
        Some(self.line(arguments.iter().copied().chain(flag.into_iter().flatten())))
    }
}

/// Where `check` is to take the bot.
pub enum Scene<'a> {
    Moves(&'a [i32]),
    Board(&'a [i32]),
    /// The way there is a secret, so `check` runs its usual trials.
    Hidden,
}

impl<'a> Scene<'a> {
    /// The moves would tell secrets, but a table's game may be set up from what one seat saw.
    /// There is no `board` if the bot was starting.
    pub fn with_secrets(game: &dyn Game, board: Option<&'a [i32]>, seat: u8) -> Self {
        let is_set_up = |board: &&[i32]| {
            let seen = game.set_up(board, seat).and_then(|position| position.view(seat));
            game.seats() > 2 && seen.is_ok_and(|seen| seen == *board)
        };
        board.filter(is_set_up).map_or(Self::Hidden, Self::Board)
    }
}

pub struct Retry<'a> {
    pub bot: &'a str,
    pub settings: &'a Settings,
    pub seat: u8,
    pub seed: u64,
    pub game_seed: u64,
    pub scene: Scene<'a>,
    /// How many of the scene's moves the bot was not asked for.
    pub opening: usize,
    /// The bot's time up to the end of its failed move.
    pub thinking: Duration,
}

impl Retry<'_> {
    /// Takes the bot's file, as it is now, back to one moment of a game.
    pub fn command(&self, shell: &Shell) -> String {
        let Limits {
            move_time,
            game_time,
            real_time,
            fuel,
            memory_bytes,
            compile_seconds,
            compile_memory_bytes,
            ..
        } = self.settings.limits;
        let usual = Limits::default();
        let moment = |flag, numbers| {
            vec![
                (flag, join(numbers, " ")),
                ("--player", self.seat.to_string()),
                ("--seed", self.seed.to_string()),
            ]
        };
        let mut flags = match self.scene {
            Scene::Moves(moves) => moment("--moves", moves),
            Scene::Board(board) => moment("--board", board),
            Scene::Hidden => Vec::new(),
        };
        let plugin = self.settings.plugin.as_ref();
        let has_moves = matches!(self.scene, Scene::Moves(_));
        let game = plugin.map_or(&self.settings.game, |plugin| &plugin.origin);
        let rules = self.settings.rules().ok();
        let names_seats = self.settings.seats > 2 || rules.is_some_and(Game::has_choice_of_seats);
        let has_dice = rules.is_none_or(Game::may_have_dice);
        let budget = Duration::from_secs(5 * self.thinking.as_secs() + 5);
        let unusual = [
            (game != "awale", "--game", game.clone()),
            (names_seats, "--seats", self.settings.seats.to_string()),
            (has_dice && has_moves, "--game-seed", self.game_seed.to_string()),
            (self.opening > 0 && has_moves, "--opening", self.opening.to_string()),
            (move_time != usual.move_time, "--move-time", time(move_time)),
            (game_time.is_some(), "--game-time", game_time.map(time).unwrap_or_default()),
            (self.settings.limits.given_real_time().is_some(), "--real-time", time(real_time)),
            (!fuel, "--fuel", "off".to_owned()),
            (memory_bytes != usual.memory_bytes, "--memory", exact_size(memory_bytes)),
            (
                compile_seconds != usual.compile_seconds,
                "--compile-time",
                format!("{compile_seconds}s"),
            ),
            (
                compile_memory_bytes != usual.compile_memory_bytes,
                "--compile-memory",
                exact_size(compile_memory_bytes),
            ),
            (budget.as_secs() > 20, "--budget", time(budget.min(Duration::from_secs(24 * 3600)))),
        ];
        flags.extend(
            unusual.into_iter().filter(|flag| flag.0).map(|(_, flag, value)| (flag, value)),
        );
        let bot =
            if self.bot.starts_with('-') { format!("./{}", self.bot) } else { self.bot.to_owned() };
        shell.line(
            ["check", &bot]
                .into_iter()
                .chain(flags.iter().flat_map(|(flag, value)| [*flag, value])),
        )
    }
}
