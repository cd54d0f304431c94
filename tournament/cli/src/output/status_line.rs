//! Progress that suits both a terminal and a log file.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use parking_lot::Mutex;
use tournoi_base::Message;

use super::{note, safe, spinner};

/// Where nothing can be redrawn, progress is a line this often.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// Shown on a terminal until it is dropped.
pub struct StatusLine {
    bar: ProgressBar,
    logged_at: Mutex<Instant>,
}

impl StatusLine {
    pub fn new(message: impl Display) -> Self {
        Self::on(spinner(message))
    }

    pub fn on(bar: ProgressBar) -> Self {
        Self { bar, logged_at: Mutex::new(Instant::now()) }
    }

    pub fn show(&self, text: impl FnOnce() -> Message) {
        let mut logged_at = self.logged_at.lock();
        if io::stderr().is_terminal() {
            self.bar.set_message(safe::line(&text().to_string()));
        } else if logged_at.elapsed() >= LOG_INTERVAL {
            *logged_at = Instant::now();
            note(text());
        }
    }
}
