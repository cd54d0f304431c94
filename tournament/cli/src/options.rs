//! Flags that several commands share.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;
use tournoi_base::{Locale, Message, message};
use tournoi_contest::{History, Seeding};
use tournoi_core::format::knockout::Knockout;
use tournoi_core::transcript::{self, TranscriptError};
use tournoi_core::{
    Game, GameError, Limits, MAX_SEED, OpeningChoice, Pairing, Position, Settings, Tournament,
    openings, registry,
};
use tournoi_runner::Machine;
use tournoi_store::{Store, StoreError};
use tournoi_views::amounts::{bot_memory, size};
use tournoi_views::commands::DEFAULT_DB;
use tournoi_views::words::in_quotes;

use crate::cache::cache;
use crate::failure::usage;
use crate::output::{note, warn};
use crate::text_file;

pub use tournoi_views::amounts::duration;

pub const MAX_JOBS: u16 = 1024;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(into = "bool")]
pub enum Switch {
    On,
    Off,
}

impl From<Switch> for bool {
    fn from(switch: Switch) -> Self {
        switch == Switch::On
    }
}

#[derive(Args)]
pub struct SeatsOption {
    /// Bots in each game, for a game that takes more than two [default: the game's usual number]
    #[arg(long, value_name = "N")]
    pub seats: Option<u8>,
}

