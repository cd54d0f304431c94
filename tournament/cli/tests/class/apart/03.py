# Awale bot: negamax with alpha-beta pruning
import awale as aw

DEPTH = 5
INFINITY = 100000
WIN_BONUS = 1000


def legal_moves(board, player):
    # the pits closest to the store are tried first
    moves = []
    for pit in range(6, 0, -1):
        if aw.joueur_peut_jouer_trou(board, player, pit):
            moves.append(pit)
    return moves


def store_difference(board, player):
    mine = aw.jeu_grenier(board, player)
    theirs = aw.jeu_grenier(board, aw.adversaire(player))
    return int(mine) - int(theirs)


def final_score(board, player):
    end_board = board.copy()
    aw.jeu_ramasser_billes(end_board)
    score = store_difference(end_board, player)
    if score > 0:
        return score + WIN_BONUS
    if score < 0:
        return score - WIN_BONUS
    return 0


def negamax(board, player, depth, alpha, beta):
    # value of the board for the player who has to move
    if aw.jeu_est_termine(board):
        return final_score(board, player)
    if depth == 0:
        return store_difference(board, player)
    opponent = aw.adversaire(player)
    for pit in legal_moves(board, player):
        new_board = board.copy()
        aw.joue(new_board, player, pit)
        score = -negamax(new_board, opponent, depth - 1, -beta, -alpha)
        if score > alpha:
            alpha = score
        if alpha >= beta:
            break  # the opponent will never let us get here
    return alpha


def ia(jeu, joueur):
    opponent = aw.adversaire(joueur)
    best_pit = None
    best_score = -INFINITY
    for pit in legal_moves(jeu, joueur):
        new_board = jeu.copy()
        aw.joue(new_board, joueur, pit)
        score = -negamax(new_board, opponent, DEPTH - 1, -INFINITY, -best_score)
        if score > best_score:
            best_score = score
            best_pit = pit
    return best_pit
