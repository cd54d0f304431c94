//! What tells a bot's own code from Python's library.

/// A bot's own Python files, by their paths in its bundle.
pub trait Sources: Send + Sync {
    fn has(&self, file: &str) -> bool;

    /// Lines are numbered from 1.
    fn line(&self, file: &str, number: usize) -> Option<String>;
}
