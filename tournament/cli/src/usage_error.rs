//! Clap's complaints about a command line, in the reader's language.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::Error;
use clap::error::{ContextKind, ErrorKind};
use tournoi_base::{Locale, Message, message};

use crate::output::note;

/// Help, English, and the rare errors that have no wording here are left to clap.
pub fn exit(error: &Error) -> ! {
    let what = complaint(error).filter(|_| Locale::of_process() != Locale::English);
    let Some(what) = what else { error.exit() };
    note(message!("error-line", what = what));
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    for similar in suggestions.into_iter().filter_map(|kind| fact(error, kind)) {
        note(message!("usage-did-you-mean", similar = similar));
    }
    note(format!("\n{}", message!("usage-try-help")));
    std::process::exit(error.exit_code())
}

fn complaint(error: &Error) -> Option<Message> {
    let flag = fact(error, ContextKind::InvalidArg);
    let value = fact(error, ContextKind::InvalidValue);
    Some(match error.kind() {
        ErrorKind::UnknownArgument => message!("usage-unknown-argument", flag = flag?),
        ErrorKind::InvalidSubcommand => {
            message!("usage-unknown-command", name = fact(error, ContextKind::InvalidSubcommand)?)
        }
        ErrorKind::MissingSubcommand => {
            message!("usage-no-command", names = fact(error, ContextKind::ValidSubcommand)?)
        }
        ErrorKind::MissingRequiredArgument => message!("usage-missing-argument", flag = flag?),
        ErrorKind::ArgumentConflict => match (flag?, fact(error, ContextKind::PriorArg)?) {
            (flag, other) if flag == other => message!("usage-flag-twice", flag = flag),
            (flag, other) => message!("usage-conflict", flag = flag, other = other),
        },
        ErrorKind::InvalidValue if value.is_none() => message!("usage-no-value", flag = flag?),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            message!("usage-bad-value", value = value?, flag = flag?, why = why_invalid(error)?)
        }
        _ => return None,
    })
}

fn why_invalid(error: &Error) -> Option<Message> {
    Some(match error.source() {
        Some(why) if why.is::<ParseIntError>() => message!("usage-whole-number"),
        Some(why) => Message::verbatim(why),
        None => message!("help-choices", values = fact(error, ContextKind::ValidValue)?),
    })
}

fn fact(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty())
}
