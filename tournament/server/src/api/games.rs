//! Games and forfeits. Whatever a bot wrote is withheld here from all but its group and the organiser.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query};
use serde::{Deserialize, Serialize};
use tournoi_core::{GameContext, GameRecord, Kind, Tournament};
use tournoi_intake::normalise;
use tournoi_store::contests::Run;
use tournoi_store::{Filter, Problem};
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::game::{GameView, Replayed};
use utoipa::{IntoParams, ToSchema};

use super::paging::{Page, Paging};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::work::Board;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GameInFull {
    #[serde(flatten)]
    pub replay: Replayed,
    /// Those that the caller may read.
    pub logs: Vec<Log>,
    /// On a server, the version that played in each seat. Null for all but a group's bot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub versions: Vec<Option<u32>>,
}

/// A log for the bot's group and the organiser, and the kind alone for others.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum ToldForfeit {
    Full(Box<Log>),
    Brief(BriefForfeit),
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct BriefForfeit {
    pub game_id: u64,
    pub bot: String,
    /// Which of the group's versions played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
    pub opponent: String,
    pub seat: u8,
    pub ply: usize,
    pub kind: Kind,
}

/// A blank is no filter.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub(crate) struct Wanted {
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

impl Wanted {
    pub(super) fn forfeit_kind(&self) -> Result<Option<Kind>> {
        match Kind::ALL.into_iter().find(|kind| kind.to_string() == self.kind) {
            None if !self.kind.is_empty() => Err(Refusal::invalid("bad-kind")
                .with("kinds", tournoi_views::words::join(Kind::ALL, ", "))),
            found => Ok(found),
        }
    }
}

impl ToldForfeit {
    pub fn brief(&self) -> BriefForfeit {
        match self {
            Self::Full(log) => BriefForfeit {
                game_id: log.game_id.unwrap_or_default(),
                bot: log.bot.clone(),
                version: log.version,
                opponent: log.opponent.clone().unwrap_or_default(),
                seat: log.forfeit.seat,
                ply: log.forfeit.ply,
                kind: log.forfeit.failure.kind,
            },
            Self::Brief(brief) => brief.clone(),
        }
    }
}

impl GameInFull {
    pub(crate) fn new(
        context: GameContext<'_>,
        record: &GameRecord,
        may_read: impl Fn(u8) -> bool,
    ) -> Result<Self> {
        let (mut replay, mut logs) =
            (Replayed::new(context, record)?, Log::all_of(&Shell::elsewhere(), context, record)?);
        withhold(&mut replay.summary, &may_read);
        replay
            .plies
            .iter_mut()
            .filter(|step| !may_read(step.player))
            .for_each(|step| step.output.clear());
        logs.retain(|log| may_read(log.forfeit.seat));
        Ok(Self { replay, logs, versions: Vec::new() })
    }

    pub(crate) fn with_versions(mut self, versions: Vec<Option<u32>>) -> Self {
        for log in &mut self.logs {
            log.version = versions[usize::from(log.forfeit.seat) - 1];
        }
        Self { versions, ..self }
    }

    /// Anyone may ask, so reviews take turns, and only a few may wait.
    pub(crate) fn reviewed(mut self, call: &Call, reviewing: Reviewing) -> Result<Self> {
        if reviewing.review {
            let (places, turn) = &call.app.reviews;
            let _place = places
                .try_acquire()
                .map_err(|_| Refusal::over_quota("too-many-reviews", crate::app::REVIEWS))?;
            let _turn = turn.lock();
            self.replay.review().map_err(|why| match self.replay.plugin {
                Some(_) => Refusal::invalid("no-review"),
                None => why.into(),
            })?;
        }
        Ok(self)
    }
}

fn withhold(game: &mut GameView, may_read: impl Fn(u8) -> bool) {
    game.forfeits
        .iter_mut()
        .filter(|forfeit| !may_read(forfeit.seat))
        .for_each(|forfeit| forfeit.reason = None);
}

pub(crate) fn may_read(call: &Call, run: &Run, record: &GameRecord) -> impl Fn(u8) -> bool + use<> {
    let seats: Vec<bool> = record
        .fixture
        .players
        .iter()
        .map(|&entrant| call.role.acts_for(run.lineup[entrant].group))
        .collect();
    move |seat| seats[usize::from(seat) - 1]
}

