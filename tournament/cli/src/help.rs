//! `--help` in another language.
//!
//! The doc comments of commands and flags are the English help. `help.ftl` translates each by its
//! subject: `contest-run` for a command, and `contest-run--seed` for one of its flags, or just
//! `flag--seed` for a flag that means the same wherever it is.

use clap::builder::StyledStr;
use clap::{Arg, Command};
use tournoi_base::{Message, message};

/// Into the process's language.
pub fn translate(mut command: Command) -> Command {
    // This adds clap's own flags, and its `help` command.
    command.build();
    translate_command(command, "")
}

fn translate_command(command: Command, path: &str) -> Command {
    let subject = match (path, command.get_name()) {
        (_, "help") => "help",
        ("", name) => name,
        (path, _) => path,
    };
    let about = words(&[subject], &text_of(command.get_about()));
    let style = *command.get_styles().get_usage();
    let usage = message!("help-usage");
    command
        .about(about)
        .long_about(None)
        .help_template(format!(
            "{{about-with-newline}}\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}"
        ))
        .subcommand_help_heading(heading("Commands"))
        .subcommand_value_name(&*message!("help-command-placeholder").to_string().leak())
        .mut_args(|flag| translate_flag(flag, path))
        .mut_subcommands(|inner| {
            // `help` lists its parent's commands again.
            let path = match inner.get_name() {
                "help" => path.to_owned(),
                name if path.is_empty() => name.to_owned(),
                name => format!("{path}-{name}"),
            };
            translate_command(inner, &path)
        })
}

fn translate_flag(mut flag: Arg, path: &str) -> Arg {
    let name = flag.get_long().unwrap_or(flag.get_id().as_str());
    let subjects = [format!("{path}--{name}"), format!("flag--{name}")];
    let help = flag.get_help().map(|english| words(&subjects, &english.to_string()));
    let mut parts = Vec::from_iter(help);
    if flag.get_action().takes_values() {
        parts.extend(default_and_choices(&flag).iter().map(|fact| format!("[{fact}]")));
        if let Some([placeholder]) = flag.get_value_names() {
            let subjects = [
                format!("value--{name}"),
                format!("value--{}", placeholder.replace(['|', '.'], "-")),
            ];
            let placeholder = words(&subjects, placeholder);
            flag = flag.value_name(&*placeholder.leak());
        }
        flag = flag.hide_default_value(true).hide_possible_values(true);
    }
    let usual = if flag.is_positional() { "Arguments" } else { "Options" };
    let heading = heading(flag.get_help_heading().unwrap_or(usual));
    flag.help(parts.join(" ")).long_help(None).help_heading(heading)
}

/// What clap would add, in English, after a flag's help.
fn default_and_choices(flag: &Arg) -> Vec<Message> {
    let default = flag.get_default_values().first();
    let default = default.map(|value| message!("help-default", value = value.to_string_lossy()));
    let values = flag.get_possible_values();
    let values = values.iter().filter(|value| !value.is_hide_set()).map(|value| {
        let name = value.get_name();
        Message::verbatim(match value.get_help() {
            Some(help) => {
                format!("{name} ({})", words(&[format!("choice--{name}")], &help.to_string()))
            }
            None => name.to_owned(),
        })
    });
    let values: Vec<_> = values.collect();
    let choices = (!values.is_empty())
        .then(|| message!("help-choices", values = Message::join(values, ", ")));
    default.into_iter().chain(choices).collect()
}

/// Clap keeps headings for as long as the program runs, and puts a colon after each.
fn heading(english: &str) -> &'static str {
    let subject = format!("heading--{}", english.split([' ', ',']).next().unwrap_or_default());
    message!("help-heading", title = words(&[subject], english)).to_string().leak()
}

/// The translation of the first subject that has one, or else the English.
fn words(subjects: &[impl AsRef<str>], english: &str) -> String {
    let translated =
        |subject: &str| message!("help-for", subject = subject, english = english).to_string();
    let mut found = subjects.iter().map(|subject| translated(subject.as_ref()));
    found.find(|text| text != english).unwrap_or_else(|| english.to_owned())
}

fn text_of(styled: Option<&StyledStr>) -> String {
    styled.map(StyledStr::to_string).unwrap_or_default()
}
