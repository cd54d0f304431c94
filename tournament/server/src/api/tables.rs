//! A person against a bot.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use tournoi_core::{Bot, Entrant, Fixture, GameRecord, Played, Ply, Reference, Tournament};
use tournoi_store::contests::{Contest, Group, RunState};
use utoipa::ToSchema;

use super::games::GameInFull;
use super::paging::{Page, Paging};
use super::practices::{self, sound_seat};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::work::{self, Phase, Seating, Table, Tables};

/// A quick bot's answer comes with the reply to the person's move.
pub(crate) const PATIENCE: Duration = Duration::from_millis(700);

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewTable {
    /// A reference opponent, such as `ref:greedy`, or `group:ID`.
    pub(crate) opponent: String,
    /// The person's seat: 1 or 2.
    pub(crate) seat: u8,
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewMove {
    #[serde(rename = "move")]
    pub(crate) number: i32,
    /// If given, the move is refused unless exactly this many came before it.
    pub(crate) ply: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct OpenTable {
    pub(crate) id: u32,
    pub(crate) opponent: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct TableView {
    pub(crate) id: u32,
    pub(crate) contest: String,
    pub(crate) opponent: String,
    pub(crate) seat: u8,
    /// `yours`, `thinking`, `won`, `lost`, `drawn`, or `broken` by the server's fault.
    pub(crate) phase: &'static str,
    /// Those that the person has seen.
    pub(crate) moves: Vec<i32>,
    /// The notation of the latest move.
    pub(crate) latest: Option<String>,
    /// The person had no move, and the referee passed for them, since they last played.
    pub(crate) passed: bool,
    pub(crate) board: Vec<i32>,
    pub(crate) svg: String,
    /// The board before the latest move, if that was the bot's.
    pub(crate) previous_svg: Option<String>,
    /// Empty unless it is the person's turn.
    pub(crate) legal_moves: Vec<LegalMove>,
    pub(crate) wins: u32,
    pub(crate) losses: u32,
    pub(crate) draws: u32,
    /// Once it is over.
    pub(crate) game: Option<GameInFull>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct LegalMove {
    #[serde(rename = "move")]
    pub(crate) number: i32,
    pub(crate) notation: String,
}

/// The groups' bots that the caller may face: their own, and any that has finished a tournament.
pub(crate) fn group_bots(call: &Call, contest: &Contest) -> Result<Vec<(Group, Entrant)>> {
    let finished =
        call.db.runs(contest.id)?.into_iter().rfind(|run| run.state == RunState::Finished);
    let board = finished.map(|run| call.app.boards.get(&call.db, &run)).transpose()?;
    let mut bots = Vec::new();
    for group in call.db.groups(contest.id)? {
        let bot = match call.role.acts_for(group.id) {
            true => Some(work::start::enter(&call.db, &group)?.0),
            false => board
                .iter()
                .flat_map(|board| &board.tournament.entrants)
                .find(|one| one.name == group.name)
                .cloned(),
        };
        bots.extend(bot.filter(|entrant| entrant.bot.digest().is_some()).map(|bot| (group, bot)));
    }
    Ok(bots)
}

/// Anyone signed in: their open games in this contest.
#[utoipa::path(get, path = "/contests/{contest}/tables", tag = "tables", params(Paging), responses((status = OK, body = Page<OpenTable>)))]
pub(crate) async fn list(
    call: Call,
    Path(contest): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<OpenTable>>> {
    call.require(true, "another-group")?;
    let contest = call.contest(&contest)?;
    let mut own = call
        .app
        .tables
        .find(|table| table.seating.contest == contest.id && table.seating.owner == person(&call));
    own.sort_by_key(|table| table.id);
    Ok(Json(
        paging
            .cut(own, |table| table.id.into())
            .map(|table| OpenTable { id: table.id, opponent: table.seating.bot.name.clone() }),
    ))
}

/// Anyone signed in: sits down against a bot.
#[utoipa::path(post, path = "/contests/{contest}/tables", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn open(
    call: Call,
    Path(contest): Path<String>,
    Json(new): Json<NewTable>,
) -> Result<Json<TableView>> {
    call.require(true, "another-group")?;
    let contest = call.contest(&contest)?;
    let (bot, shows_logs) = match new.opponent.strip_prefix("group:") {
        None => (reference(practices::opponent(&new.opponent, contest.terms.rules()?)?), false),
        Some(id) => {
            let found = group_bots(&call, &contest)?
                .into_iter()
                .find(|(group, _)| id.parse() == Ok(group.id));
            let (group, bot) = found.ok_or_else(|| Refusal::forbidden("bot-not-public"))?;
            (bot, call.role.acts_for(group.id))
        }
    };
    let seating = Seating {
        owner: person(&call),
        contest: contest.id,
        settings: work::settings(&contest.terms, 0),
        bot,
        shows_logs,
    };
    view(&call, &*Tables::open(&call.app, seating, sound_seat(new.seat)?)?, PATIENCE)
}

/// Its player: the game. It waits a moment for a bot that is thinking.
#[utoipa::path(get, path = "/tables/{table}", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn show(call: Call, Path(table): Path<u32>) -> Result<Json<TableView>> {
    view(&call, &*own(&call, table)?, PATIENCE)
}

/// Its player: plays a move.
#[utoipa::path(post, path = "/tables/{table}/moves", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn play(
    call: Call,
    Path(table): Path<u32>,
    Json(new): Json<NewMove>,
) -> Result<Json<TableView>> {
    let table = own(&call, table)?;
    table.play(new.number, new.ply)?;
    view(&call, &table, PATIENCE)
}

/// Its player: plays again, from the other seat.
#[utoipa::path(post, path = "/tables/{table}/rounds", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn again(call: Call, Path(table): Path<u32>) -> Result<Json<TableView>> {
    let table = own(&call, table)?;
    table.again()?;
    view(&call, &table, PATIENCE)
}

/// Its player: leaves.
#[utoipa::path(delete, path = "/tables/{table}", tag = "tables", responses((status = NO_CONTENT)))]
pub(crate) async fn close(call: Call, Path(table): Path<u32>) -> Result<StatusCode> {
    let id = own(&call, table)?.id;
    call.app.tables.close_all(|table| table.id == id);
    Ok(StatusCode::NO_CONTENT)
}

fn person(call: &Call) -> Option<u64> {
    call.role.group().map(|group| group.id)
}

fn reference(name: Reference) -> Entrant {
    Entrant { name: name.to_string(), origin: name.to_string(), bot: Bot::Reference { name } }
}

pub(crate) fn own(call: &Call, id: u32) -> Result<Arc<Table>> {
    call.require(true, "another-group")?;
    let Some(table) = call.app.tables.find(|table| table.id == id).pop() else {
        let own = call.role.group().map(|group| call.contest_by_id(group.contest)).transpose()?;
        let contest = own.map(|contest| contest.name);
        return Err(Refusal { contest, ..Refusal::missing("table-closed") });
    };
    call.require(table.seating.owner == person(call), "another-player").map(|()| table)
}

pub(crate) fn view(call: &Call, table: &Table, patience: Duration) -> Result<Json<TableView>> {
    let (round, seating) = (table.round(patience), &table.seating);
    let (fixture, viewer) = (round.fixture(), Some(round.seat));
    let (mut position, mut seen) =
        (seating.settings.rules()?.start(fixture.game_seed)?, Vec::new());
    let (mut latest, mut notation, mut previous_svg) = (None, None, None);
    let mut passed = false;
    for (count, &number) in (1..).zip(&round.moves) {
        let seat = position.to_move()?;
        if seat == round.seat {
            passed = position.pass()?.is_some();
        }
        if count == round.moves.len() && seat != round.seat {
            previous_svg = Some(position.svg_for(viewer, latest)?);
        }
        (latest, notation) = (None, None);
        if !position.hidden_from(number)?.contains(&round.seat) {
            (latest, notation) = (Some(Ply { seat, number }), Some(position.move_text(number)?));
            seen.push(number);
        }
        position.play(number)?;
    }
    let (phase, game) = match round.phase {
        Phase::Person => ("yours", None),
        Phase::Bot => ("thinking", None),
        Phase::Broken => ("broken", None),
        Phase::Over(played) => {
            let phase = played
                .winner
                .map_or("drawn", |winner| if winner == round.seat { "won" } else { "lost" });
            (phase, Some(finished(call, seating, fixture, played)?))
        }
    };
    let legal = position.legal_moves()?.into_iter().filter(|_| phase == "yours");
    let [wins, losses, draws] = round.score;
    Ok(Json(TableView {
        id: table.id,
        contest: call.contest_by_id(seating.contest)?.name,
        opponent: seating.bot.name.clone(),
        seat: round.seat,
        phase,
        moves: seen,
        board: position.view(round.seat)?,
        svg: position.svg_for(viewer, latest)?,
        previous_svg,
        passed,
        latest: notation,
        legal_moves: legal
            .map(|number| Ok(LegalMove { number, notation: position.move_text(number)? }))
            .collect::<Result<_>>()?,
        wins,
        losses,
        draws,
        game,
    }))
}

fn finished(
    call: &Call,
    seating: &Seating,
    fixture: Fixture,
    played: Played,
) -> Result<GameInFull> {
    // Only its name is used.
    let person =
        Entrant { name: call.locale.say("you").to_string(), ..reference(Reference::Random) };
    let entrants = vec![person, seating.bot.clone()];
    let tournament = Tournament {
        id: 0,
        settings: seating.settings.clone(),
        engine: String::new(),
        entrants,
        first_game_id: 0,
    };
    GameInFull::unranked(&tournament, &GameRecord { fixture, played }, seating.shows_logs)
}
