use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use serde::Deserialize;
use tournoi_base::{Message, message};
use tournoi_contest::admission::{self, Admission};
use tournoi_contest::{Contest, Group, Lateness, Submission};
use tournoi_intake::FunctionChoice;
use tournoi_kit::files::zipped;
use tournoi_store::contests::Upload;
use tournoi_views::api::groups::GroupView;
use tournoi_views::api::paging::Page;
use tournoi_views::api::submissions::{Choice, ChosenFunction, LateView, Profile, SubmissionView};
use tournoi_views::check::{CheckReport, Status};
use utoipa::IntoParams;

use super::paging::Paging;
use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};

#[derive(Deserialize, IntoParams)]
pub(crate) struct FileName {
    /// Its extension says how to read the body: `.py`, `.ipynb`, `.wasm`, or an archive's.
    pub(crate) file_name: String,
    /// The Python function that plays in place of `ia`: `FUNCTION`, or in a zip `FILE.py:FUNCTION`.
    pub(crate) function: Option<String>,
}

/// The group or the organiser: every version, oldest first.
#[utoipa::path(get, path = "/groups/{group}/submissions", tag = "submissions", params(Paging), responses((status = OK, body = Page<SubmissionView>)))]
pub(crate) async fn list(
    call: Call,
    Path(group): Path<u64>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<SubmissionView>>> {
    let versions = call.db.submissions(call.own_group(group)?.0.id)?;
    Ok(Json(
        paging.cut(versions, |one| one.id).map(|one| present::submissions::submission(&call, one)),
    ))
}

/// The group or the organiser: hands in a file. It is on disk once this answers, and is checked next.
#[utoipa::path(
    post, path = "/groups/{group}/submissions", tag = "submissions", params(FileName),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = SubmissionView))
)]
pub(crate) async fn create(
    call: Call,
    Path(group): Path<u64>,
    Query(name): Query<FileName>,
    bytes: Bytes,
) -> Result<Json<SubmissionView>> {
    receive(&call, group, name, &bytes, None)
}

fn receive(
    call: &Call,
    group: u64,
    name: FileName,
    bytes: &[u8],
    inherited: Option<Lateness>,
) -> Result<Json<SubmissionView>> {
    let digest = tournoi_base::digest(bytes);
    let _lock = call.app.lock_changes();
    let submission = add(call, group, name, &digest, bytes, inherited)?;
    Ok(Json(present::submissions::submission(call, submission)))
}

/// Stores a group's next version. The caller holds the lock on changes. A copy of a late version
/// has its lateness `inherited`, whoever makes it.
pub(super) fn add(
    call: &Call,
    group: u64,
    name: FileName,
    digest: &str,
    bytes: &[u8],
    inherited: Option<Lateness>,
) -> Result<Submission> {
    let (group, contest) = call.own_group(group)?;
    let versions = call.db.submissions(group.id)?;
    let admission = admission_of(call, &contest, &group, &versions);
    let lateness = admission.lateness()?.or(inherited);
    let file_name = admission::file_name(&name.file_name)?;
    let choice = name.function.map(|text| text.parse::<FunctionChoice>()).transpose();
    let function =
        choice.map_err(|_| Refusal::invalid(message!("bad-function")))?.map(|one| one.to_string());
    admission.require_within_quotas(bytes.len() as u64, call.app.config.quotas)?;
    if !call.app.has_room_for(bytes.len()) {
        return Err(Refusal::disk_full());
    }
    let what = message!(
        "changed-hand-in",
        group = group.name,
        version = versions.len() + 1,
        file = file_name
    );
    let late = lateness
        .filter(Lateness::stands)
        .map(|lateness| message!("changed-it-is-late", late = LateView::from(lateness).lateness()));
    let upload = Upload {
        received_at: call.arrived_at,
        by_organiser: admission.by_organiser,
        file_name: &file_name,
        digest,
        bytes,
        function: function.as_deref(),
        lateness,
        change: &call.change(contest.id, Message::join([what].into_iter().chain(late), " "))?,
    };
    let submission = call.app.writer.add_submission(group.id, &upload)?;
    call.app.changed(contest.id);
    Ok(submission)
}

