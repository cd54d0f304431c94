//! Who has no working bot, and how long a tournament should take.

use axum::Json;
use axum::extract::Path;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::groups::GroupView;
use super::submissions::{Status, SubmissionView};
use crate::call::Call;
use crate::refusal::Result;
use crate::work;

/// The referee, the store, and a fresh instance for each seat.
const GAME_OVERHEAD_NS: u64 = 300_000;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Readiness {
    /// How many groups have a bot that starts.
    pub with_bot: usize,
    pub games: u64,
    /// From each bot's pace in its check, and the jobs of the server and its workers.
    pub estimated_seconds: u64,
    /// Those that need attention come first.
    pub groups: Vec<GroupReadiness>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GroupReadiness {
    pub group: GroupView,
    pub playing: Option<SubmissionView>,
    /// Its latest hand-in, unless that is the one that plays.
    pub latest: Option<SubmissionView>,
}

/// Organiser: the state of each group.
#[utoipa::path(get, path = "/contests/{contest}/readiness", tag = "readiness", responses((status = OK, body = Readiness)))]
pub(crate) async fn show(call: Call, Path(contest): Path<String>) -> Result<Json<Readiness>> {
    let contest = call.organised_contest(&contest)?;
    let (mut groups, mut game_times) = (Vec::new(), Vec::new());
    for group in call.db.groups(contest.id)? {
        let versions = call.db.submissions(group.id)?;
        let playing = work::playing(group.choice, &versions);
        let latest =
            versions.last().filter(|latest| playing.is_none_or(|playing| playing.id != latest.id));
        game_times.extend(
            playing
                .and_then(|one| Some(one.findings.as_ref()?.game_time_ns + GAME_OVERHEAD_NS / 2)),
        );
        let [playing, latest] =
            [playing, latest].map(|one| one.map(|one| SubmissionView::new(&call, one.clone())));
        groups.push(GroupReadiness {
            group: GroupView::new(&call, &contest, group)?,
            playing,
            latest,
        });
    }
    groups.sort_by_key(|one| {
        one.playing.as_ref().map(|playing| (playing.status == Status::Ready, one.latest.is_none()))
    });

    let games = contest.terms.pairing(groups.len()).match_count(groups.len())
        * u64::from(contest.terms.games_per_pair);
    // A game against a group with no bot takes no time.
    let games_each = 2.0 * games as f64 * game_times.len().saturating_sub(1) as f64
        / (groups.len() * groups.len().saturating_sub(1)).max(1) as f64;
    let seconds = games_each * game_times.iter().map(|&time| time as f64 / 1e9).sum::<f64>();
    Ok(Json(Readiness {
        with_bot: game_times.len(),
        games,
        estimated_seconds: (seconds / call.app.work.capacity().max(1) as f64).ceil() as u64,
        groups,
    }))
}
