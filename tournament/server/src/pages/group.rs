//! A group's own pages: handing in, verdicts, versions and practice.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use tournoi_core::{Kind, Language};
use tournoi_kit::files::zipped;
use tournoi_store::contests::RunState;
use tournoi_views::check::{CutOffView, Report, TrialView};
use tournoi_views::forfeit::Log;

use super::fields::Fields;
use super::frame::{Frame, to_group};
use super::replay::Scene;
use super::{Page, render};
use crate::api::groups::{self, GroupView};
use crate::api::paging::Paging;
use crate::api::practices::{self, NewPractice, PracticeView};
use crate::api::submissions::{
    self, Choice, ChosenFunction, FileName, Profile, Status, SubmissionView,
};
use crate::api::tournaments::{self, RunView};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::text::Locale;

#[derive(Template)]
#[template(path = "group.html")]
struct Home {
    t: Locale,
    frame: Frame,
    group: GroupView,
    versions: Vec<SubmissionView>,
    practices: Vec<PracticeView>,
    /// The tournaments whose games can be played again.
    finished: Vec<RunView>,
}

#[derive(Template)]
#[template(path = "submission.html")]
struct Verdict {
    t: Locale,
    frame: Frame,
    group: GroupView,
    one: SubmissionView,
}

#[derive(Template)]
#[template(path = "profile.html")]
struct TimeByFunction {
    t: Locale,
    frame: Frame,
    one: SubmissionView,
    profile: Profile,
}

impl Home {
    fn playing(&self) -> Option<&SubmissionView> {
        self.versions.iter().find(|one| Some(one.version) == self.group.playing)
    }
}

impl Verdict {
    fn picture(&self, cut: &CutOffView) -> Result<String> {
        let contest = self.frame.contest();
        let scene = Scene { game_seed: cut.game_seed, moves: &cut.moves, drawing: &cut.drawing };
        scene.picture(&contest.game, contest.plugin.as_deref())
    }

    /// Whether the choice is among files that each have an `ia`.
    fn offers_files(&self) -> bool {
        self.one.candidates.iter().all(|choice| choice.ends_with(":ia"))
    }

    /// The older runtime plays no other function than `ia`.
    fn can_choose(&self) -> bool {
        self.offers_files() || !self.frame.contest().python.outdated
    }

    fn result_of(&self, trial: &TrialView) -> String {
        if trial.cut_off.is_some() { "cut-off".to_owned() } else { trial.result.replace(' ', "-") }
    }

    fn has_output(&self, report: &Report) -> bool {
        report.trials.iter().any(|trial| !trial.output.is_empty())
    }

    /// The first forfeit of each cause, with its place in the report.
    fn causes<'a>(&self, report: &'a Report) -> Vec<(usize, &'a Log)> {
        let mut seen = HashSet::new();
        report
            .forfeits
            .iter()
            .enumerate()
            .filter(|(_, log)| seen.insert(log.forfeit.failure.signature()))
            .collect()
    }
}

pub(super) async fn show(call: Call, Path(id): Path<u64>) -> Page {
    let (group, all) = (groups::show(call.clone(), Path(id)).await?.0, Query(Paging::WIDEST));
    let versions = submissions::list(call.clone(), Path(id), all).await?.0.items;
    let practices = practices::list(call.clone(), Path(id), all).await?.0.items;
    let mut finished =
        tournaments::list(call.clone(), Path(group.contest.clone()), all).await?.0.items;
    finished.retain(|run| run.state == RunState::Finished);
    render(Home {
        t: call.locale,
        frame: Frame::in_contest(&call, &group.contest)?,
        group,
        versions,
        practices,
        finished,
    })
}

pub(super) async fn submission(call: Call, id: Path<u64>) -> Page {
    let one = submissions::show(call.clone(), id).await?.0;
    let group = groups::show(call.clone(), Path(one.group)).await?.0;
    render(Verdict { t: call.locale, frame: Frame::in_contest(&call, &group.contest)?, group, one })
}

pub(super) async fn profile(call: Call, Path(id): Path<u64>) -> Page {
    let profile = submissions::profile(call.clone(), Path(id)).await?.0;
    let (submission, _, contest) = submissions::own(&call, id)?;
    let one = SubmissionView::new(&call, submission);
    render(TimeByFunction {
        t: call.locale,
        frame: Frame::in_contest(&call, &contest.name)?,
        one,
        profile,
    })
}

/// Several files are taken as one zip, since a beginner's bot is often `ia.py` and `awale.py`.
pub(super) async fn hand_in(
    call: Call,
    Path(group): Path<u64>,
    Fields { mut files, .. }: Fields,
) -> Result<Redirect> {
    call.own_group(group)?;
    let (file_name, bytes) = match files.len() {
        0 => return Err(Refusal::invalid("no-file")),
        1 => files.remove(0),
        _ => {
            let files =
                files.into_iter().map(|(name, bytes)| (name.into(), bytes.into())).collect();
            (
                "hand-in.zip".to_owned(),
                zipped("", &files).map_err(|_| Refusal::invalid("same-file-twice"))?.into(),
            )
        }
    };
    let Json(one) = submissions::create(
        call,
        Path(group),
        Query(FileName { file_name, function: None }),
        bytes,
    )
    .await?;
    Ok(Redirect::to(&format!("/submissions/{}", one.id)))
}

pub(super) async fn choose(
    call: Call,
    group: Path<u64>,
    Form(choice): Form<Choice>,
) -> Result<Redirect> {
    Ok(to_group(submissions::choose(call, group, Json(choice)).await?.id))
}

pub(super) async fn choose_function(
    call: Call,
    submission: Path<u64>,
    Form(chosen): Form<ChosenFunction>,
) -> Result<Redirect> {
    let Json(one) = submissions::choose_function(call, submission, Json(chosen)).await?;
    Ok(Redirect::to(&format!("/submissions/{}", one.id)))
}

pub(super) async fn practise(
    call: Call,
    group: Path<u64>,
    Form(new): Form<NewPractice>,
) -> Result<Redirect> {
    Ok(Redirect::to(&format!("/practices/{}", practices::create(call, group, Json(new)).await?.id)))
}
