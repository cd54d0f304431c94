//! Games between a person and a bot. Each has a thread, and none is stored.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use tournoi_core::referee::Referee;
use tournoi_core::{Entrant, Fixture, Played, Settings};
use tournoi_host::Interrupt;
use tournoi_runner::table::{self, Decision, Hint};
use tournoi_runner::{Machine, RunError};
use tournoi_worker::protocol::{Job, News, Order};

use super::SLOW;
use crate::Quotas;
use crate::app::App;
use crate::refusal::{Refusal, Result};

pub(crate) struct Seating {
    /// The person's group, or `None` for the organiser.
    pub(crate) owner: Option<u64>,
    pub(crate) contest: u64,
    pub(crate) settings: Settings,
    pub(crate) bot: Entrant,
    /// The person's, in the first game.
    pub(crate) first_seat: u8,
    /// Whether the person may read the bot's forfeit logs.
    pub(crate) shows_logs: bool,
}

#[derive(Clone)]
pub(crate) struct Round {
    /// The person is entrant 0.
    pub(crate) fixture: Fixture,
    pub(crate) can_undo: bool,
    pub(crate) hint: Option<Hint>,
    pub(crate) moves: Vec<i32>,
    pub(crate) phase: Phase,
    /// The person's wins, losses and draws at this table.
    pub(crate) score: [u32; 3],
    touched: Instant,
}

impl Round {
    fn new(seating: &Seating, number: u32, score: [u32; 3]) -> Self {
        let fixture = table::fixture(&seating.settings, seating.first_seat, number);
        Self {
            fixture,
            can_undo: false,
            hint: None,
            moves: Vec::new(),
            phase: Phase::Bot,
            score,
            touched: Instant::now(),
        }
    }

    /// The person's.
    pub(crate) fn seat(&self) -> u8 {
        1 + self.fixture.players[0] as u8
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
    pub(crate) fn open(app: &Arc<App>, seating: Seating) -> Result<Arc<Table>> {
        let (mut all, limit) = (app.tables.0.lock(), app.config.quotas.open_games);
        if all.values().filter(|table| table.seating.owner == seating.owner).count()
            >= limit as usize
        {
            return Err(Refusal::over_quota("too-many-open-games", limit));
        } else if all.len() >= Quotas::OPEN_GAMES_IN_ALL {
            return Err(Refusal::over_quota("server-full-of-games", Quotas::OPEN_GAMES_IN_ALL));
        }
        let (machine, (orders, inbox)) = (app.machine(SLOW), mpsc::channel());
        let round = Round::new(&seating, 0, [0; 3]);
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
        self.0.lock().values().filter(|table| wanted(table)).cloned().collect()
    }

    pub(crate) fn close_all(&self, unwanted: impl Fn(&Table) -> bool) {
        for (_, table) in self.0.lock().extract_if(|_, table| unwanted(table)) {
            table.interrupt.raise();
            let _ = table.orders.send(None);
        }
    }

    pub(super) fn close_idle(&self) {
        self.close_all(|table| {
            table.round.lock().touched.elapsed().as_secs() > 60 * Quotas::IDLE_GAME_MINUTES
        });
    }
}

impl Table {
    /// Waits for up to `patience`, if it is the bot's turn.
    pub(crate) fn round(&self, patience: Duration) -> Round {
        let mut round = self.round.lock();
        self.moved.wait_while_for(&mut round, |round| round.phase == Phase::Bot, patience);
        round.clone()
    }

    /// `ply` guards against a double click, or a stale page.
    pub(crate) fn decide(&self, decision: Decision, ply: Option<usize>) -> Result<()> {
        let mut round = self.round.lock();
        let game = self.seating.settings.rules()?;
        let referee = Referee::new(game.start(round.fixture.game_seed)?, &round.moves)?;
        if round.phase != Phase::Person
            || ply.is_some_and(|ply| ply != referee.history_for(round.seat()).len())
        {
            return Err(Refusal::conflict("not-your-turn"));
        }
        match decision {
            Decision::Play(number) if !referee.position().legal_moves()?.contains(&number) => {
                return Err(Refusal::invalid("illegal-move").with("number", number));
            }
            Decision::Undo if !round.can_undo => return Err(Refusal::conflict("nothing-to-undo")),
            Decision::Hint if game.hides() => return Err(Refusal::conflict("hint-would-tell")),
            Decision::Play(number) => round.moves.push(number),
            _ => {}
        }
        round.phase = Phase::Bot;
        round.hint = None;
        round.touched = Instant::now();
        self.orders.send(Some(Order::Decide(decision))).map_err(Refusal::internal)
    }

    /// Another game, with seats swapped.
    pub(crate) fn again(&self) -> Result<()> {
        let mut round = self.round.lock();
        if !matches!(round.phase, Phase::Over(_)) {
            return Err(Refusal::conflict("game-not-over"));
        }
        *round = Round::new(&self.seating, round.fixture.number + 1, round.score);
        self.orders.send(Some(Order::Again)).map_err(Refusal::internal)
    }

    fn update(&self, change: impl FnOnce(&mut Round)) {
        let mut round = self.round.lock();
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
            first_seat: self.seating.first_seat,
        };
        app.work.crew.run(&job, machine, &|digest| app.file(digest), |news| {
            match news {
                News::Turn(prompt) => self.update(|round| {
                    round.moves = prompt.moves;
                    round.can_undo = prompt.can_undo;
                    round.hint = prompt.hint;
                    round.phase = Phase::Person;
                }),
                News::Over(played) if played.is_well_formed() => self.update(|round| {
                    let column =
                        played.winner.map_or(2, |winner| usize::from(winner != round.seat()));
                    round.score[column] += 1;
                    (round.moves, round.phase) = (played.moves.clone(), Phase::Over(played));
                }),
                _ => return Err(News::misplaced()),
            }
            inbox.recv().ok().flatten().map(Some).ok_or(RunError::Interrupted)
        })
    }
}
