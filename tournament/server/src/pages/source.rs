//! A version's source, and the hand-ins that are alike.

use askama::Template;
use axum::Json;
use axum::extract::{Path, Query};
use serde::Deserialize;
use tournoi_base::Locale;
use tournoi_views::api::source::{Similarity, SourceView};

use super::frame::Frame;
use super::render::{Page, render};
use crate::api::source::{self, Against, SimilarQuery};
use crate::call::Call;
use crate::text::PageWords;

#[derive(Template)]
#[template(path = "source.html")]
struct Source {
    t: Locale,
    frame: Frame,
    submission: u64,
    group: String,
    /// The numbers of the group's other versions, the latest first.
    others: Vec<u32>,
    source: SourceView,
}

#[derive(Template)]
#[template(path = "similar.html")]
struct Similar {
    t: Locale,
    frame: Frame,
    /// The server's other contests.
    others: Vec<String>,
    wanted: SimilarQuery,
    found: Similarity,
}

#[derive(Deserialize)]
pub(super) struct Comparison {
    /// A version's number, or a blank.
    #[serde(default)]
    against: String,
}

pub(super) async fn show(
    call: Call,
    Path(submission): Path<u64>,
    Query(Comparison { against }): Query<Comparison>,
) -> Page {
    let against = Query(Against { against: against.parse().ok() });
    let Json(source) = source::show(call.clone(), Path(submission), against).await?;
    let (_, group, contest) = call.own_submission(submission)?;
    let versions = call.db.submissions(group.id)?.into_iter().rev().map(|one| one.version);
    render(Source {
        t: call.locale,
        frame: Frame::in_contest(&call, &contest.name)?,
        submission,
        group: group.name,
        others: versions.filter(|&version| version != source.version).collect(),
        source,
    })
}

pub(super) async fn similar(
    call: Call,
    Path(contest): Path<String>,
    wanted: Query<SimilarQuery>,
) -> Page {
    let Json(found) = source::similar(call.clone(), Path(contest.clone()), wanted.clone()).await?;
    let frame = Frame::in_contest(&call, &contest)?;
    let names = call.db.contests()?.into_iter().map(|other| other.name);
    let others = names.filter(|name| *name != frame.contest().name).collect();
    render(Similar { t: call.locale, frame, others, wanted: wanted.0, found })
}
