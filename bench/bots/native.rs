//! Runs the alpha-beta example natively on the games of stdin, one a line, checking each move.

#[path = "../../example-bots/rust/alphabeta.rs"]
mod bot;

use tournoi_bot::Rules;
use tournoi_bot::awale::Board;

fn main() {
    for line in std::io::stdin().lines() {
        let mut board = Board::start(0);
        for played in line.unwrap().split(' ') {
            let pit = bot::ia(board, board.to_move());
            assert_eq!(pit.to_string(), played);
            board.play(pit);
        }
    }
}
