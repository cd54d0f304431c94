use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_store::contests::{Contest, Group, NewGroup};
use utoipa::ToSchema;

use super::invitations::Invitations;
use super::paging::{Page, Paging};
use super::terms::{NewDeadline, withdraw_early_start};
use crate::call::{Call, Role};
use crate::refusal::{Refusal, Result};
use crate::roster::{self, Listed, likeness};
use crate::text::PageWords;
use crate::{Quotas, deadline, secrets, work};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GroupView {
    pub id: u64,
    pub contest: String,
    pub name: String,
    pub members: Vec<String>,
    pub emails: Vec<String>,
    pub has_token: bool,
    /// With any extension.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub deadline: Option<Timestamp>,
    pub extended: bool,
    /// Whether its deadline is still to come.
    pub open: bool,
    pub versions: usize,
    /// The version that the group chose, if any.
    pub choice: Option<u32>,
    pub playing: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Me {
    /// `organiser`, `group` or `anonymous`.
    pub role: String,
    pub group: Option<GroupView>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct MoreGroups {
    /// The text of a CSV file.
    pub roster: String,
}

impl GroupView {
    pub(crate) fn new(call: &Call, contest: &Contest, group: Group) -> Result<Self> {
        let (versions, deadline) =
            (call.db.submissions(group.id)?, deadline::of_group(contest, &group));
        let [members, emails] = roster::names_and_emails(&group.members);
        Ok(Self {
            id: group.id,
            contest: contest.name.clone(),
            name: group.name,
            members,
            emails,
            has_token: group.has_token,
            deadline,
            extended: deadline != contest.terms.deadline,
            open: deadline.is_none_or(|deadline| call.arrived_at <= deadline),
            versions: versions.len(),
            choice: group.choice,
            playing: work::playing(group.choice, &versions).map(|one| one.version),
        })
    }
}

pub(crate) fn with_tokens(listed: Vec<Listed>) -> (Vec<NewGroup>, Vec<String>) {
    let with_token = |Listed { name, members, .. }| {
        let token = secrets::new();
        (NewGroup { name, members, token_hash: secrets::hash(&token) }, token)
    };
    listed.into_iter().map(with_token).unzip()
}

/// Whose token this is.
#[utoipa::path(get, path = "/me", tag = "groups", responses((status = OK, body = Me)))]
pub(crate) async fn me(call: Call) -> Result<Json<Me>> {
    let (role, group) = match &call.role {
        Role::Anonymous => ("anonymous", None),
        Role::Organiser => ("organiser", None),
        Role::Group(group) => (
            "group",
            Some(GroupView::new(&call, &call.contest_by_id(group.contest)?, group.clone())?),
        ),
    };
    Ok(Json(Me { role: role.to_owned(), group }))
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
        .try_map(|group| GroupView::new(&call, &contest, group))
        .map(Json)
}

/// Organiser: adds groups, all or none.
#[utoipa::path(post, path = "/contests/{contest}/groups", tag = "groups", responses((status = OK, body = Invitations)))]
pub(crate) async fn add(
    call: Call,
    Path(contest): Path<String>,
    Json(more): Json<MoreGroups>,
) -> Result<Json<Invitations>> {
    let _alone = call.app.alone();
    let contest = call.organised_contest(&contest)?;
    let (listed, known) = (roster::parse(&more.roster)?, call.db.groups(contest.id)?);
    let taken: Vec<String> = known.iter().map(|group| likeness(&group.name)).collect();
    if let Some(twin) = listed.iter().find(|new| taken.contains(&likeness(&new.name))) {
        return Err(Refusal::conflict("group-exists")
            .with("line", twin.line)
            .with("name", &twin.name));
    }
    roster::require_new_students(&listed, &known)?;
    if known.len() + listed.len() > Quotas::GROUPS {
        return Err(Refusal::invalid("too-many-groups").with("limit", Quotas::GROUPS));
    }
    let (new, tokens) = with_tokens(listed);
    call.app.writer.add_groups(contest.id, &new)?;
    call.app.changed(contest.id);
    let added = call.db.groups(contest.id)?.into_iter().skip(known.len());
    Ok(Json(Invitations::new(&call, &contest, added.zip(tokens))))
}

/// The group or the organiser: a group.
#[utoipa::path(get, path = "/groups/{group}", tag = "groups", responses((status = OK, body = GroupView)))]
pub(crate) async fn show(call: Call, Path(group): Path<u64>) -> Result<Json<GroupView>> {
    let (group, contest) = call.own_group(group)?;
    GroupView::new(&call, &contest, group).map(Json)
}

/// Organiser: removes a group that has handed in nothing and is in no tournament.
#[utoipa::path(delete, path = "/groups/{group}", tag = "groups", responses((status = NO_CONTENT)))]
pub(crate) async fn remove(call: Call, Path(group): Path<u64>) -> Result<StatusCode> {
    let _alone = call.app.alone();
    let (group, contest) = call.organised_group(group)?;
    let has_played = call
        .db
        .runs(contest.id)?
        .iter()
        .flat_map(|run| &run.lineup)
        .any(|entry| entry.group == group.id);
    if has_played || !call.db.submissions(group.id)?.is_empty() {
        return Err(Refusal::conflict("group-has-history"));
    }
    call.app.writer.remove_group(group.id)?;
    call.app.changed(contest.id);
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
    call.app.changed(contest.id);
    Ok(StatusCode::NO_CONTENT)
}

/// Organiser: gives one group a later deadline.
#[utoipa::path(put, path = "/groups/{group}/deadline", tag = "groups", responses((status = OK, body = GroupView)))]
pub(crate) async fn extend(
    call: Call,
    Path(group): Path<u64>,
    Json(new): Json<NewDeadline>,
) -> Result<Json<GroupView>> {
    let _alone = call.app.alone();
    let (group, mut contest) = call.organised_group(group)?;
    let extension = deadline::parse(&new.deadline, &contest.terms.time_zone)?;
    if extension.is_some()
        && (contest.terms.deadline.is_none() || extension <= contest.terms.deadline)
    {
        return Err(Refusal::invalid("not-an-extension"));
    }
    if let Some(end) = extension.filter(|&end| end < call.arrived_at) {
        let end = call.locale.when(&end, &contest.terms.time_zone);
        return Err(Refusal::invalid("extension-is-over").with("time", end));
    }
    call.app.writer.set_extension(group.id, extension)?;
    withdraw_early_start(&call, &mut contest)?;
    call.app.changed(contest.id);
    GroupView::new(&call, &contest, Group { extension, ..group }).map(Json)
}

fn renew(call: &Call, contest: &Contest, groups: Vec<Group>) -> Result<Json<Invitations>> {
    let renewed: Vec<(Group, String)> =
        groups.into_iter().map(|group| (group, secrets::new())).collect();
    let hashes: Vec<_> =
        renewed.iter().map(|(group, token)| (group.id, Some(secrets::hash(token)))).collect();
    call.app.writer.set_tokens(&hashes)?;
    call.app.changed(contest.id);
    Ok(Json(Invitations::new(call, contest, renewed)))
}
