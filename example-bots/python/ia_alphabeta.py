"""Looks a fixed number of moves ahead, and skips the lines that cannot matter."""

import awale as aw

DEPTH = 6
INFINITY = 1000


def search(jeu: list[int], joueur: int, depth: int, alpha: int, beta: int) -> tuple[int, int]:
    """The lead that `joueur` can force, and the move that gives it."""
    other = aw.adversaire(joueur)
    if aw.jeu_est_termine(jeu):
        aw.jeu_ramasser_billes(jeu)
        depth = 0
    if depth == 0:
        return aw.jeu_grenier(jeu, joueur) - aw.jeu_grenier(jeu, other), 0

    best = 0
    for trou in range(1, 7):
        if aw.joueur_peut_jouer_trou(jeu, joueur, trou):
            after = jeu.copy()
            aw.joue(after, joueur, trou)
            lead = -search(after, other, depth - 1, -beta, -alpha)[0]
            if lead > alpha:
                alpha, best = lead, trou
            if alpha >= beta:
                break
    return alpha, best


def ia(jeu: list[int], joueur: int) -> int:
    return search(jeu, joueur, DEPTH, -INFINITY, INFINITY)[1]
