//! Reading a roster, and changing a group's name and members.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use serde::Deserialize;
use tournoi_base::{Message, message};
use tournoi_contest::{Contest, Group, Member};
use tournoi_views::api::contests::Named;
use tournoi_views::api::groups::{ChangedMember, GroupView, Person, RosterView};
use utoipa::IntoParams;

use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};

#[derive(Deserialize, IntoParams)]
pub(crate) struct GroupsLike {
    /// Keeps only the groups that are named like this, as in `Groupe *`.
    #[serde(default)]
    pub(crate) groups_like: String,
}

/// Organiser: what a roster's file holds, be it text or a workbook. Nothing is created.
#[utoipa::path(post, path = "/rosters", tag = "groups", params(GroupsLike), request_body(content = String, content_type = "application/octet-stream"), responses((status = OK, body = RosterView)))]
pub(crate) async fn read_roster(
    call: Call,
    Query(only): Query<GroupsLike>,
    file: Bytes,
) -> Result<Json<RosterView>> {
    call.require_staff()?;
    let (roster, text) = tournoi_workbook::read_roster(&file, &only.groups_like)?;
    Ok(Json(RosterView::new(roster, text, call.locale)))
}

/// Organiser: renames a group. Tournaments that have begun keep its old name.
#[utoipa::path(put, path = "/groups/{group}/name", tag = "groups", responses((status = OK, body = GroupView)))]
pub(crate) async fn rename(
    call: Call,
    Path(group): Path<u64>,
    Json(new): Json<Named>,
) -> Result<Json<GroupView>> {
    let _lock = call.app.lock_changes();
    let (mut group, contest) = call.organised_group(group)?;
    let what = message!("changed-group-name", before = group.name);
    group.rename(
        &new.name,
        &[call.db.groups(contest.id)?, call.db.ladder(contest.id)?.0].concat(),
    )?;
    save(&call, &contest, &group, None, what)
}

/// Organiser: adds a student to a group.
#[utoipa::path(post, path = "/groups/{group}/members", tag = "groups", responses((status = OK, body = GroupView)))]
pub(crate) async fn add_member(
    call: Call,
    Path(group): Path<u64>,
    Json(new): Json<Person>,
) -> Result<Json<GroupView>> {
    let _lock = call.app.lock_changes();
    let (mut group, contest) = call.organised_group(group)?;
    let member = Member::from(new).checked(&call.db.groups(contest.id)?)?;
    let what = message!("changed-member-added", student = Person::from(&member).in_full());
    group.add_member(member);
    save(&call, &contest, &group, None, what)
}

/// Organiser: corrects a member, numbered from 1, or moves them. It gives the group that they end in.
#[utoipa::path(put, path = "/groups/{group}/members/{member}", tag = "groups", responses((status = OK, body = GroupView)))]
pub(crate) async fn change_member(
    call: Call,
    Path((group, number)): Path<(u64, usize)>,
    Json(new): Json<ChangedMember>,
) -> Result<Json<GroupView>> {
    let _lock = call.app.lock_changes();
    let (mut group, contest) = call.organised_group(group)?;
    let old = group.remove_member(number)?;
    let mut others = call.db.groups(contest.id)?;
    others.retain(|other| other.id != group.id);
    others.push(group.clone());
    let member = Member { given_mark: old.given_mark.clone(), ..new.person.into() };
    // A roster may hold two students of one name, and either must be able to move.
    let member = if member == old { member } else { member.checked(&others)? };
    let [before, student] = [&old, &member].map(|one| Person::from(one).in_full());
    let Some(id) = new.group.filter(|&id| id != group.id) else {
        group.members.insert(number - 1, member);
        return save(
            &call,
            &contest,
            &group,
            None,
            message!("changed-member", before = before, student = student),
        );
    };
    let target = others.into_iter().find(|other| other.id == id);
    let mut target = target.ok_or_else(|| Refusal::invalid(message!("group-of-other-contest")))?;
    target.add_member(member);
    let what = message!("changed-member-moved", student = student, before = group.name);
    save(&call, &contest, &target, Some(&group), what)
}

/// Organiser: takes a member, numbered from 1, out of the contest.
#[utoipa::path(delete, path = "/groups/{group}/members/{member}", tag = "groups", responses((status = OK, body = GroupView)))]
pub(crate) async fn remove_member(
    call: Call,
    Path((group, number)): Path<(u64, usize)>,
) -> Result<Json<GroupView>> {
    let _lock = call.app.lock_changes();
    let (mut group, contest) = call.organised_group(group)?;
    let student = Person::from(&group.remove_member(number)?).in_full();
    save(&call, &contest, &group, None, message!("changed-member-removed", student = student))
}

/// `left` is a group that a student has left for this one. `what` is given the group's name.
pub(super) fn save(
    call: &Call,
    contest: &Contest,
    group: &Group,
    left: Option<&Group>,
    what: Message,
) -> Result<Json<GroupView>> {
    call.app.writer.set_groups(&Vec::from_iter(left.into_iter().chain([group])))?;
    call.did(contest.id, what.with("group", &group.name))?;
    present::groups::group(call, contest, group.clone()).map(Json)
}
