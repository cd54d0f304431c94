//! A wasm backtrace, reduced to the calls that the bot's author wrote.

use std::fmt;

use wasmtime::WasmBacktrace;

use crate::diagnosis::shorten;
use crate::engine::MAX_FRAMES;

const MAX_LINES: usize = 24;

/// Where toolchains and our SDKs keep their own code.
const FOREIGN_PATHS: [&str; 10] = [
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
];

#[derive(Default)]
pub(crate) struct Backtrace {
    /// Innermost first.
    calls: Vec<Call>,
    truncated: bool,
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
        for frame in trace.frames() {
            if frame.symbols().is_empty() {
                let unnamed = || format!("function {}", frame.func_index());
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
        if calls.iter().any(Call::is_the_authors) {
            calls.retain(Call::is_the_authors);
        }
        Self { calls, truncated: trace.frames().len() >= MAX_FRAMES }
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
