use std::time::Duration;

use tournoi_base::arena::start_time;
use tournoi_base::message;
use wasmtime::Store;
use wasmtime::component::{self, TypedFunc};

use crate::diagnosis::{diagnose, whereabouts};
use crate::engine::{FUEL_SLICE, PROFILED_FUEL_SLICE};
use crate::guard::Guard;
use crate::program::Entry;
use crate::runtime::{Asked, Choose, ReportedFault, Runtime};
use crate::state::{State, finish};
use crate::{
    Cause, Error, FunctionTime, HostError, Limits, Outcome, Ply, Program, Setup, Whereabouts,
};

const MIN_START_REAL_TIME: Duration = Duration::from_secs(50);

pub struct Question<'a, History> {
    pub board: &'a [i32],
    pub player: u8,
    pub legal_moves: &'a [i32],
    pub history: History,
}

/// What a call cost.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    pub fuel: u64,
    pub time: Duration,
    /// The most that the bot has held since it started.
    pub memory_bytes: u64,
}

#[derive(Clone, Copy)]
enum Ia<'a> {
    Wit(TypedFunc<Asked, (i32,)>),
    Interpreted(Choose, &'a dyn Runtime),
}

/// One bot, in one game or one match. It must not be used on an async runtime's thread.
pub struct Instance<'a> {
    program: &'a Program,
    store: Store<State>,
    setup: Setup,
    started: Option<(component::Instance, Ia<'a>)>,
    spent: Spent,
    /// Over its moves in this game.
    thinking: Duration,
    interrupted_at: Option<Whereabouts>,
    /// Whether the real-time guard applies. The bot's own clock always does.
    pub is_guarded: bool,
}

impl<'a> Instance<'a> {
    /// Runs none of the bot's code yet.
    pub fn new(program: &'a Program, setup: &Setup) -> Self {
        let watcher = match &program.entry {
            Entry::Interpreted(runtime) => Some(runtime.watcher()),
            _ => None,
        };
        let store = State::new_store(program.prepared.engine(), setup, watcher);
        Self {
            program,
            store,
            setup: setup.clone(),
            started: None,
            spent: Spent::default(),
            thinking: Duration::ZERO,
            interrupted_at: None,
            is_guarded: true,
        }
    }

    /// Begins a game. The first time, it runs the bot's start-up code, on a budget of its own.
    pub fn start(&mut self) -> Result<(), Error> {
        self.thinking = Duration::ZERO;
        if self.started.is_some() {
            self.store.data().output.clear();
            return Ok(());
        }
        let program = self.program;
        let started = self.start_with(|store, instance| {
            let ia = match &program.entry {
                Entry::Wit { ia, .. } => Ia::Wit(instance.get_typed_func(store, ia)?),
                Entry::Interpreted(runtime) => {
                    Ia::Interpreted(runtime.load(store, instance)?, &**runtime)
                }
                Entry::Referee(_) => wasmtime::bail!("a referee cannot take a seat"),
            };
            Ok((instance, ia))
        });
        // A profile is about moves.
        self.take_profile();
        self.started = Some(started?);
        Ok(())
    }

    /// Tells a learner a result, under a move's limits. Gives whether the bot is one.
    pub fn game_over(
        &mut self,
        player: u8,
        outcome: Outcome,
        by_forfeit: bool,
        history: impl Iterator<Item = Ply>,
    ) -> Result<bool, Error> {
        let Some((instance, _)) = self.started else { return Ok(false) };
        self.show(Question { board: &[], player, legal_moves: &[], history });
        let program = self.program;
        let limits = self.setup.limits;
        self.call(limits.move_time, limits.real_time, |store| match &program.entry {
            Entry::Wit { game_over: None, .. } | Entry::Referee(_) => Ok(false),
            Entry::Wit { game_over: Some(index), .. } => {
                let function = instance.get_typed_func::<_, ()>(&mut *store, index)?;
                finish(function.call_async(store, (player, outcome, by_forfeit))).map(|()| true)
            }
            Entry::Interpreted(runtime) => {
                runtime.game_over(store, instance, player, outcome, by_forfeit)
            }
        })
    }

    /// Asks for a move. After an error, the instance must not be asked again.
    pub fn ask(&mut self, question: Question<'_, impl Iterator<Item = Ply>>) -> Result<i32, Error> {
        let (_, ia) =
            self.started.ok_or_else(|| HostError::Engine(message!("bot-never-started")))?;
        let asked = (question.board, question.player);
        self.show(question);
        let Limits { move_time, game_time, real_time, .. } = self.setup.limits;
        let left = game_time.map_or(move_time, |whole| whole.saturating_sub(self.thinking));
        let mut answer = self.call(move_time.min(left), real_time, |store| match ia {
            Ia::Wit(ia) => Ok(finish(ia.call_async(store, asked))?.0),
            Ia::Interpreted(choose, runtime) => {
                let (answer,) = finish(choose.call_async(&mut *store, asked))?;
                answer.map_err(|text| runtime.read_failure(&text, store.data()))
            }
        });
        self.thinking = self.thinking.saturating_add(self.spent.time);
        if let (Err(Error::Bot(fault)), Some(whole)) = (&mut answer, game_time)
            && left < move_time
            && matches!(fault.cause, Cause::OutOfTime(_) | Cause::Asleep { .. })
        {
            fault.cause = Cause::OutOfGameTime(whole);
        }
        answer
    }

