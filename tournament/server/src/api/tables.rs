//! A person against a bot.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use strum::Display;
use tournoi_core::{Entrant, Fixture, GameContext, GameRecord, Played, Ply, Settings, openings};
use tournoi_runner::table::{Decision, Hint};
use tournoi_store::contests::{Contest, Group, RunState};
use utoipa::ToSchema;

use super::games::GameInFull;
use super::paging::{Page, Paging};
use super::practices::{self, sound_seat};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::secrets;
use crate::work::{self, Phase, Seating, Table, Tables};

/// A quick bot's answer comes with the reply to the person's move.
pub(crate) const PATIENCE: Duration = Duration::from_millis(700);
/// A hint takes about a second.
pub(crate) const PATIENCE_FOR_A_HINT: Duration = Duration::from_secs(10);
/// After this many games at one table, its openings come round again.
const GAMES_WITH_NEW_OPENINGS: u32 = 20;

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewTable {
    /// A reference opponent, such as `ref:greedy`, or `group:ID`.
    pub(crate) opponent: String,
    /// The person's seat: 1 or 2.
    pub(crate) seat: u8,
    /// How many random moves start each game. Each opening is played from both seats.
    #[serde(default)]
    pub(crate) openings: u32,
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
    pub(crate) phase: TablePhase,
    /// How many moves were played before the person and the bot joined in.
    pub(crate) opening: usize,
    pub(crate) can_undo: bool,
    /// False in a game with secrets.
    pub(crate) can_hint: bool,
    /// If it was asked for on this turn.
    pub(crate) hint: Option<HintView>,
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

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum TablePhase {
    Yours,
    Thinking,
    Won,
    Lost,
    Drawn,
    /// By the server's fault.
    Broken,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct HintView {
    #[serde(rename = "move")]
    pub(crate) number: i32,
    pub(crate) notation: String,
    /// How many moves ahead the search looked.
    pub(crate) depth: u32,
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
        None => {
            (Entrant::reference(practices::opponent(&new.opponent, contest.terms.rules()?)?), false)
        }
        Some(id) => {
            let found = group_bots(&call, &contest)?
                .into_iter()
                .find(|(group, _)| id.parse() == Ok(group.id));
            let (group, bot) = found.ok_or_else(|| Refusal::forbidden("bot-not-public"))?;
            (bot, call.role.acts_for(group.id))
        }
    };
    // Never the contest's own openings, which a group could prepare for.
    let seed = secrets::long_seed();
    let drawn = (new.openings <= openings::MAX_PLIES).then(|| {
        openings::draw(contest.terms.rules()?, new.openings, GAMES_WITH_NEW_OPENINGS, seed)
    });
    let openings = drawn
        .and_then(|drawn| drawn.ok())
        .ok_or_else(|| Refusal::invalid("bad-openings").with("limit", openings::MAX_PLIES))?;
    let seating = Seating {
        owner: person(&call),
        contest: contest.id,
        settings: Settings { openings, ..work::settings(&contest.terms, seed) },
        first_seat: sound_seat(new.seat)?,
        bot,
        shows_logs,
    };
    view(&call, &*Tables::open(&call.app, seating)?, PATIENCE)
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
    table.decide(Decision::Play(new.number), new.ply)?;
    view(&call, &table, PATIENCE)
}

/// Its player: takes back their latest move, and the bot's answer to it.
#[utoipa::path(post, path = "/tables/{table}/undo", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn undo(call: Call, Path(table): Path<u32>) -> Result<Json<TableView>> {
    let table = own(&call, table)?;
    table.decide(Decision::Undo, None)?;
    view(&call, &table, PATIENCE)
}

/// Its player: asks for a good move. It comes as `hint`.
#[utoipa::path(post, path = "/tables/{table}/hint", tag = "tables", responses((status = OK, body = TableView)))]
pub(crate) async fn hint(call: Call, Path(table): Path<u32>) -> Result<Json<TableView>> {
    let table = own(&call, table)?;
    table.decide(Decision::Hint, None)?;
    view(&call, &table, PATIENCE_FOR_A_HINT)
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
    let own_seat = round.seat();
    let (fixture, viewer) = (round.fixture.clone(), Some(own_seat));
    let opening = seating.settings.opening(&fixture).len();
    let (mut position, mut seen) =
        (seating.settings.rules()?.start(fixture.game_seed)?, Vec::new());
    let (mut latest, mut notation, mut previous_svg) = (None, None, None);
    let mut passed = false;
    for (count, &number) in (1..).zip(&round.moves) {
        let seat = position.to_move()?;
        if seat == own_seat {
            passed = position.pass()?.is_some();
        }
        if count == round.moves.len() && count > opening && seat != own_seat {
            previous_svg = Some(position.svg_for(viewer, latest)?);
        }
        (latest, notation) = (None, None);
        if !position.hidden_from(number)?.contains(&own_seat) {
            (latest, notation) = (Some(Ply { seat, number }), Some(position.move_text(number)?));
            seen.push(number);
        }
        position.play(number)?;
    }
    let (phase, game) = match round.phase {
        Phase::Person => (TablePhase::Yours, None),
        Phase::Bot => (TablePhase::Thinking, None),
        Phase::Broken => (TablePhase::Broken, None),
        Phase::Over(played) => {
            let phase = match played.winner {
                None => TablePhase::Drawn,
                Some(winner) if winner == own_seat => TablePhase::Won,
                Some(_) => TablePhase::Lost,
            };
            (phase, Some(finished(call, seating, fixture, played)?))
        }
    };
    let legal = position.legal_moves()?.into_iter().filter(|_| phase == TablePhase::Yours);
    let show_hint = |Hint { number, depth }| -> Result<_> {
        Ok(HintView { number, notation: position.move_text(number)?, depth })
    };
    let [wins, losses, draws] = round.score;
    Ok(Json(TableView {
        id: table.id,
        contest: call.contest_by_id(seating.contest)?.name,
        opponent: seating.bot.name.clone(),
        seat: own_seat,
        phase,
        opening,
        can_undo: phase == TablePhase::Yours && round.can_undo,
        can_hint: !seating.settings.rules()?.hides(),
        hint: round.hint.map(show_hint).transpose()?,
        moves: seen,
        board: position.view(own_seat)?,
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
    let entrants = [Entrant::person(call.locale.say("you").to_string()), seating.bot.clone()];
    // As in any game that is not stored.
    let record = GameRecord { fixture: Fixture { id: 0, ..fixture }, played };
    GameInFull::new(GameContext::friendly(&seating.settings, &entrants), &record, |_| {
        seating.shows_logs
    })
}
