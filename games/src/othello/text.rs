//! Othello in words and characters.

use super::{Bits, Move, Othello};
use crate::{Reason, Rules, Seat, grid};

pub(super) const DESCRIPTION: &str = "\
Othello. Player 1 has the black discs (X) and moves first; player 2 has the
white (O).

1. Place a disc so that it closes a straight line of your opponent's discs,
   with one of yours at the other end. Every line so closed turns over.
2. If you cannot, you pass. The referee does that for you.
3. The game ends when neither player can move. The one with more discs wins,
   and gets the empty squares too.

A board is one number a square, row by row from a1: 0 is empty, 1 black and
2 white. A move is the square's index: on 8×8, a1 is 0, b1 is 1 and f5 is 37.
A pass is -1 in the history.";

pub(super) const DESCRIPTION_IN_FRENCH: &str = "\
Othello. Le joueur 1 a les pions noirs (X) et commence ; le joueur 2 a les
blancs (O).

1. Posez un pion de façon à encadrer une ligne droite de pions adverses, avec
   un des vôtres à l’autre bout. Toutes les lignes encadrées sont retournées.
2. Si c’est impossible, vous passez. L’arbitre le fait pour vous.
3. La partie finit quand personne ne peut plus jouer. Celui qui a le plus de
   pions gagne, et reçoit aussi les cases vides.

Un plateau a un nombre par case, ligne par ligne depuis a1 : 0 pour vide, 1 pour
noir et 2 pour blanc. Un coup est l’indice de la case : en 8×8, a1 vaut 0, b1
vaut 1 et f5 vaut 37. Dans l’historique, passer s’écrit -1.";

pub(super) const fn name_and_title(size: usize) -> (&'static str, &'static str) {
    match size {
        4 => ("othello-4", "Othello 4×4"),
        6 => ("othello-6", "Othello 6×6"),
        8 => ("othello", "Othello"),
        10 => ("othello-10", "Othello 10×10"),
        _ => panic!("the sizes are 4, 6, 8 and 10"),
    }
}

pub(super) fn draw<B: Bits, const N: usize>(board: &Othello<B, N>) -> String {
    let mark = |square| {
        if board.legal_move(square as i32).is_some() {
            '*'
        } else {
            grid::mark(board.owner(square))
        }
    };
    let [black, white] = [Seat::First, Seat::Second].map(|seat| board.count(seat));
    format!("{}\n   X (player 1): {black}, O (player 2): {white}", grid::draw(N, 0..N, mark))
}

/// Transcripts are written with no spaces: `f5d6c3`.
pub(super) fn split_moves(word: &str) -> Vec<&str> {
    let (bytes, mut moves, mut start) = (word.as_bytes(), Vec::new(), 0);
    for end in 1..bytes.len() {
        let ends_a_move =
            bytes[end - 1].is_ascii_digit() || bytes[start..end].eq_ignore_ascii_case(b"pass");
        if ends_a_move && bytes[end].is_ascii_alphabetic() {
            moves.push(&word[start..end]);
            start = end;
        }
    }
    moves.push(&word[start..]);
    moves
}

pub(super) fn why_illegal<B: Bits, const N: usize>(board: &Othello<B, N>, number: i32) -> Reason {
    match usize::try_from(number).ok().and_then(Move::<N>::new) {
        _ if board.is_over() => Reason::new("game-is-over"),
        Some(square) if board.owner(number as usize).is_some() => {
            Reason::new("othello-taken").with("square", square)
        }
        Some(square) => Reason::new("othello-turns-nothing").with("square", square),
        None if number == -1 => Reason::new("othello-cannot-pass"),
        None => Reason::new("othello-no-such-square").with("last", N * N - 1),
    }
}
