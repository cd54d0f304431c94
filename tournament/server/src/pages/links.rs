//! The links that were made lately, to print or download.

use askama::Template;
use axum::Json;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use tournoi_base::Locale;
use tournoi_views::api::groups::Invitations;

use super::frame::{Frame, to_contest};
use super::render::{Page, render};
use crate::api::invitations::{self, GroupRange};
use crate::call::Call;
use crate::present;
use crate::secrets::NewTokens;
use crate::text::PageWords;

#[derive(Template)]
#[template(path = "invitations.html")]
struct Cards {
    t: Locale,
    frame: Frame,
    invitations: Invitations,
    links_warning: Option<String>,
}

/// The query that chooses these groups.
fn range_of(invitations: &Invitations) -> String {
    let ids = || invitations.groups.iter().map(|group| group.id);
    format!("first={}&last={}", ids().min().unwrap_or(0), ids().max().unwrap_or(0))
}

pub(super) fn to_new(Json(invitations): Json<Invitations>) -> Redirect {
    to_contest(&invitations.contest, &format!("/links?{}", range_of(&invitations)))
}

pub(super) async fn show(call: Call, contest: Path<String>, range: Query<GroupRange>) -> Page {
    let Json(invitations) = invitations::recent(call.clone(), contest, range).await?;
    render(Cards {
        t: call.locale,
        frame: Frame::in_contest(&call, &invitations.contest)?,
        invitations,
        links_warning: present::troubles::links_warning(&call),
    })
}
