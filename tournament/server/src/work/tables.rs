//! Plays the bots' side of a game against a person, on a thread of its own.

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::thread;

use tournoi_runner::table::StandIn;
use tournoi_runner::{Machine, RunError};
use tournoi_views::api::tables::TablePhase;
use tournoi_worker::protocol::{Job, News, Order};

use crate::app::App;
use crate::refusal::Result;
use crate::state::background::SLOW;
use crate::state::tables::{Phase, Seating, Table};

pub(crate) fn open(app: &Arc<App>, seating: Seating) -> Result<Arc<Table>> {
    let machine = app.machine(SLOW);
    app.tables.open(
        seating,
        app.config.quotas.open_games,
        machine.interrupt.clone(),
        |table, inbox| {
            let app = app.clone();
            let play = move || match host(&table, &app, &machine, &inbox) {
                Ok(()) | Err(RunError::Interrupted) => {}
                Err(error) => {
                    tracing::error!("a game against a person stopped: {error}");
                    table.update(|current| current.phase = Phase::Broken);
                }
            };
            thread::Builder::new().spawn(play).map(drop)
        },
    )
}

fn host(
    table: &Table,
    app: &Arc<App>,
    machine: &Machine,
    inbox: &Receiver<Option<Order>>,
) -> std::result::Result<(), RunError> {
    let Seating { settings, opponents, first_seat, .. } = &table.seating;
    let mut entrants = Vec::from_iter(opponents.iter().map(|one| one.bot.clone()));
    if entrants.iter().all(|bot| *bot == entrants[0]) {
        entrants.truncate(1);
    }
    let job = Job::Sit { settings: settings.clone(), entrants, first_seat: *first_seat };
    let seats = usize::from(settings.seats);
    app.work.crew.run(&job, machine, &|digest| app.file(digest), |news| {
        match news {
            News::Turn(prompt) => table.update(|current| {
                current.moves = prompt.moves;
                current.can_undo = prompt.can_undo;
                current.hint = prompt.hint;
                current.stand_ins = prompt.stand_ins;
                current.phase = Phase::Person;
            }),
            News::Over(played) if played.is_well_formed(seats) => table.update(|current| {
                match current.outcome(&played) {
                    TablePhase::Won => current.score.wins += 1,
                    TablePhase::Drawn => current.score.draws += 1,
                    _ => current.score.losses += 1,
                }
                current.stand_ins = StandIn::after(&played.forfeits);
                current.moves.clone_from(&played.moves);
                current.phase = Phase::Over(played);
            }),
            _ => return Err(News::misplaced()),
        }
        inbox.recv().ok().flatten().map(Some).ok_or(RunError::Interrupted)
    })
}
