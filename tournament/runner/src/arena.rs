use std::sync::Arc;

use tournoi_base::message;
use tournoi_core::pace::Pace;
use tournoi_core::referee::Referee;
use tournoi_core::{
    Bot, Entrant, Failure, Fixture, Game, GameRecord, Limits, Played, Player, Settings, Stop,
    Unplayed, registry,
};
use tournoi_host::{Instance, Program, Setup};
use tournoi_intake::{Bundle, GameModules, Lineup};

use crate::loader::{Contestant, Loader};
use crate::machine::instances_a_game;
use crate::meter::Meter;
use crate::sandboxed::{Refused, Sandboxed};
use crate::{Machine, RunError, plugin};

/// For all jobs together, since each copy holds memory and an open file.
const MAX_COPIES: usize = 256;

/// A game, its limits, and entrants that are ready to play it.
#[derive(Clone)]
pub struct Arena {
    pub(crate) game: &'static dyn Game,
    pub(crate) learning: bool,
    pub(crate) entrants: Arc<[Entrant]>,
    /// What fixtures call each entrant, in ascending order.
    numbers: Arc<[usize]>,
    meter: Option<Arc<Meter>>,
    loader: Loader,
    contestants: Vec<Contestant>,
}

impl Arena {
    /// Compiles the entrants. `fetch` gives a file by its digest.
    pub fn load(
        settings: &Settings,
        entrants: &[Entrant],
        machine: &Machine,
        fetch: impl Fn(&str) -> Result<Vec<u8>, RunError> + Sync,
    ) -> Result<Self, RunError> {
        let game = match &settings.plugin {
            Some(named) => registry::seated(plugin::load(named, machine, &fetch)?, settings.seats)?,
            None => settings.rules()?,
        };
        for entrant in entrants {
            if let Bot::Reference { name } = entrant.bot {
                name.suits(game)?;
            }
        }
        let loader = Loader {
            seats: game.seats(),
            game: game.name().into(),
            modules: GameModules::of(game).map(Arc::new),
            limits: settings.limits,
            machine: machine.clone(),
        };
        Ok(Self {
            game,
            learning: settings.learning,
            entrants: entrants.into(),
            numbers: (0..entrants.len()).collect(),
            meter: None,
            contestants: loader.load(entrants, &fetch)?,
            loader,
        })
    }

    /// Compiles entrants that are in no store.
    pub fn of_field(
        settings: &Settings,
        lineup: &Lineup,
        machine: &Machine,
    ) -> Result<Self, RunError> {
        Self::load(settings, &lineup.entrants, machine, |digest| Ok(lineup.blobs[digest].clone()))
    }

    /// For an arena that holds only some of a tournament's entrants. `numbers` ascend.
    pub fn numbered(self, numbers: &[usize]) -> Self {
        Self { numbers: numbers.into(), ..self }
    }

    fn index(&self, entrant: usize) -> usize {
        self.numbers.partition_point(|&number| number < entrant)
    }

    pub(crate) fn name(&self, entrant: usize) -> &str {
        &self.entrants[self.index(entrant)].name
    }

    /// The one rule for a bot that takes too much real time to compile. It forfeits, unless it is
    /// `proven`: it has passed a check or played a game. Then it is this computer that is slow.
    pub fn require_compiled(&self, proven: &[usize]) -> Result<(), RunError> {
        for &entrant in proven {
            if let Some(failure) = self.refusal(entrant).filter(|failure| !failure.reproducible) {
                return Err(RunError::Host(message!(
                    "too-slow-to-prepare",
                    bot = self.name(entrant),
                    why = failure.reason
                )));
            }
        }
        Ok(())
    }

    /// The same arena for one thread, on an engine of its own. Every call to a bot writes to its
    /// engine, so threads that share one slow each other down when moves are quick. `None`
    /// means that the thread is to share this one.
    pub(crate) fn for_one_job(&self) -> Option<Self> {
        let Loader { machine, limits, .. } = &self.loader;
        let is_worth_copying = |contestant: &&Contestant| match contestant {
            Contestant::Sandboxed { program, .. } => program.is_worth_copying(),
            _ => false,
        };
        let copies = machine.jobs * self.contestants.iter().filter(is_worth_copying).count();
        if machine.jobs == 1 || !(1..=MAX_COPIES).contains(&copies) {
            return None;
        }
        let sandbox =
            machine.new_sandbox(*limits, Some(instances_a_game(self.game.seats()))).ok()?;
        let mut own = self.clone();
        for contestant in &mut own.contestants {
            if let Contestant::Sandboxed { program, .. } = contestant
                && let Some(copy) = sandbox.copy(program)
            {
                *program = copy;
            }
        }
        Some(own)
    }

