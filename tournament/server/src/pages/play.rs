//! A person against a bot.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use serde::Deserialize;
use tournoi_base::Locale;
use tournoi_contest::Group;
use tournoi_core::Kind;
use tournoi_runner::table::Decision;
use tournoi_views::api::tables::{LegalMove, NewMove, NewTable, OpenTable, TablePhase, TableView};

use super::frame::{Frame, to_contest};
use super::render::{Page, render};
use super::rules::{self, Block};
use crate::api::paging::Paging;
use crate::api::tables;
use crate::call::Call;
use crate::present;
use crate::refusal::Result;
use crate::text::PageWords;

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

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Moment {
    /// Shows the person's move alone, however quickly the bot has answered it.
    moved: bool,
    /// Waits a moment for a bot that is thinking.
    wait: bool,
}

impl Table {
    /// The person's comes first, as in the heading.
    fn score(&self, by_seat: &[i32]) -> String {
        let mut score = by_seat.to_vec();
        score.rotate_left(usize::from(self.table.seat) - 1);
        tournoi_views::words::join(score, "–")
    }
}

fn to_table(Json(table): Json<TableView>) -> Redirect {
    Redirect::to(&format!("/tables/{}", table.id))
}

pub(super) async fn lobby(call: Call, Path(contest): Path<String>) -> Page {
    let open =
        tables::list(call.clone(), Path(contest.clone()), Query(Paging::WIDEST)).await?.0.items;
    let groups =
        call.playable_bots(&call.contest(&contest)?)?.into_iter().map(|(group, _)| group).collect();
    render(Lobby { t: call.locale, frame: Frame::in_contest(&call, &contest)?, open, groups })
}

pub(super) async fn open(
    call: Call,
    contest: Path<String>,
    Form(new): Form<NewTable>,
) -> Result<Redirect> {
    tables::open(call, contest, Json(new)).await.map(to_table)
}

pub(super) async fn table(call: Call, Path(id): Path<u32>, Query(moment): Query<Moment>) -> Page {
    let patience = if moment.wait { tables::PATIENCE } else { Duration::ZERO };
    let mut table = present::tables::table(&call, &*call.own_table(id)?, patience)?;
    if moment.moved {
        table.can_undo = false;
        table.svg = table.previous_svg.take().unwrap_or(table.svg);
        (table.phase, table.game, table.legal_moves) = (TablePhase::Thinking, None, Vec::new());
    }
    order_as_drawn(&mut table.legal_moves, &table.svg);
    let t = call.locale;
    let frame = Frame::in_contest(&call, &table.contest)?;
    render(Table { t, rules: rules::of_game(t, frame.contest().rules()?), frame, table })
}

/// If the moves are drawn in a row, as pits are, their buttons follow it from left to right.
fn order_as_drawn(moves: &mut [LegalMove], svg: &str) {
    let Ok(picture) = roxmltree::Document::parse(svg) else { return };
    let place = |target: roxmltree::Node<'_, '_>| {
        let number: i32 = target.attribute("data-move")?.parse().ok()?;
        let circle = target.descendants().find(|shape| shape.has_attribute("cx"))?;
        let [x, y] = ["cx", "cy"].map(|name| circle.attribute(name)?.parse::<f64>().ok());
        Some((number, (y? as i64, x? as i64)))
    };
    let places: HashMap<i32, (i64, i64)> = picture.descendants().filter_map(place).collect();
    if places.values().map(|(y, _)| y).collect::<HashSet<_>>().len() == 1 {
        moves.sort_by_key(|legal| places.get(&legal.number));
    }
}

pub(super) async fn play(
    call: Call,
    Path(id): Path<u32>,
    Form(new): Form<NewMove>,
) -> Result<Redirect> {
    call.own_table(id)?.decide(Decision::Play(new.number), new.ply)?;
    Ok(Redirect::to(&format!("/tables/{id}?moved=true")))
}

#[derive(Deserialize)]
pub(super) struct Turn {
    /// How many moves the page was showing.
    ply: Option<usize>,
}

pub(super) async fn undo(
    call: Call,
    Path(id): Path<u32>,
    Form(turn): Form<Turn>,
) -> Result<Redirect> {
    let table = call.own_table(id)?;
    table.decide(Decision::Undo, turn.ply)?;
    present::tables::table(&call, &table, tables::PATIENCE).map(Json).map(to_table)
}

pub(super) async fn hint(call: Call, id: Path<u32>) -> Result<Redirect> {
    tables::hint(call, id).await.map(to_table)
}

pub(super) async fn again(call: Call, id: Path<u32>) -> Result<Redirect> {
    tables::again(call, id).await.map(to_table)
}

pub(super) async fn leave(call: Call, Path(id): Path<u32>) -> Result<Redirect> {
    let contest = call.contest_by_id(call.own_table(id)?.seating.contest)?;
    tables::close(call, Path(id)).await?;
    Ok(to_contest(&contest.name, "/play"))
}
