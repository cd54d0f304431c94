//! Hexapawn in words.

use super::{Hexapawn, Move};
use crate::Rules;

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
pub(super) const ONLY_CAPTURES: &str = "only captures are legal";

pub(super) const FRENCH: &[(&str, &str)] = &[
    (DESCRIPTIONS[0], french!("la partie est nulle")),
    (DESCRIPTIONS[1], french!("il perd")),
    (ONLY_CAPTURES, "seules des prises sont permises"),
    ("the game is over", "la partie est finie"),
    (
        "a move is 9 × from + to, with squares from 0 to 8",
        "un coup vaut 9 × départ + arrivée, avec des cases de 0 à 8",
    ),
    ("{} starts where the player has no pawn", "{} part d’une case où le joueur n’a pas de pion"),
    (
        "{} is blocked: a pawn cannot capture straight ahead",
        "{} est bloqué : un pion ne prend pas tout droit",
    ),
    ("{} has nothing to capture", "{} n’a rien à prendre"),
    ("{} is not one step ahead", "{} n’est pas un pas en avant"),
];

pub(super) fn why_illegal<const BLOCKED_LOSES: bool>(
    board: &Hexapawn<BLOCKED_LOSES>,
    number: i32,
) -> String {
    let Some(chosen) = Move::numbered(number) else {
        return "a move is 9 × from + to, with squares from 0 to 8".to_owned();
    };
    match board.reach(chosen) {
        _ if board.is_over() => "the game is over".to_owned(),
        _ if board.owner(chosen.origin()) != Some(board.to_move()) => {
            format!("{chosen} starts where the player has no pawn")
        }
        (1, 0) => format!("{chosen} is blocked: a pawn cannot capture straight ahead"),
        (1, 1) => format!("{chosen} has nothing to capture"),
        _ => format!("{chosen} is not one step ahead"),
    }
}
