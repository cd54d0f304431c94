//! Awalé in words and characters.

use super::{Board, Pit};
use crate::{Rules, Seat};

pub(super) const DESCRIPTION: &str = "\
Awalé, simplified. Each player has six pits of four seeds, and a store.

1. Take all the seeds of one of your pits and drop them one by one in the
   following pits. Your store gets one as you pass; your opponent's does not.
2. If the last seed lands in an empty pit of yours, the seeds of the facing pit
   go to your store. Your own seed stays.
3. There is no extra turn.
4. As soon as either row is empty, each player stores the seeds left in their
   own row. The fuller store wins.

A board is 15 numbers: index 0 is unused, 1-6 are player 1's pits, 7 their
store, 8-13 player 2's pits and 14 their store. A move is 1 to 6 for either
player: player 2's move m empties index m + 7.";

pub(super) fn draw(board: &Board) -> String {
    let row = |seat, pits: [Pit; 6]| -> String {
        pits.iter().map(|&pit| format!("[{:>2}]", board.seeds(seat, pit))).collect()
    };
    let mut reversed = Pit::ALL;
    reversed.reverse();
    let (top, bottom) = (row(Seat::Second, reversed), row(Seat::First, Pit::ALL));
    let (left, right) = (board.store(Seat::Second), board.store(Seat::First));
    [
        "       6   5   4   3   2   1   < player 2".to_owned(),
        format!("     {top}"),
        format!("({left:>2}){:26}({right:>2})", ""),
        format!("     {bottom}"),
        "       1   2   3   4   5   6   > player 1".to_owned(),
    ]
    .join("\n")
}

pub(super) fn why_illegal(board: &Board, number: i32) -> String {
    match number {
        _ if board.is_over() => "the game is over".to_owned(),
        1..=6 => format!("pit {number} is empty"),
        0 => "pits are numbered from 1 to 6, not from 0".to_owned(),
        8..=13 if board.to_move() == Seat::Second => format!(
            "a move is 1 to 6 for player 2 as well: index {number} of the board is move {}",
            number - 7
        ),
        _ => "pits are numbered from 1 to 6".to_owned(),
    }
}
