//! A group's own pages: handing in, verdicts, versions and practice.

use std::collections::HashSet;

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use jiff::Timestamp;
use serde::Deserialize;
use tournoi_base::{Locale, Worded};
use tournoi_contest::Group;
use tournoi_core::{Kind, Language};
use tournoi_views::api::games::{NewPractice, PracticeView};
use tournoi_views::api::groups::GroupView;
use tournoi_views::api::league::GroupLeague;
use tournoi_views::api::submissions::{Choice, ChosenFunction, Profile, SubmissionView};
use tournoi_views::api::tournaments::ReplayPlan;
use tournoi_views::check::{CheckReport, CutOffView, Status, TrialResult, TrialView};
use tournoi_views::forfeit::Log;
use tournoi_views::words::join;

use super::challenges::ChallengeCard;
use super::fields::Fields;
use super::frame::{Frame, done, group_url};
use super::history_chart::HistoryChart;
use super::members::{seen_in_members, seen_in_name};
use super::organiser::{seen_in_dispute, seen_in_extension};
use super::render::{Page, render};
use super::replay::Scene;
use super::seen::Seen;
use crate::api::disputes::{self, Disputer};
use crate::api::paging::Paging;
use crate::api::submissions::{self, FileName};
use crate::api::{groups, league, practices};
use crate::call::Call;
use crate::present;
use crate::refusal::Result;
use crate::text::PageWords;

#[derive(Template)]
#[template(path = "group.html")]
struct Home {
    t: Locale,
    frame: Frame,
    group: GroupView,
    versions: Vec<SubmissionView>,
    practices: Vec<PracticeView>,
    /// If the league is on.
    league: Option<GroupLeague>,
    challenges: ChallengeCard,
    is_boss: bool,
    /// For the organiser: the graded tournament, with why not if it cannot be played again, and
    /// then the others that can.
    replays: Vec<(u64, std::result::Result<ReplayPlan, Worded>)>,
    /// For the staff: those that a member can move to.
    all_groups: Vec<Group>,
    links_warning: Option<String>,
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

#[derive(Deserialize)]
pub(super) struct ChoiceForm {
    version: Option<u32>,
    seen: Option<String>,
}

impl Home {
    /// The latest version, if it is not the one that plays.
    fn passed_over(&self) -> Option<&SubmissionView> {
        self.versions
            .iter()
            .rfind(|one| !one.is_held())
            .filter(|latest| Some(latest.version) != self.group.playing)
    }

    fn accepted(&self) -> Vec<u32> {
        let accepted = self.versions.iter().rev().filter(|one| one.may_play());
        accepted.map(|one| one.version).collect()
    }

    /// The page must close as the deadline passes, and no event tells of that.
    fn milliseconds_left(&self) -> Option<i64> {
        let left = self.group.deadline?.as_millisecond() - Timestamp::now().as_millisecond();
        (0..60_000).contains(&left).then_some(left)
    }

    fn playing(&self) -> Option<&SubmissionView> {
        self.versions.iter().find(|one| Some(one.version) == self.group.playing)
    }
}

impl Verdict {
    fn picture(&self, trial: &TrialView, cut: &CutOffView) -> Result<String> {
        let contest = self.frame.contest();
        let scene = Scene {
            game_seed: cut.game_seed,
            seats: cut.seats,
            moves: &cut.moves,
            seat: trial.seat,
            board: cut.board.as_deref().unwrap_or_default(),
            drawing: &cut.drawing,
        };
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
        if trial.cut_off.is_some() { "cut-off".to_owned() } else { trial.result.to_string() }
    }

    fn has_output(&self, report: &CheckReport) -> bool {
        report.trials.iter().any(|trial| !trial.output.is_empty())
    }

    /// The first forfeit of each cause, with its place in the report.
    fn causes<'a>(&self, report: &'a CheckReport) -> Vec<(usize, &'a Log)> {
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
    let group = groups::show(call.clone(), Path(id)).await?.0;
    let all = Query(Paging::WIDEST);
    let versions = submissions::list(call.clone(), Path(id), all).await?.0.items;
    let practices = practices::list(call.clone(), Path(id), all).await?.0.items;
    let frame = Frame::in_contest(&call, &group.contest)?;
    let (stored, contest) = call.own_group(id)?;
    let is_boss = stored.boss.is_some();
    let league = match contest.terms.plain.league {
        true => Some(league::group(call.clone(), Path(id)).await?.0),
        false => None,
    };
    let challenges = ChallengeCard::read(&call, &contest, id)?;
    let mut replays = Vec::new();
    for tournament in frame.finished().into_iter().filter(|_| frame.runs && !is_boss) {
        match disputes::plan(call.clone(), Path(tournament), Query(Disputer { group: id })).await {
            Err(refusal) if refusal.status.is_server_error() => return Err(refusal),
            Err(_) if Some(tournament) != frame.contest().graded => {}
            Err(refusal) => replays.push((tournament, Err(call.locale.word(&refusal.message)))),
            Ok(Json(plan)) => replays.push((tournament, Ok(plan))),
        }
    }
    replays.sort_by_key(|(tournament, _)| Some(*tournament) != frame.contest().graded);
    let all_groups = if frame.runs { call.db.groups(contest.id)? } else { Vec::new() };
    let links_warning = present::troubles::links_warning(&call);
    render(Home {
        t: call.locale,
        frame,
        group,
        versions,
        practices,
        league,
        challenges,
        is_boss,
        replays,
        all_groups,
        links_warning,
    })
}

fn seen_in_choice(group: &GroupView) -> Seen {
    Seen::new([("chosen-version", join(group.choice, ""))])
}

pub(super) async fn submission(call: Call, id: Path<u64>) -> Page {
    let one = submissions::show(call.clone(), id).await?.0;
    let group = groups::show(call.clone(), Path(one.group)).await?.0;
    render(Verdict { t: call.locale, frame: Frame::in_contest(&call, &group.contest)?, group, one })
}

pub(super) async fn profile(call: Call, Path(id): Path<u64>) -> Page {
    let profile = submissions::profile(call.clone(), Path(id)).await?.0;
    let (submission, _, contest) = call.own_submission(id)?;
    let one = present::submissions::submission(&call, submission);
    render(TimeByFunction {
        t: call.locale,
        frame: Frame::in_contest(&call, &contest.name)?,
        one,
        profile,
    })
}

/// A folder, or several files, are taken as one zip, since a beginner's bot is often `ia.py` and `awale.py`.
pub(super) async fn hand_in(
    call: Call,
    Path(group): Path<u64>,
    Fields { files, .. }: Fields,
) -> Result<Redirect> {
    call.own_group(group)?;
    let files = files.into_iter().map(|(name, bytes)| (name, bytes.into())).collect();
    let (file_name, bytes) = submissions::as_one_file(files)?;
    let Json(one) = submissions::create(
        call,
        Path(group),
        Query(FileName { file_name, function: None }),
        bytes.into(),
    )
    .await?;
    Ok(Redirect::to(&format!("/submissions/{}", one.id)))
}

pub(super) async fn choose(
    call: Call,
    Path(id): Path<u64>,
    Form(ChoiceForm { version, seen }): Form<ChoiceForm>,
) -> Result<Redirect> {
    let Json(group) = groups::show(call.clone(), Path(id)).await?;
    seen_in_choice(&group).require_unchanged(seen.as_deref())?;
    let Json(group) = submissions::choose(call, Path(id), Json(Choice { version })).await?;
    Ok(done(&group_url(group.id), "saved"))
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