pub(crate) fn find(call: &Call, id: u64) -> Result<(Run, Tournament, GameRecord)> {
    let missing = || Refusal::missing("no-game").with("id", id);
    let record = match call.db.game(id) {
        Err(error) if matches!(error.problem, Problem::NotFound(_)) => return Err(missing()),
        record => record?,
    };
    let tournament = call.db.tournament_of_game(id)?;
    Ok((call.db.run(tournament.id)?.ok_or_else(missing)?, tournament, record))
}

/// A tournament's games, in schedule order.
#[utoipa::path(get, path = "/tournaments/{tournament}/games", tag = "games", params(Wanted, Paging), responses((status = OK, body = Page<GameView>)))]
pub(crate) async fn list(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wanted): Query<Wanted>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<GameView>>> {
    let (run, board) = open(&call, tournament)?;
    let filter =
        Filter::Players([entrant(&board, &wanted.bot)?, entrant(&board, &wanted.opponent)?]);
    Ok(Json(records(&call, &board, filter, paging)?.map(|record| {
        let may_read = may_read(&call, &run, &record);
        let mut game = GameView::new(&board.tournament, record);
        withhold(&mut game, may_read);
        game
    })))
}

/// A tournament's forfeits. `limit` counts games, and a game may have two.
#[utoipa::path(get, path = "/tournaments/{tournament}/forfeits", tag = "games", params(Wanted, Paging), responses((status = OK, body = Page<ToldForfeit>)))]
pub(crate) async fn forfeits(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wanted): Query<Wanted>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ToldForfeit>>> {
    let (run, board) = open(&call, tournament)?;
    let (by, kind) = (entrant(&board, &wanted.bot)?, wanted.forfeit_kind()?);
    let (page, mut items) =
        (records(&call, &board, Filter::Forfeits { by, kind }, paging)?, Vec::new());
    for record in &page.items {
        let is_wanted = |told: &ToldForfeit| {
            let brief = told.brief();
            by.is_none_or(|by| by == record.fixture.players[usize::from(brief.seat) - 1])
                && kind.is_none_or(|kind| kind == brief.kind)
        };
        items.extend(
            told_forfeits(&call, &run, &board.tournament, record)?.into_iter().filter(is_wanted),
        );
    }
    Ok(Json(Page { items, next: page.next }))
}

/// One game's, as far as the caller may read them.
pub(super) fn told_forfeits(
    call: &Call,
    run: &Run,
    tournament: &Tournament,
    record: &GameRecord,
) -> Result<Vec<ToldForfeit>> {
    let (may_read, versions) = (may_read(call, run, record), versions(run, record));
    let tell = |log: Log| {
        let seat = log.forfeit.seat;
        let full =
            ToldForfeit::Full(Box::new(Log { version: versions[usize::from(seat) - 1], ..log }));
        if may_read(seat) { full } else { ToldForfeit::Brief(full.brief()) }
    };
    Ok(Log::all_of(&Shell::elsewhere(), tournament, record)?.into_iter().map(tell).collect())
}

/// By seat.
fn versions(run: &Run, record: &GameRecord) -> Vec<Option<u32>> {
    record.fixture.players.iter().map(|&entrant| run.lineup[entrant].version).collect()
}

/// A game, move by move.
#[utoipa::path(get, path = "/games/{game}", tag = "games", params(Reviewing), responses((status = OK, body = GameInFull)))]
pub(crate) async fn show(
    call: Call,
    Path(game): Path<u64>,
    Query(reviewing): Query<Reviewing>,
) -> Result<Json<GameInFull>> {
    let (run, tournament, record) = find(&call, game)?;
    GameInFull::new((&tournament).into(), &record, may_read(&call, &run, &record))?
        .with_versions(versions(&run, &record))
        .reviewed(&call, reviewing)
        .map(Json)
}

pub(super) fn open(call: &Call, tournament: u64) -> Result<(Run, Arc<Board>)> {
    let run = call.run(tournament)?;
    let board = call.app.boards.get(&call.db, &run)?;
    Ok((run, board))
}

pub(super) fn entrant(board: &Board, name: &str) -> Result<Option<usize>> {
    match board.tournament.entrants.iter().position(|entrant| entrant.name == normalise(name)) {
        None if !name.is_empty() => Err(Refusal::missing("no-bot").with("name", name)),
        found => Ok(found),
    }
}

fn records(call: &Call, board: &Board, filter: Filter, paging: Paging) -> Result<Page<GameRecord>> {
    let games =
        call.db.page(board.tournament.id, paging.after.unwrap_or(0), filter, paging.limit() + 1)?;
    Ok(paging.cut(games, |record| record.fixture.id))
}
