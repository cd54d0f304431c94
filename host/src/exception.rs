//! Reads the exception that a C++ or JavaScript bot prints before it aborts.

use tournoi_base::{Message, message};

const JS_ABORT: &str = "Redirecting call to abort() to mozalloc_abort";

pub(crate) struct Exception<'a> {
    /// Its type and its message, in the bot's words.
    pub(crate) text: &'a str,
    /// A JavaScript bot's functions with their `file:line`, innermost first. They replace the wasm
    /// backtrace, which has only the engine's calls.
    pub(crate) calls: Option<Vec<(&'a str, &'a str)>>,
    pub(crate) hint: Option<Message>,
}

impl<'a> Exception<'a> {
    pub(crate) fn at_end_of(printed: &'a str) -> Option<Self> {
        let printed = printed.trim_end();
        if let Some(before) = printed.strip_suffix(JS_ABORT) {
            let (before, stack) = match before.rsplit_once("\nStack:\n") {
                Some((before, stack)) if stack.lines().all(is_part_of_a_stack) => (before, stack),
                _ => (before, ""),
            };
            let text = before.trim_end().lines().next_back()?;
            let calls = stack.lines().filter_map(call).collect();
            return Some(Self { text, calls: Some(calls), hint: None });
        }
        let text = printed.lines().next_back()?.strip_prefix("exception thrown: ")?;
        Some(Self { text, calls: None, hint: Some(message!("hint-for-cpp-exception")) })
    }
}

fn is_part_of_a_stack(line: &str) -> bool {
    line.is_empty() || line.starts_with("  ")
}

/// From `function@file:line:column`. `None` for the bindings that jco generates.
fn call(line: &str) -> Option<(&str, &str)> {
    let (function, place) = line.trim().split_once('@')?;
    let (place, _column) = place.rsplit_once(':')?;
    let function = if function.is_empty() { "<anonymous>" } else { function };
    (!place.contains("/sources/initializer.js:")).then_some((function, place))
}
