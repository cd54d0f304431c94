//! The terminal, or a pipe that stands in for one.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::Result;
use tournoi_base::{Message, message};

use crate::output::safe;

const MAX_LINE_BYTES: u64 = 4096;
const SEAT_CODES: [&str; 6] = ["1;33", "1;36", "1;35", "1;32", "1;34", "1;31"];

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Strong,
    Warning,
    Seat(u8),
}

#[derive(Clone, Copy)]
pub struct Console {
    has_colour: bool,
}

impl Console {
    pub fn new() -> Self {
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        Self { has_colour: io::stdout().is_terminal() && !is_refused && !is_dumb }
    }

    fn paint(&self, tone: Tone, text: &str) -> String {
        let code = match tone {
            Tone::Plain => None,
            Tone::Strong => Some("1"),
            Tone::Warning => Some("31"),
            Tone::Seat(seat) => SEAT_CODES.get(usize::from(seat) - 1).copied(),
        };
        let text = safe::text(text);
        code.filter(|_| self.has_colour)
            .map_or(text.clone(), |code| format!("\x1b[{code}m{text}\x1b[0m"))
    }

    pub fn say(&self, tone: Tone, text: impl Display) -> Result<()> {
        Ok(writeln!(io::stdout(), "{}", self.paint(tone, &text.to_string()))?)
    }

    /// In lower case. `None` at the end of input.
    pub fn ask(&self, tone: Tone, question: &Message) -> Result<Option<String>> {
        write!(io::stdout(), "{} ", self.paint(tone, &question.to_string()))?;
        io::stdout().flush()?;
        let mut line = Vec::new();
        io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
        let answer = tournoi_base::encoding::decode(&line).trim().to_lowercase();
        // A terminal has echoed the line, unless the input ended.
        if line.is_empty() || !io::stdin().is_terminal() {
            self.say(Tone::Plain, &answer)?;
        }
        Ok((!line.is_empty()).then_some(answer))
    }

    pub fn agrees(&self, question: &Message) -> Result<bool> {
        loop {
            match self.ask(Tone::Strong, question)?.as_deref() {
                Some("" | "y" | "yes" | "o" | "oui" | "again" | "encore") => return Ok(true),
                None | Some("n" | "no" | "non" | "q" | "quit" | "exit" | "quitter") => {
                    return Ok(false);
                }
                Some(_) => self.say(Tone::Warning, message!("terminal-yes-or-no"))?,
            }
        }
    }
}
