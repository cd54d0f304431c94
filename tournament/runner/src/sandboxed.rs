//! Seats a sandboxed bot at the referee's table.

use tournoi_core::{Failure, GameOver, Kind, Player, Stop, Turn, Unplayed, Usage};
use tournoi_host::{Cause, Error, Fault, HostError, Instance, Outcome, Ply, Question};

pub(crate) struct Sandboxed<'a>(pub(crate) Instance<'a>);

impl Player for Sandboxed<'_> {
    fn start(&mut self) -> Result<(), Stop> {
        self.0.start().map_err(|error| stop(error, cannot_start))
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        let history = plies(turn.history);
        let Turn { board, legal_moves, seat: player, .. } = *turn;
        let question = Question { board, player, legal_moves, history };
        self.0.ask(question).map_err(|error| stop(error, failure))
    }

    fn game_over(&mut self, end: &GameOver<'_>) -> Result<bool, Stop> {
        let outcome = end.winner.map_or(Outcome::Draw, |seat| {
            if seat == end.seat { Outcome::Win } else { Outcome::Loss }
        });
        self.0
            .game_over(end.seat, outcome, end.by_forfeit, plies(end.history))
            .map_err(|error| stop(error, failure))
    }

    fn set_rehearsing(&mut self, is_rehearsing: bool) {
        self.0.is_guarded = !is_rehearsing;
    }

    fn usage(&self) -> Usage {
        let spent = self.0.spent();
        Usage {
            fuel: spent.fuel,
            time_ns: spent.time.as_nanos() as u64,
            memory_bytes: spent.memory_bytes,
        }
    }

    fn output(&self) -> String {
        self.0.output()
    }
}

/// A bot that is known not to start.
pub(crate) struct Refused<'a>(pub(crate) &'a Failure);

impl Player for Refused<'_> {
    fn start(&mut self) -> Result<(), Stop> {
        Err(Stop::Forfeit(Box::new(self.0.clone())))
    }

    fn choose(&mut self, _turn: &Turn<'_>) -> Result<i32, Stop> {
        Err(Stop::Forfeit(Box::new(self.0.clone())))
    }
}

fn plies(history: &[tournoi_core::Ply]) -> impl Iterator<Item = Ply> {
    history.iter().map(|ply| Ply { player: ply.seat, number: ply.number })
}

fn stop(error: Error, blame: fn(Fault) -> Failure) -> Stop {
    match error {
        Error::Bot(fault) => Stop::Forfeit(Box::new(blame(*fault))),
        Error::Host(error) => Stop::Unplayed(unplayed(error)),
    }
}

pub(crate) fn unplayed(error: HostError) -> Unplayed {
    match error {
        HostError::Interrupted => Unplayed::Interrupted,
        other => Unplayed::Host(other.into()),
    }
}

fn failure(fault: Fault) -> Failure {
    let Fault { cause, place, backtrace, reproducible, advice } = fault;
    let kind = match cause {
        Cause::Unfit { .. } => Kind::InvalidBot,
        Cause::NotAMove { .. } => Kind::IllegalMove,
        _ if cause.is_timeout() => Kind::Timeout,
        Cause::OutOfMemory { .. } => Kind::Memory,
        _ => Kind::Crash,
    };
    let hint = advice.or_else(|| cause.hint().map(str::to_owned));
    Failure {
        hint,
        place,
        backtrace,
        reproducible,
        ..Failure::new(kind, cause.code(), cause.to_string())
    }
}

pub(crate) fn cannot_start(fault: Fault) -> Failure {
    let mut failure = failure(fault);
    if failure.kind != Kind::InvalidBot {
        failure.kind = Kind::InvalidBot;
        failure.reason = format!("failed while starting: {}", failure.reason);
    }
    failure
}
