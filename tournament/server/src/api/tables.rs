//! A person against a bot.

use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use tournoi_base::message;
use tournoi_contest::terms::draw_openings;
use tournoi_contest::{Contest, opponents};
use tournoi_core::{Entrant, MAX_SEED, Settings};
use tournoi_runner::table::{self, Decision};
use tournoi_views::api::paging::Page;
use tournoi_views::api::tables::{NewMove, NewTable, OpenTable, TableView};

use super::paging::Paging;
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::state::tables::{Opponent, Seating};
use crate::{present, work};

/// A quick bot's answer comes with the reply to the person's move.
pub(crate) const PATIENCE: Duration = Duration::from_millis(700);
/// A hint takes about a second.
pub(crate) const PATIENCE_FOR_A_HINT: Duration = Duration::from_secs(10);
/// After this many games at one table, its openings come round again.
const GAMES_WITH_NEW_OPENINGS: u32 = 20;

/// Anyone signed in: their open games in this contest.
#[utoipa::path(get, path = "/contests/{contest}/tables", tag = "tables", params(Paging), responses((status = OK, body = Page<OpenTable>)))]
pub(crate) async fn list(
    call: Call,
    Path(contest): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<OpenTable>>> {
    call.require_signed_in()?;
    let contest = call.contest(&contest)?;
    let mut own = call.own_tables(&contest);
    own.sort_by_key(|table| table.id);
    Ok(Json(paging.cut(own, |table| table.id.into()).map(|table| OpenTable {
        id: table.id,
        opponent: table.seating.opponents[0].bot.name.clone(),
    })))
}

/// Anyone signed in: sits down against a bot, or one in each other seat.
#[utoipa::path(post, path = "/contests/{contest}/tables", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn open(
    call: Call,
    Path(contest): Path<String>,
    Json(new): Json<NewTable>,
) -> Result<Json<TableView>> {
    call.require_signed_in()?;
    let contest = call.contest(&contest)?;
    let game = contest.terms.rules()?;
    let first_seat = opponents::sound_seat(new.seat, game.seats())?;
    table::check_bot_count(game, 1 + new.other_opponents.len()).map_err(Refusal::invalid)?;
    let named = [&new.opponent].into_iter().chain(&new.other_opponents);
    let named = named.map(|name| opponent(&call, &contest, name)).collect::<Result<Vec<_>>>()?;
    let opponents = named.into_iter().cycle().take(usize::from(game.seats()) - 1).collect();
    // Never the contest's own openings, which a group could prepare for.
    let seed = rand::random::<u64>() & MAX_SEED;
    let openings = draw_openings(game, new.openings, GAMES_WITH_NEW_OPENINGS, seed)?;
    let seating = Seating {
        owner: call.role.caller(),
        contest: contest.id,
        settings: Settings { openings, ..contest.terms.settings(seed) },
        first_seat,
        opponents,
    };
    present::tables::table(&call, &*work::tables::open(&call.app, seating)?, PATIENCE).map(Json)
}

fn opponent(call: &Call, contest: &Contest, name: &str) -> Result<Opponent> {
    let Some(id) = name.strip_prefix("group:") else {
        let bot = Entrant::reference(opponents::parse(name, contest.terms.rules()?)?);
        return Ok(Opponent { bot, shows_logs: false });
    };
    let found =
        call.playable_bots(contest)?.into_iter().find(|(group, _)| id.parse() == Ok(group.id));
    let (group, bot) = found.ok_or_else(|| Refusal::forbidden(message!("bot-not-public")))?;
    Ok(Opponent { bot, shows_logs: call.role.acts_for(group.id, contest.id) })
}

/// Its player: the game. It waits a moment for a bot that is thinking.
#[utoipa::path(get, path = "/tables/{table}", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn show(call: Call, Path(table): Path<u32>) -> Result<Json<TableView>> {
    present::tables::table(&call, &*call.own_table(table)?, PATIENCE).map(Json)
}

/// Its player: plays a move.
#[utoipa::path(post, path = "/tables/{table}/moves", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn play(
    call: Call,
    Path(table): Path<u32>,
    Json(new): Json<NewMove>,
) -> Result<Json<TableView>> {
    let table = call.own_table(table)?;
    table.decide(Decision::Play(new.number), new.ply)?;
    present::tables::table(&call, &table, PATIENCE).map(Json)
}

/// Its player: takes back their latest move, and the bot's answer to it.
#[utoipa::path(post, path = "/tables/{table}/undo", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn undo(call: Call, Path(table): Path<u32>) -> Result<Json<TableView>> {
    let table = call.own_table(table)?;
    table.decide(Decision::Undo, None)?;
    present::tables::table(&call, &table, PATIENCE).map(Json)
}

/// Its player: asks for a good move. It comes as `hint`.
#[utoipa::path(post, path = "/tables/{table}/hint", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn hint(call: Call, Path(table): Path<u32>) -> Result<Json<TableView>> {
    let table = call.own_table(table)?;
    table.decide(Decision::Hint, None)?;
    present::tables::table(&call, &table, PATIENCE_FOR_A_HINT).map(Json)
}

/// Its player: plays again, from the next seat.
#[utoipa::path(post, path = "/tables/{table}/rounds", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn again(call: Call, Path(table): Path<u32>) -> Result<Json<TableView>> {
    let table = call.own_table(table)?;
    table.again()?;
    present::tables::table(&call, &table, PATIENCE).map(Json)
}

/// Its player: leaves.
#[utoipa::path(delete, path = "/tables/{table}", tag = "tables", responses((status = NO_CONTENT)))]
pub(crate) async fn close(call: Call, Path(table): Path<u32>) -> Result<StatusCode> {
    let id = call.own_table(table)?.id;
    call.app.tables.close_all(|table| table.id == id);
    Ok(StatusCode::NO_CONTENT)
}
