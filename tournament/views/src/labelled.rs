//! Values beside their labels, as a form shows them, and what has changed among them.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tournoi_base::{Message, message};
use tournoi_contest::terms::{FORM, FormField, PlainTerms};
use tournoi_contest::{ContestError, Terms, deadline};

use crate::api::terms::TermsRequest;
use crate::words::join;

/// By the code of each one's label.
pub type Values = BTreeMap<&'static str, String>;

/// With its dates in the contest's time zone.
pub fn as_shown(terms: Terms) -> Result<TermsRequest, ContestError> {
    let local = |time: Option<_>| {
        time.map(|time| deadline::for_form(&time, &terms.time_zone))
            .transpose()
            .map(Option::unwrap_or_default)
    };
    let deadline = local(terms.deadline)?;
    let league_freeze = local(terms.league_freeze)?;
    Ok(TermsRequest { deadline, league_freeze, ..terms.into() })
}

pub fn plain_values(plain: &PlainTerms) -> impl Iterator<Item = (&'static FormField, String)> {
    fn text(value: &Value) -> String {
        match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Array(items) => join(items.iter().map(text), ", "),
            other => other.to_string(),
        }
    }
    let all = json!(plain);
    FORM.iter().map(move |field| (field, text(&all[field.name])))
}

/// Every field is named, so that a new one cannot be forgotten.
pub fn terms(terms: &TermsRequest) -> Values {
    let TermsRequest {
        game,
        plugin,
        games_per_pair,
        move_time,
        game_time,
        real_time,
        fuel,
        memory,
        compile_time,
        compile_memory,
        seed,
        openings,
        opening_lines,
        schedule,
        deadline,
        time_zone,
        league_move_time,
        league_freeze,
        plain,
    } = terms;
    let parsed = [
        ("game", game.clone()),
        ("own-game", plugin.iter().map(|digest| format!("{digest:.12}")).collect()),
        ("games-per-pair", games_per_pair.to_string()),
        ("move-time", move_time.clone()),
        ("game-time", game_time.clone()),
        ("real-time", real_time.clone()),
        ("fuel-on", fuel.to_string()),
        ("memory", memory.clone()),
        ("term-compile-time", compile_time.clone()),
        ("term-compile-memory", compile_memory.clone()),
        ("seed", join(seed, "")),
        ("openings", openings.to_string()),
        ("opening-lines", opening_lines.replace('\n', " / ")),
        ("who-meets", schedule.clone()),
        ("deadline", deadline.replace('T', " ")),
        ("time-zone", time_zone.clone()),
        ("league-move-time", league_move_time.clone()),
        ("league-freeze", league_freeze.replace('T', " ")),
    ];
    parsed
        .into_iter()
        .chain(plain_values(plain).map(|(field, value)| (field.label, value)))
        .collect()
}

/// One sentence for each value that is not what it was `before`.
pub fn changes<'a>(before: impl Fn(&str) -> Option<&'a String>, now: &Values) -> Vec<Message> {
    let shown = |value: &str| match value {
        "" => message!("no-value"),
        "true" => message!("ticked"),
        "false" => message!("unticked"),
        _ => Message::verbatim(value),
    };
    let change = |(&label, now): (&&'static str, &String)| {
        let before = before(label).filter(|before| *before != now)?;
        Some(message!(
            "one-change",
            field = Message::new(label),
            before = shown(before),
            now = shown(now)
        ))
    };
    now.iter().filter_map(change).collect()
}