    /// Why this entrant will forfeit every game, if that is known already.
    pub fn refusal(&self, entrant: usize) -> Option<&Failure> {
        match &self.contestants[self.index(entrant)] {
            Contestant::Refused(failure) => Some(failure),
            _ => None,
        }
    }

    /// Starts the entrant once, and gives the reason if it cannot.
    pub fn start_failure(&self, entrant: usize) -> Result<Option<Failure>, RunError> {
        match self.player(entrant, 0).start() {
            Ok(()) => Ok(None),
            Err(Stop::Forfeit(failure)) => Ok(Some(*failure)),
            Err(Stop::Unplayed(unplayed)) => Err(unplayed.into()),
        }
    }

    /// With fresh players.
    pub fn play(&self, fixture: Fixture, opening: &[i32]) -> Result<GameRecord, Unplayed> {
        let seats = fixture.players.iter().zip(&fixture.seeds);
        let mut players: Vec<_> =
            seats.map(|(&entrant, &seed)| self.player(entrant, seed)).collect();
        let mut players: Vec<&mut dyn Player> =
            players.iter_mut().map(|player| &mut **player as _).collect();
        let mut played = self.referee(&fixture, opening, &mut players)?;
        played.is_repeatable = self.limits().fuel
            && played.forfeits.iter().all(|forfeit| forfeit.failure.reproducible)
            && !players.iter().any(|player| player.has_read_seed());
        Ok(GameRecord { fixture, played })
    }

    pub(crate) fn referee(
        &self,
        fixture: &Fixture,
        opening: &[i32],
        players: &mut [&mut dyn Player],
    ) -> Result<Played, Unplayed> {
        let referee = Referee::after_opening(self.game.start(fixture.game_seed)?, opening)?
            .with_seeds(&fixture.seeds);
        match &self.meter {
            Some(meter) => meter.play(referee, &fixture.players, players),
            None => referee.play(players),
        }
    }

    /// From now on, the bots are timed as they play.
    pub fn start_measuring(&mut self) {
        self.meter = Some(Arc::new(Meter::new(self.game, self.entrants.len())));
    }

    /// One for each entrant, and `None` until it has finished a move.
    pub fn paces(&self) -> Vec<Option<Pace>> {
        let pace = |(index, entrant): (usize, &Entrant)| {
            self.meter.as_ref()?.pace(index, &entrant.bot, self.limits())
        };
        self.entrants.iter().enumerate().map(pace).collect()
    }

    /// A fresh player.
    pub(crate) fn player(&self, entrant: usize, seed: u64) -> Box<dyn Player + '_> {
        match &self.contestants[self.index(entrant)] {
            Contestant::Reference(reference) => reference.player(seed),
            Contestant::Refused(failure) => Box::new(Refused(failure)),
            Contestant::Sandboxed { program, limits, .. } => {
                Box::new(Sandboxed::new(Instance::new(program, &self.loader.setup(*limits, seed))))
            }
        }
    }

    pub fn machine(&self) -> &Machine {
        &self.loader.machine
    }

    pub(crate) fn limits(&self) -> Limits {
        self.loader.limits
    }

    /// What is needed to run this entrant in other ways than a game, if it is a sandboxed bot.
    pub(crate) fn program(&self, entrant: usize, seed: u64) -> Option<(&Program, Setup)> {
        let Contestant::Sandboxed { program, limits, .. } = &self.contestants[self.index(entrant)]
        else {
            return None;
        };
        Some((program, self.loader.setup(*limits, seed)))
    }

    /// A Python bot's files.
    pub(crate) fn bundle(&self, entrant: usize) -> Option<&Bundle> {
        match &self.contestants[self.index(entrant)] {
            Contestant::Sandboxed { bundle, .. } => bundle.as_deref(),
            _ => None,
        }
    }
}
