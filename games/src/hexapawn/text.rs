//! Hexapawn in words.

use super::{Hexapawn, Move};
use crate::{Reason, Rules};

macro_rules! english {
    ($blocked:literal) => {
        concat!(
            "\
Hexapawn. Each player has three pawns. Player 1 (X) starts on row 1, and
player 2 (O) on row 3.

1. A pawn steps straight ahead onto an empty square, or captures one step
   diagonally ahead.
2. You win by reaching the far row, or by taking the last enemy pawn.
3. If the player to move is blocked, ",
            $blocked,
            ".

A board is 9 numbers, row by row from a1: 0 is empty, and 1 and 2 are the
players' pawns. A move is 9 × from + to, where a1 is 0 and c3 is 8: a1a2 is 3."
        )
    };
}

macro_rules! french {
    ($blocked:literal) => {
        concat!(
            "\
Hexapawn. Chaque joueur a trois pions. Le joueur 1 (X) part de la ligne 1, et
le joueur 2 (O) de la ligne 3.

1. Un pion avance tout droit sur une case vide, ou prend d’un pas en diagonale
   vers l’avant.
2. Vous gagnez en atteignant la dernière ligne, ou en prenant le dernier pion
   adverse.
3. Si le joueur qui doit jouer est bloqué, ",
            $blocked,
            ".

Un plateau a 9 nombres, ligne par ligne depuis a1 : 0 pour vide, 1 et 2 pour les
pions des joueurs. Un coup vaut 9 × départ + arrivée, où a1 vaut 0 et c3 vaut 8 :
a1a2 vaut 3."
        )
    };
}

pub(super) const DESCRIPTIONS: [&str; 2] =
    [english!("the game is a draw"), english!("that player loses")];
pub(super) const DESCRIPTIONS_IN_FRENCH: [&str; 2] =
    [french!("la partie est nulle"), french!("il perd")];

pub(super) fn why_illegal<const BLOCKED_LOSES: bool>(
    board: &Hexapawn<BLOCKED_LOSES>,
    number: i32,
) -> Reason {
    let Some(chosen) = Move::numbered(number) else {
        return Reason::new("hexapawn-no-such-move");
    };
    match board.reach(chosen) {
        _ if board.is_over() => Reason::new("game-is-over"),
        _ if board.owner(chosen.origin()) != Some(board.to_move()) => {
            Reason::new("hexapawn-no-pawn").with("move", chosen)
        }
        (1, 0) => Reason::new("hexapawn-blocked").with("move", chosen),
        (1, 1) => Reason::new("hexapawn-nothing-to-capture").with("move", chosen),
        _ => Reason::new("hexapawn-not-a-step").with("move", chosen),
    }
}
