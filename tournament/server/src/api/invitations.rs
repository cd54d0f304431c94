//! Groups' private links.

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tournoi_store::contests::{Contest, Group};
use tournoi_views::spreadsheet::Sheet;
use utoipa::{IntoParams, ToSchema};

use crate::call::Call;
use crate::http::download::{self, CsvForm};
use crate::refusal::Result;
use crate::{roster, secrets};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Invitations {
    pub contest: String,
    pub groups: Vec<Invitation>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Invitation {
    pub id: u64,
    pub name: String,
    pub members: Vec<String>,
    pub emails: Vec<String>,
    pub token: String,
    /// Signs the group in. The token is in the fragment, which no server or proxy sees.
    pub link: String,
}

/// If neither is given, all the groups.
#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
pub(crate) struct GroupRange {
    /// The lowest id of a group.
    pub(crate) first: Option<u64>,
    /// The highest.
    pub(crate) last: Option<u64>,
}

impl Invitations {
    /// For tokens that have just been made.
    pub(crate) fn new(
        call: &Call,
        contest: &Contest,
        groups: impl IntoIterator<Item = (Group, String)>,
    ) -> Self {
        let keep = |(group, token): &(Group, String)| call.app.new_tokens.keep(group.id, token);
        Self::of(call, contest, groups.into_iter().inspect(keep))
    }

    fn of(call: &Call, contest: &Contest, groups: impl Iterator<Item = (Group, String)>) -> Self {
        let invite = |(group, token): (Group, String)| {
            let [members, emails] = roster::names_and_emails(&group.members);
            let link = format!("{}/sign-in#{token}", call.origin);
            Invitation { id: group.id, name: group.name, members, emails, token, link }
        };
        Self { contest: contest.name.clone(), groups: groups.map(invite).collect() }
    }

    pub fn sheet(&self) -> Sheet {
        let row = |one: &Invitation| {
            let people = [&one.members, &one.emails].map(|list| list.join(", "));
            [&one.name, &people[0], &people[1], &one.token, &one.link].map(String::clone).to_vec()
        };
        Sheet::new(&["group", "members", "emails", "token", "link"], self.groups.iter().map(row))
    }
}

/// Organiser: the links that still work, among those made in the last 24 hours. A restart forgets them.
#[utoipa::path(get, path = "/contests/{contest}/links", tag = "links", params(GroupRange), responses((status = OK, body = Invitations)))]
pub(crate) async fn recent(
    call: Call,
    Path(contest): Path<String>,
    Query(range): Query<GroupRange>,
) -> Result<Json<Invitations>> {
    let contest = call.organised_contest(&contest)?;
    let wanted = range.first.unwrap_or(0)..=range.last.unwrap_or(u64::MAX);
    let mut known = Vec::new();
    for group in call.db.groups(contest.id)?.into_iter().filter(|group| wanted.contains(&group.id))
    {
        if let Some(token) = call.app.new_tokens.of(group.id)
            && call.db.group_with_token(&secrets::hash(&token))?.is_some()
        {
            known.push((group, token));
        }
    }
    Ok(Json(Invitations::of(&call, &contest, known.into_iter())))
}

/// Organiser: the same links, for a spreadsheet.
#[utoipa::path(get, path = "/contests/{contest}/links.csv", tag = "links", params(GroupRange, CsvForm), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn csv(
    call: Call,
    contest: Path<String>,
    range: Query<GroupRange>,
    Query(form): Query<CsvForm>,
) -> Result<Response> {
    let Json(links) = recent(call, contest, range).await?;
    Ok(download::file(&format!("{}-links.csv", links.contest), form.encode(&links.sheet())))
}
