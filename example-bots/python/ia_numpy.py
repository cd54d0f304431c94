"""Alpha-beta written the numpy way: masks, slices and sums."""

import awale as aw
import numpy as np

DEPTH = 5


def row(jeu: aw.Jeu, joueur: int) -> aw.Jeu:
    return jeu[1:7] if joueur == aw.JOUEUR_1 else jeu[8:14]


def note(jeu: aw.Jeu, joueur: int) -> float:
    """A stored seed counts for more than one that is still in play."""
    return float(4 * aw.jeu_grenier(jeu, joueur) + row(jeu, joueur).sum())


def value(jeu: aw.Jeu, joueur: int, depth: int, alpha: float, beta: float) -> float:
    other = aw.adversaire(joueur)
    if np.all(jeu[1:7] == 0) or np.all(jeu[8:14] == 0):
        aw.jeu_ramasser_billes(jeu)
        depth = 0
    if depth == 0:
        return note(jeu, joueur) - note(jeu, other)
    for index in np.where(row(jeu, joueur) > 0)[0]:
        after = np.copy(jeu)
        aw.joue(after, joueur, index + 1)
        alpha = max(alpha, -value(after, other, depth - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def ia(jeu: aw.Jeu, joueur: int) -> int:
    notes = np.full(6, -np.inf)
    for index in np.where(row(jeu, joueur) > 0)[0]:
        after = np.copy(jeu)
        aw.joue(after, joueur, index + 1)
        notes[index] = -value(after, aw.adversaire(joueur), DEPTH - 1, -np.inf, np.inf)
    return int(np.argmax(notes)) + 1
