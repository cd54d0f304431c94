//! Who has no working bot, and how long a tournament should take.

use axum::Json;
use axum::extract::Path;
use tournoi_contest::{Submission, Terms};
use tournoi_core::estimate::Workload;
use tournoi_core::pace::Pace;
use tournoi_core::{Settings, Tallies};
use tournoi_views::api::readiness::{GroupReadiness, Readiness};
use tournoi_views::check::Status;
use tournoi_views::estimate::{EstimateView, SmallerLimit};

use crate::call::Call;
use crate::present;
use crate::refusal::Result;

/// Organiser: the state of each group, and the tournament's cost.
#[utoipa::path(get, path = "/contests/{contest}/readiness", tag = "readiness", responses((status = OK, body = Readiness)))]
pub(crate) async fn show(call: Call, Path(contest): Path<String>) -> Result<Json<Readiness>> {
    let contest = call.organised_contest(&contest)?;
    let mut groups = Vec::new();
    let mut paces = Vec::new();
    for group in call.db.groups(contest.id)? {
        let versions = call.db.submissions(group.id)?;
        let playing = tournoi_contest::versions::playing(group.choice, &versions);
        let latest =
            versions.last().filter(|latest| playing.is_none_or(|playing| playing.id != latest.id));
        let pace = playing.and_then(|one| pace_of(&call, one));
        let [playing, latest] = [playing, latest]
            .map(|one| one.map(|one| present::submissions::submission(&call, one.clone())));
        groups.push(GroupReadiness {
            group: present::groups::group(&call, &contest, group)?,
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
        stalled: present::troubles::nobody_plays(&call),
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
    let openings =
        vec![Vec::new(); terms.opening_choice().used(terms.games_per_pair, terms.seats())];
    terms.tournament_settings(0, groups, openings)
}
