//! The formula that a contest keeps, and marks that are given in place of it.

use axum::Json;
use axum::extract::Path;
use tournoi_base::message;
use tournoi_contest::dispute::parse_reason;
use tournoi_contest::{GivenMark, Marking, opponents, or_a_blank};
use tournoi_core::{Game, Reference};
use tournoi_views::api::groups::GroupView;
use tournoi_views::api::marks::{KeptFormula, NewMark};
use tournoi_views::marks::parse_formula;
use tournoi_views::words::join;

use super::members;
use crate::call::Call;
use crate::refusal::Result;

pub(super) fn parse_ladder<'a>(
    names: impl Iterator<Item = &'a str>,
    game: &dyn Game,
) -> Result<Vec<Reference>> {
    names.filter(|name| !name.is_empty()).map(|name| Ok(opponents::parse(name, game)?)).collect()
}

fn view(marking: Option<Marking>) -> Json<KeptFormula> {
    let ladder = marking.iter().flat_map(|kept| &kept.ladder).map(ToString::to_string).collect();
    Json(KeptFormula { ladder, formula: marking.map(|kept| kept.formula).unwrap_or_default() })
}

/// Organiser: the formula that the contest keeps for its marks.
#[utoipa::path(get, path = "/contests/{contest}/formula", tag = "gradebook", responses((status = OK, body = KeptFormula)))]
pub(crate) async fn formula(call: Call, Path(contest): Path<String>) -> Result<Json<KeptFormula>> {
    Ok(view(call.organised_contest(&contest)?.marking))
}

/// Organiser: keeps a formula, which the gradebook then uses.
#[utoipa::path(put, path = "/contests/{contest}/formula", tag = "gradebook", responses((status = OK, body = KeptFormula)))]
pub(crate) async fn keep_formula(
    call: Call,
    Path(contest): Path<String>,
    Json(new): Json<KeptFormula>,
) -> Result<Json<KeptFormula>> {
    let _lock = call.app.lock_changes();
    let contest = call.organised_contest(&contest)?;
    let ladder = parse_ladder(new.ladder.iter().map(String::as_str), contest.terms.rules()?)?;
    let formula = parse_formula(&new.formula, &ladder)?;
    let marking = formula.map(|formula| Marking { formula: formula.text().to_owned(), ladder });
    if marking != contest.marking {
        call.app.writer.set_marking(contest.id, marking.as_ref())?;
        let what = match &marking {
            None => message!("changed-no-formula"),
            Some(Marking { formula, ladder }) if ladder.is_empty() => {
                message!("changed-formula", formula = formula)
            }
            Some(Marking { formula, ladder }) => message!(
                "changed-formula-and-ladder",
                formula = formula,
                ladder = join(ladder, ", ")
            ),
        };
        call.did(contest.id, what)?;
    }
    Ok(view(marking))
}

/// Organiser: gives a member, numbered from 1, a mark in place of the formula's.
#[utoipa::path(put, path = "/groups/{group}/members/{member}/mark", tag = "gradebook", responses((status = OK, body = GroupView)))]
pub(crate) async fn give_mark(
    call: Call,
    Path((group, number)): Path<(u64, usize)>,
    Json(new): Json<NewMark>,
) -> Result<Json<GroupView>> {
    let _lock = call.app.lock_changes();
    let (mut group, contest) = call.organised_group(group)?;
    // A group with no member still has its row in the gradebook.
    group.members = or_a_blank(&group.members);
    let name = group.name.clone();
    let member = group.member(number)?;
    let given =
        new.mark.map(|mark| parse_reason(&new.reason).map(|reason| GivenMark { mark, reason }));
    member.given_mark = given.transpose()?;
    let what = new.in_words(&name, member.label());
    group.members.retain(|one| *one != Default::default());
    members::save(&call, &contest, &group, None, what)
}
