//! Game plugins: `wit/referee*.wit`, under a bot's kind of limits but on a budget of its own.

use std::time::Duration;

use tokio::task::block_in_place;
use tournoi_base::arena::FUEL_PER_SECOND;
use tournoi_base::{Message, message};
use wasmtime::Store;
use wasmtime::component::{
    Component, ComponentExportIndex, ComponentNamedList, ComponentType, Lift, Linker, Lower,
    TypedFunc,
};

use crate::program::{Entry, REFEREE_INTERFACE};
use crate::state::{State, finish};
use crate::{Cause, Error, Instance, Interrupt, Limits, Program, Setup};

// Pages call referees from async code, where printing would otherwise make WASI panic.

/// Only a game that offers a choice of seats needs it.
const SEATING_INTERFACE: &str = "tournoi:referee/seating@1.1.0";

/// For each call. They are constants, so that a referee works in every tournament or in none.
const LIMITS: Limits = Limits {
    move_time: Duration::from_secs(1),
    game_time: None,
    real_time: Duration::from_secs(10),
    start_real_time: Duration::from_secs(50),
    fuel_per_second: Some(FUEL_PER_SECOND),
    memory_bytes: 256 << 20,
};

#[derive(Clone, Debug, ComponentType, Lift)]
#[component(record)]
pub struct Info {
    pub name: String,
    pub title: String,
    pub rules: String,
    pub seats: u8,
    pub hides: bool,
    pub pass: Option<i32>,
}

#[derive(Clone, Copy, ComponentType, Lift)]
#[component(record)]
pub struct SeatRange {
    pub fewest: u8,
    pub most: u8,
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub struct Turn {
    pub seat: u8,
    #[component(name = "legal-moves")]
    pub legal_moves: Vec<i32>,
}

#[derive(ComponentType, Lift)]
#[component(record)]
pub struct Outcome {
    pub winner: Option<u8>,
    pub scores: Vec<i32>,
}

#[derive(ComponentType, Lift)]
#[component(variant)]
pub enum Status {
    #[component(name = "turn")]
    Turn(Turn),
    #[component(name = "over")]
    Over(Outcome),
}

#[derive(ComponentType, Lower)]
#[component(record)]
pub struct Ply {
    pub seat: u8,
    #[component(name = "move")]
    pub number: i32,
}

/// A referee, from which each position gets a fresh instance.
pub struct Compiled {
    usual: Program,
    /// Outside the pool, since pages may hold any number of positions.
    spare: Program,
}

impl Compiled {
    pub(crate) fn new(
        usual: (&Linker<State>, Component),
        spare: (&Linker<State>, Component),
    ) -> Result<Self, Error> {
        let link = |(linker, component): (&Linker<State>, Component)| {
            let missing = || {
                Error::unfit(
                    message!("referee-not-exported", interface = REFEREE_INTERFACE),
                    message!("hint-for-wrong-referee"),
                )
            };
            let entry = Entry::Referee(
                component.get_export_index(None, REFEREE_INTERFACE).ok_or_else(missing)?,
            );
            let prepared = linker.instantiate_pre(&component).map_err(|error| {
                Error::unfit(Message::verbatim(error), message!("hint-for-referee-import"))
            })?;
            Ok::<_, Error>(Program { prepared, entry })
        };
        Ok(Self { usual: link(usual)?, spare: link(spare)? })
    }

    /// `seed` feeds WASI's randomness.
    pub fn instantiate(&self, seed: u64) -> Result<Referee<'_>, Error> {
        let setup = Setup {
            game: "".into(),
            seed,
            limits: LIMITS,
            interrupt: Interrupt::default(),
            is_profiled: false,
        };
        match Referee::new(&self.usual, &setup) {
            Err(Error::Host(_)) => Referee::new(&self.spare, &setup),
            started => started,
        }
    }
}

/// After an error, it must not be called again.
pub struct Referee<'a> {
    instance: Instance<'a>,
    functions: Functions,
    seating: Option<Seating>,
}

impl<'a> Referee<'a> {
    fn new(program: &'a Program, setup: &Setup) -> Result<Self, Error> {
        let mut instance = Instance::new(program, setup);
        let (functions, seating) = block_in_place(|| {
            instance.start_with(|store, started| {
                Ok((Functions::find(store, started, program)?, Seating::find(store, started)?))
            })
        })?;
        Ok(Self { instance, functions, seating })
    }

