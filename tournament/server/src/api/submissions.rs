use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_core::{Failure, Language};
use tournoi_runner::intake::{FunctionChoice, normalise};
use tournoi_store::contests::{Contest, Group, Submission, Upload};
use tournoi_views::check::Report;
use utoipa::{IntoParams, ToSchema};

use super::groups::GroupView;
use super::paging::{Page, Paging};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::work::Job;
use crate::{Quotas, deadline};

const MAX_NAME_BYTES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Checking,
    /// It starts, and had no forfeit in its check.
    Ready,
    /// It starts, but forfeited in its check.
    Forfeits,
    /// It finished no move before the check's time ran out.
    Unproven,
    /// It cannot start, and will not play.
    Rejected,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct SubmissionView {
    pub id: u64,
    pub group: u64,
    pub version: u32,
    #[schema(value_type = String, format = DateTime)]
    pub received_at: Timestamp,
    pub by_organiser: bool,
    pub file_name: String,
    /// The SHA-256 of the file.
    pub digest: String,
    /// The function that plays, if the group chose one in place of `ia`.
    pub function: Option<String>,
    /// If it is rejected for lack of that function: those that the group could choose.
    #[serde(default)]
    pub candidates: Vec<String>,
    pub status: Status,
    /// Null until it is checked.
    pub accepted: Option<bool>,
    pub language: Option<Language>,
    /// The check's first forfeit.
    pub failure: Option<Failure>,
    /// The server failed to check it, and will try again. Only the organiser is told why.
    pub trouble: Option<String>,
    /// Left out of lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<Report>,
}

