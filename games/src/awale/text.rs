//! Awalé in words and characters.

use super::{Board, Pit};
use crate::{Reason, Rules, Seat};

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

pub(super) const DESCRIPTION_IN_FRENCH: &str = "\
L’awalé, simplifié. Chaque joueur a six trous de quatre graines, et un grenier.

1. Prenez toutes les graines d’un de vos trous et semez-les une à une dans les
   trous suivants. Votre grenier en reçoit une au passage, pas celui de l’adversaire.
2. Si la dernière graine tombe dans un de vos trous vides, les graines du trou
   d’en face vont dans votre grenier. Votre graine reste en place.
3. On ne rejoue jamais.
4. Dès qu’une rangée est vide, chaque joueur met dans son grenier les graines
   de sa propre rangée. Le grenier le plus plein gagne.

Un plateau est une liste de 15 nombres : l’indice 0 ne sert pas, 1 à 6 sont les
trous du joueur 1, 7 son grenier, 8 à 13 les trous du joueur 2 et 14 son grenier.
Un coup va de 1 à 6 pour les deux joueurs : le coup m du joueur 2 vide l’indice m + 7.";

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

pub(super) fn why_illegal(board: &Board, number: i32) -> Reason {
    match number {
        _ if board.is_over() => Reason::new("game-is-over"),
        1..=6 => Reason::new("awale-empty-pit").with("pit", number),
        0 => Reason::new("awale-pit-zero"),
        8..=13 if board.to_move() == Seat::Second => {
            Reason::new("awale-index-for-move").with("index", number).with("move", number - 7)
        }
        _ => Reason::new("awale-no-such-pit"),
    }
}
