//! A wasm backtrace, reduced to the calls that the bot's author wrote.

use std::collections::HashSet;
use std::fmt;

use wasmtime::WasmBacktrace;

use crate::engine::MAX_FRAMES;
use crate::text::shorten;

const MAX_LINES: usize = 24;
/// So many functions with neither a name nor a place are an engine's, such as JavaScript's.
const MIN_ENGINE_FUNCTIONS: usize = 3;

/// Where toolchains and our SDKs keep their own code.
const FOREIGN_PATHS: [&str; 14] = [
    "/rustc/",
    "/rust/deps/",
    "library/",
    "wasisdk:",
    "/wasi-libc",
    "/wasi-sdk",
    "tournoi-sdk/",
    "libc-top-half/",
    "libc-bottom-half/",
    "dlmalloc/",
    "/c++/v1/",
    "/libcxx",
    "/llvm-toolchain-",
    "/include/wasm32-wasi",
];

#[derive(Default)]
pub(crate) struct Backtrace {
    /// Innermost first.
    calls: Vec<Call>,
    truncated: bool,
    /// Its calls would mean nothing to the author.
    is_hidden: bool,
}

#[derive(PartialEq)]
struct Call {
    function: String,
    place: Option<String>,
}

impl Call {
    fn is_the_authors(&self) -> bool {
        let foreign = |place: &String| FOREIGN_PATHS.iter().any(|path| place.contains(path));
        self.place.as_ref().is_some_and(|place| !foreign(place))
    }
}

impl Backtrace {
    pub(crate) fn new(trace: &WasmBacktrace) -> Self {
        let mut calls = Vec::new();
        let mut unnamed_functions = HashSet::new();
        for frame in trace.frames() {
            if frame.symbols().is_empty() {
                let unnamed = || {
                    unnamed_functions.insert(frame.func_index());
                    format!("function {}", frame.func_index())
                };
                calls.push(Call {
                    function: frame.func_name().map_or_else(unnamed, name),
                    place: None,
                });
            }
            // A frame has several symbols where calls were inlined.
            calls.extend(frame.symbols().iter().map(|symbol| Call {
                function: name(symbol.name().or(frame.func_name()).unwrap_or("?")),
                place: symbol.file().map(|file| {
                    let file = shorten(file.trim_start_matches("./"));
                    symbol.line().map_or(file.clone(), |line| format!("{file}:{line}"))
                }),
            }));
        }
        let is_an_engines = unnamed_functions.len() >= MIN_ENGINE_FUNCTIONS
            && calls.iter().all(|call| call.place.is_none());
        Self { is_hidden: is_an_engines, ..Self::of(calls, trace.frames().len() >= MAX_FRAMES) }
    }

    /// From the functions and places that the bot printed, innermost first.
    pub(crate) fn of_printed_calls(printed: &[(&str, &str)]) -> Self {
        let call = |&(function, place): &(&str, &str)| Call {
            function: shorten(function),
            place: Some(shorten(place)),
        };
        Self::of(printed.iter().map(call).collect(), false)
    }

    fn of(mut calls: Vec<Call>, truncated: bool) -> Self {
        if calls.iter().any(Call::is_the_authors) {
            calls.retain(Call::is_the_authors);
        }
        Self { calls, truncated, is_hidden: false }
    }

    pub(crate) fn place(&self) -> Option<String> {
        self.calls.iter().find(|call| call.is_the_authors())?.place.clone()
    }

    pub(crate) fn is_deep_recursion(&self) -> bool {
        self.truncated || self.calls.chunk_by(|a, b| a == b).any(|run| run.len() >= 16)
    }
}

fn name(symbol: &str) -> String {
    shorten(&format!("{:#}", rustc_demangle::demangle(symbol)))
}

impl fmt::Display for Backtrace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_hidden {
            return Ok(());
        }
        let mut runs = self.calls.chunk_by(|a, b| a == b);
        for run in runs.by_ref().take(MAX_LINES) {
            write!(f, "{}", run[0].function)?;
            if let Some(place) = &run[0].place {
                write!(f, " at {place}")?;
            }
            match run.len() {
                1 => writeln!(f)?,
                times => writeln!(f, " ({times} times)")?,
            }
        }
        if self.truncated || runs.next().is_some() {
            writeln!(f, "... and more calls")?;
        }
        Ok(())
    }
}
