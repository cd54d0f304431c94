//! A contest's terms, as the Settings page shows and sends them.

use serde_json::{Map, json};
use tournoi_contest::Seeding;
use tournoi_contest::terms::{FORM, FormField, Input, PlainTerms, Section, parse_seed};
use tournoi_core::Language;
use tournoi_views::api::terms::TermsRequest;
use tournoi_views::labelled;

use super::fields::Fields;
use super::seen::Seen;
use crate::refusal::{Refusal, Result};

/// The plain terms of one section, each with its value.
pub(super) fn section(terms: &TermsRequest, section: Section) -> Vec<(&'static FormField, String)> {
    labelled::plain_values(&terms.plain).filter(|(field, _)| field.section == section).collect()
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
        league_move_time: fields.text("league_move_time"),
        league_freeze: fields.text("league_freeze"),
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
            Input::Count => json!(fields.filled(name)?.parse().unwrap_or(u32::MAX)),
            Input::Seeding => json!(fields.filled(name)?.parse::<Seeding>().ok()?),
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

pub(super) fn seen_in(terms: &TermsRequest) -> Seen {
    Seen::new(labelled::terms(terms))
}