#[derive(Deserialize, IntoParams)]
pub(crate) struct FileName {
    /// Its extension says how to read the body: `.py`, `.zip` or `.wasm`.
    pub(crate) file_name: String,
    /// The Python function that plays in place of `ia`: `FUNCTION`, or in a zip `FILE.py:FUNCTION`.
    pub(crate) function: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct ChosenFunction {
    /// `FUNCTION`, or in a zip `FILE.py:FUNCTION`, as in the version's `candidates`.
    pub(crate) function: String,
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct Choice {
    /// If null, the latest accepted version plays.
    pub(crate) version: Option<u32>,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["checking", "ready", "forfeits", "unproven", "rejected"][self as usize]
    }
}

impl SubmissionView {
    pub(crate) fn new(call: &Call, one: Submission) -> Self {
        let findings = one.findings.as_ref();
        Self {
            id: one.id,
            group: one.group,
            version: one.version,
            received_at: one.received_at,
            by_organiser: one.by_organiser,
            file_name: one.file_name,
            digest: one.upload,
            function: one.function,
            candidates: findings.map(|found| found.candidates.clone()).unwrap_or_default(),
            status: match findings {
                None => Status::Checking,
                Some(found) if !found.accepted => Status::Rejected,
                Some(found) if found.failure.is_some() => Status::Forfeits,
                Some(found) if found.moves == 0 => Status::Unproven,
                Some(_) => Status::Ready,
            },
            accepted: findings.map(|found| found.accepted),
            language: findings.and_then(|found| found.language),
            failure: findings.and_then(|found| found.failure.clone()),
            trouble: trouble(call, Job::Check(one.id)).filter(|_| findings.is_none()),
            report: None,
        }
    }
}

pub(crate) fn trouble(call: &Call, job: Job) -> Option<String> {
    call.app.work.trouble(job).map(|why| for_organiser(call, why))
}

pub(crate) fn for_organiser(call: &Call, why: String) -> String {
    if call.role.is_organiser() { why } else { call.locale.say("ask-organiser").to_string() }
}

pub(crate) fn own(call: &Call, id: u64) -> Result<(Submission, Group, Contest)> {
    call.require(true, "another-group")?;
    let submission = call.db.submission(id)?.ok_or_else(|| Refusal::missing("not-found"))?;
    let (group, contest) = call.own_group(submission.group)?;
    Ok((submission, group, contest))
}

/// The group or the organiser: every version, oldest first.
#[utoipa::path(get, path = "/groups/{group}/submissions", tag = "submissions", params(Paging), responses((status = OK, body = Page<SubmissionView>)))]
pub(crate) async fn list(
    call: Call,
    Path(group): Path<u64>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<SubmissionView>>> {
    let versions = call.db.submissions(call.own_group(group)?.0.id)?;
    Ok(Json(paging.cut(versions, |one| one.id).map(|one| SubmissionView::new(&call, one))))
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
    let (quotas, by_organiser, digest) =
        (call.app.config.quotas, call.role.is_organiser(), tournoi_host::digest(&bytes));
    let _alone = call.app.alone();
    let (group, contest) = call.own_group(group)?;
    require_open(&call, &contest, &group)?;
    let file_name = normalise(name.file_name.rsplit(['/', '\\']).next().unwrap_or_default().trim());
    if file_name.trim_matches('.').is_empty()
        || file_name.len() > MAX_NAME_BYTES
        || file_name.contains(char::is_control)
    {
        return Err(Refusal::invalid("bad-file-name").with("limit", MAX_NAME_BYTES));
    }
    let choice = name.function.map(|text| text.parse::<FunctionChoice>()).transpose();
    let function = choice.map_err(|_| Refusal::invalid("bad-function"))?.map(|one| one.to_string());
    if bytes.len() as u64 > quotas.upload_bytes {
        let limit = call.locale.size(&quotas.upload_bytes);
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large").with("limit", limit));
    }
    let mut versions = call.db.submissions(group.id)?;
    versions.retain(|one| !one.by_organiser && !by_organiser);
    if versions.len() >= quotas.submissions as usize {
        return Err(Refusal::over_quota("too-many-submissions", quotas.submissions));
    }
    if versions.iter().filter(|one| one.findings.is_none()).count() >= Quotas::WAITING {
        return Err(Refusal::over_quota("too-many-unchecked", Quotas::WAITING));
    }
    let upload = Upload {
        received_at: call.arrived_at,
        by_organiser,
        file_name: &file_name,
        digest: &digest,
        bytes: &bytes,
        function: function.as_deref(),
    };
    let submission = call.app.writer.add_submission(group.id, &upload)?;
    call.app.changed(contest.id);
    Ok(Json(SubmissionView::new(&call, submission)))
}

/// The group or the organiser: hands in this version's file again, with another function to play.
#[utoipa::path(post, path = "/submissions/{submission}/function", tag = "submissions", responses((status = OK, body = SubmissionView)))]
pub(crate) async fn choose_function(
    call: Call,
    Path(submission): Path<u64>,
    Json(ChosenFunction { function }): Json<ChosenFunction>,
) -> Result<Json<SubmissionView>> {
    let Submission { group, file_name, upload, .. } = own(&call, submission)?.0;
    let bytes = call.db.blob(&upload)?.into();
    create(call, Path(group), Query(FileName { file_name, function: Some(function) }), bytes).await
}

/// The group or the organiser: a version, with its check's report.
#[utoipa::path(get, path = "/submissions/{submission}", tag = "submissions", responses((status = OK, body = SubmissionView)))]
pub(crate) async fn show(call: Call, Path(submission): Path<u64>) -> Result<Json<SubmissionView>> {
    let view = SubmissionView::new(&call, own(&call, submission)?.0);
    let report = if view.status == Status::Checking { None } else { call.db.report(submission)? };
    Ok(Json(SubmissionView { report, ..view }))
}

/// The group or the organiser: chooses the version that plays.
#[utoipa::path(put, path = "/groups/{group}/choice", tag = "submissions", responses((status = OK, body = GroupView)))]
pub(crate) async fn choose(
    call: Call,
    Path(group): Path<u64>,
    Json(Choice { version }): Json<Choice>,
) -> Result<Json<GroupView>> {
    let _alone = call.app.alone();
    let (group, contest) = call.own_group(group)?;
    require_open(&call, &contest, &group)?;
    let versions = call.db.submissions(group.id)?;
    if version.is_some_and(|version| crate::work::accepted(version, &versions).is_none()) {
        return Err(Refusal::invalid("no-accepted-version"));
    }
    call.app.writer.set_choice(group.id, version)?;
    call.app.changed(contest.id);
    GroupView::new(&call, &contest, Group { choice: version, ..group }).map(Json)
}

fn require_open(call: &Call, contest: &Contest, group: &Group) -> Result<()> {
    match deadline::of_group(contest, group) {
        Some(deadline) if deadline < call.arrived_at && !call.role.is_organiser() => {
            Err(Refusal::forbidden("too-late")
                .with("deadline", call.locale.when(&deadline, &contest.terms.time_zone)))
        }
        _ => Ok(()),
    }
}
