//! Games between a person and bots. None is stored.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use tournoi_base::message;
use tournoi_contest::Quotas;
use tournoi_contest::practice::PracticeResult;
use tournoi_core::referee::Referee;
use tournoi_core::{Entrant, Fixture, Played, Settings};
use tournoi_host::Interrupt;
use tournoi_runner::table::{self, Decision, Hint, StandIn};
use tournoi_views::api::tables::TablePhase;
use tournoi_worker::protocol::Order;

use crate::caller::Caller;
use crate::refusal::{Refusal, Result};

pub(crate) struct Seating {
    pub(crate) owner: Option<Caller>,
    pub(crate) contest: u64,
    pub(crate) settings: Settings,
    /// One for each other seat, in order of play after the person.
    pub(crate) opponents: Vec<Opponent>,
    /// The person's, in the first game.
    pub(crate) first_seat: u8,
}

#[derive(Clone)]
pub(crate) struct Opponent {
    pub(crate) bot: Entrant,
    /// Whether the person may read the bot's forfeit logs.
    pub(crate) shows_logs: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Score {
    pub(crate) wins: u32,
    pub(crate) losses: u32,
    pub(crate) draws: u32,
}

/// One game at a table.
#[derive(Clone)]
pub(crate) struct TableGame {
    /// The person is entrant 0.
    pub(crate) fixture: Fixture,
    pub(crate) can_undo: bool,
    pub(crate) hint: Option<Hint>,
    pub(crate) moves: Vec<i32>,
    pub(crate) stand_ins: Vec<StandIn>,
    pub(crate) phase: Phase,
    /// The person's, at this table.
    pub(crate) score: Score,
    touched: Instant,
}

impl TableGame {
    fn new(seating: &Seating, number: u32, score: Score) -> Self {
        let fixture = table::fixture(&seating.settings, seating.first_seat, number);
        Self {
            fixture,
            can_undo: false,
            hint: None,
            moves: Vec::new(),
            stand_ins: Vec::new(),
            phase: Phase::Bot,
            score,
            touched: Instant::now(),
        }
    }

    /// The person's.
    pub(crate) fn seat(&self) -> u8 {
        table::seat_of(&self.fixture, 0)
    }

    /// For the person.
    pub(crate) fn outcome(&self, played: &Played) -> TablePhase {
        let (seat, places) = (self.seat(), played.places(self.fixture.players.len()));
        match PracticeResult::of(seat, &places, played.is_forfeited_by(seat)) {
            PracticeResult::Won => TablePhase::Won,
            PracticeResult::Drawn => TablePhase::Drawn,
            _ => TablePhase::Lost,
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum Phase {
    Person,
    Bot,
    Over(Played),
    /// The server's fault.
    Broken,
}

pub(crate) struct Table {
    pub(crate) id: u32,
    pub(crate) seating: Seating,
    current: Mutex<TableGame>,
    moved: Condvar,
    /// `None` when the person leaves.
    orders: Sender<Option<Order>>,
    interrupt: Interrupt,
}

#[derive(Default)]
pub(crate) struct Tables(Mutex<HashMap<u32, Arc<Table>>>);

impl Tables {
    /// `host` must start the thread that plays at the table.
    pub(crate) fn open(
        &self,
        seating: Seating,
        limit: u32,
        interrupt: Interrupt,
        host: impl FnOnce(Arc<Table>, Receiver<Option<Order>>) -> std::io::Result<()>,
    ) -> Result<Arc<Table>> {
        let mut all = self.0.lock();
        if all.values().filter(|table| table.seating.owner == seating.owner).count()
            >= limit as usize
        {
            return Err(Refusal::over_quota(message!("too-many-open-games", limit = limit)));
        } else if all.len() >= Quotas::OPEN_GAMES_IN_ALL {
            return Err(Refusal::over_quota(message!(
                "server-full-of-games",
                limit = Quotas::OPEN_GAMES_IN_ALL
            )));
        }
        let (orders, inbox) = mpsc::channel();
        let current = Mutex::new(TableGame::new(&seating, 0, Score::default()));
        let table = Arc::new(Table {
            id: rand::random(),
            seating,
            current,
            moved: Condvar::new(),
            orders,
            interrupt,
        });
        host(table.clone(), inbox)?;
        all.insert(table.id, table.clone());
        Ok(table)
    }

    pub(crate) fn find(&self, wanted: impl Fn(&Table) -> bool) -> Vec<Arc<Table>> {
        self.0.lock().values().filter(|table| wanted(table)).cloned().collect()
    }

    pub(crate) fn close_all(&self, unwanted: impl Fn(&Table) -> bool) {
        for (_, table) in self.0.lock().extract_if(|_, table| unwanted(table)) {
            table.interrupt.raise();
            let _ = table.orders.send(None);
        }
    }

    pub(crate) fn close_idle(&self) {
        self.close_all(|table| {
            table.current.lock().touched.elapsed().as_secs() > 60 * Quotas::IDLE_GAME_MINUTES
        });
    }
}

impl Table {
    /// Waits for up to `patience`, if it is the bot's turn.
    pub(crate) fn current(&self, patience: Duration) -> TableGame {
        let mut current = self.current.lock();
        self.moved.wait_while_for(&mut current, |current| current.phase == Phase::Bot, patience);
        current.clone()
    }

    /// `ply` guards against a double click, or a stale page.
    pub(crate) fn decide(&self, decision: Decision, ply: Option<usize>) -> Result<()> {
        let mut current = self.current.lock();
        let game = self.seating.settings.rules()?;
        let referee = Referee::new(game.start(current.fixture.game_seed)?, &current.moves)?;
        if current.phase != Phase::Person
            || ply.is_some_and(|ply| ply != referee.history_for(current.seat()).len())
        {
            return Err(Refusal::conflict(message!("not-your-turn")));
        }
        match decision {
            Decision::Play(number) if !referee.position().legal_moves()?.contains(&number) => {
                return Err(Refusal::invalid(message!("illegal-move", number = number)));
            }
            Decision::Undo if !current.can_undo => {
                return Err(Refusal::conflict(table::why_no_undo(game)));
            }
            Decision::Hint => {
                table::why_no_hint(game).map(Refusal::conflict).map_or(Ok(()), Err)?
            }
            Decision::Play(number) => current.moves.push(number),
            _ => {}
        }
        current.phase = Phase::Bot;
        current.hint = None;
        current.touched = Instant::now();
        self.orders.send(Some(Order::Decide(decision))).map_err(Refusal::internal)
    }

    /// Another game, with everyone in the next seat.
    pub(crate) fn again(&self) -> Result<()> {
        let mut current = self.current.lock();
        if !matches!(current.phase, Phase::Over(_)) {
            return Err(Refusal::conflict(message!("game-not-over")));
        }
        *current = TableGame::new(&self.seating, current.fixture.number + 1, current.score);
        self.orders.send(Some(Order::Again)).map_err(Refusal::internal)
    }

    pub(crate) fn update(&self, change: impl FnOnce(&mut TableGame)) {
        let mut current = self.current.lock();
        change(&mut current);
        current.touched = Instant::now();
        self.moved.notify_all();
    }
}
