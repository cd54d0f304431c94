//! Seats a sandboxed bot at the referee's table.

use tournoi_base::message;
use tournoi_core::review::Prospect;
use tournoi_core::{Failure, GameOver, Kind, Player, Printed, Stop, Turn, Unplayed, Usage};
use tournoi_host::{Cause, Error, Fault, HostError, Instance, Outcome, Ply, Question};

pub(crate) struct Sandboxed<'a> {
    pub(crate) instance: Instance<'a>,
    /// Each ply of this game at which it printed, and how many bytes it had printed by its end.
    print_marks: Vec<(usize, u64)>,
}

impl<'a> Sandboxed<'a> {
    pub(crate) fn new(instance: Instance<'a>) -> Self {
        Self { instance, print_marks: Vec::new() }
    }
}

impl Player for Sandboxed<'_> {
    fn start(&mut self) -> Result<(), Stop> {
        self.print_marks.clear();
        self.instance.start().map_err(|error| stop(error, cannot_start))
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        let history = plies(turn.history);
        let Turn { board, legal_moves, seat: player, .. } = *turn;
        let question = Question { board, player, legal_moves, history };
        let answer = self.instance.ask(question);
        let printed = self.instance.printed_bytes();
        if printed > self.print_marks.last().map_or(0, |mark| mark.1) {
            self.print_marks.push((turn.all_moves.len(), printed));
        }
        answer.map_err(|error| stop(error, failure))
    }

    fn game_over(&mut self, end: &GameOver<'_>) -> Result<bool, Stop> {
        let outcome = match end.result {
            Prospect::Win => Outcome::Win,
            Prospect::Draw => Outcome::Draw,
            Prospect::Loss => Outcome::Loss,
        };
        self.instance
            .game_over(end.seat, outcome, end.by_forfeit, plies(end.history))
            .map_err(|error| stop(error, failure))
    }

    fn set_rehearsing(&mut self, is_rehearsing: bool) {
        self.instance.is_guarded = !is_rehearsing;
    }

    fn usage(&self) -> Usage {
        let spent = self.instance.spent();
        Usage {
            fuel: spent.fuel,
            time_ns: spent.time.as_nanos() as u64,
            memory_bytes: spent.memory_bytes,
        }
    }

    fn output(&self) -> String {
        self.instance.output()
    }

    fn printed(&self) -> Vec<Printed> {
        if self.print_marks.is_empty() {
            return Vec::new();
        }
        let texts = self.instance.output_pieces(self.print_marks.iter().map(|mark| mark.1));
        self.print_marks.iter().zip(texts).map(|(&(ply, _), text)| Printed { ply, text }).collect()
    }

    fn has_read_seed(&self) -> bool {
        self.instance.has_read_seed()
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

    fn has_read_seed(&self) -> bool {
        false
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
        other => Unplayed::Host(other.message()),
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
    let hint = advice.or_else(|| cause.hint());
    Failure {
        hint,
        place,
        backtrace,
        reproducible,
        ..Failure::new(kind, cause.code(), cause.reason())
    }
}

pub(crate) fn cannot_start(fault: Fault) -> Failure {
    let mut failure = failure(fault);
    if failure.kind != Kind::InvalidBot {
        failure.kind = Kind::InvalidBot;
        failure.reason = message!("failed-while-starting", why = failure.reason);
    }
    failure
}
