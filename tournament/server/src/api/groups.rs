use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use tournoi_base::{Message, message};
use tournoi_contest::roster::{self, Roster};
use tournoi_contest::{Contest, Group, deadline};
use tournoi_views::api::groups::{GroupView, Invitations, Me, MoreGroups, RoleName};
use tournoi_views::api::paging::Page;
use tournoi_views::api::terms::NewDeadline;
use tournoi_views::words::in_quotes;

use super::late;
use super::paging::Paging;
use crate::access::role::Role;
use crate::call::Call;
use crate::refusal::Result;
use crate::{present, secrets};

/// Whose token this is.
#[utoipa::path(get, path = "/me", tag = "groups", responses((status = OK, body = Me)))]
pub(crate) async fn me(call: Call) -> Result<Json<Me>> {
    let role = match call.role {
        Role::Anonymous => RoleName::Anonymous,
        Role::Organiser => RoleName::Organiser,
        Role::Assistant(_) => RoleName::Assistant,
        Role::Group(_) => RoleName::Group,
    };
    let view = |group: &Group| {
        present::groups::group(&call, &call.contest_by_id(group.contest)?, group.clone())
    };
    let contest = call.role.contest().map(|id| call.contest_by_id(id)).transpose()?;
    let contest = contest.map(|contest| contest.name);
    Ok(Json(Me { role, group: call.role.group().map(view).transpose()?, contest }))
}

/// Organiser: a contest's groups.
#[utoipa::path(get, path = "/contests/{contest}/groups", tag = "groups", params(Paging), responses((status = OK, body = Page<GroupView>)))]
pub(crate) async fn list(
    call: Call,
    Path(contest): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<GroupView>>> {
    let contest = call.organised_contest(&contest)?;
    paging
        .cut(call.db.groups(contest.id)?, |group| group.id)
        .try_map(|group| present::groups::group(&call, &contest, group))
        .map(Json)
}

/// Organiser: adds groups, all or none.
#[utoipa::path(post, path = "/contests/{contest}/groups", tag = "groups", responses((status = OK, body = Invitations)))]
pub(crate) async fn add(
    call: Call,
    Path(contest): Path<String>,
    Json(more): Json<MoreGroups>,
) -> Result<Json<Invitations>> {
    let _lock = call.app.lock_changes();
    let contest = call.organised_contest(&contest)?;
    let Roster { groups: listed, notes } = roster::parse(&more.roster, &more.groups_like)?;
    let known = call.db.groups(contest.id)?;
    roster::require_new(&listed, &known)?;
    roster::require_new(&listed, &call.db.ladder(contest.id)?.0)?;
    let (new, tokens) = secrets::for_new_groups(listed);
    call.app.writer.add_groups(contest.id, &new)?;
    let names = new.iter().map(|group| in_quotes(&group.name));
    call.did(contest.id, message!("changed-groups-added", groups = Message::join(names, ", ")))?;
    let added = call.db.groups(contest.id)?.into_iter().skip(known.len());
    Ok(Json(
        present::groups::new_invitations(&call, &contest, added.zip(tokens))
            .with_notes(&notes, call.locale),
    ))
}

/// The group or the organiser: a group.
#[utoipa::path(get, path = "/groups/{group}", tag = "groups", responses((status = OK, body = GroupView)))]
pub(crate) async fn show(call: Call, Path(group): Path<u64>) -> Result<Json<GroupView>> {
    let (group, contest) = call.own_group(group)?;
    present::groups::group(&call, &contest, group).map(Json)
}

/// Organiser: removes a group that has handed in nothing and is in no tournament.
#[utoipa::path(delete, path = "/groups/{group}", tag = "groups", responses((status = NO_CONTENT)))]
pub(crate) async fn remove(call: Call, Path(group): Path<u64>) -> Result<StatusCode> {
    let _lock = call.app.lock_changes();
    let (group, contest) = call.organised_group(group)?;
    group.require_removable(&call.db.submissions(group.id)?, &call.db.history(contest.id)?)?;
    call.app.writer.remove_group(group.id)?;
    call.did(contest.id, message!("changed-group-removed", group = group.name))?;
    Ok(StatusCode::NO_CONTENT)
}

/// Organiser: gives a new token to every group but the revoked ones. The old ones stop working.
#[utoipa::path(post, path = "/contests/{contest}/tokens", tag = "groups", responses((status = OK, body = Invitations)))]
pub(crate) async fn renew_tokens(
    call: Call,
    Path(contest): Path<String>,
) -> Result<Json<Invitations>> {
    let contest = call.organised_contest(&contest)?;
    let groups = call.db.groups(contest.id)?.into_iter().filter(|group| group.has_token);
    renew(&call, &contest, groups.collect())
}

/// Organiser: gives the group a new token. The old one stops working.
#[utoipa::path(post, path = "/groups/{group}/token", tag = "groups", responses((status = OK, body = Invitations)))]
pub(crate) async fn renew_token(call: Call, Path(group): Path<u64>) -> Result<Json<Invitations>> {
    let (group, contest) = call.organised_group(group)?;
    renew(&call, &contest, vec![group])
}

/// Organiser: revokes the group's token, and signs out its browsers.
#[utoipa::path(delete, path = "/groups/{group}/token", tag = "groups", responses((status = NO_CONTENT)))]
pub(crate) async fn revoke_token(call: Call, Path(group): Path<u64>) -> Result<StatusCode> {
    let (group, contest) = call.organised_group(group)?;
    call.app.writer.set_tokens(&[(group.id, None)])?;
    call.did(contest.id, message!("changed-link-revoked", group = group.name))?;
    Ok(StatusCode::NO_CONTENT)
}

/// Organiser: gives one group a later deadline.
#[utoipa::path(put, path = "/groups/{group}/deadline", tag = "groups", responses((status = OK, body = GroupView)))]
pub(crate) async fn extend(
    call: Call,
    Path(group): Path<u64>,
    Json(new): Json<NewDeadline>,
) -> Result<Json<GroupView>> {
    let _lock = call.app.lock_changes();
    let (group, mut contest) = call.organised_group(group)?;
    let extension = deadline::parse_extension(&contest, &new.deadline, call.arrived_at)?;
    call.app.writer.set_extension(group.id, extension)?;
    contest.withdraw_early_start(&call.db.groups(contest.id)?, call.arrived_at);
    call.app.writer.set_start(contest.id, contest.start, contest.spent_deadline)?;
    let group = Group { extension, ..group };
    late::follow_deadline(&call, &contest, std::slice::from_ref(&group))?;
    let what = match extension {
        Some(end) => message!(
            "changed-extension",
            deadline = deadline::in_words(end, &contest.terms.time_zone)
        ),
        None => message!("changed-no-extension"),
    };
    call.did(contest.id, what.with("group", &group.name))?;
    present::groups::group(&call, &contest, group).map(Json)
}

fn renew(call: &Call, contest: &Contest, groups: Vec<Group>) -> Result<Json<Invitations>> {
    let renewed: Vec<(Group, String)> =
        groups.into_iter().map(|group| (group, secrets::new())).collect();
    let hashes: Vec<_> =
        renewed.iter().map(|(group, token)| (group.id, Some(secrets::hash(token)))).collect();
    call.app.writer.set_tokens(&hashes)?;
    let names = renewed.iter().map(|(group, _)| in_quotes(&group.name));
    call.did(contest.id, message!("changed-links", groups = Message::join(names, ", ")))?;
    Ok(Json(present::groups::new_invitations(call, contest, renewed)))
}
