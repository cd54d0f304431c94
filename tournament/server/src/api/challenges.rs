//! Unrated matches that a group asks for.

use axum::Json;
use axum::extract::{Path, Query};
use tournoi_contest::challenge::{self, Opponent};
use tournoi_contest::season::{self, Owner};
use tournoi_contest::{Contest, versions};
use tournoi_core::{Entrant, Pairing};
use tournoi_host::ENGINE;
use tournoi_views::api::challenges::{ChallengeView, NewChallenge};
use tournoi_views::api::paging::Page;

use super::paging::Paging;
use crate::call::Call;
use crate::present;
use crate::refusal::Result;

/// The group or the organiser: the challenges that it asked for or received, oldest first.
#[utoipa::path(get, path = "/groups/{group}/challenges", tag = "challenges", params(Paging), responses((status = OK, body = Page<ChallengeView>)))]
pub(crate) async fn list(
    call: Call,
    Path(group): Path<u64>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ChallengeView>>> {
    let all = call.db.challenges(call.own_group(group)?.0.id)?;
    Ok(Json(paging.cut(all, |one| one.id).map(|one| present::challenges::summary(&call, &one))))
}

/// The group or the organiser: asks for an unrated match. Ask for it until it is no longer `playing`.
#[utoipa::path(post, path = "/groups/{group}/challenges", tag = "challenges", responses((status = OK, body = ChallengeView)))]
pub(crate) async fn create(
    call: Call,
    Path(group): Path<u64>,
    Json(new): Json<NewChallenge>,
) -> Result<Json<ChallengeView>> {
    let (group, contest) = call.own_group(group)?;
    let others = [call.db.ladder(contest.id)?.0, call.db.groups(contest.id)?].concat();
    let opponent = Opponent::parse(&new.opponent, &contest, &group, &others)?;
    let own = call.db.submissions(group.id)?;
    let challenger = versions::asked_or_playing(new.version, group.choice, &own)?;
    let theirs = match opponent {
        Opponent::Other(other) => &call.db.submissions(other.id)?,
        _ => &own,
    };
    let sides =
        [season::entrant_of(&group, challenger), opponent.entrant(&group, challenger, theirs)?];
    let is_duel = matches!(opponent, Opponent::OwnVersion(_));
    let season = season_for(&call, &contest, is_duel)?;

    let _lock = call.app.lock_changes();
    challenge::require_within_quotas(
        group.id,
        &call.db.challenges(group.id)?,
        call.app.config.quotas,
        call.arrived_at,
    )?;
    let owners = [sides[0].1, sides[1].1];
    let entrants: Vec<usize> =
        sides.into_iter().map(|side| enter(&call, season, side)).collect::<Result<_>>()?;
    let first = u32::from(rand::random::<u16>());
    let deals = if is_duel { challenge::MOST_DUEL_DEALS } else { challenge::DEALS };
    let planned = season::plan(&entrants, contest.terms.seats(), first..first + deals);
    let id = call.app.writer.add_challenge(season, planned, owners, call.arrived_at)?;
    call.app.progressed(contest.id);
    call.app.work.wake();
    Ok(Json(present::challenges::summary(&call, &call.own_challenge(id)?.0)))
}

/// Either group, or the organiser: a challenge, with its games so far.
#[utoipa::path(get, path = "/challenges/{challenge}", tag = "challenges", responses((status = OK, body = ChallengeView)))]
pub(crate) async fn show(call: Call, Path(challenge): Path<u64>) -> Result<Json<ChallengeView>> {
    let (challenge, contest) = call.own_challenge(challenge)?;
    present::challenges::in_full(&call, contest.id, &challenge).map(Json)
}

/// A new one needs openings, which take a plugin seconds.
fn season_for(call: &Call, contest: &Contest, is_duel: bool) -> Result<u64> {
    let mut rules = season::rules(&contest.terms, Pairing::Challenges);
    // Its test needs games that do not depend on each other.
    rules.learning &= !is_duel;
    let known = call.db.seasons(contest.id, Pairing::Challenges)?;
    Ok(match known.iter().find(|season| season.follows(&rules, ENGINE)) {
        Some(season) => season.tournament,
        None => call.app.writer.add_season(
            contest.id,
            season::draw(rules, &contest.terms, rand::random)?,
            ENGINE,
        )?,
    })
}

fn enter(call: &Call, season: u64, (entrant, owner): (Entrant, Owner)) -> Result<usize> {
    let known = call.db.find_season_entrant(season, &entrant, owner)?;
    Ok(known
        .map_or_else(|| call.app.writer.add_season_entrant(season, entrant, owner, None), Ok)?)
}
