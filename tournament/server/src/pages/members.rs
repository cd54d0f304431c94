//! What a roster holds, and changes to a group's name and members.

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use serde::Deserialize;
use tournoi_base::Locale;
use tournoi_views::api::contests::Named;
use tournoi_views::api::groups::{ChangedMember, GroupView, Person, RosterView};
use tournoi_views::words::join;

use super::fields::Fields;
use super::frame::{Frame, done, group_url};
use super::render::{Page, render};
use super::seen::Seen;
use crate::api::groups;
use crate::api::members::{self, GroupsLike};
use crate::call::Call;
use crate::refusal::Result;

#[derive(Template)]
#[template(path = "roster_preview.html")]
struct RosterPreview {
    t: Locale,
    frame: Frame,
    roster: RosterView,
}

/// For a group's name too.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct MemberForm {
    name: String,
    email: String,
    idnumber: String,
    group: Option<u64>,
    seen: Option<String>,
}

impl MemberForm {
    fn into_person(self) -> Person {
        Person { name: self.name, email: self.email, idnumber: self.idnumber }
    }
}

pub(super) fn seen_in_name(group: &GroupView) -> Seen {
    Seen::new([("name", group.name.clone())])
}

/// A member's number may be another's, once someone has left.
pub(super) fn seen_in_members(group: &GroupView) -> Seen {
    Seen::new([("members", join(group.people.iter().map(Person::in_full), " / "))])
}

async fn require_unchanged(
    call: &Call,
    group: u64,
    seen_in: fn(&GroupView) -> Seen,
    seen: Option<&str>,
) -> Result<()> {
    call.require_staff()?;
    seen_in(&groups::show(call.clone(), Path(group)).await?.0).require_unchanged(seen)
}

pub(super) async fn roster_preview(call: Call, fields: Fields) -> Page {
    let only = Query(GroupsLike { groups_like: fields.text("groups_like") });
    let Json(roster) = members::read_roster(call.clone(), only, fields.roster_file()?).await?;
    render(RosterPreview { t: call.locale, frame: Frame::plain(&call), roster })
}

pub(super) async fn rename(
    call: Call,
    Path(group): Path<u64>,
    Form(form): Form<MemberForm>,
) -> Result<Redirect> {
    require_unchanged(&call, group, seen_in_name, form.seen.as_deref()).await?;
    members::rename(call, Path(group), Json(Named { name: form.name })).await.map(|_| saved(group))
}

pub(super) async fn add(
    call: Call,
    Path(group): Path<u64>,
    Form(form): Form<MemberForm>,
) -> Result<Redirect> {
    members::add_member(call, Path(group), Json(form.into_person())).await.map(|_| saved(group))
}

pub(super) async fn change(
    call: Call,
    Path((group, number)): Path<(u64, usize)>,
    Form(form): Form<MemberForm>,
) -> Result<Redirect> {
    require_unchanged(&call, group, seen_in_members, form.seen.as_deref()).await?;
    let changed = ChangedMember { group: form.group, person: form.into_person() };
    members::change_member(call, Path((group, number)), Json(changed)).await.map(|_| saved(group))
}

pub(super) async fn remove(
    call: Call,
    Path((group, number)): Path<(u64, usize)>,
    Form(form): Form<MemberForm>,
) -> Result<Redirect> {
    require_unchanged(&call, group, seen_in_members, form.seen.as_deref()).await?;
    members::remove_member(call, Path((group, number))).await.map(|_| saved(group))
}

fn saved(group: u64) -> Redirect {
    done(&group_url(group), "saved")
}
