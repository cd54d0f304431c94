//! Everything that fixes a tournament's games.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tournoi_base::Message;

use crate::format::knockout::Bracket;
use crate::format::tables::Tables;
use crate::format::{Format, SoFar};
use crate::python::Generation;
use crate::{
    Failure, Fixture, Game, GameError, Match, Pairing, Plugin, Reference, Standing, Tallies,
    registry,
};

/// Seeds stay below 2^53, so that JavaScript reads them exactly.
pub const MAX_SEED: u64 = (1 << 53) - 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: u64,
    pub settings: Settings,
    /// The engine that counted the fuel. Another may count differently.
    pub engine: String,
    pub entrants: Vec<Entrant>,
}

/// Who plays, and under which settings: all that playing or showing a game needs.
#[derive(Clone, Copy)]
pub struct GameContext<'a> {
    pub settings: &'a Settings,
    pub entrants: &'a [Entrant],
    /// `None` for a duel, a practice game or a game against a person.
    pub tournament: Option<u64>,
}

impl<'a> GameContext<'a> {
    pub fn friendly(settings: &'a Settings, entrants: &'a [Entrant]) -> Self {
        Self { settings, entrants, tournament: None }
    }
}

impl<'a> From<&'a Tournament> for GameContext<'a> {
    fn from(Tournament { id, settings, entrants, .. }: &'a Tournament) -> Self {
        Self { settings, entrants, tournament: Some(*id) }
    }
}

impl Tournament {
    pub fn names(&self) -> Vec<&str> {
        self.entrants.iter().map(|entrant| &*entrant.name).collect()
    }

    /// The entrants that are ranked. Any fillers come after them.
    pub fn ranked(&self) -> &[Entrant] {
        &self.entrants[..self.entrants.iter().take_while(|one| !one.is_filler()).count()]
    }

