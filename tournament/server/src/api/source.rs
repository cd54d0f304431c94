//! Hand-ins as source code.

use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query};
use serde::Deserialize;
use tournoi_base::message;
use tournoi_code::{Compared, USUAL_PAIRS, closest_pairs, viewer};
use tournoi_contest::{Submission, lineup, versions};
use tournoi_core::Bot;
use tournoi_core::survey::USUAL_BUDGET;
use tournoi_intake::{Bundle, SourceFile};
use tournoi_views::api::source::{Similarity, SourceView};
use utoipa::IntoParams;

use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};
use crate::state::background::Task;
use crate::state::surveys::Question;

const MOST_PAIRS: usize = 1000;
const MOST_SECONDS: u64 = 3600;

#[derive(Deserialize, IntoParams)]
pub(crate) struct Against {
    /// The number of another version of the same group, to give the differences from.
    pub(crate) against: Option<u32>,
}

#[derive(Clone, Deserialize, IntoParams)]
#[serde(default)]
pub(crate) struct SimilarQuery {
    /// The name of an earlier contest, whose hand-ins are compared too.
    pub(crate) earlier: String,
    /// How many pairs: 50 if absent, and at most 1000.
    pub(crate) top: usize,
    /// Runs no bot.
    pub(crate) code_only: bool,
    /// Each bot's time for all the positions, on its clock: 10 if absent, and at most 3600.
    pub(crate) seconds: u64,
}

impl Default for SimilarQuery {
    fn default() -> Self {
        Self {
            earlier: String::new(),
            top: USUAL_PAIRS,
            code_only: false,
            seconds: USUAL_BUDGET.as_secs(),
        }
    }
}

/// The group or the organiser: a version's source, or its differences from another.
#[utoipa::path(get, path = "/submissions/{submission}/source", tag = "source", params(Against), responses((status = OK, body = SourceView)))]
pub(crate) async fn show(
    call: Call,
    Path(submission): Path<u64>,
    Query(Against { against }): Query<Against>,
) -> Result<Json<SourceView>> {
    let (one, group, _) = call.own_submission(submission)?;
    let whole = viewer::whole(one.version, &sources(&call, &one)?);
    let Some(version) = against else { return Ok(Json(whole)) };
    let other = call.db.submissions(group.id)?.into_iter().find(|other| other.version == version);
    let other =
        other.ok_or_else(|| Refusal::missing(message!("no-such-version", version = version)))?;
    Ok(Json(viewer::differences(viewer::whole(version, &sources(&call, &other)?), whole)))
}

/// Organiser alone: the pairs of hand-ins that are closest. Ask until `waiting` is 0.
#[utoipa::path(get, path = "/contests/{contest}/similar", tag = "source", params(SimilarQuery), responses((status = OK, body = Similarity)))]
pub(crate) async fn similar(
    call: Call,
    Path(contest): Path<String>,
    Query(wanted): Query<SimilarQuery>,
) -> Result<Json<Similarity>> {
    let contest = call.owned_contest(&contest)?;
    let earlier =
        (!wanted.earlier.is_empty()).then(|| call.contest(&wanted.earlier)).transpose()?;
    if earlier.as_ref().is_some_and(|earlier| earlier.id == contest.id) {
        return Err(Refusal::invalid(message!("earlier-is-the-same")));
    }
    let settings = contest.terms.settings(0);
    let budget = Duration::from_secs(wanted.seconds.clamp(1, MOST_SECONDS));
    let mut bots = Vec::new();
    let mut waiting = Vec::new();
    for its in [&contest].into_iter().chain(&earlier) {
        let is_earlier = its.id != contest.id;
        for group in call.db.groups(its.id)? {
            let all = call.db.submissions(group.id)?;
            let Some(one) = versions::playing(group.choice, &all).or(all.last()) else { continue };
            let entrant = lineup::entrant(&group.name, Some(one));
            let can_move = !wanted.code_only
                && its.terms.game == settings.game
                && entrant.bot.digest().is_some();
            let question = Question {
                contests: [contest.id, its.id],
                settings: settings.clone(),
                entrant,
                budget,
            };
            let answers = can_move
                .then(|| call.app.work.surveys.ask(question).map_err(|task| waiting.push(task)));
            bots.push(Compared {
                name: if is_earlier { format!("{}/{}", its.name, group.name) } else { group.name },
                is_earlier,
                sources: sources(&call, one)?,
                answers: answers.and_then(std::result::Result::ok).unwrap_or_default(),
            });
        }
    }
    call.app.work.wake();
    Ok(Json(Similarity {
        bots: bots.len(),
        pairs: closest_pairs(bots, settings.rules()?, &[], wanted.top.min(MOST_PAIRS)),
        waiting: waiting.len(),
        trouble: waiting.iter().find_map(|&id| present::troubles::of_task(&call, Task::Survey(id))),
    }))
}

/// Once a bot is checked, these are the very files that its tracebacks name.
fn sources(call: &Call, one: &Submission) -> Result<Vec<SourceFile>> {
    if let Some(Bot::Python { digest, .. }) = one.findings.as_ref().map(|found| &found.bot) {
        return Ok(Bundle::decode(&call.db.blob(digest)?).unwrap_or_default().sources());
    }
    // An archive may take hundreds of megabytes to open.
    static ONE_AT_A_TIME: parking_lot::Mutex<()> = parking_lot::Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let choice = one.function.as_ref().and_then(|text| text.parse().ok());
    Ok(tournoi_intake::sources(&one.file_name, &call.db.blob(&one.upload)?, choice.as_ref()))
}