/// One file is kept as it is, and several as a zip.
pub(crate) fn as_one_file(mut files: Vec<(String, Vec<u8>)>) -> Result<(String, Vec<u8>)> {
    match files.len() {
        0 => Err(Refusal::invalid(message!("no-file"))),
        1 => Ok(files.remove(0)),
        _ => {
            let files = files.into_iter().map(|(name, bytes)| (name.into(), bytes)).collect();
            let zip =
                zipped("", &files).map_err(|_| Refusal::invalid(message!("same-file-twice")))?;
            Ok(("hand-in.zip".to_owned(), zip))
        }
    }
}

/// The group or the organiser: hands in this version's file again, with another function to play.
#[utoipa::path(post, path = "/submissions/{submission}/function", tag = "submissions", responses((status = OK, body = SubmissionView)))]
pub(crate) async fn choose_function(
    call: Call,
    Path(submission): Path<u64>,
    Json(ChosenFunction { function }): Json<ChosenFunction>,
) -> Result<Json<SubmissionView>> {
    let Submission { group, file_name, upload, lateness, .. } = call.own_submission(submission)?.0;
    let name = FileName { file_name, function: Some(function) };
    receive(&call, group, name, &call.db.blob(&upload)?, lateness)
}

/// The group or the organiser: a version, with its check's report.
#[utoipa::path(get, path = "/submissions/{submission}", tag = "submissions", responses((status = OK, body = SubmissionView)))]
pub(crate) async fn show(call: Call, Path(submission): Path<u64>) -> Result<Json<SubmissionView>> {
    let view = present::submissions::submission(&call, call.own_submission(submission)?.0);
    let report = if view.status == Status::Checking { None } else { call.db.report(submission)? };
    // Older reports have no status of their own.
    let mut report = report.map(|report| CheckReport { status: view.status, ..report });
    report
        .iter_mut()
        .flat_map(|report| &mut report.forfeits)
        .for_each(|log| log.submission = Some(view.id));
    Ok(Json(SubmissionView { report, ..view }))
}

/// The group or the organiser: where a version's time went in its check, by function.
#[utoipa::path(get, path = "/submissions/{submission}/profile", tag = "submissions", responses((status = OK, body = Profile)))]
pub(crate) async fn profile(call: Call, submission: Path<u64>) -> Result<Json<Profile>> {
    let report = show(call, submission).await?.0.report;
    let report = report.ok_or_else(|| Refusal::conflict(message!("still-checking")))?;
    Ok(Json(Profile { moves: report.moves, functions: report.profile }))
}

/// The group or the organiser: chooses the version that plays.
#[utoipa::path(put, path = "/groups/{group}/choice", tag = "submissions", responses((status = OK, body = GroupView)))]
pub(crate) async fn choose(
    call: Call,
    Path(group): Path<u64>,
    Json(Choice { version }): Json<Choice>,
) -> Result<Json<GroupView>> {
    let _lock = call.app.lock_changes();
    let (group, contest) = call.own_group(group)?;
    admission_of(&call, &contest, &group, &call.db.submissions(group.id)?)
        .require_choosable(version)?;
    call.app.writer.set_choice(group.id, version)?;
    let what = version.map_or(message!("changed-no-choice"), |version| {
        message!("changed-choice", version = version)
    });
    call.did(contest.id, what.with("group", &group.name))?;
    present::groups::group(&call, &contest, Group { choice: version, ..group }).map(Json)
}

fn admission_of<'a>(
    call: &Call,
    contest: &'a Contest,
    group: &'a Group,
    versions: &'a [Submission],
) -> Admission<'a> {
    Admission {
        contest,
        group,
        versions,
        by_organiser: call.role.runs(contest.id),
        now: call.arrived_at,
    }
}
