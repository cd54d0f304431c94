//! Works out whose fault a failed call is, and what happened.

use wasmtime::{OutOfMemory, PoolConcurrencyLimitError, Trap, WasmBacktrace};
use wasmtime_wasi::I32Exit;

use crate::backtrace::Backtrace;
use crate::python::Report;
use crate::state::State;
use crate::{Cause, Error, Fault, HostError, Whereabouts};

const MAX_MESSAGE_CHARS: usize = 300;

/// Bots reach no file or socket, so a system error can only be the machine's.
pub(crate) fn is_the_hosts(error: &wasmtime::Error) -> bool {
    error.is::<OutOfMemory>()
        || error.chain().any(|cause| {
            cause.is::<std::io::Error>()
                || cause.is::<rustix::io::Errno>()
                || cause.is::<PoolConcurrencyLimitError>()
        })
}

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
    let mut fault = match error.downcast_ref::<Report>() {
        Some(report) => report.fault(state.memory.limit),
        None => from_trap(&error, state, printed_before),
    };
    if state.watcher.is_some() {
        let seen = whereabouts(&error, state, is_starting);
        // Short of memory, Python may report only some of its calls.
        if !error.is::<Report>() || (seen.place.is_some() && seen.place != fault.place) {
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
    let backtrace = error.downcast_ref::<WasmBacktrace>().map(Backtrace::new).unwrap_or_default();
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
            None => c_failure(&printed).map_or(Cause::Abort, |why| Cause::Trap(why.into())),
        },
        Some(trap) => Cause::Trap(trap.to_string().into()),
        None if error.is::<I32Exit>() => Cause::Exit,
        None => (error.downcast_ref::<Cause>().cloned())
            .unwrap_or_else(|| Cause::Trap(shorten(&error.root_cause().to_string()).into())),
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
fn c_failure(printed: &str) -> Option<String> {
    let line = printed.lines().next_back()?;
    let assertion = || line.find("Assertion failed: ").map(|start| &line[start..]);
    line.strip_prefix("runtime error: ").or_else(assertion).map(shorten)
}

/// Makes one short line of a bot's text.
pub(crate) fn shorten(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MAX_MESSAGE_CHARS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line,
    }
}
