//! The log, on stderr.

use std::fmt;
use std::io::{self, IsTerminal};

use tournoi_base::Locale;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::field::RecordFields;
use tracing_subscriber::fmt::FormatFields;
use tracing_subscriber::fmt::format::{DefaultFields, Writer};

/// A log is searched and quoted in bug reports, so the errors in it read the same everywhere.
struct InEnglish;

impl<'w> FormatFields<'w> for InEnglish {
    fn format_fields<R: RecordFields>(&self, writer: Writer<'w>, fields: R) -> fmt::Result {
        Locale::English.during(|| DefaultFields::new().format_fields(writer, fields))
    }
}

pub fn start(verbose: u8, with_time: bool) {
    let default = match verbose {
        0 => "warn",
        1 => "warn,tournoi=info",
        _ => "warn,tournoi=debug",
    };
    let logger = tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| default.into()))
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none())
        // Its own complaint about a log on a full disk would panic.
        .log_internal_errors(false)
        .with_target(false)
        .fmt_fields(InEnglish);
    if with_time { logger.init() } else { logger.without_time().init() }
}
