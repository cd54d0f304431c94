use axum::Json;
use axum::extract::{Path, Query};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_core::{GameRecord, Reference, Tournament};
use tournoi_store::contests::{Practice, PracticeEnding, PracticePlan};
use utoipa::ToSchema;

use super::games::GameInFull;
use super::paging::{Page, Paging};
use super::submissions;
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::{Quotas, secrets, work};

/// A reference search cannot be stopped, so none may be deep.
const MAX_DEPTH: u32 = 8;
pub(crate) const OPPONENTS: [Reference; 6] = [
    Reference::Random,
    Reference::Greedy,
    Reference::AlphaBeta(2),
    Reference::AlphaBeta(4),
    Reference::AlphaBeta(6),
    Reference::AlphaBeta(MAX_DEPTH),
];

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewPractice {
    /// Such as `ref:random` or `ref:alphabeta:4`.
    pub(crate) opponent: String,
    /// The bot's seat: 1 or 2.
    pub(crate) seat: u8,
    /// If absent, the version that plays.
    pub(crate) version: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct PracticeView {
    pub(crate) id: u64,
    pub(crate) group: u64,
    pub(crate) version: u32,
    #[schema(value_type = String, format = DateTime)]
    pub(crate) asked_at: Timestamp,
    pub(crate) opponent: String,
    pub(crate) seat: u8,
    /// `playing`, `won`, `lost`, `drawn`, `forfeited`, or `stopped` after too long.
    pub(crate) result: &'static str,
    /// Left out of lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) game: Option<GameInFull>,
}

impl From<Practice> for PracticeView {
    fn from(Practice { id, group, version, asked_at, plan, ending, .. }: Practice) -> Self {
        let result = match ending {
            None => "playing",
            Some(PracticeEnding::TooLong) => "stopped",
            Some(PracticeEnding::Played(played)) => match played.winner {
                _ if !played.forfeits.is_empty() => "forfeited",
                None => "drawn",
                Some(seat) if seat == plan.seat => "won",
                Some(_) => "lost",
            },
        };
        Self {
            id,
            group,
            version,
            asked_at,
            opponent: plan.opponent.to_string(),
            seat: plan.seat,
            result,
            game: None,
        }
    }
}

pub(crate) fn opponent(text: &str) -> Result<Reference> {
    let is_quick = |reference: &Reference| match *reference {
        Reference::Minimax(depth) => depth <= MAX_DEPTH / 2,
        Reference::AlphaBeta(depth) => depth <= MAX_DEPTH,
        _ => true,
    };
    let refusal = || {
        Refusal::invalid("bad-opponent").with("minimax", MAX_DEPTH / 2).with("alphabeta", MAX_DEPTH)
    };
    text.parse().ok().filter(is_quick).ok_or_else(refusal)
}

pub(crate) fn sound_seat(seat: u8) -> Result<u8> {
    if matches!(seat, 1 | 2) { Ok(seat) } else { Err(Refusal::invalid("bad-seat")) }
}

/// With its game, once it is played.
pub(crate) fn own(call: &Call, id: u64) -> Result<(Practice, Option<(Tournament, GameRecord)>)> {
    call.require(true, "another-group")?;
    let practice = call.db.practice(id)?.ok_or_else(|| Refusal::missing("not-found"))?;
    let (submission, group, _) = submissions::own(call, practice.submission)?;
    let (tournament, fixture) = work::as_tournament(&group, &submission, &practice.plan);
    let game = match practice.ending.clone() {
        Some(PracticeEnding::Played(played)) => Some((tournament, GameRecord { fixture, played })),
        _ => None,
    };
    Ok((practice, game))
}

/// The group or the organiser: its practice games, oldest first.
#[utoipa::path(get, path = "/groups/{group}/practices", tag = "practices", params(Paging), responses((status = OK, body = Page<PracticeView>)))]
pub(crate) async fn list(
    call: Call,
    Path(group): Path<u64>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<PracticeView>>> {
    Ok(Json(
        paging.cut(call.db.practices(call.own_group(group)?.0.id)?, |one| one.id).map(Into::into),
    ))
}

/// The group or the organiser: asks for a game against a reference opponent.
#[utoipa::path(post, path = "/groups/{group}/practices", tag = "practices", responses((status = OK, body = PracticeView)))]
pub(crate) async fn create(
    call: Call,
    Path(group): Path<u64>,
    Json(new): Json<NewPractice>,
) -> Result<Json<PracticeView>> {
    let _alone = call.app.alone();
    let (group, contest) = call.own_group(group)?;
    let settings = work::settings(&contest.terms, secrets::seed());
    let plan =
        PracticePlan { opponent: opponent(&new.opponent)?, seat: sound_seat(new.seat)?, settings };
    let (versions, earlier) = (call.db.submissions(group.id)?, call.db.practices(group.id)?);
    let bot = new
        .version
        .map_or(work::playing(group.choice, &versions), |version| {
            work::accepted(version, &versions)
        })
        .ok_or_else(|| Refusal::conflict("no-accepted-version"))?;
    if earlier.len() >= call.app.config.quotas.practices as usize {
        return Err(Refusal::over_quota("too-many-practices", call.app.config.quotas.practices));
    }
    if earlier.iter().filter(|one| one.ending.is_none()).count() >= Quotas::WAITING {
        return Err(Refusal::over_quota("too-many-unplayed", Quotas::WAITING));
    }
    let id = call.app.writer.add_practice(bot.id, call.arrived_at, &plan)?;
    call.app.changed(contest.id);
    Ok(Json(own(&call, id)?.0.into()))
}

/// The group or the organiser: a practice game, move by move once it is played.
#[utoipa::path(get, path = "/practices/{practice}", tag = "practices", responses((status = OK, body = PracticeView)))]
pub(crate) async fn show(call: Call, Path(practice): Path<u64>) -> Result<Json<PracticeView>> {
    let (practice, game) = own(&call, practice)?;
    let game = game
        .map(|(tournament, record)| GameInFull::unranked(&tournament, &record, true))
        .transpose()?;
    Ok(Json(PracticeView { game, ..practice.into() }))
}
