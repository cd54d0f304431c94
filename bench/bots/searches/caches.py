"""A search that keeps its positions in a dict, and its moves in `functools.cache`."""

from functools import cache

import awale as aw

DEPTH = 7
Board = tuple[int, ...]


@cache
def moves(row: Board) -> list[int]:
    return [pit for pit, seeds in enumerate(row, 1) if seeds]


def after(board: Board, player: int, pit: int) -> Board:
    cells = list(board)
    aw.joue(cells, player, pit)
    return tuple(cells)


def search(
    board: Board, player: int, depth: int, known: dict[object, tuple[int, int]]
) -> tuple[int, int]:
    key = (board, player, depth)
    if key not in known:
        pits = moves(board[7 * player - 6 : 7 * player])
        best = (board[7 * player] - board[21 - 7 * player], 0)
        if depth and pits:
            best = max(
                (-search(after(board, player, pit), 3 - player, depth - 1, known)[0], pit)
                for pit in pits
            )
        known[key] = best
    return known[key]


def ia(jeu: list[int], joueur: int) -> int:
    return search(tuple(jeu), joueur, DEPTH, {})[1]
