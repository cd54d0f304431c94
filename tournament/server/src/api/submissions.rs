use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::Message;
use tournoi_core::Language;
use tournoi_core::check::{FunctionShare, Progress};
use tournoi_intake::{FunctionChoice, normalise};
use tournoi_store::contests::{Contest, Findings, Group, Submission, Upload};
use tournoi_views::check::CheckReport;
use tournoi_views::failure::{FailureFields, FailureView};
use utoipa::{IntoParams, ToSchema};

use super::groups::GroupView;
use super::paging::{Page, Paging};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::text::PageWords;
use crate::work::Job;
use crate::{Quotas, deadline};

pub use tournoi_views::check::Status;

const MAX_NAME_BYTES: usize = 200;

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
    /// The file inside it that plays. Null until it is checked, or if there is none.
    #[serde(default)]
    pub entry: Option<String>,
    /// That file is the starter project's, unchanged.
    #[serde(default)]
    pub is_starter: bool,
    /// The function that plays, if the group chose one in place of `ia`.
    pub function: Option<String>,
    /// What the group could choose to play instead: the `ia` of its other files, or if the
    /// function was not found, any that takes a board and a player.
    #[serde(default)]
    pub candidates: Vec<String>,
    pub status: Status,
    /// Null until it has been seen to start, or to fail at that.
    pub accepted: Option<bool>,
    pub language: Option<Language>,
    /// The check's first forfeit.
    #[schema(value_type = Option<FailureFields>)]
    pub failure: Option<FailureView>,
    /// Where the bot was in the longest move that its check cut off, as `file:line`.
    #[serde(default)]
    pub cut_off_place: Option<String>,
    #[serde(default)]
    pub slowest_move: Option<SlowestMove>,
    /// Set while the server goes on checking an unproven bot in the background.
    #[serde(default)]
    pub long_check: Option<LongCheck>,
    /// The referee or the server failed in its check. Only the organiser is told why.
    pub trouble: Option<String>,
    /// The server has stopped trying after that `trouble`, and the version is not held to blame.
    #[serde(default)]
    pub check_given_up: bool,
    /// Left out of lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<CheckReport>,
}

/// In its check, on the bot's clock.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct SlowestMove {
    pub time_ns: u64,
    pub limit_ns: u64,
    pub share: f64,
    /// The check's end stopped it, so it would have taken longer.
    pub was_cut_off: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct LongCheck {
    /// False while it waits for its turn.
    pub has_begun: bool,
    pub trials: usize,
    pub trials_ended: usize,
    pub moves: u64,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Profile {
    /// How many moves its check timed.
    pub moves: u64,
    /// Empty unless it is a Python bot that took long enough to be sampled.
    pub functions: Vec<FunctionShare>,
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

impl SubmissionView {
    pub(crate) fn new(call: &Call, one: Submission) -> Self {
        let findings = one.findings.as_ref().filter(|_| !one.awaits_check);
        let long_check = call
            .app
            .work
            .long_checks
            .of(one.id)
            .filter(|_| findings.is_some_and(Findings::is_unproven));
        let given_up = findings.and_then(|found| found.given_up.clone());
        let job = if findings.is_some() { Job::LongCheck(one.id) } else { Job::Check(one.id) };
        Self {
            id: one.id,
            group: one.group,
            version: one.version,
            received_at: one.received_at,
            by_organiser: one.by_organiser,
            file_name: one.file_name,
            digest: one.upload,
            entry: findings.and_then(|found| found.entry.clone()),
            is_starter: findings.is_some_and(|found| found.is_starter),
            function: one.function,
            candidates: findings.map(|found| found.candidates.clone()).unwrap_or_default(),
            status: match findings {
                None => Status::Checking,
                Some(found) if !found.accepted && !found.is_starting => Status::Rejected,
                Some(found) if found.failure.is_some() => Status::Forfeits,
                Some(found) if found.is_complete => Status::Ready,
                Some(_) => Status::Unproven,
            },
            accepted: findings
                .filter(|found| !found.is_starting || (found.accepted && given_up.is_some()))
                .map(|found| found.accepted),
            language: findings.and_then(|found| found.language),
            failure: findings.and_then(|found| found.failure.clone()).map(FailureView),
            cut_off_place: findings.and_then(|found| found.cut_off_place.clone()),
            slowest_move: findings.and_then(|found| SlowestMove::new(found, long_check.flatten())),
            long_check: long_check.map(LongCheck::new),
            check_given_up: given_up.is_some(),
            trouble: given_up.map(|why| for_organiser(call, why)).or_else(|| {
                trouble(call, job).filter(|_| findings.is_none() || long_check.is_some())
            }),
            report: None,
        }
    }
}

impl SlowestMove {
    fn new(found: &Findings, since: Option<Progress>) -> Option<Self> {
        let later = since.map_or(0, |progress| progress.slowest_move.as_nanos() as u64);
        let finished = found.slowest_move_ns.max(later);
        let cut_off =
            found.pace.and_then(|pace| pace.cut_off_at).map_or(0, |time| (time * 1e9) as u64);
        let (time_ns, limit_ns) = (finished.max(cut_off), found.move_time_ns);
        let share = time_ns as f64 / limit_ns as f64;
        (time_ns > 0).then_some(Self { time_ns, limit_ns, share, was_cut_off: cut_off > finished })
    }
}

impl LongCheck {
    fn new(progress: Option<Progress>) -> Self {
        let Progress { trials, trials_ended, moves, .. } = progress.unwrap_or_default();
        Self { has_begun: progress.is_some(), trials, trials_ended, moves }
    }
}

pub(crate) fn trouble(call: &Call, job: Job) -> Option<String> {
    call.app.work.trouble(job).map(|why| for_organiser(call, why))
}

pub(crate) fn for_organiser(call: &Call, why: Message) -> String {
    if call.role.is_organiser() {
        why.text(call.locale)
    } else {
        call.locale.say("ask-organiser").to_string()
    }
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
        (call.app.config.quotas, call.role.is_organiser(), tournoi_base::digest(&bytes));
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
    if !call.app.has_room_for(bytes.len()) {
        return Err(Refusal::disk_full());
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
    // Older reports have no status of their own.
    let report = report.map(|report| CheckReport { status: view.status, ..report });
    Ok(Json(SubmissionView { report, ..view }))
}

/// The group or the organiser: where a version's time went in its check, by function.
#[utoipa::path(get, path = "/submissions/{submission}/profile", tag = "submissions", responses((status = OK, body = Profile)))]
pub(crate) async fn profile(call: Call, submission: Path<u64>) -> Result<Json<Profile>> {
    let report = show(call, submission).await?.0.report;
    let report = report.ok_or_else(|| Refusal::conflict("still-checking"))?;
    Ok(Json(Profile { moves: report.moves, functions: report.profile }))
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