    /// `None` if it has only the number that `about` gives.
    pub fn seats_allowed(&mut self) -> Result<Option<SeatRange>, Error> {
        self.seating.map(|seating| self.call(seating.seats_allowed, ()).map(only)).transpose()
    }

    /// Must come before `start` and `set_up`.
    pub fn set_seats(&mut self, seats: u8) -> Result<(), Error> {
        self.seating.map_or(Ok(()), |seating| self.call(seating.set_seats, (seats,)))
    }

    fn call<P, R>(&mut self, function: TypedFunc<P, R>, arguments: P) -> Result<R, Error>
    where
        P: ComponentNamedList + Lower + Send + Sync,
        R: ComponentNamedList + Lift + Send + Sync + 'static,
    {
        let call = |store: &mut Store<State>| finish(function.call_async(store, arguments));
        block_in_place(|| self.instance.call(LIMITS.move_time, LIMITS.real_time, call))
    }

    /// The head and tail of what it has printed.
    pub fn output(&self) -> String {
        self.instance.output()
    }
}

fn find<P: ComponentNamedList + Lower, R: ComponentNamedList + Lift>(
    store: &mut Store<State>,
    instance: wasmtime::component::Instance,
    interface: &ComponentExportIndex,
    name: &str,
) -> Result<TypedFunc<P, R>, Cause> {
    let index = instance.get_export_index(&mut *store, Some(interface), name);
    index.and_then(|index| instance.get_typed_func(store, index).ok()).ok_or_else(|| Cause::Unfit {
        reason: message!("referee-function-unfit", function = name),
        hint: Some(message!("hint-for-wrong-referee")),
    })
}

#[derive(Clone, Copy)]
struct Seating {
    seats_allowed: TypedFunc<(), (SeatRange,)>,
    set_seats: TypedFunc<(u8,), ()>,
}

impl Seating {
    fn find(
        store: &mut Store<State>,
        instance: wasmtime::component::Instance,
    ) -> Result<Option<Self>, Cause> {
        let Some(interface) = instance.get_export_index(&mut *store, None, SEATING_INTERFACE)
        else {
            return Ok(None);
        };
        Ok(Some(Self {
            seats_allowed: find(store, instance, &interface, "seats-allowed")?,
            set_seats: find(store, instance, &interface, "set-seats")?,
        }))
    }
}

macro_rules! functions {
    ($($name:literal $function:ident($($argument:ident: $kind:ty),*) -> $returned:ty => $result:ty, $unwrap:expr;)*) => {
        struct Functions {
            $($function: TypedFunc<($($kind,)*), $returned>,)*
        }

        impl Functions {
            fn find(store: &mut Store<State>, instance: wasmtime::component::Instance, program: &Program) -> wasmtime::Result<Self> {
                let Entry::Referee(interface) = &program.entry else { wasmtime::bail!("it is no referee") };
                Ok(Self {$($function: find(store, instance, interface, $name)?,)*})
            }
        }

        impl Referee<'_> {$(
            pub fn $function(&mut self, $($argument: $kind),*) -> Result<$result, Error> {
                self.call(self.functions.$function, ($($argument,)*)).map($unwrap)
            }
        )*}
    };
}

fn only<T>((value,): (T,)) -> T {
    value
}

type SetUp = Result<Status, String>;

functions! {
    "about" about() -> (Info,) => Info, only;
    "parse-move" parse_move(text: String) -> (Option<i32>,) => Option<i32>, only;
    "start" start(seed: u64) -> (Status,) => Status, only;
    "set-up" set_up(board: Vec<i32>, seat: u8) -> (SetUp,) => SetUp, only;
    "play" play(number: i32) -> (Status,) => Status, only;
    "view" view(seat: u8) -> (Vec<i32>,) => Vec<i32>, only;
    "is-seen-by" is_seen_by(number: i32, seat: u8) -> (bool,) => bool, only;
    "move-text" move_text(number: i32) -> (String,) => String, only;
    "why-illegal" why_illegal(number: i32) -> (String,) => String, only;
    "draw" draw(seat: Option<u8>) -> (String,) => String, only;
    "svg" svg(seat: Option<u8>, latest: Option<Ply>) -> (Option<String>,) => Option<String>, only;
    "lead" lead(seat: u8) -> (i32,) => i32, only;
    "branch" branch(seed: u64) -> () => (), drop;
    "back" back() -> () => (), drop;
}
