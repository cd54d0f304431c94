//! Which language commands speak.

use clap::{Arg, Command};
use tournoi_base::Locale;

const FLAG: &str = "lang";

/// The last `--lang en` or `--lang fr`. It is read before clap runs, since clap's own help and
/// errors are in that language. `new --lang rust` names no locale, so it is passed over.
pub fn asked_for() -> Option<Locale> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = words.take_while(|word| word != "--").collect();
    let values = words.iter().enumerate().filter_map(|(index, word)| {
        match word.strip_prefix("--")?.strip_prefix(FLAG)? {
            "" => words.get(index + 1).map(String::as_str),
            rest => rest.strip_prefix('='),
        }
    });
    values.filter_map(|value| value.parse().ok()).next_back()
}

pub fn of_system() -> Locale {
    sys_locale::get_locale().and_then(|tag| Locale::of_tag(&tag)).unwrap_or(Locale::English)
}

/// Gives `--lang` to each command that has no flag of that name. A global flag would clash with
/// those of `new` and `report`.
pub fn add_flag(command: Command) -> Command {
    let command = command.mut_subcommands(add_flag);
    if command.get_arguments().any(|flag| flag.get_long() == Some(FLAG)) {
        return command;
    }
    let flag = Arg::new("messages")
        .long(FLAG)
        .value_name("LANG")
        .value_parser(Locale::ALL.map(Locale::code))
        .help("The language of messages [default: this computer's]")
        .help_heading(None)
        .display_order(99);
    command.arg(flag)
}