impl SeatsOption {
    pub fn seat(&self, game: &'static dyn Game) -> Result<&'static dyn Game> {
        registry::seated(game, self.seats.unwrap_or(game.seats())).map_err(|why| usage(why.0))
    }
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleOptions {
    /// awale, othello, othello-4, othello-6, othello-10, hexapawn, hexapawn-gardner, catan, or a plugin's .wasm
    #[arg(long, default_value = "awale", value_parser = crate::game::parse)]
    game: &'static dyn Game,
    // Not a flattened `SeatsOption`: clap would then empty the group that `--resume` conflicts with.
    /// Bots in each game, for a game that takes more than two [default: the game's usual number]
    #[arg(long, value_name = "N")]
    pub seats: Option<u8>,
    /// Time for one move, on the bot's clock: 50ms, 2s, 2m
    #[arg(long, value_name = "TIME", default_value = "2m", value_parser = duration, allow_hyphen_values = true)]
    pub move_time: Duration,
    /// Time for all of a bot's moves in one game, on its clock [default: no limit]
    #[arg(long, value_name = "TIME", value_parser = duration, allow_hyphen_values = true)]
    pub game_time: Option<Duration>,
    /// The guard on real time for one move [default: 5 × the move time, or 200 × for Python, and at least 10s]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub real_time: Option<Duration>,
    /// Off judges by real time alone, so results depend on the machine
    #[arg(long, value_enum, default_value = "on")]
    pub fuel: Switch,
    /// Memory for each bot
    #[arg(long, value_name = "SIZE", default_value = "256MiB", value_parser = bot_memory)]
    pub memory: u64,
    /// Fixes every game [default: random, and printed]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MAX_SEED))]
    pub seed: Option<u64>,
    /// Start games with this many random moves, or from a file's lines; each is played from both seats
    /// [default: 0, or for a duel 6]
    #[arg(long, value_name = "PLIES|FILE", value_parser = openings_source)]
    pub openings: Option<Openings>,
    /// A bot's instance lives through its match, and hears each result
    #[arg(long)]
    pub learning: bool,
    /// Processor time for turning one bot's wasm into native code
    #[arg(long, value_name = "TIME", default_value = "2m", value_parser = duration, hide_short_help = true)]
    compile_time: Duration,
    /// Memory for turning one bot's wasm into native code
    #[arg(long, value_name = "SIZE", default_value = "4GiB", value_parser = size, hide_short_help = true)]
    compile_memory: u64,
}

impl RuleOptions {
    pub fn game(&self) -> Result<&'static dyn Game> {
        SeatsOption { seats: self.seats }.seat(self.game)
    }

    pub fn settings(&self, games_per_pair: u32) -> Result<Settings> {
        let game = self.game()?;
        let seed =
            self.seed.unwrap_or_else(|| Settings::seed_from(rand::random(), game.may_have_dice()));
        Ok(Settings {
            learning: self.learning,
            openings: self.openings(games_per_pair, seed)?,
            ..Settings::of(game, games_per_pair, seed, self.limits())
        })
    }

    fn limits(&self) -> Limits {
        Limits {
            game_time: self.game_time,
            memory_bytes: self.memory,
            compile_seconds: self.compile_time.as_secs().max(1),
            compile_memory_bytes: self.compile_memory,
            ..Limits::new(self.move_time, self.real_time, self.fuel == Switch::On)
        }
    }

    fn openings(&self, games: u32, seed: u64) -> Result<Vec<Vec<i32>>> {
        let (game, mut listed) = (self.game()?, Vec::new());
        let choice = match &self.openings {
            None => OpeningChoice::Drawn(0),
            Some(Openings::Drawn(plies)) => OpeningChoice::Drawn(*plies),
            Some(Openings::Listed(path)) => {
                listed = openings::read(game, &text_file::read(path)?)
                    .with_context(|| path.display().to_string())?;
                OpeningChoice::Listed(&listed)
            }
        };
        choice.check(game, self.learning).map_err(|why| usage(why.0))?;
        let used = choice.used(games, game.seats());
        if used < listed.len() {
            warn(message!(
                "flags-unused-openings",
                games = games,
                used = used,
                listed = listed.len()
            ));
        }
        choice.openings(game, games, seed).map_err(|why| usage(why.0))
    }
}

#[derive(Clone)]
pub enum Openings {
    Drawn(u32),
    Listed(PathBuf),
}

fn openings_source(text: &str) -> Result<Openings, Message> {
    match text.parse::<i64>().map(u32::try_from) {
        Ok(Ok(plies @ ..=openings::MAX_PLIES)) => Ok(Openings::Drawn(plies)),
        Ok(_) => Err(message!("flags-opening-length", limit = openings::MAX_PLIES)),
        Err(_) => Ok(Openings::Listed(text.into())),
    }
}

#[derive(Args, Serialize)]
pub struct ScheduleOptions {
    /// Who meets whom. In a gauntlet, the first bot meets each of the others. In a knockout, the loser of a match is out
    #[arg(long, default_value = Pairing::default().name(), value_parser = clap::builder::PossibleValuesParser::new(Pairing::names()))]
    pub schedule: String,
    /// For swiss; at most half the number of bots [default: 2 more than it takes to find a winner]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub rounds: Option<u32>,
    /// For knockout: order (as given), a tournament's ID, or on a server league or graded [default: order]
    #[arg(long, value_name = "FROM")]
    pub seeding: Option<Seeding>,
    /// For knockout: the losers of the semi-finals play for third place
    #[arg(long)]
    pub third_place: bool,
    /// For knockout: the most pairs of games that a level match adds, before the higher seed goes through [default: 5]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(Knockout::MAX_TIE_BREAKS)))]
    pub tie_breaks: Option<u32>,
}

impl ScheduleOptions {
    pub fn pairing(&self, bots: usize) -> Result<Pairing> {
        let tie_breaks = self.tie_breaks.unwrap_or(Knockout::USUAL.tie_breaks);
        let knockout = Knockout { third_place: self.third_place, tie_breaks };
        let has_knockout_flags =
            self.seeding.is_some() || self.third_place || self.tie_breaks.is_some();
        match (self.schedule.parse::<Pairing>()?.sized(self.rounds, knockout, bots), self.rounds) {
            (pairing, _) if has_knockout_flags && !pairing.is_knockout() => {
                Err(usage(message!("flags-without-knockout")))
            }
            (Pairing::Swiss { rounds }, Some(asked)) if rounds < asked => {
                Err(usage(message!("flags-too-many-rounds", bots = bots, rounds = rounds)))
            }
            (pairing, Some(_)) if !matches!(pairing, Pairing::Swiss { .. }) => {
                Err(usage(message!("flags-rounds-without-swiss")))
            }
            (pairing, _) => Ok(pairing),
        }
    }
}

/// Short enough to copy by hand.
pub fn random_seed() -> u64 {
    Settings::seed_from(rand::random(), false)
}

#[derive(Args)]
#[command(next_help_heading = "This computer")]
pub struct MachineOptions {
    /// Games at once [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MAX_JOBS)))]
    jobs: Option<u16>,
}

impl MachineOptions {
    pub fn machine(&self) -> Machine {
        self.machine_with(1)
    }

