//! Forfeits, gathered by cause over a whole tournament.

use axum::Json;
use axum::extract::{Path, Query};
use serde::Serialize;
use utoipa::ToSchema;

use super::games::{self, ToldForfeit, Wanted};
use super::paging::{Page, Paging};
use crate::call::Call;
use crate::refusal::Result;
use crate::work::Cause;

const GAMES_LISTED: usize = 100;

#[derive(Serialize, ToSchema)]
pub(crate) struct CauseView {
    pub(crate) first: ToldForfeit,
    /// How many more games it cost.
    pub(crate) others: usize,
    /// The first 100 of those.
    pub(crate) other_games: Vec<u64>,
}

/// Each cause of each bot's forfeits, once. Those that the caller may not read are gathered by kind.
#[utoipa::path(get, path = "/tournaments/{tournament}/causes", tag = "causes", params(Wanted, Paging), responses((status = OK, body = Page<CauseView>)))]
pub(crate) async fn list(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wanted): Query<Wanted>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<CauseView>>> {
    let (run, board) = games::open(&call, tournament)?;
    let (by, kind) = (games::entrant(&board, &wanted.bot)?, wanted.forfeit_kind()?);
    let is_wanted = |cause: &&Cause| {
        by.is_none_or(|by| by == cause.entrant) && kind.is_none_or(|kind| kind == cause.kind)
    };
    let mut causes: Vec<Cause> = Vec::new();
    for cause in board.causes(&call.db)?.iter().filter(is_wanted) {
        let is_private = !call.role.acts_for(run.lineup[cause.entrant].group);
        let is_alike =
            |other: &&mut Cause| (other.entrant, other.kind) == (cause.entrant, cause.kind);
        match causes.iter_mut().filter(|_| is_private).find(is_alike) {
            Some(alike) => alike.games.extend(&cause.games),
            None => causes.push(cause.clone()),
        }
    }
    let key = |cause: &Cause| 2 * cause.games[0] + u64::from(cause.seat);
    causes.sort_by_key(key);
    let view = |Cause { seat, mut games, .. }| {
        games.sort_unstable();
        let told = games::told_forfeits(&call, &run, &board.tournament, &call.db.game(games[0])?)?;
        let first = told.into_iter().find(|one| one.brief().seat == seat);
        Ok(CauseView {
            first: first.ok_or_else(|| crate::Refusal::missing("no-forfeit"))?,
            others: games.len() - 1,
            other_games: games.into_iter().skip(1).take(GAMES_LISTED).collect(),
        })
    };
    paging.cut(causes, key).try_map(view).map(Json)
}
