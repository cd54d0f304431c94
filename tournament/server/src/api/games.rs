//! Games and forfeits. Whatever a bot wrote is withheld here from all but its group and the organiser.

use axum::Json;
use axum::extract::{Path, Query};
use serde::{Deserialize, Serialize};
use tournoi_base::message;
use tournoi_core::{GameRecord, Kind};
use tournoi_intake::normalise;
use tournoi_store::Filter;
use tournoi_views::api::games::{GameInFull, ToldForfeit};
use tournoi_views::api::paging::Page;
use tournoi_views::game::GameView;
use utoipa::IntoParams;

use super::paging::Paging;
use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};
use crate::state::results::Results;

/// A blank is no filter.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub(crate) struct GameFilter {
    pub(crate) bot: String,
    /// For games only.
    pub(crate) opponent: String,
    /// For forfeits only.
    pub(crate) kind: String,
}

#[derive(Clone, Copy, Deserialize, IntoParams)]
pub(crate) struct Reviewing {
    /// Judge each move, which may take a second.
    #[serde(default)]
    pub(crate) review: bool,
}

impl GameFilter {
    pub(super) fn forfeit_kind(&self) -> Result<Option<Kind>> {
        match Kind::ALL.into_iter().find(|kind| kind.to_string() == self.kind) {
            None if !self.kind.is_empty() => Err(Refusal::invalid(message!(
                "bad-kind",
                kinds = tournoi_views::words::join(Kind::ALL, ", ")
            ))),
            found => Ok(found),
        }
    }
}

/// A tournament's games, in schedule order.
#[utoipa::path(get, path = "/tournaments/{tournament}/games", tag = "games", params(GameFilter, Paging), responses((status = OK, body = Page<GameView>)))]
pub(crate) async fn list(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wanted): Query<GameFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<GameView>>> {
    let edition = call.edition(tournament)?;
    let results = call.results(&edition)?;
    let filter =
        Filter::Players([entrant(&results, &wanted.bot)?, entrant(&results, &wanted.opponent)?]);
    Ok(Json(records(&call, &results, filter, paging)?.map(|record| {
        let may_read = call.readable_seats(&edition, &record);
        present::games::summary(&results.tournament, record, may_read)
    })))
}

/// A tournament's forfeits. `limit` counts games, and a game may have two.
#[utoipa::path(get, path = "/tournaments/{tournament}/forfeits", tag = "games", params(GameFilter, Paging), responses((status = OK, body = Page<ToldForfeit>)))]
pub(crate) async fn forfeits(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wanted): Query<GameFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ToldForfeit>>> {
    let edition = call.edition(tournament)?;
    let results = call.results(&edition)?;
    let by = entrant(&results, &wanted.bot)?;
    let kind = wanted.forfeit_kind()?;
    let page = records(&call, &results, Filter::Forfeits { by, kind }, paging)?;
    let mut items = Vec::new();
    for record in &page.items {
        let is_wanted = |told: &ToldForfeit| {
            let brief = told.brief();
            by.is_none_or(|by| by == record.fixture.players[usize::from(brief.seat) - 1])
                && kind.is_none_or(|kind| kind == brief.kind)
        };
        items.extend(
            present::games::forfeits(&call, &edition, &results.tournament, record)?
                .into_iter()
                .filter(is_wanted),
        );
    }
    Ok(Json(Page { items, next: page.next }))
}

/// A game, move by move.
#[utoipa::path(get, path = "/games/{game}", tag = "games", params(Reviewing), responses((status = OK, body = GameInFull)))]
pub(crate) async fn show(
    call: Call,
    Path(game): Path<u64>,
    Query(reviewing): Query<Reviewing>,
) -> Result<Json<GameInFull>> {
    let stored = call.visible_game(game)?;
    let mut game = present::games::stored(&call, &stored, |seat| stored.is_readable(&call, seat))?;
    if reviewing.review {
        present::games::review(&call, &mut game)?;
    }
    Ok(Json(game))
}

pub(crate) fn entrant(results: &Results, name: &str) -> Result<Option<usize>> {
    match results.tournament.entrants.iter().position(|entrant| entrant.name == normalise(name)) {
        None if !name.is_empty() => Err(Refusal::missing(message!("no-bot", name = name))),
        found => Ok(found),
    }
}

fn records(
    call: &Call,
    results: &Results,
    filter: Filter,
    paging: Paging,
) -> Result<Page<GameRecord>> {
    let games = call.db.page(
        results.tournament.id,
        paging.after.unwrap_or(0),
        filter,
        paging.limit() + 1,
    )?;
    Ok(paging.cut(games, |record| record.fixture.id))
}