    /// Unless the user chose, with at least this many jobs.
    pub fn machine_with(&self, jobs: usize) -> Machine {
        let machine = Machine::new(cache());
        Machine { jobs: self.jobs.map_or(machine.jobs.max(jobs), usize::from), ..machine }
    }
}

#[derive(Args)]
pub struct LocaleOption {
    /// The language of the files' comments and messages [default: this computer's]
    #[arg(long, value_parser = ["en", "fr"])]
    locale: Option<String>,
}

impl LocaleOption {
    pub fn get(&self) -> Locale {
        self.locale.as_deref().and_then(Locale::of_tag).unwrap_or_else(Locale::of_process)
    }
}

#[derive(Args)]
pub struct DbOption {
    /// The file that holds the tournaments
    #[arg(long, value_name = "FILE", default_value = DEFAULT_DB)]
    pub db: PathBuf,
}

#[derive(Args)]
pub struct TournamentOptions {
    /// The tournament to read [default: the latest]
    #[arg(long, value_name = "ID")]
    pub tournament: Option<u64>,
    #[command(flatten)]
    pub store: DbOption,
}

impl TournamentOptions {
    pub fn open(&self) -> Result<(Store, Tournament)> {
        self.open_or(|_, history| Ok(history.current().map(|edition| edition.tournament)))
    }

    pub fn open_graded(&self) -> Result<(Store, Tournament)> {
        self.open_or(|store, history| {
            let Some(usual) = history.usually_graded() else { return Ok(None) };
            Ok(store.chosen_for_grades(usual.tournament)?.or(Some(usual.tournament)))
        })
    }

    /// In a server's file, the default is as it is on that server, in the contest that played last.
    fn open_or(
        &self,
        chosen: impl Fn(&Store, &History) -> Result<Option<u64>, StoreError>,
    ) -> Result<(Store, Tournament)> {
        let store = Store::open(&self.store.db)?;
        let mut tournament = store.tournament(self.tournament)?;
        let history = store.history_around(tournament.id)?;
        if self.tournament.is_none()
            && let Some(id) = chosen(&store, &history)?
        {
            tournament = store.tournament(Some(id))?;
        }
        history.note_message(tournament.id).into_iter().for_each(note);
        Ok((store, tournament))
    }
}

#[derive(Args)]
pub struct PositionOptions {
    /// A board's numbers, as in a forfeit log: "0 4 4 ..."
    #[arg(long, allow_hyphen_values = true)]
    pub board: Option<String>,
    /// Moves to play first: "4 5", or in Othello "f5d6c3"
    #[arg(long, allow_hyphen_values = true)]
    pub moves: Option<String>,
    /// Fixes a game's dice and shuffles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub game_seed: u64,
}

impl PositionOptions {
    /// The position that the flags describe, and the moves that lead to it.
    pub fn reach(&self, game: &dyn Game, seat: u8) -> Result<(Box<dyn Position>, Vec<i32>)> {
        if seat > game.seats() {
            let why = message!("no-such-player", seat = seat, seats = game.seats());
            return Err(usage(about_flag("--player", why)));
        }
        let set_up = |text| {
            game.set_up(
                &tournoi_games::parse_view(text)
                    .map_err(|error| GameError(Message::verbatim(error)))?,
                seat,
            )
        };
        let mut position = match &self.board {
            Some(text) => set_up(text).map_err(|error| usage(about_flag("--board", error.0)))?,
            None => game.start(self.game_seed)?,
        };
        let moves =
            transcript::play(game, &mut *position, self.moves.as_deref().unwrap_or_default())
                .map_err(|error| match error {
                    TranscriptError::Unreadable(why) => usage(about_flag("--moves", why.0)),
                    TranscriptError::Illegal { count, text, why } => {
                        anyhow!(message!(
                            "flags-illegal-move",
                            number = count,
                            text = text,
                            why = why.0
                        ))
                    }
                })?;
        Ok((position, moves))
    }
}

/// The index of the entrant with this name.
pub fn find_bot(tournament: &Tournament, name: &str) -> Result<usize> {
    let names = tournament.names();
    let name = tournoi_intake::normalise(name);
    names.iter().position(|&known| known == name).ok_or_else(|| {
        usage(message!(
            "flags-no-such-bot",
            id = tournament.id,
            name = in_quotes(&name),
            names = format!("{names:?}")
        ))
    })
}

fn about_flag(flag: &str, why: Message) -> Message {
    message!("at-place", place = flag, why = why)
}
