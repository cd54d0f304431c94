//! Handing in a whole class from a course site's download.

use std::io::Cursor;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use serde::Deserialize;
use tournoi_base::digest;
use tournoi_contest::Group;
use tournoi_contest::matching::{Part, PartOutcome, match_parts};
use tournoi_intake::{Download, IntakeError};
use tournoi_views::api::imports::{ImportView, PartView};
use utoipa::IntoParams;

use super::submissions::{self, FileName};
use crate::call::Call;
use crate::refusal::{Refusal, Result};

#[derive(Deserialize, IntoParams)]
pub(crate) struct ImportQuery {
    /// Its extension says how the body is packed. If absent, it is a zip.
    pub(crate) file_name: Option<String>,
    /// Only says what would be handed in.
    #[serde(default)]
    pub(crate) dry_run: bool,
    /// `PART=GROUP`, one a line, for the parts that the organiser settles.
    #[serde(default)]
    pub(crate) assign: String,
}

/// Organiser: hands in each group's part of Moodle's or Canvas's download, unless it has that file already.
#[utoipa::path(post, path = "/contests/{contest}/imports", tag = "submissions", params(ImportQuery), request_body(content = String, content_type = "application/octet-stream"), responses((status = OK, body = ImportView)))]
pub(crate) async fn import(
    call: Call,
    Path(contest): Path<String>,
    Query(wanted): Query<ImportQuery>,
    archive: Bytes,
) -> Result<Json<ImportView>> {
    let groups = call.db.groups(call.organised_contest(&contest)?.id)?;
    let unreadable = |error: IntakeError| Refusal::invalid(error.message());
    let file_name = wanted.file_name.as_deref().unwrap_or("download.zip");
    let download = Download::open(file_name, Cursor::new(archive)).map_err(unreadable)?;
    let mut parts = Vec::new();
    for (index, uploader) in download.uploaders().enumerate() {
        let bot = download.take(index).map_err(unreadable)?.content.fingerprint();
        parts.push(Part { key: &uploader.key, label: &uploader.label, bot });
    }
    let teams: Vec<_> = groups.iter().map(|group| (&*group.name, &*group.members)).collect();
    let assigned: Vec<String> =
        wanted.assign.lines().filter(|line| !line.is_empty()).map(Into::into).collect();
    let matched = match_parts(&parts, &teams, &assigned)?;

    let mut view = ImportView::new(&parts, &matched, &teams);
    view.skipped = download.skipped.iter().map(|one| one.path.clone()).collect();
    for (index, (part, uploader)) in view.parts.iter_mut().zip(download.uploaders()).enumerate() {
        part.late = uploader.is_late;
        if part.outcome != PartOutcome::Taken {
            continue;
        }
        let files =
            download.files(index, call.app.config.quotas.upload_bytes).map_err(Refusal::invalid);
        let group = &groups[matched[index].groups[0]];
        match files.and_then(|files| hand_in(&call, group, files, part, wanted.dry_run)) {
            // One group's mistake holds up no other.
            Err(refusal) if refusal.status.is_client_error() => {
                part.refusal = Some(refusal.message)
            }
            handed_in => handed_in?,
        }
    }
    Ok(Json(view))
}

fn hand_in(
    call: &Call,
    group: &Group,
    files: Vec<(String, Vec<u8>)>,
    part: &mut PartView,
    dry_run: bool,
) -> Result<()> {
    let (file_name, bytes) = submissions::as_one_file(files)?;
    let digest = digest(&bytes);
    let _lock = call.app.lock_changes();
    let versions = call.db.submissions(group.id)?;
    let known = versions.iter().rfind(|one| one.upload == digest);
    part.is_known = known.is_some();
    part.version = Some(match known {
        Some(known) => known.version,
        None if dry_run => versions.len() as u32 + 1,
        None => {
            submissions::add(
                call,
                group.id,
                FileName { file_name, function: None },
                &digest,
                &bytes,
                None,
            )?
            .version
        }
    });
    Ok(())
}
