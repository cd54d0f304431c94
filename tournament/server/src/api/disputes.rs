//! Playing one group's games again.

use axum::Json;
use axum::extract::{Path, Query};
use serde::{Deserialize, Serialize};
use tournoi_core::{Bot, Entrant};
use tournoi_host::ENGINE;
use tournoi_store::contests::{Contest, Dispute, NewRun, RunState};
use tournoi_views::standings::LimitsView;
use utoipa::{IntoParams, ToSchema};

use super::contests::ContestView;
use super::tournaments::{after_change, require_idle};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::work::{self, dice, start};

const MAX_REASON_CHARS: usize = 2000;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct NewDispute {
    /// The group's id.
    pub group: u64,
    pub reason: String,
    /// If given, the replay is refused unless this is the version that would play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
pub(crate) struct Disputer {
    /// The group's id.
    pub(crate) group: u64,
}

/// What a replay would do.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ReplayPlan {
    pub tournament: u64,
    /// The version that would play.
    pub version: u32,
    /// The one that did. Null if the group had no bot.
    pub earlier_version: Option<u32>,
    /// They are that tournament's, whatever the contest's are now.
    pub limits: LimitsView,
    pub limits_have_changed: bool,
    /// Whether any dice or secrets would be drawn again for the group's games.
    pub new_dice: bool,
    /// Whether grades would come from the replay.
    pub graded: bool,
    /// All that, in the language of `Accept-Language`.
    pub text: String,
}

/// Organiser: what would be played, if one group's games were played again. Nothing changes.
#[utoipa::path(get, path = "/tournaments/{tournament}/disputes", tag = "tournaments", params(Disputer), responses((status = OK, body = ReplayPlan)))]
pub(crate) async fn plan(
    call: Call,
    Path(tournament): Path<u64>,
    Query(Disputer { group }): Query<Disputer>,
) -> Result<Json<ReplayPlan>> {
    prepare(&call, tournament, group, String::new()).map(|(plan, ..)| Json(plan))
}

/// Organiser: plays one group's games again, with the version that plays for it now.
///
/// The result is a new tournament, and the old one is kept.
#[utoipa::path(post, path = "/tournaments/{tournament}/disputes", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn replay_group(
    call: Call,
    Path(tournament): Path<u64>,
    Json(new): Json<NewDispute>,
) -> Result<Json<ContestView>> {
    call.require_organiser()?;
    let reason = new.reason.trim().to_owned();
    if reason.is_empty() || reason.chars().count() > MAX_REASON_CHARS {
        return Err(Refusal::invalid("bad-reason").with("limit", MAX_REASON_CHARS));
    }
    let _alone = call.app.alone();
    let (plan, run, contest) = prepare(&call, tournament, new.group, reason)?;
    if new.version.is_some_and(|expected| expected != plan.version) {
        return Err(Refusal::conflict("another-version-plays").with("version", plan.version));
    }
    call.app.writer.add_run(run, ENGINE)?;
    after_change(&call, &contest)
}

fn prepare(
    call: &Call,
    tournament: u64,
    group: u64,
    reason: String,
) -> Result<(ReplayPlan, NewRun, Contest)> {
    let (group, contest) = call.organised_group(group)?;
    let (old, history) = (call.run(tournament)?, call.db.history(contest.id)?);
    require_idle(&history)?;
    let entrant = (old.lineup.iter())
        .position(|entry| entry.group == group.id)
        .ok_or_else(|| Refusal::invalid("not-in-tournament"))?;
    if old.state != RunState::Finished || contest.start.is_some() {
        return Err(Refusal::conflict("not-finished"));
    }
    if let Some(newer) = history.replacement(tournament) {
        return Err(
            Refusal::conflict("already-replaced").with("id", history.label(newer.tournament))
        );
    }
    if work::undecided(group.choice, &call.db.submissions(group.id)?).next().is_some() {
        return Err(Refusal::conflict("still-checking"));
    }
    let (mut played, mut lineup) = (call.db.tournament(Some(tournament))?, old.lineup.clone());
    if played.settings.pairing.format().follows_results() {
        return Err(Refusal::conflict("swiss-dispute"));
    }
    (played.entrants[entrant], lineup[entrant]) = start::enter(&call.db, &group)?;
    let version = lineup[entrant].version.ok_or_else(|| Refusal::conflict("no-bot-to-replay"))?;
    if mixes_python_generations(&played.entrants) {
        return Err(Refusal::conflict("python-has-changed"));
    }
    let (earlier_version, mut settings) = (old.lineup[entrant].version, played.settings);
    let is_new = earlier_version != Some(version);
    if is_new && settings.rules()?.hides() && !settings.openings.is_empty() {
        return Err(Refusal::conflict("openings-are-public"));
    }
    settings.limits = settings.limits.with_python_guard();
    settings.new_dice =
        dice::second_seeds(&call.db, &[old], &settings, (&played.entrants, &lineup))?;
    let mut plan = ReplayPlan {
        tournament,
        version,
        earlier_version,
        limits: settings.limits.into(),
        limits_have_changed: settings.limits != contest.terms.limits,
        new_dice: is_new && settings.new_dice.contains_key(&group.name),
        graded: contest.graded_in(&history) == Some(tournament),
        text: String::new(),
    };
    plan.text = describe(call, &plan, &history.label(tournament));
    let run = NewRun {
        contest: contest.id,
        started_at: call.arrived_at,
        settings,
        entrants: played.entrants,
        lineup,
        dispute: Some(Dispute { replaces: tournament, entrant, reason }),
    };
    Ok((plan, run, contest))
}

fn describe(call: &Call, plan: &ReplayPlan, tournament: &str) -> String {
    let t = call.locale;
    let version = match plan.earlier_version {
        None => t.say("replay-first-version"),
        Some(earlier) if earlier == plan.version => t.say("replay-same-version"),
        Some(earlier) => t.say("replay-other-version").with("earlier", earlier),
    };
    let limits = t
        .say("replay-limits")
        .with("time", t.time(&plan.limits.move_time_ns))
        .with("memory", t.size(&plan.limits.memory_bytes));
    let sentences = [
        Some(version.with("version", plan.version).with("id", tournament)),
        Some(limits),
        plan.limits.game_time_ns.map(|time| t.say("replay-game-time").with("time", t.time(&time))),
        plan.limits_have_changed.then(|| t.say("replay-old-limits")),
        plan.new_dice.then(|| t.say("replay-new-dice")),
        Some(if plan.graded { t.say("replay-is-graded") } else { t.say("replay-is-not-graded") }),
    ];
    tournoi_views::words::join(sentences.into_iter().flatten(), " ")
}

fn mixes_python_generations(entrants: &[Entrant]) -> bool {
    let mut generations = entrants.iter().filter_map(|entrant| match entrant.bot {
        Bot::Python { generation, .. } => Some(generation),
        _ => None,
    });
    generations.next().is_some_and(|first| generations.any(|other| other != first))
}