    /// What the latest call cost, whether or not it succeeded.
    pub fn spent(&self) -> Spent {
        self.spent
    }

    /// The head and tail of what the bot has printed.
    pub fn output(&self) -> String {
        self.store.data().output.text()
    }

    /// How many bytes it has printed in this game.
    pub fn printed_bytes(&self) -> u64 {
        self.store.data().output.written()
    }

    /// Its output in pieces, each of which ends at one of these values of [`Self::printed_bytes`].
    pub fn output_pieces(&self, ends: impl Iterator<Item = u64>) -> Vec<String> {
        self.store.data().output.pieces(ends)
    }

    /// If not, another seed would have changed nothing that it has done.
    pub fn has_read_seed(&self) -> bool {
        self.store.data().has_read_seed
    }

    /// Where it was, if an interrupt stopped it.
    pub fn interrupted_at(&self) -> Option<&Whereabouts> {
        self.interrupted_at.as_ref()
    }

    /// Where its time has gone since this was last asked. Empty unless it is profiled.
    pub fn take_profile(&mut self) -> Vec<FunctionTime> {
        let watcher = self.store.data_mut().watcher.as_mut();
        watcher.map(|watcher| watcher.take_profile()).unwrap_or_default()
    }

    /// Instantiates the program and does `work`, within the budget for start-up.
    pub(crate) fn start_with<T>(
        &mut self,
        work: impl FnOnce(&mut Store<State>, component::Instance) -> wasmtime::Result<T>,
    ) -> Result<T, Error> {
        let program = self.program;
        let limits = self.setup.limits;
        if limits.fuel_per_second.is_some() {
            let slice =
                if self.store.data().is_profiled { PROFILED_FUEL_SLICE } else { FUEL_SLICE };
            self.store.fuel_async_yield_interval(Some(slice)).map_err(HostError::from)?;
        }
        let time = start_time(limits.move_time);
        let value = self.call(time, limits.start_real_time.max(MIN_START_REAL_TIME), |store| {
            let budget = store.get_fuel();
            let instance = finish(program.prepared.instantiate_async(&mut *store))?;
            if let (Entry::Interpreted(_), Ok(budget)) = (&program.entry, budget) {
                // The bot's own code, which may read the clock, is still to come.
                store.set_fuel(budget)?;
            }
            work(store, instance)
        })?;
        // Instantiating costs more fuel on some platforms, so the clock moves on by a fixed amount.
        self.spent.time = time;
        Ok(value)
    }

    /// Sets what the `turn` interface answers.
    fn show(&mut self, question: Question<'_, impl Iterator<Item = Ply>>) {
        let state = self.store.data_mut();
        question.legal_moves.clone_into(&mut state.legal_moves);
        state.history.clear();
        state.history.extend(question.history);
    }

    pub(crate) fn call<T>(
        &mut self,
        time: Duration,
        real_time: Duration,
        work: impl FnOnce(&mut Store<State>) -> wasmtime::Result<T>,
    ) -> Result<T, Error> {
        let state = self.store.data_mut();
        let printed_before = state.output.written();
        state.guard = Guard::new(if self.is_guarded { real_time } else { Duration::MAX });
        if state.memory.refused.take().is_some() {
            state.output.mute(false);
        }
        state.watcher.iter_mut().for_each(|watcher| watcher.begin_call());
        let budget = state.clock.begin(time, self.spent.time);
        match budget {
            Some(fuel) => self.store.set_fuel(fuel).map_err(HostError::from)?,
            None => self.store.set_epoch_deadline(1),
        }

        let result = work(&mut self.store);

        let fuel_left = budget.map_or(0, |_| self.store.get_fuel().unwrap_or(0));
        let state = self.store.data();
        self.spent = Spent {
            fuel: state.clock.fuel_spent(fuel_left),
            time: state.clock.elapsed(fuel_left),
            memory_bytes: state.memory.held,
        };
        // Fuel is checked only at loops and calls, so a bot can overshoot and still return.
        let late = self.spent.time >= time;
        let error = match result {
            Ok(value) if !late => return Ok(value),
            Err(error) if !(late && error.is::<ReportedFault>()) => error,
            _ => Cause::OutOfTime(time).into(),
        };
        let is_starting = self.started.is_none();
        if let Some(HostError::Interrupted) = error.downcast_ref() {
            self.interrupted_at = Some(whereabouts(&error, state, is_starting));
        }
        Err(diagnose(error, state, printed_before, is_starting))
    }
}
