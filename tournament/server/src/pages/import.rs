//! Handing in a course site's download, after a look at its matches.

use askama::Template;
use axum::Json;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use tournoi_base::{Locale, message};
use tournoi_contest::matching::PartOutcome;
use tournoi_contest::{Group, Quotas};
use tournoi_views::api::imports::{ImportView, PartView};
use tournoi_views::words::join;

use super::fields::Fields;
use super::frame::{Frame, contest_url, done};
use super::render::{Page, render};
use crate::api::imports::{self, ImportQuery};
use crate::call::Call;
use crate::refusal::{Refusal, Result};

#[derive(Template)]
#[template(path = "import.html")]
struct Import {
    t: Locale,
    frame: Frame,
    groups: Vec<Group>,
    preview: Option<ImportView>,
    /// The `PART=GROUP` that the organiser has chosen so far.
    assigned: Vec<String>,
}

impl Import {
    /// Those that need the organiser come first.
    fn rows<'a>(&self, preview: &'a ImportView) -> Vec<&'a PartView> {
        let mut parts = Vec::from_iter(&preview.parts);
        parts.sort_by_key(|part| {
            (
                !part.is_unsettled() && !self.is_assigned(part) && part.refusal.is_none(),
                &part.groups,
            )
        });
        parts
    }

    fn is_assigned(&self, part: &PartView) -> bool {
        part.groups.iter().any(|group| self.assigned.contains(&format!("{}={group}", part.key)))
    }

    /// A part that matches no group may be any group's.
    fn choices<'a>(&'a self, part: &'a PartView) -> Vec<&'a String> {
        let all = self.groups.iter().map(|group| &group.name);
        all.filter(|name| part.outcome != PartOutcome::Differs || part.groups.contains(name))
            .collect()
    }
}

fn page(call: &Call, contest: &str, preview: Option<ImportView>, assigned: Vec<String>) -> Page {
    let groups = call.db.groups(call.organised_contest(contest)?.id)?;
    render(Import {
        t: call.locale,
        frame: Frame::in_contest(call, contest)?,
        groups,
        preview,
        assigned,
    })
}

async fn send(call: &Call, contest: &str, fields: &Fields, dry_run: bool) -> Result<ImportView> {
    call.organised_contest(contest)?;
    let (name, archive) =
        fields.files.first().cloned().ok_or_else(|| Refusal::invalid(message!("no-file")))?;
    let query =
        ImportQuery { file_name: Some(name), dry_run, assign: join(fields.all("assign"), "\n") };
    let Json(view) =
        imports::import(call.clone(), Path(contest.to_owned()), Query(query), archive).await?;
    Ok(view)
}

pub(super) async fn show(call: Call, Path(contest): Path<String>) -> Page {
    page(&call, &contest, None, Vec::new())
}

pub(super) async fn preview(call: Call, Path(contest): Path<String>, fields: Fields) -> Page {
    let preview = send(&call, &contest, &fields, true).await?;
    page(&call, &contest, Some(preview), fields.all("assign").map(Into::into).collect())
}

pub(super) async fn confirm(
    call: Call,
    Path(contest): Path<String>,
    fields: Fields,
) -> Result<Redirect> {
    send(&call, &contest, &fields, false).await?;
    Ok(done(&contest_url(&contest, "/readiness"), "imported"))
}
