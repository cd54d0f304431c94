//! A game whose referee is a WebAssembly component.

mod line;
mod lookahead;
mod misdeed;
mod position;
mod svg;

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use tournoi_base::{Locale, Message, digest, message};
use tournoi_core::{Game, GameError, Limits, MAX_SEATS, Plugin, PluginFile, Position, registry};
use tournoi_host::referee::{Compiled, Info, SeatRange};
use tournoi_host::{Error, Sandbox};

use crate::{Machine, RunError};
use line::{Line, Start};
use position::InPlay;

const MAX_NAME_BYTES: usize = 40;
const MAX_TITLE_CHARS: usize = 80;
const MAX_RULES_BYTES: usize = 64 << 10;
/// Past this many live positions, the others are a little slower to start.
const POOLED_POSITIONS: u32 = 64;

/// Shared by all plugins. Its lock also keeps one from being loaded twice.
static SANDBOX: Mutex<Option<Arc<Sandbox>>> = Mutex::new(None);

/// Loads the plugin for the rest of the process, unless it is loaded already.
pub fn load(
    plugin: &Plugin,
    machine: &Machine,
    fetch: impl FnOnce(&str) -> Result<Vec<u8>, RunError>,
) -> Result<&'static dyn Game, RunError> {
    let mut sandbox = SANDBOX.lock();
    if let Some(game) = registry::plugin(&plugin.digest) {
        return Ok(game);
    }
    let wasm = fetch(&plugin.digest)?;
    if digest(&wasm) != plugin.digest {
        return Err(RunError::Damaged(message!("the-referee")));
    }
    let sandbox = match &mut *sandbox {
        Some(sandbox) => sandbox,
        // A referee always counts fuel, whatever the bots do.
        empty => empty.insert(machine.new_sandbox(Limits::default(), Some(POOLED_POSITIONS))?),
    };
    let refuse =
        |why: Message| GameError(message!("cannot-be-a-game", file = plugin.origin, why = why));
    let blame = |error: Error, output: String| match error {
        Error::Bot(fault) => RunError::Game(refuse(misdeed::tell(&fault, &output))),
        Error::Host(error) => error.into(),
    };
    let compiled =
        sandbox.load_referee(&wasm, &plugin.digest).map_err(|error| blame(error, String::new()))?;
    let (info, allowed) = {
        let mut referee = compiled.instantiate(0).map_err(|error| blame(error, String::new()))?;
        let told = referee.about().and_then(|info| Ok((info, referee.seats_allowed()?)));
        told.map_err(|error| blame(error, referee.output()))?
    };
    let SeatRange { fewest, most } =
        allowed.unwrap_or(SeatRange { fewest: info.seats, most: info.seats });
    let seat_range = fewest..=most;
    if let Some(why) = objection(&info).or_else(|| objection_to_seats(&seat_range, info.seats)) {
        return Err(refuse(why).into());
    }
    let file = PluginFile { plugin: plugin.clone(), wasm };
    let loaded = Loaded { compiled, info, file, seat_range, games: Default::default() };
    let loaded: &'static Loaded = Box::leak(Box::new(loaded));
    let game = loaded.game(loaded.info.seats);
    registry::add(game);
    Ok(game)
}

/// For a file that is in no store. `origin` is what to call it in messages and commands.
pub fn load_file(
    origin: &str,
    wasm: Vec<u8>,
    machine: &Machine,
) -> Result<&'static dyn Game, RunError> {
    load(&Plugin { digest: digest(&wasm), origin: origin.to_owned() }, machine, |_| Ok(wasm))
}

fn objection(Info { name, title, rules, .. }: &Info) -> Option<Message> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let is_good_name = name.len() <= MAX_NAME_BYTES
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(is_plain);
    let is_good_title = !title.trim().is_empty()
        && title.chars().count() <= MAX_TITLE_CHARS
        && !title.contains(char::is_control);
    if !is_good_name {
        Some(message!("plugin-name-unfit", limit = MAX_NAME_BYTES))
    } else if registry::find(name).is_ok() {
        Some(message!("plugin-name-is-built-in", name = name))
    } else if !is_good_title {
        Some(message!("plugin-title-unfit", limit = MAX_TITLE_CHARS))
    } else if rules.trim().is_empty() || rules.len() > MAX_RULES_BYTES {
        Some(message!("plugin-rules-unfit", limit = MAX_RULES_BYTES))
    } else {
        None
    }
}

fn objection_to_seats(range: &RangeInclusive<u8>, usual: u8) -> Option<Message> {
    let (fewest, most) = (*range.start(), *range.end());
    if let Some(seats) = [fewest, most].iter().find(|seats| !(2..=MAX_SEATS).contains(seats)) {
        return Some(message!("seats-beyond-limits", seats = seats, limit = MAX_SEATS));
    }
    (!range.contains(&usual))
        .then(|| message!("plugin-seats-disagree", fewest = fewest, most = most, usual = usual))
}

struct Loaded {
    compiled: Compiled,
    info: Info,
    file: PluginFile,
    seat_range: RangeInclusive<u8>,
    /// By number of seats.
    games: [OnceLock<PluginGame>; MAX_SEATS as usize + 1],
}

impl Loaded {
    fn game(&'static self, seats: u8) -> &'static dyn Game {
        self.games[usize::from(seats)].get_or_init(|| PluginGame { loaded: self, seats })
    }
}

struct PluginGame {
    loaded: &'static Loaded,
    seats: u8,
}

impl PluginGame {
    fn position(&self, start: Start) -> Result<InPlay, GameError> {
        let Loaded { compiled, info, .. } = self.loaded;
        let game = self.loaded.game(self.seats);
        InPlay::new(Line { game, info, compiled, start, moves: Vec::new() })
    }
}

impl Game for PluginGame {
    fn name(&self) -> &str {
        &self.loaded.info.name
    }

    fn title(&self) -> &str {
        &self.loaded.info.title
    }

    fn description(&self, _locale: Locale) -> &str {
        self.loaded.info.rules.trim()
    }

    fn file(&self) -> Option<&PluginFile> {
        Some(&self.loaded.file)
    }

    fn seats(&self) -> u8 {
        self.seats
    }

    fn seat_range(&self) -> RangeInclusive<u8> {
        self.loaded.seat_range.clone()
    }

    fn with_seats(&self, seats: u8) -> Option<&'static dyn Game> {
        self.loaded.seat_range.contains(&seats).then(|| self.loaded.game(seats))
    }

    fn hides(&self) -> bool {
        self.loaded.info.hides
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Position>, GameError> {
        Ok(Box::new(self.position(Start::Seed(seed))?))
    }

    fn set_up(&self, board: &[i32], seat: u8) -> Result<Box<dyn Position>, GameError> {
        Ok(Box::new(self.position(Start::Board(board.to_vec(), seat))?))
    }

    /// A number is always the move of that number, since logs list moves so.
    fn parse_move(&self, text: &str) -> Result<i32, GameError> {
        if let Ok(number) = text.parse() {
            return Ok(number);
        }
        let position = self.position(Start::Seed(0))?;
        for spelling in [text.to_owned(), text.to_lowercase(), text.to_uppercase()] {
            if let Some(number) = position.ask(
                || message!("while-reading-move", text = format!("{text:?}")),
                |referee| referee.parse_move(spelling),
            )? {
                return Ok(number);
            }
        }
        Err(GameError(message!("unreadable-move", text = format!("{text:?}"), game = self.name())))
    }

    fn split_moves<'a>(&self, word: &'a str) -> Vec<&'a str> {
        vec![word]
    }
}
