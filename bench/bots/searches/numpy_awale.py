"""Fixed-depth Awalé search on a 1-D numpy array, with cells, slices and masks."""

from typing import Any

import numpy as np

DEPTH = 5


def play(board: Any, player: int, pit: int) -> Any:
    board = board.copy()
    cell = 7 * (player - 1) + pit
    seeds, board[cell] = board[cell], 0
    while seeds > 0:
        cell = cell % 14 + 1
        if cell != 21 - 7 * player:
            board[cell] += 1
            seeds -= 1
    return board


def row(board: Any, player: int) -> Any:
    return board[7 * player - 6 : 7 * player]


def search(board: Any, player: int, depth: int) -> tuple[int, int]:
    pits = np.where(row(board, player) > 0)[0] + 1
    if depth == 0 or len(pits) == 0:
        return 4 * (board[7 * player] - board[21 - 7 * player]) + row(board, player).sum(), 0
    values = np.array([-search(play(board, player, pit), 3 - player, depth - 1)[0] for pit in pits])
    return values.max(), int(pits[np.argmax(values)])


def ia(jeu: Any, joueur: int) -> int:
    return search(jeu, joueur, DEPTH)[1]
