use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use wasmtime::Store;
use wasmtime::component::TypedFunc;

use crate::diagnosis::diagnose;
use crate::engine::FUEL_SLICE;
use crate::guard::Guard;
use crate::state::State;
use crate::{Cause, Error, HostError, Interrupt, Ply, Program};

const MIN_START_TIME: Duration = Duration::from_secs(10);
const MIN_START_REAL_TIME: Duration = Duration::from_secs(50);

type Ia = TypedFunc<(&'static [i32], u8), (i32,)>;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For one move, on the bot's clock.
    pub move_time: Duration,
    /// The guard on processor time for one move.
    pub real_time: Duration,
    /// `None` exactly when the sandbox has fuel off.
    pub fuel_per_second: Option<u64>,
    pub memory_bytes: u64,
}

impl Limits {
    /// Start-up's own budget, on the bot's clock.
    pub fn start_time(move_time: Duration) -> Duration {
        move_time.max(MIN_START_TIME)
    }
}

pub struct Setup {
    pub game: Arc<str>,
    pub seed: u64,
    pub limits: Limits,
    pub interrupt: Interrupt,
}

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

/// One bot in one game. It must not be used on an async runtime's thread.
pub struct Instance<'a> {
    program: &'a Program,
    store: Store<State>,
    limits: Limits,
    ia: Option<Ia>,
    spent: Spent,
}

impl<'a> Instance<'a> {
    /// Runs none of the bot's code yet.
    pub fn new(program: &'a Program, setup: &Setup) -> Self {
        let store = State::new_store(program.prepared.engine(), setup);
        Self { program, store, limits: setup.limits, ia: None, spent: Spent::default() }
    }

    /// Runs the bot's start-up code, on a budget of its own.
    pub fn start(&mut self) -> Result<(), Error> {
        if self.limits.fuel_per_second.is_some() {
            self.store.fuel_async_yield_interval(Some(FUEL_SLICE)).map_err(HostError::from)?;
        }
        let program = self.program;
        let time = Limits::start_time(self.limits.move_time);
        let real_time = self.limits.real_time.max(MIN_START_REAL_TIME);
        let ia = self.call(time, real_time, |store| {
            finish(program.prepared.instantiate_async(&mut *store))?
                .get_typed_func(store, program.ia)
        })?;
        self.ia = Some(ia);
        // Instantiating costs more fuel on some platforms, so the clock moves on by a fixed amount.
        self.spent.time = time;
        Ok(())
    }

    /// Asks for a move. After an error, the instance must not be asked again.
    pub fn ask(&mut self, question: Question<'_, impl Iterator<Item = Ply>>) -> Result<i32, Error> {
        let ia = self.ia.ok_or_else(|| HostError::Engine("the bot was never started".into()))?;
        let state = self.store.data_mut();
        question.legal_moves.clone_into(&mut state.legal_moves);
        state.history.clear();
        state.history.extend(question.history);
        self.call(self.limits.move_time, self.limits.real_time, |store| {
            Ok(finish(ia.call_async(store, (question.board, question.player)))?.0)
        })
    }

    /// What the latest call cost, whether or not it succeeded.
    pub fn spent(&self) -> Spent {
        self.spent
    }

    /// The head and tail of what the bot has printed.
    pub fn output(&self) -> String {
        self.store.data().output.text()
    }

    fn call<T>(
        &mut self,
        time: Duration,
        real_time: Duration,
        work: impl FnOnce(&mut Store<State>) -> wasmtime::Result<T>,
    ) -> Result<T, Error> {
        let state = self.store.data_mut();
        let printed_before = state.output.written();
        state.guard = Guard::new(real_time);
        state.memory.refused = None;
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
        match result {
            Ok(value) if !late => Ok(value),
            Ok(_) => Err(diagnose(Cause::OutOfTime(time).into(), state, printed_before)),
            Err(error) => Err(diagnose(error, state, printed_before)),
        }
    }
}

/// A call pauses only between slices of fuel, so it can always go on at once.
fn finish<T>(call: impl Future<Output = T>) -> T {
    let mut call = std::pin::pin!(call);
    loop {
        if let Poll::Ready(result) = call.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
