//! A contest's terms, as the Settings page shows and sends them.

use serde_json::{Map, Value, json};
use tournoi_contest::terms::{FORM, FormField, Input, PlainTerms, Section, parse_seed};
use tournoi_contest::{Terms, deadline};
use tournoi_core::Language;
use tournoi_views::api::terms::TermsRequest;
use tournoi_views::words::join;

use super::fields::Fields;
use super::seen::Seen;
use crate::refusal::{Refusal, Result};

pub(super) fn as_shown(terms: Terms) -> Result<TermsRequest> {
    let local =
        terms.deadline.map(|time| deadline::for_form(&time, &terms.time_zone)).transpose()?;
    Ok(TermsRequest { deadline: local.unwrap_or_default(), ..terms.into() })
}

/// The plain terms of one section, each with its value.
pub(super) fn section(terms: &TermsRequest, section: Section) -> Vec<(&'static FormField, String)> {
    values(&terms.plain).filter(|(field, _)| field.section == section).collect()
}

fn values(plain: &PlainTerms) -> impl Iterator<Item = (&'static FormField, String)> {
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

/// What the form leaves out stays as in `old`. A number that cannot be read becomes one that the
/// terms refuse, with their own message.
pub(super) fn read(fields: &Fields, old: TermsRequest) -> Result<TermsRequest> {
    Ok(TermsRequest {
        game: fields.get("game").map_or(old.game, str::to_owned),
        games_per_pair: fields.text("games_per_pair").trim().parse().unwrap_or(0),
        move_time: fields.text("move_time"),
        game_time: fields.text("game_time"),
        real_time: fields.text("real_time"),
        fuel: fields.get("fuel").is_some(),
        memory: fields.text("memory"),
        seed: parse_seed(&fields.text("seed"))?,
        openings: fields.filled("openings").map_or(0, |text| text.parse().unwrap_or(u32::MAX)),
        opening_lines: fields.text("opening_lines"),
        schedule: fields.get("schedule").map_or(old.schedule, str::to_owned),
        deadline: fields.text("deadline"),
        time_zone: fields.text("time_zone"),
        plain: read_plain(fields)?,
        ..old
    })
}

fn read_plain(fields: &Fields) -> Result<PlainTerms> {
    let read = |FormField { name, input, .. }: &FormField| {
        let value = match input {
            Input::Checkbox => json!(fields.get(name).is_some()),
            Input::OptionalCount => {
                json!(fields.filled(name).map(|text| text.parse().unwrap_or(0_u32)))
            }
            Input::Custom => return None,
        };
        Some((name.to_string(), value))
    };
    let usual: Map<_, _> = FORM.iter().filter_map(read).collect();
    let is_ticked = |language: &Language| fields.get(&language.to_string()).is_some();
    Ok(PlainTerms {
        languages: Language::ALL.into_iter().filter(is_ticked).collect(),
        skeleton: fields.get("starter") == Some("skeleton"),
        ..serde_json::from_value(usual.into()).map_err(Refusal::internal)?
    })
}

/// Every field is named, so that a new one cannot be forgotten.
pub(super) fn seen_in(terms: &TermsRequest) -> Seen {
    let TermsRequest {
        game,
        plugin,
        games_per_pair,
        move_time,
        game_time,
        real_time,
        fuel,
        memory,
        compile_time: _,
        compile_memory: _,
        seed,
        openings,
        opening_lines,
        schedule,
        deadline,
        time_zone,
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
        ("seed", join(seed, "")),
        ("openings", openings.to_string()),
        ("opening-lines", opening_lines.replace('\n', " / ")),
        ("who-meets", schedule.clone()),
        ("deadline", deadline.replace('T', " ")),
        ("time-zone", time_zone.clone()),
    ];
    Seen::new(parsed.into_iter().chain(values(plain).map(|(field, value)| (field.label, value))))
}
