//! Games between a person and a bot. Each has a thread, and none is stored.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use tournoi_core::referee::Referee;
use tournoi_core::{Entrant, Fixture, Played, Settings};
use tournoi_host::Interrupt;
use tournoi_runner::{Machine, RunError};
use tournoi_worker::protocol::{Job, News, Order};

use super::SLOW;
use crate::app::{App, lock};
use crate::refusal::{Refusal, Result};
use crate::{Quotas, secrets};

pub(crate) struct Seating {
    /// The person's group, or `None` for the organiser.
    pub(crate) owner: Option<u64>,
    pub(crate) contest: u64,
    pub(crate) settings: Settings,
    pub(crate) bot: Entrant,
    /// Whether the person may read the bot's forfeit logs.
    pub(crate) shows_logs: bool,
}

#[derive(Clone)]
pub(crate) struct Round {
    /// The person's.
    pub(crate) seat: u8,
    seed: u64,
    pub(crate) moves: Vec<i32>,
    pub(crate) phase: Phase,
    /// The person's wins, losses and draws at this table.
    pub(crate) score: [u32; 3],
    touched: Instant,
}

impl Round {
    /// The person is entrant 0.
    pub(crate) fn fixture(&self) -> Fixture {
        Fixture::friendly(0, if self.seat == 1 { vec![0, 1] } else { vec![1, 0] }, self.seed)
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
    round: Mutex<Round>,
    moved: Condvar,
    /// `None` when the person leaves.
    orders: Sender<Option<Order>>,
    interrupt: Interrupt,
}

#[derive(Default)]
pub(crate) struct Tables(Mutex<HashMap<u32, Arc<Table>>>);

impl Tables {
    pub(crate) fn open(app: &Arc<App>, seating: Seating, seat: u8) -> Result<Arc<Table>> {
        let (mut all, limit) = (lock(&app.tables.0), app.config.quotas.open_games);
        if all.values().filter(|table| table.seating.owner == seating.owner).count()
            >= limit as usize
        {
            return Err(Refusal::over_quota("too-many-open-games", limit));
        } else if all.len() >= Quotas::OPEN_GAMES_IN_ALL {
            return Err(Refusal::over_quota("server-full-of-games", Quotas::OPEN_GAMES_IN_ALL));
        }
        let (machine, (orders, inbox)) = (app.machine(SLOW), mpsc::channel());
        let round = Round {
            seat,
            seed: secrets::long_seed(),
            moves: Vec::new(),
            phase: Phase::Bot,
            score: [0; 3],
            touched: Instant::now(),
        };
        let table = Arc::new(Table {
            id: rand::random(),
            seating,
            round: Mutex::new(round),
            moved: Condvar::new(),
            orders,
            interrupt: machine.interrupt.clone(),
        });
        let (app, hosted) = (app.clone(), table.clone());
        thread::Builder::new().spawn(move || match hosted.host(&app, &machine, &inbox) {
            Ok(()) | Err(RunError::Interrupted) => {}
            Err(error) => {
                tracing::error!("a game against a person stopped: {error}");
                hosted.update(|round| round.phase = Phase::Broken);
            }
        })?;
        all.insert(table.id, table.clone());
        Ok(table)
    }

    pub(crate) fn find(&self, wanted: impl Fn(&Table) -> bool) -> Vec<Arc<Table>> {
        lock(&self.0).values().filter(|table| wanted(table)).cloned().collect()
    }

    pub(crate) fn close_all(&self, unwanted: impl Fn(&Table) -> bool) {
        for (_, table) in lock(&self.0).extract_if(|_, table| unwanted(table)) {
            table.interrupt.raise();
            let _ = table.orders.send(None);
        }
    }

    pub(super) fn close_idle(&self) {
        self.close_all(|table| {
            lock(&table.round).touched.elapsed().as_secs() > 60 * Quotas::IDLE_GAME_MINUTES
        });
    }
}

impl Table {
    /// Waits for up to `patience`, if it is the bot's turn.
    pub(crate) fn round(&self, patience: Duration) -> Round {
        let waited = self
            .moved
            .wait_timeout_while(lock(&self.round), patience, |round| round.phase == Phase::Bot);
        waited.unwrap_or_else(std::sync::PoisonError::into_inner).0.clone()
    }

    /// `ply` guards against a double click, or a stale page.
    pub(crate) fn play(&self, number: i32, ply: Option<usize>) -> Result<()> {
        let mut round = lock(&self.round);
        let referee = Referee::new(
            self.seating.settings.rules()?.start(round.fixture().game_seed)?,
            &round.moves,
        )?;
        if round.phase != Phase::Person
            || ply.is_some_and(|ply| ply != referee.history_for(round.seat).len())
        {
            return Err(Refusal::conflict("not-your-turn"));
        }
        if !referee.position().legal_moves()?.contains(&number) {
            return Err(Refusal::invalid("illegal-move").with("number", number));
        }
        round.moves.push(number);
        (round.phase, round.touched) = (Phase::Bot, Instant::now());
        self.orders.send(Some(Order::Move(number))).map_err(Refusal::internal)
    }

    /// Another game, with seats swapped.
    pub(crate) fn again(&self) -> Result<()> {
        let mut round = lock(&self.round);
        if !matches!(round.phase, Phase::Over(_)) {
            return Err(Refusal::conflict("game-not-over"));
        }
        let (seat, seed, touched) = (3 - round.seat, secrets::long_seed(), Instant::now());
        *round =
            Round { seat, seed, moves: Vec::new(), phase: Phase::Bot, score: round.score, touched };
        self.orders.send(Some(Order::Again(round.fixture()))).map_err(Refusal::internal)
    }

    fn update(&self, change: impl FnOnce(&mut Round)) {
        let mut round = lock(&self.round);
        change(&mut round);
        round.touched = Instant::now();
        self.moved.notify_all();
    }

    fn host(
        &self,
        app: &Arc<App>,
        machine: &Machine,
        inbox: &Receiver<Option<Order>>,
    ) -> std::result::Result<(), RunError> {
        let Seating { settings, bot, .. } = &self.seating;
        let job = Job::Sit {
            settings: settings.clone(),
            entrant: bot.clone(),
            fixture: lock(&self.round).fixture(),
        };
        app.work.crew.run(&job, machine, &|digest| app.file(digest), |news| {
            match news {
                News::Turn(moves) => {
                    self.update(|round| (round.moves, round.phase) = (moves, Phase::Person))
                }
                News::Over(played) if played.is_well_formed() => self.update(|round| {
                    round.score
                        [played.winner.map_or(2, |winner| usize::from(winner != round.seat))] += 1;
                    (round.moves, round.phase) = (played.moves.clone(), Phase::Over(played));
                }),
                _ => return Err(News::misplaced()),
            }
            inbox.recv().ok().flatten().map(Some).ok_or(RunError::Interrupted)
        })
    }
}