    fn ask<T>(&self, tallies: &Tallies, question: impl FnOnce(&dyn Format, SoFar<'_>) -> T) -> T {
        let so_far = SoFar { names: &self.names(), settings: &self.settings, matches: 0, tallies };
        question(&*self.settings.format(), so_far)
    }

    /// The matches that follow its first `matches`, as far as these results decide them.
    pub fn next_matches(&self, matches: usize, tallies: &Tallies, first_id: u64) -> Vec<Match> {
        let next =
            self.ask(tallies, |format, so_far| format.next_matches(SoFar { matches, ..so_far }));
        Match::with_ids(next, first_id)
    }

    /// Who has sat out a Swiss round.
    pub fn byes(&self, tallies: &Tallies) -> Vec<usize> {
        self.ask(tallies, |format, so_far| format.byes(so_far))
    }

    pub fn standings(&self, tallies: &Tallies, byes: &[usize]) -> Vec<Standing> {
        self.ask(tallies, |format, so_far| {
            format.standings(SoFar { names: &so_far.names[..self.ranked().len()], ..so_far }, byes)
        })
    }

    /// The best first.
    pub fn entrants_by_rank(&self, tallies: &Tallies) -> Vec<usize> {
        let number = |row: Standing| self.entrants.iter().position(|one| one.name == row.bot);
        self.standings(tallies, &self.byes(tallies)).into_iter().filter_map(number).collect()
    }

    /// The pairs that meet in each round, as far as these results decide them.
    pub fn rounds(&self, tallies: &Tallies) -> Vec<Vec<[usize; 2]>> {
        self.ask(tallies, |format, so_far| format.rounds(so_far))
    }

    /// `None` unless it is a knockout.
    pub fn bracket(&self, tallies: &Tallies) -> Option<Bracket> {
        self.ask(tallies, |format, so_far| format.bracket(so_far))
    }

    /// Once it is over. A tie-break counts from the moment that these results call for it.
    pub fn game_count(&self, tallies: &Tallies) -> u64 {
        let extra = self.ask(tallies, |format, so_far| format.extra_games(so_far));
        self.settings.game_count(self.entrants.len()) + extra
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub game: String,
    /// The referee, unless the game is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plugin: Option<Plugin>,
    #[serde(default = "two_seats", skip_serializing_if = "is_two")]
    pub seats: u8,
    /// With more than two seats, it is the number of deals that each bot plays.
    pub games_per_pair: u32,
    pub seed: u64,
    pub limits: Limits,
    /// A bot's instance lasts through its match, and hears each result.
    #[serde(default)]
    pub learning: bool,
    /// Every match takes these in turn, each from both seats.
    #[serde(default)]
    pub openings: Vec<Vec<i32>>,
    #[serde(default)]
    pub pairing: Pairing,
    /// A knockout's level matches go on with these, each from both seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tie_break_openings: Vec<Vec<i32>>,
    /// Whether to play even the games that provably repeat.
    #[serde(default)]
    pub play_repeats: bool,
    /// By name, the entrants that came after `seed` was public, each with a second seed. It goes
    /// into all that is random in their games.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub new_dice: BTreeMap<String, u64>,
}

fn two_seats() -> u8 {
    2
}

fn is_two(seats: &u8) -> bool {
    *seats == 2
}

impl Settings {
    /// [`Settings::new`], with this game's referee and seats.
    pub fn of(game: &dyn Game, games_per_pair: u32, seed: u64, limits: Limits) -> Self {
        Self {
            plugin: game.file().map(|file| file.plugin.clone()),
            seats: game.seats(),
            ..Self::new(game.name(), games_per_pair, seed, limits)
        }
    }

    /// A round robin of two seats with fresh bots, from the standard start.
    pub fn new(game: &str, games_per_pair: u32, seed: u64, limits: Limits) -> Self {
        Self {
            game: game.to_owned(),
            plugin: None,
            seats: 2,
            games_per_pair,
            seed,
            limits,
            learning: false,
            openings: Vec::new(),
            pairing: Pairing::RoundRobin,
            tie_break_openings: Vec::new(),
            play_repeats: false,
            new_dice: BTreeMap::new(),
        }
    }

    /// Makes a seed of random bits. It is short enough to copy by hand, unless a bot that tried
    /// every short seed would learn the game's dice and secrets.
    pub fn seed_from(random_bits: u64, may_have_dice: bool) -> u64 {
        random_bits & if may_have_dice { MAX_SEED } else { u32::MAX.into() }
    }

    /// A plugin must have been loaded.
    pub fn rules(&self) -> Result<&'static dyn Game, GameError> {
        registry::seated(registry::get(&self.game, self.plugin_digest())?, self.seats)
    }

    /// Any plugin may, loaded or not.
    pub fn may_have_dice(&self) -> bool {
        self.plugin.is_some() || self.rules().is_ok_and(Game::may_have_dice)
    }

    pub fn plugin_digest(&self) -> Option<&str> {
        self.plugin.as_ref().map(|plugin| &*plugin.digest)
    }

    /// The moves that are played before the bots of this game are asked.
    pub fn opening(&self, fixture: &Fixture) -> &[i32] {
        let (openings, number) = match fixture.number.checked_sub(self.first_tie_break()) {
            Some(later) if self.pairing.is_knockout() => (&self.tie_break_openings, later),
            _ => (&self.openings, fixture.number),
        };
        let deal = number as usize / usize::from(self.seats);
        deal.checked_rem(openings.len()).map_or(&[], |index| &openings[index])
    }

    /// The number of the first game of a level match's first tie-break.
    pub(crate) fn first_tie_break(&self) -> u32 {
        self.games_per_pair.next_multiple_of(2)
    }

    pub fn format(&self) -> Box<dyn Format> {
        match self.seats > 2 && !self.pairing.is_open() {
            true => Box::new(Tables { seats: self.seats, deals: self.games_per_pair }),
            false => self.pairing.format(),
        }
    }

    /// With no tie-break.
    pub fn games_a_match(&self) -> u32 {
        if self.seats > 2 { self.seats.into() } else { self.games_per_pair }
    }

    /// The reference bots that make up a table, for so few entrants.
    pub fn fillers(&self, entrants: usize) -> impl Iterator<Item = Entrant> + use<> {
        (1..=usize::from(self.seats).saturating_sub(entrants)).map(Entrant::filler)
    }

    /// How many games depend on one another, and so are played in order.
    pub fn games_in_a_row(&self) -> u64 {
        if self.learning { self.games_a_match().into() } else { 1 }
    }

    /// How many games of a match are played even between bots that use no randomness.
    pub fn unlike_games(&self) -> u64 {
        self.unlike_among(self.games_a_match().into())
    }

    pub(crate) fn unlike_among(&self, games: u64) -> u64 {
        // A learner remembers, and a clock that counts real time never reads the same twice.
        // A larger table plays each deal once in each rotation, so nothing comes twice.
        if self.play_repeats || self.learning || !self.limits.fuel || self.seats > 2 {
            return games;
        }
        games.min(2 * self.openings.len().max(1) as u64)
    }

    /// With no tie-break.
    pub fn game_count(&self, entrants: usize) -> u64 {
        self.format().match_count(entrants) * u64::from(self.games_a_match())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// For one move, on the bot's clock.
    pub move_time: Duration,
    /// For all of one bot's moves in a game, on the same clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game_time: Option<Duration>,
    /// The guard on processor time for one move.
    pub real_time: Duration,
    /// The same guard for Python bots. Limits stored without it use `real_time` for them too.
    #[serde(default)]
    pub python_real_time: Option<Duration>,
    /// Whether the bot's clock counts fuel. If not, it counts processor time.
    pub fuel: bool,
    pub memory_bytes: u64,
    /// For turning one bot's wasm into native code.
    pub compile_seconds: u64,
    pub compile_memory_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self::new(Duration::from_secs(120), None, true)
    }
}

impl Limits {
    const MIN_REAL_TIME: Duration = Duration::from_secs(10);
    /// Real seconds allowed for a second on the clock: enough that a slow machine decides no game.
    const GUARD_FACTOR: u32 = 5;
    /// Python's second buys more fuel, and its garbage collector mostly waits for memory.
    const PYTHON_GUARD_FACTOR: u32 = 200;

