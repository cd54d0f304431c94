//! Forfeits, gathered by cause over a whole tournament.

use axum::Json;
use axum::extract::{Path, Query};
use tournoi_base::message;
use tournoi_views::api::games::CauseView;
use tournoi_views::api::paging::Page;

use super::games::{self, GameFilter};
use super::paging::Paging;
use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};
use crate::state::causes::RepeatedForfeit;

const GAMES_LISTED: usize = 100;

/// Each cause of each bot's forfeits, once. Those that the caller may not read are gathered by kind.
#[utoipa::path(get, path = "/tournaments/{tournament}/causes", tag = "causes", params(GameFilter, Paging), responses((status = OK, body = Page<CauseView>)))]
pub(crate) async fn list(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wanted): Query<GameFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<CauseView>>> {
    let edition = call.edition(tournament)?;
    let results = call.results(&edition)?;
    let by = games::entrant(&results, &wanted.bot)?;
    let kind = wanted.forfeit_kind()?;
    let is_wanted = |cause: &&RepeatedForfeit| {
        by.is_none_or(|by| by == cause.entrant) && kind.is_none_or(|kind| kind == cause.kind)
    };
    let mut causes: Vec<RepeatedForfeit> = Vec::new();
    for cause in results.causes(&call.db)?.iter().filter(is_wanted) {
        let is_private = !call.may_read(&edition, cause.entrant);
        let is_alike = |other: &&mut RepeatedForfeit| {
            (other.entrant, other.kind) == (cause.entrant, cause.kind)
        };
        match causes.iter_mut().filter(|_| is_private).find(is_alike) {
            Some(alike) => alike.games.extend(&cause.games),
            None => causes.push(cause.clone()),
        }
    }
    let key = |cause: &RepeatedForfeit| 2 * cause.games[0] + u64::from(cause.seat);
    causes.sort_by_key(key);
    let view = |RepeatedForfeit { seat, mut games, .. }| {
        games.sort_unstable();
        let told = present::games::forfeits(
            &call,
            &edition,
            &results.tournament,
            &call.db.game(games[0])?,
        )?;
        let first = told.into_iter().find(|one| one.brief().seat == seat);
        Ok(CauseView {
            first: first.ok_or_else(|| Refusal::missing(message!("no-forfeit")))?,
            others: games.len() - 1,
            other_games: games.into_iter().skip(1).take(GAMES_LISTED).collect(),
        })
    };
    paging.cut(causes, key).try_map(view).map(Json)
}
