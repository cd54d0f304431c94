use serde::de::DeserializeOwned;
use serde_json::Value;
use tournoi_core::referee::Referee;
use tournoi_core::{
    Bot, Entrant, Failure, Fixture, Game, GameRecord, Player, Settings, Stop, Unplayed,
};
use tournoi_host::{Error, Instance};

use crate::intake::Field;
use crate::loader::{Contestant, Loader};
use crate::machine::INSTANCES_A_GAME;
use crate::sandboxed::{Refused, Sandboxed};
use crate::{Machine, RunError, plugin};

/// For all jobs together, since each copy holds memory and an open file.
const MAX_COPIES: usize = 256;

/// A game, its limits, and entrants that are ready to play it.
#[derive(Clone)]
pub struct Arena {
    pub(crate) game: &'static dyn Game,
    pub(crate) learning: bool,
    pub(crate) names: Vec<String>,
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
            Some(named) => plugin::load(named, machine, &fetch)?,
            None => settings.rules()?,
        };
        for entrant in entrants {
            if let Bot::Reference { name } = entrant.bot {
                name.suits(game)?;
            }
        }
        let loader =
            Loader { game: game.name().into(), limits: settings.limits, machine: machine.clone() };
        Ok(Self {
            game,
            learning: settings.learning,
            names: entrants.iter().map(|entrant| entrant.name.clone()).collect(),
            contestants: loader.load(entrants, &fetch)?,
            loader,
        })
    }

    /// Compiles entrants that are in no store.
    pub fn of_field(
        settings: &Settings,
        field: &Field,
        machine: &Machine,
    ) -> Result<Self, RunError> {
        Self::load(settings, &field.entrants, machine, |digest| Ok(field.blobs[digest].clone()))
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
        let sandbox = machine.new_sandbox(*limits, Some(INSTANCES_A_GAME)).ok()?;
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
        match &self.contestants[entrant] {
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
        let played = Referee::after_opening(self.game.start(fixture.game_seed)?, opening)?
            .play(&mut players)?;
        Ok(GameRecord { fixture, played })
    }

    /// A fresh player.
    pub(crate) fn player(&self, entrant: usize, seed: u64) -> Box<dyn Player + '_> {
        match &self.contestants[entrant] {
            Contestant::Reference(reference) => reference.player(seed),
            Contestant::Refused(failure) => Box::new(Refused(failure)),
            Contestant::Sandboxed { program, limits } => {
                Box::new(Sandboxed(Instance::new(program, &self.loader.setup(*limits, seed))))
            }
        }
    }

    pub(crate) fn machine(&self) -> &Machine {
        &self.loader.machine
    }

    /// For a Python bot that is slow to start. It works even once the arena is interrupted.
    pub fn advise_on_start(&self, entrant: usize) -> Option<String> {
        let Contestant::Sandboxed { program, limits } = &self.contestants[entrant] else {
            return None;
        };
        let mut setup = self.loader.setup(*limits, 0);
        setup.interrupt = Default::default();
        program.advise_on_start(&setup)
    }

    /// A service of the Python runtime. `None` for any other bot, or if the bot made it fail.
    pub(crate) fn serve<T: DeserializeOwned>(
        &self,
        entrant: usize,
        request: &Value,
    ) -> Result<Option<T>, RunError> {
        let Contestant::Sandboxed { program, limits } = &self.contestants[entrant] else {
            return Ok(None);
        };
        // Start-up's least budget, however long a move may take.
        let mut setup = self.loader.setup(*limits, 0);
        setup.limits.move_time = std::time::Duration::ZERO;
        match program.serve(request, &setup) {
            Ok(answer) => Ok(answer.and_then(|answer| serde_json::from_value(answer).ok())),
            Err(Error::Bot(_)) => Ok(None),
            Err(Error::Host(error)) => Err(error.into()),
        }
    }
}