    /// With the usual memory and compiler. A `real_time` that is given holds for every language.
    pub fn new(move_time: Duration, real_time: Option<Duration>, fuel: bool) -> Self {
        let guard = |factor| match real_time {
            Some(given) => given,
            None if fuel => move_time.saturating_mul(factor).max(Self::MIN_REAL_TIME),
            None => move_time,
        };
        Self {
            move_time,
            game_time: None,
            real_time: guard(Self::GUARD_FACTOR),
            python_real_time: Some(guard(Self::PYTHON_GUARD_FACTOR)),
            fuel,
            memory_bytes: 256 << 20,
            compile_seconds: 120,
            compile_memory_bytes: 4 << 30,
        }
    }

    /// The guard that the organiser set, unless it simply follows from the move time.
    pub fn given_real_time(&self) -> Option<Duration> {
        let usual = Self::new(self.move_time, None, self.fuel);
        let is_usual = self.real_time == usual.real_time
            && self.python_real_time.is_none_or(|guard| Some(guard) == usual.python_real_time);
        (!is_usual).then_some(self.real_time)
    }

    /// Gives limits that were stored without a guard for Python the one that they would get today.
    pub fn with_python_guard(self) -> Self {
        let today = Self::new(self.move_time, self.given_real_time(), self.fuel);
        Self { python_real_time: today.python_real_time, ..self }
    }

    /// With the guards that go with that time, unless the organiser set them.
    pub fn with_move_time(self, move_time: Duration) -> Self {
        let Self { real_time, python_real_time, .. } =
            Self::new(move_time, self.given_real_time(), self.fuel);
        Self { move_time, real_time, python_real_time, ..self }
    }

    /// The most that any one move may take, on the bot's clock.
    pub fn longest_move(&self) -> Duration {
        self.game_time.map_or(self.move_time, |whole| whole.min(self.move_time))
    }

    pub fn real_time_for_python(&self) -> Duration {
        self.python_real_time.unwrap_or(self.real_time)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// Where it came from, as the organiser gave it.
    pub origin: String,
    pub bot: Bot,
}

impl Entrant {
    /// The origin of a filler.
    pub const FILLER: &str = "filler";

    pub fn reference(name: Reference) -> Self {
        Self { name: name.to_string(), origin: name.to_string(), bot: Bot::Reference { name } }
    }

    /// It takes a seat that would be empty, and is never ranked.
    fn filler(number: usize) -> Self {
        let name = format!("{}#{number}", Reference::Random);
        Self { name, origin: Self::FILLER.to_owned(), ..Self::reference(Reference::Random) }
    }

    pub fn is_filler(&self) -> bool {
        self.origin == Self::FILLER && matches!(self.bot, Bot::Reference { .. })
    }

    pub fn person(name: String) -> Self {
        Self { name, origin: String::new(), bot: Bot::Person }
    }

    /// Its name, inside a sentence.
    pub fn mention(&self) -> Message {
        match self.bot {
            Bot::Reference { name } if self.name == self.origin => name.mention(),
            _ => Message::verbatim(&self.name),
        }
    }
}

/// A bot as stored. Digests are SHA-256 in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Bot {
    Reference {
        name: Reference,
    },
    Wasm {
        digest: String,
        fuel_per_second: u64,
    },
    /// A bundle of files, and the interpreter that runs them.
    Python {
        digest: String,
        runtime: String,
        #[serde(default)]
        generation: Generation,
        fuel_per_second: u64,
    },
    /// A hand-in that could not be taken. It forfeits every game.
    Refused {
        failure: Box<Failure>,
    },
    /// A seat that a person fills. It is never stored.
    Person,
}

impl Bot {
    /// Every stored file that it needs to play.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let runtime = if let Self::Python { runtime, .. } = self { Some(&**runtime) } else { None };
        self.digest().into_iter().chain(runtime)
    }

    /// The digest of its own file, if it has one.
    pub fn digest(&self) -> Option<&str> {
        match self {
            Self::Wasm { digest, .. } | Self::Python { digest, .. } => Some(digest),
            Self::Reference { .. } | Self::Refused { .. } | Self::Person => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pythons_guard_is_wider_unless_the_organiser_set_one() {
        let seconds = Duration::from_secs;
        for (given, fuel, guards) in
            [(None, true, [10, 400]), (Some(seconds(7)), true, [7, 7]), (None, false, [2, 2])]
        {
            let limits = Limits::new(seconds(2), given, fuel);
            assert_eq!([limits.real_time, limits.real_time_for_python()], guards.map(seconds));
            assert_eq!(limits.given_real_time(), given);

            let stored_earlier = Limits { python_real_time: None, ..limits };
            assert_eq!(stored_earlier.real_time_for_python(), limits.real_time);
            assert_eq!(stored_earlier.with_python_guard(), limits);
        }
    }
}
