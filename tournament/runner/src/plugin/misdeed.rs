//! Tells a teacher what their referee did wrong.

use tournoi_base::{Message, message};
use tournoi_core::Ending;
use tournoi_core::lookahead::Status;
use tournoi_host::referee::{self, Outcome, Turn};
use tournoi_host::{Cause, Fault};

const OUTPUT_LINES: usize = 20;
/// For a board, and for a list of legal moves.
pub(super) const MAX_NUMBERS: usize = 10_000;
/// Our Python adapter ends so, once it has printed the traceback.
const LAST_WORDS: &str = "runtime error: ";

/// The fault, then its calls and the end of the referee's output.
pub(super) fn tell(fault: &Fault, output: &str) -> Message {
    let mut told = vec![match &fault.cause {
        Cause::Exit => message!("referee-exited"),
        Cause::Unfit { reason, hint: Some(hint) } => {
            Message::join([reason.clone(), hint.clone()], ". ")
        }
        cause => cause.reason(),
    }];
    // Without a place, the calls are an interpreter's.
    if fault.place.is_some() {
        told.extend(fault.backtrace.lines().map(|line| message!("referee-was-in", call = line)));
    }
    let is_told = |line: &&str| {
        line.trim().is_empty() || line.starts_with(LAST_WORDS) || line.starts_with("note: run with")
    };
    let output = output.split("\nthread '").next().unwrap_or_default();
    let lines: Vec<&str> = output.lines().filter(|line| !is_told(line)).collect();
    told.extend(
        lines[lines.len().saturating_sub(OUTPUT_LINES)..]
            .iter()
            .map(|line| Message::Verbatim(format!("| {line:.300}"))),
    );
    Message::join(told, "\n  ")
}

/// What the referee said, or what is wrong with it.
pub(super) fn valid_status(status: referee::Status, seats: u8) -> Result<Status, Message> {
    let is_unknown = |seat| !(1..=seats).contains(&seat);
    match status {
        referee::Status::Turn(Turn { seat, .. }) if is_unknown(seat) => {
            Err(message!("referee-gave-turn-to-no-seat", seat = seat, seats = seats))
        }
        referee::Status::Turn(Turn { seat, legal_moves }) if legal_moves.is_empty() => {
            Err(message!("referee-offered-no-move", seat = seat))
        }
        referee::Status::Turn(Turn { legal_moves, .. }) if legal_moves.len() > MAX_NUMBERS => {
            Err(message!("referee-offered-too-many", limit = MAX_NUMBERS))
        }
        referee::Status::Turn(Turn { seat, mut legal_moves }) => {
            legal_moves.sort_unstable();
            legal_moves.dedup();
            Ok(Status::Turn { seat, legal_moves })
        }
        referee::Status::Over(Outcome { winner: Some(seat), .. }) if is_unknown(seat) => {
            Err(message!("referee-named-no-seat-winner", seat = seat, seats = seats))
        }
        referee::Status::Over(Outcome { scores, .. }) if scores.len() != usize::from(seats) => {
            Err(message!("referee-miscounted-scores", count = scores.len(), seats = seats))
        }
        referee::Status::Over(Outcome { winner, scores }) => {
            Ok(Status::Over(Ending { winner, score: scores }))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_must_fit_the_table() {
        let turn = |seat| referee::Status::Turn(Turn { seat, legal_moves: vec![1] });
        let over =
            |winner, count| referee::Status::Over(Outcome { winner, scores: vec![0; count] });
        assert!(valid_status(turn(4), 4).is_ok() && valid_status(over(Some(4), 4), 4).is_ok());
        for (status, told) in [
            (turn(5), "gave the turn to player 5, but the game has 4 players, numbered from 1"),
            (turn(0), "gave the turn to player 0, but the game has 4 players, numbered from 1"),
            (
                over(Some(5), 4),
                "named player 5 the winner, but the game has 4 players, numbered from 1",
            ),
            (over(None, 2), "gave 2 scores for 4 players"),
        ] {
            assert_eq!(valid_status(status, 4).unwrap_err().english(), told);
        }
    }
}
