"""
Awale bot
Looks a few turns ahead and keeps the best move.
"""
from awale import adversaire, joue, joueur_peut_jouer_trou
from awale import jeu_est_termine, jeu_grenier, jeu_ramasser_billes

BIG = 99999
MAX_DEPTH = 5


def ia(jeu, joueur):
    """Main function."""
    best_score = -BIG
    options = legal_moves(jeu, joueur)
    best_pit = options[0]

    for pit in options:
        new_board = jeu.copy()
        joue(new_board, joueur, pit)
        score = -search(new_board, adversaire(joueur), MAX_DEPTH - 1, -BIG, -best_score)
        if best_score < score:
            best_pit = pit
            best_score = score

    return best_pit


def search(board, player, depth, low, high):
    """Recursive search."""
    if jeu_est_termine(board):
        last_board = board.copy()
        jeu_ramasser_billes(last_board)
        return get_score(last_board, player) * 50

    if depth == 0:
        return get_score(board, player)

    for pit in legal_moves(board, player):
        new_board = board.copy()
        joue(new_board, player, pit)
        other = adversaire(player)
        score = -search(new_board, other, depth - 1, -high, -low)
        if low < score:
            low = score
        if high <= low:
            # stop here
            break

    return low


def get_score(board, player):
    """Who is winning?"""
    mine = int(jeu_grenier(board, player))
    theirs = int(jeu_grenier(board, adversaire(player)))
    diff = mine - theirs
    return diff


def legal_moves(board, player):
    """All the pits we are allowed to play."""
    result = []
    for pit in [6, 5, 4, 3, 2, 1]:
        if joueur_peut_jouer_trou(board, player, pit):
            result += [pit]
    return result
