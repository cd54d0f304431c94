//! Tells a teacher what their referee did wrong.

use tournoi_core::Ending;
use tournoi_core::lookahead::Status;
use tournoi_host::referee::{self, Outcome, Turn};
use tournoi_host::{Cause, Fault};

const OUTPUT_LINES: usize = 20;
/// For a board, and for a list of legal moves.
pub(super) const MAX_NUMBERS: usize = 10_000;
/// Our Python adapter ends so, once it has printed the traceback.
const LAST_WORDS: &str = "runtime error: ";

pub(super) fn tell(fault: &Fault, output: &str) -> String {
    let mut told = match &fault.cause {
        Cause::Exit => "exited".to_owned(),
        Cause::Unfit { reason, hint: Some(hint) } => format!("{reason}. {hint}"),
        cause => cause.to_string(),
    };
    // Without a place, the calls are an interpreter's.
    if fault.place.is_some() {
        told.extend(fault.backtrace.lines().map(|line| format!("\n  in {line}")));
    }
    let is_told = |line: &&str| {
        line.trim().is_empty() || line.starts_with(LAST_WORDS) || line.starts_with("note: run with")
    };
    let output = output.split("\nthread '").next().unwrap_or_default();
    let lines: Vec<&str> = output.lines().filter(|line| !is_told(line)).collect();
    told.extend(
        lines[lines.len().saturating_sub(OUTPUT_LINES)..]
            .iter()
            .map(|line| format!("\n  | {line:.300}")),
    );
    told
}

/// What the referee said, or what is wrong with it.
pub(super) fn sound(status: referee::Status) -> Result<Status, String> {
    match status {
        referee::Status::Turn(Turn { seat: seat @ (0 | 3..), .. }) => {
            Err(format!("gave the turn to player {seat}, but the players are 1 and 2"))
        }
        referee::Status::Turn(Turn { seat, legal_moves }) if legal_moves.is_empty() => {
            Err(format!(
                "offered player {seat} no move, though the game has no result. End the game, or offer a pass"
            ))
        }
        referee::Status::Turn(Turn { legal_moves, .. }) if legal_moves.len() > MAX_NUMBERS => {
            Err(format!("offered over {MAX_NUMBERS} moves"))
        }
        referee::Status::Turn(Turn { seat, mut legal_moves }) => {
            legal_moves.sort_unstable();
            legal_moves.dedup();
            Ok(Status::Turn { seat, legal_moves })
        }
        referee::Status::Over(Outcome { winner: Some(seat @ (0 | 3..)), .. }) => {
            Err(format!("named player {seat} the winner, but the players are 1 and 2"))
        }
        referee::Status::Over(Outcome { scores, .. }) if scores.len() != 2 => {
            Err(format!("gave {} scores for 2 players", scores.len()))
        }
        referee::Status::Over(Outcome { winner, scores }) => {
            Ok(Status::Over(Ending { winner, score: scores }))
        }
    }
}
