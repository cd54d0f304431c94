//! A person against a bot.

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use tournoi_core::Kind;
use tournoi_store::contests::Group;

use super::frame::{Frame, to_contest};
use super::rules::{self, Block};
use super::{Page, render};
use crate::api::paging::Paging;
use crate::api::tables::{self, NewMove, NewTable, OpenTable, TableView};
use crate::call::Call;
use crate::refusal::Result;
use crate::text::Locale;

#[derive(Template)]
#[template(path = "lobby.html")]
struct Lobby {
    t: Locale,
    frame: Frame,
    open: Vec<OpenTable>,
    groups: Vec<Group>,
}

#[derive(Template)]
#[template(path = "table.html")]
struct Table {
    t: Locale,
    frame: Frame,
    table: TableView,
    rules: Vec<Block>,
}

fn to_table(Json(table): Json<TableView>) -> Redirect {
    Redirect::to(&format!("/tables/{}", table.id))
}

pub(super) async fn lobby(call: Call, Path(contest): Path<String>) -> Page {
    let open =
        tables::list(call.clone(), Path(contest.clone()), Query(Paging::WIDEST)).await?.0.items;
    let groups = tables::group_bots(&call, &call.contest(&contest)?)?
        .into_iter()
        .map(|(group, _)| group)
        .collect();
    render(Lobby { t: call.locale, frame: Frame::in_contest(&call, &contest)?, open, groups })
}

pub(super) async fn open(
    call: Call,
    contest: Path<String>,
    Form(new): Form<NewTable>,
) -> Result<Redirect> {
    tables::open(call, contest, Json(new)).await.map(to_table)
}

pub(super) async fn table(call: Call, id: Path<u32>) -> Page {
    let table = tables::show(call.clone(), id).await?.0;
    let (t, frame) = (call.locale, Frame::in_contest(&call, &table.contest)?);
    render(Table { t, rules: rules::of_game(t, frame.contest().rules()?), frame, table })
}

pub(super) async fn play(call: Call, id: Path<u32>, Form(new): Form<NewMove>) -> Result<Redirect> {
    tables::play(call, id, Json(new)).await.map(to_table)
}

pub(super) async fn again(call: Call, id: Path<u32>) -> Result<Redirect> {
    tables::again(call, id).await.map(to_table)
}

pub(super) async fn leave(call: Call, Path(id): Path<u32>) -> Result<Redirect> {
    let contest = call.contest_by_id(tables::own(&call, id)?.seating.contest)?;
    tables::close(call, Path(id)).await?;
    Ok(to_contest(&contest.name, "/play"))
}
