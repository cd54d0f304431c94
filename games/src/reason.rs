//! What a game says, as a code with arguments, so that the arena can word it in French too.

use std::fmt;

/// One message a line. This crate has no dependency, so it uses no more of Fluent than that.
const ENGLISH: &str = include_str!("locales/en.ftl");

/// A message of `locales/`. `Display` words it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The message's name.
    pub code: &'static str,
    /// Each name, with its value.
    pub arguments: Vec<(&'static str, String)>,
}

impl Reason {
    pub(crate) fn new(code: &'static str) -> Self {
        Self { code, arguments: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl fmt::Display) -> Self {
        self.arguments.push((name, value.to_string()));
        self
    }

    /// In English, with its arguments still to fill in.
    pub(crate) fn pattern(&self) -> &'static str {
        let own = |line: &'static str| line.strip_prefix(self.code)?.strip_prefix(" = ");
        ENGLISH.lines().find_map(own).unwrap_or(self.code)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fill = |text: String, (name, value): &(&str, String)| {
            text.replace(&format!("{{ ${name} }}"), value)
        };
        f.write_str(&self.arguments.iter().fold(self.pattern().to_owned(), fill))
    }
}
