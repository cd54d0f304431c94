//! A person against a bot.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use serde::Deserialize;
use tournoi_base::{Locale, Message};
use tournoi_contest::Group;
use tournoi_core::{Kind, Reference};
use tournoi_runner::table::Decision;
use tournoi_views::api::tables::{
    LegalMove, NewMove, NewTable, OpenTable, RecentMove, TablePhase, TableView,
};
use tournoi_views::seats;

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
    seats: u8,
    offers_learner: bool,
    takes_openings: bool,
}

#[derive(Template)]
#[template(path = "table.html")]
struct Table {
    t: Locale,
    frame: Frame,
    table: TableView,
    rules: Vec<Block>,
    legend: Vec<(String, Message)>,
}

/// A form cannot send a list, so each further opponent has a field.
#[derive(Deserialize)]
pub(super) struct TableForm {
    opponent: String,
    opponent_2: Option<String>,
    opponent_3: Option<String>,
    opponent_4: Option<String>,
    opponent_5: Option<String>,
    seat: u8,
    #[serde(default)]
    openings: u32,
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

    /// The moves that have words, in rows. The row with no heading comes first.
    fn button_rows(&self) -> Vec<(Option<&str>, Vec<&LegalMove>)> {
        let mut rows = vec![(None, Vec::new())];
        for legal in &self.table.legal_moves {
            let heading = legal.heading.as_deref();
            match rows.iter_mut().find(|row| row.0 == heading) {
                _ if self.is_on_the_board(legal) => {}
                Some((_, row)) => row.push(legal),
                None => rows.push((heading, vec![legal])),
            }
        }
        rows
    }

    fn board_moves(&self) -> Vec<&LegalMove> {
        self.table.legal_moves.iter().filter(|legal| self.is_on_the_board(legal)).collect()
    }

    /// A game that has words for its buttons gives none to the moves that are clicked.
    fn is_on_the_board(&self, legal: &LegalMove) -> bool {
        self.table.task.is_some() && legal.label.is_none()
    }

    /// The recent moves, the latest player's first: a seat, its name, and what it did.
    fn recent(&self) -> Vec<(u8, String, String)> {
        let tell = |run: &[RecentMove]| {
            let RecentMove { seat, stand_in, .. } = run[0];
            // What a move did is told in the third person.
            let name = match seat == self.table.seat {
                true => self.t.say("your-side").to_string(),
                false => self.t.opponent(&self.table.seats[usize::from(seat) - 1].name),
            };
            let deeds = tournoi_views::words::join(run.iter().map(|one| &one.text), " · ");
            (seat, seats::mover(Message::verbatim(name), stand_in).text(self.t), deeds)
        };
        let is_same_player = |one: &RecentMove, next: &RecentMove| {
            (one.seat, one.stand_in) == (next.seat, next.stand_in)
        };
        self.table.recent.chunk_by(is_same_player).rev().map(tell).collect()
    }
}

fn to_table(Json(table): Json<TableView>) -> Redirect {
    Redirect::to(&format!("/tables/{}", table.id))
}

pub(super) async fn lobby(call: Call, Path(contest): Path<String>) -> Page {
    let open =
        tables::list(call.clone(), Path(contest.clone()), Query(Paging::WIDEST)).await?.0.items;
    let frame = Frame::in_contest(&call, &contest)?;
    let contest = call.contest(&contest)?;
    let groups = call.playable_bots(&contest)?.into_iter().map(|(group, _)| group).collect();
    let game = contest.terms.rules()?;
    let offers_learner = Reference::Learner.suits(game).is_ok();
    render(Lobby {
        t: call.locale,
        frame,
        open,
        groups,
        seats: game.seats(),
        offers_learner,
        takes_openings: game.takes_openings(),
    })
}

pub(super) async fn open(
    call: Call,
    contest: Path<String>,
    Form(form): Form<TableForm>,
) -> Result<Redirect> {
    let others = [form.opponent_2, form.opponent_3, form.opponent_4, form.opponent_5];
    // A blank is the same bot as the first.
    let or_first = |name: String| if name.is_empty() { form.opponent.clone() } else { name };
    let other_opponents = others.into_iter().flatten().map(or_first).collect();
    let new = NewTable {
        opponent: form.opponent,
        other_opponents,
        seat: form.seat,
        openings: form.openings,
    };
    tables::open(call, contest, Json(new)).await.map(to_table)
}

pub(super) async fn table(call: Call, Path(id): Path<u32>, Query(moment): Query<Moment>) -> Page {
    let open = call.own_table(id)?;
    let game = open.seating.settings.rules()?;
    // With more seats, a list says what the bots did, so there is no need to pause before it.
    let pauses = moment.moved && game.seats() == 2;
    let waits = moment.wait || (moment.moved && !pauses);
    let patience = if waits { tables::PATIENCE } else { Duration::ZERO };
    let mut table = present::tables::table(&call, &open, patience)?;
    if pauses {
        table.can_undo = false;
        table.svg = table.previous_svg.take().unwrap_or(table.svg);
        (table.phase, table.game, table.legal_moves) = (TablePhase::Thinking, None, Vec::new());
    }
    order_as_drawn(&mut table.legal_moves, &table.svg);
    let t = call.locale;
    let frame = Frame::in_contest(&call, &table.contest)?;
    render(Table {
        t,
        rules: rules::of_game(t, frame.contest().rules()?),
        frame,
        table,
        legend: game.legend(),
    })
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
