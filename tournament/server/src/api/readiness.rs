//! Who has no working bot, and how long a tournament should take.

use axum::Json;
use axum::extract::Path;
use serde::{Deserialize, Serialize};
use tournoi_core::estimate::Workload;
use tournoi_core::pace::Pace;
use tournoi_core::{Settings, Tallies};
use tournoi_store::contests::{Submission, Terms};
use tournoi_views::estimate::{EstimateView, SmallerLimit};
use utoipa::ToSchema;

use super::groups::GroupView;
use super::submissions::{Status, SubmissionView};
use crate::call::Call;
use crate::refusal::Result;
use crate::work;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Readiness {
    /// How many groups have a bot that starts.
    pub with_bot: usize,
    pub games: u64,
    /// From each bot's moves in its check, and the jobs of the server and its workers.
    pub estimated_seconds: u64,
    /// Why no game could be played at the moment. The estimate then supposes one job.
    #[serde(default)]
    pub stalled: Option<String>,
    /// The same, as a range.
    #[serde(default)]
    pub estimate: EstimateView,
    /// How many bots had a long move cut off. Such a move counts for the whole limit.
    #[serde(default)]
    pub counted_at_limit: usize,
    /// If no game repeated, and every bot used all its time in games of `longest_game_moves`.
    #[serde(default)]
    pub longest_seconds: u64,
    /// For one bot, in the longest of some games between random players.
    #[serde(default)]
    pub longest_game_moves: u64,
    #[serde(default)]
    pub smaller_limits: Vec<SmallerLimit>,
    /// Those that need attention come first.
    pub groups: Vec<GroupReadiness>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GroupReadiness {
    pub group: GroupView,
    pub playing: Option<SubmissionView>,
    /// Its latest hand-in, unless that is the one that plays.
    pub latest: Option<SubmissionView>,
    /// What the estimate counts for each of its bot's moves, on the bot's clock.
    #[serde(default)]
    pub expected_move_ns: Option<u64>,
    /// Its share of the tournament's time, from 0 to 1.
    #[serde(default)]
    pub time_share: f64,
}

/// Organiser: the state of each group, and the tournament's cost.
#[utoipa::path(get, path = "/contests/{contest}/readiness", tag = "readiness", responses((status = OK, body = Readiness)))]
pub(crate) async fn show(call: Call, Path(contest): Path<String>) -> Result<Json<Readiness>> {
    let contest = call.organised_contest(&contest)?;
    let (mut groups, mut paces) = (Vec::new(), Vec::new());
    for group in call.db.groups(contest.id)? {
        let versions = call.db.submissions(group.id)?;
        let playing = work::playing(group.choice, &versions);
        let latest =
            versions.last().filter(|latest| playing.is_none_or(|playing| playing.id != latest.id));
        let pace = playing.and_then(|one| pace_of(&call, one));
        let [playing, latest] =
            [playing, latest].map(|one| one.map(|one| SubmissionView::new(&call, one.clone())));
        groups.push(GroupReadiness {
            group: GroupView::new(&call, &contest, group)?,
            playing,
            latest,
            expected_move_ns: pace
                .map(|pace| (pace.clock_move * 1e9) as u64)
                .filter(|&time| time > 0),
            time_share: 0.0,
        });
        paces.push(pace);
    }

    let settings = planned(&contest.terms, groups.len());
    let jobs = call.app.work.capacity();
    let workload =
        Workload { settings: &settings, paces: &paces, played: &Tallies::default(), jobs };
    let estimate = workload.estimate();
    let names: Vec<&str> = groups.iter().map(|one| &*one.group.name).collect();
    let view = EstimateView::new(&estimate, &names);
    groups.iter_mut().zip(&estimate.shares).for_each(|(group, &share)| group.time_share = share);
    groups.sort_by_key(|one| {
        one.playing.as_ref().map(|playing| (playing.status == Status::Ready, one.latest.is_none()))
    });
    let known = || paces.iter().flatten();
    Ok(Json(Readiness {
        with_bot: known().count(),
        games: settings.game_count(groups.len()),
        estimated_seconds: estimate.seconds.ceil() as u64,
        stalled: super::health::nobody_plays(&call),
        estimate: view,
        counted_at_limit: known().filter(|pace| pace.cut_off_at.is_some()).count(),
        longest_seconds: estimate.longest_seconds.ceil() as u64,
        longest_game_moves: known().map(|pace| pace.most_moves as u64).max().unwrap_or(0),
        smaller_limits: SmallerLimit::all_for(workload),
        groups,
    }))
}

fn pace_of(call: &Call, submission: &Submission) -> Option<Pace> {
    let findings = submission.findings.as_ref()?;
    let older = Pace { start: findings.game_time_ns as f64 / 1e9, ..Pace::default() };
    let checked = findings.pace.unwrap_or(older);
    let since = call.app.work.long_checks.of(submission.id).flatten().map(|progress| progress.pace);
    Some(since.filter(|since| since.knows_more_than(&checked)).unwrap_or(checked))
}

/// Only the number of openings matters to the cost.
fn planned(terms: &Terms, groups: usize) -> Settings {
    let openings = match terms.opening_lines.len() {
        0 if terms.openings > 0 => terms.games_per_pair.div_ceil(2) as usize,
        listed => listed,
    };
    Settings {
        openings: vec![Vec::new(); openings],
        pairing: terms.pairing(groups),
        ..work::settings(terms, 0)
    }
}
