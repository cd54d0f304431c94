use axum::Json;
use axum::extract::{Path, Query};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_core::{Game, GameRecord, Reference};
use tournoi_store::contests::{Practice, PracticeEnding, PracticePlan};
use utoipa::ToSchema;

use super::games::GameInFull;
use super::paging::{Page, Paging};
use super::submissions;
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::work::{self, PracticeGame};
use crate::{Quotas, secrets};

/// A reference search cannot be stopped, so none may be deep.
const MAX_DEPTH: u32 = 8;
/// A plugin's positions may be a thousand times slower.
const MAX_PLUGIN_DEPTH: u32 = 4;
const MAX_PLAYOUTS: u32 = 1000;

/// Those that pages offer.
pub(crate) fn opponents(game: &dyn Game) -> Vec<Reference> {
    use Reference::{AlphaBeta, Greedy, Mcts, Random};
    let mut all = match game.is_plugin() {
        true => vec![Random, Greedy, Mcts(20), Mcts(100), Mcts(MAX_PLAYOUTS)],
        false => {
            vec![Random, Greedy, AlphaBeta(2), AlphaBeta(4), AlphaBeta(6), AlphaBeta(MAX_DEPTH)]
        }
    };
    all.retain(|one| one.suits(game).is_ok());
    all
}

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
    /// `playing`, `won`, `lost`, `drawn`, `forfeited`, or `stopped` after too long or by `trouble`.
    pub(crate) result: &'static str,
    /// Why the referee or the server could not play it. Only the organiser is told the cause.
    pub(crate) trouble: Option<String>,
    /// Left out of lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) game: Option<GameInFull>,
}

impl PracticeView {
    fn new(
        call: &Call,
        Practice { id, group, version, asked_at, plan, ending, .. }: Practice,
    ) -> Self {
        let trouble = match &ending {
            Some(PracticeEnding::Failed(why)) => {
                Some(submissions::for_organiser(call, why.clone()))
            }
            _ => None,
        };
        let result = match ending {
            None => "playing",
            Some(PracticeEnding::TooLong | PracticeEnding::Failed(_)) => "stopped",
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
            trouble,
            game: None,
        }
    }
}

pub(crate) fn opponent(text: &str, game: &dyn Game) -> Result<Reference> {
    let deepest = if game.is_plugin() { MAX_PLUGIN_DEPTH } else { MAX_DEPTH };
    let is_quick = |reference: &Reference| match *reference {
        Reference::Minimax(depth) => depth <= deepest / 2,
        Reference::AlphaBeta(depth) => depth <= deepest,
        Reference::Mcts(playouts) => playouts <= MAX_PLAYOUTS,
        _ => true,
    };
    let refusal = || {
        Refusal::invalid("bad-opponent")
            .with("minimax", deepest / 2)
            .with("alphabeta", deepest)
            .with("mcts", MAX_PLAYOUTS)
    };
    let reference: Reference = text.parse().ok().filter(is_quick).ok_or_else(refusal)?;
    reference.suits(game).map(|()| reference).map_err(|_| Refusal::invalid("opponent-would-peek"))
}

pub(crate) fn sound_seat(seat: u8) -> Result<u8> {
    if matches!(seat, 1 | 2) { Ok(seat) } else { Err(Refusal::invalid("bad-seat")) }
}

/// With its game, once it is played.
pub(crate) fn own(call: &Call, id: u64) -> Result<(Practice, Option<(PracticeGame, GameRecord)>)> {
    call.require(true, "another-group")?;
    let practice = call.db.practice(id)?.ok_or_else(|| Refusal::missing("not-found"))?;
    let (submission, group, _) = submissions::own(call, practice.submission)?;
    let game = PracticeGame::new(&group, &submission, &practice.plan);
    let fixture = game.fixture.clone();
    let game = match practice.ending.clone() {
        Some(PracticeEnding::Played(played)) => Some((game, GameRecord { fixture, played })),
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
        paging
            .cut(call.db.practices(call.own_group(group)?.0.id)?, |one| one.id)
            .map(|one| PracticeView::new(&call, one)),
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
    let settings = work::settings(&contest.terms, secrets::seed(&contest.terms));
    let plan = PracticePlan {
        opponent: opponent(&new.opponent, settings.rules()?)?,
        seat: sound_seat(new.seat)?,
        settings,
    };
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
    Ok(Json(PracticeView::new(&call, own(&call, id)?.0)))
}

/// The group or the organiser: a practice game, move by move once it is played.
#[utoipa::path(get, path = "/practices/{practice}", tag = "practices", responses((status = OK, body = PracticeView)))]
pub(crate) async fn show(call: Call, Path(practice): Path<u64>) -> Result<Json<PracticeView>> {
    let (practice, game) = own(&call, practice)?;
    let game = game
        .map(|(game, record)| GameInFull::new(game.context(), &record, |_| true))
        .transpose()?;
    let versions = [1, 2].map(|seat| (seat == practice.plan.seat).then_some(practice.version));
    let game = game.map(|game| game.with_versions(versions.to_vec()));
    Ok(Json(PracticeView { game, ..PracticeView::new(&call, practice) }))
}
