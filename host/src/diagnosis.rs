//! Works out whose fault a failed call is, and what happened.

use tournoi_base::{Message, message};
use wasmtime::{Trap, WasmBacktrace};
use wasmtime_wasi::I32Exit;

use crate::backtrace::Backtrace;
use crate::error::is_the_hosts;
use crate::exception::Exception;
use crate::runtime::ReportedFault;
use crate::state::State;
use crate::text::shorten;
use crate::{Cause, Error, Fault, HostError, Whereabouts};

/// `printed_before` is the length of the bot's output when the call began.
pub(crate) fn diagnose(
    error: wasmtime::Error,
    state: &State,
    printed_before: u64,
    is_starting: bool,
) -> Error {
    if let Some(HostError::Interrupted) = error.downcast_ref() {
        return HostError::Interrupted.into();
    }
    if is_the_hosts(&error) {
        return HostError::from(error).into();
    }
    let mut fault = match error.downcast_ref::<ReportedFault>() {
        Some(ReportedFault(fault)) => fault.clone(),
        None => from_trap(&error, state, printed_before),
    };
    if state.watcher.is_some() {
        let seen = whereabouts(&error, state, is_starting);
        // Short of memory, an interpreter may report only some of its calls.
        if !error.is::<ReportedFault>() || (seen.place.is_some() && seen.place != fault.place) {
            (fault.place, fault.backtrace) = (seen.place, seen.backtrace);
            fault.advice = seen.advice.filter(|_| fault.cause.is_timeout());
        }
    }
    if let wanted @ Some(_) = state.memory.refused {
        fault.cause = Cause::OutOfMemory { wanted, limit: state.memory.limit };
    }
    Error::Bot(Box::new(fault))
}

/// Where the bot was when `error` stopped it.
pub(crate) fn whereabouts(
    error: &wasmtime::Error,
    state: &State,
    is_starting: bool,
) -> Whereabouts {
    match (&state.watcher, error.downcast_ref::<WasmBacktrace>()) {
        // Its wasm backtrace has the interpreter's calls, and not the student's.
        (Some(watcher), _) => watcher.whereabouts(&state.memory, is_starting).unwrap_or_default(),
        (None, Some(frames)) => {
            let calls = Backtrace::new(frames);
            Whereabouts { place: calls.place(), backtrace: calls.to_string(), advice: None }
        }
        (None, None) => Whereabouts::default(),
    }
}

fn from_trap(error: &wasmtime::Error, state: &State, printed_before: u64) -> Fault {
    let mut backtrace =
        error.downcast_ref::<WasmBacktrace>().map(Backtrace::new).unwrap_or_default();
    let printed = state.output.text_since(printed_before);
    let mut place = backtrace.place();

    let cause = match error.downcast_ref::<Trap>() {
        Some(Trap::OutOfFuel) => Cause::OutOfTime(state.clock.limit()),
        Some(Trap::StackOverflow) => Cause::StackOverflow,
        Some(Trap::MemoryOutOfBounds) if left_its_stack(error, &backtrace) => Cause::StackOverflow,
        Some(Trap::MemoryOutOfBounds) => Cause::BadAddress,
        Some(Trap::IntegerDivisionByZero) => Cause::DivisionByZero,
        Some(Trap::UnreachableCodeReached) => match rust_panic(&printed) {
            Some((panic_place, message)) => {
                place = place.or(Some(panic_place));
                Cause::Panic(message)
            }
            // An allocator refuses the largest requests by itself.
            None if printed.contains("memory allocation of") => {
                Cause::OutOfMemory { wanted: None, limit: state.memory.limit }
            }
            None => match Exception::at_end_of(&printed) {
                Some(Exception { text, calls, hint }) => {
                    if let Some(calls) = calls {
                        backtrace = Backtrace::of_printed_calls(&calls);
                        place = backtrace.place();
                    }
                    let reason = message!("threw", exception = shorten(text));
                    Cause::Exception { name: "exception".to_owned(), reason, hint }
                }
                None => c_failure(&printed).map_or(Cause::Abort, Cause::Trap),
            },
        },
        Some(trap) => Cause::Trap(Message::verbatim(trap)),
        None if error.is::<I32Exit>() => Cause::Exit,
        None => (error.downcast_ref::<Cause>().cloned()).unwrap_or_else(|| {
            Cause::Trap(Message::Verbatim(shorten(&error.root_cause().to_string())))
        }),
    };
    let reproducible = match cause {
        Cause::RealTime(_) => false,
        Cause::OutOfTime(_) | Cause::Asleep { .. } => state.clock.counts_fuel(),
        _ => true,
    };
    Fault { cause, place, backtrace: backtrace.to_string(), reproducible, advice: None }
}

/// Compiled code keeps a second stack at the bottom of its memory. Running off its end gives a
/// small negative address. Filling or copying memory gives no address, which leaves a guess.
fn left_its_stack(error: &wasmtime::Error, backtrace: &Backtrace) -> bool {
    let address = error.chain().find_map(|cause| {
        let text = cause.to_string();
        let digits = text.strip_prefix("memory fault at wasm address 0x")?.split(' ').next()?;
        u64::from_str_radix(digits, 16).ok()
    });
    address.map_or_else(|| backtrace.is_deep_recursion(), |address| address >= 0xf000_0000)
}

/// The `file:line` and message that Rust prints before it aborts.
fn rust_panic(printed: &str) -> Option<(String, String)> {
    let (place, message) = printed.rsplit_once(" panicked at ")?.1.split_once(":\n")?;
    let (file_and_line, _column) = place.rsplit_once(':')?;
    let message = message.split("\nnote: run with").next()?;
    Some((shorten(file_and_line), shorten(message)))
}

/// What a failed `assert`, or a check of the C SDK, prints before it aborts.
fn c_failure(printed: &str) -> Option<Message> {
    let line = printed.lines().next_back()?;
    let assertion = || line.find("Assertion failed: ").map(|start| &line[start..]);
    // Built bots have these words inside them, so they are the C SDK's codes, and never change.
    Some(match line.strip_prefix("runtime error: ").or_else(assertion)? {
        "used a null pointer" => message!("null-pointer"),
        "used an index outside its array" => message!("index-outside-array"),
        "divided by zero" => message!("division-by-zero"),
        words => Message::Verbatim(shorten(words)),
    })
}
