//! A contest's assistants, and its log.

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use serde::Deserialize;
use tournoi_base::Locale;
use tournoi_contest::staff::{Author, Change};
use tournoi_views::api::contests::Named;
use tournoi_views::api::staff::AssistantView;

use super::frame::{Frame, contest_url, done};
use super::render::{Page, render};
use crate::api::paging::Paging;
use crate::api::staff;
use crate::call::Call;
use crate::present;
use crate::refusal::Result;
use crate::secrets::NewTokens;
use crate::text::PageWords;

const CHANGES_A_PAGE: usize = 100;

#[derive(Template)]
#[template(path = "staff.html")]
struct Staff {
    t: Locale,
    frame: Frame,
    assistants: Vec<AssistantView>,
    links_warning: Option<String>,
    with_groups: bool,
    /// The latest first.
    changes: Vec<(u64, Change)>,
    /// The `after` of the page of older ones.
    next: Option<u64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct LogQuery {
    /// Groups' own hand-ins would hide the rest.
    with_groups: bool,
    after: Option<u64>,
}

pub(super) async fn show(
    call: Call,
    Path(contest): Path<String>,
    Query(LogQuery { with_groups, after }): Query<LogQuery>,
) -> Page {
    let mut changes = call.db.changes(call.owned_contest(&contest)?.id)?;
    changes.retain(|(id, change)| {
        after.is_none_or(|after| *id < after)
            && (with_groups || !matches!(change.by, Author::Group(_)))
    });
    changes.reverse();
    let next = changes.get(CHANGES_A_PAGE).map(|(id, _)| id + 1);
    changes.truncate(CHANGES_A_PAGE);
    render(Staff {
        t: call.locale,
        frame: Frame::in_contest(&call, &contest)?,
        assistants: staff::list(call.clone(), Path(contest), Query(Paging::WIDEST)).await?.0.items,
        links_warning: present::troubles::links_warning(&call),
        with_groups,
        changes,
        next,
    })
}

pub(super) async fn add(
    call: Call,
    Path(contest): Path<String>,
    Form(new): Form<Named>,
) -> Result<Redirect> {
    let url = contest_url(&contest, "/staff");
    staff::add(call, Path(contest), Json(new)).await.map(|_| done(&url, "saved"))
}

pub(super) async fn revoke(call: Call, path: Path<(String, u64)>) -> Result<Redirect> {
    let url = contest_url(&path.0.0, "/staff");
    staff::revoke(call, path).await.map(|_| done(&url, "saved"))
}
