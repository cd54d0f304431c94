"""The rules of Othello, in any size.

A board is one number a square, row by row from a1: 0 is empty, 1 black and 2 white. A move is a
square's index. No function changes the board that it is given.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cache

EMPTY, BLACK, WHITE = 0, 1, 2
PASS = -1  # In the history. A bot never returns it: the referee passes for it.


def new_board(size: int = 8) -> list[int]:
    board = [EMPTY] * size**2
    centre = (size // 2 - 1) * (size + 1)
    board[centre] = board[centre + size + 1] = WHITE
    board[centre + 1] = board[centre + size] = BLACK
    return board


def opponent(player: int) -> int:
    return 3 - player


def size_of(board: Sequence[int]) -> int:
    return math.isqrt(len(board))


@cache
def _rays(size: int) -> list[list[range]]:
    """From each square, the squares in each direction that has room for a line."""

    def rays(x: int, y: int) -> Iterator[range]:
        for right in -1, 0, 1:
            for down in -1, 0, 1:
                room = min((x, size, size - 1 - x)[right + 1], (y, size, size - 1 - y)[down + 1])
                step, square = down * size + right, y * size + x
                if step and room >= 2:
                    yield range(square + step, square + step * (room + 1), step)

    return [list(rays(x, y)) for y in range(size) for x in range(size)]


def turned(board: Sequence[int], player: int, square: int) -> list[int]:
    """The discs that a move would turn over. With none, it is illegal."""
    discs: list[int] = []
    if 0 <= square < len(board) and board[square] == EMPTY:
        other = 3 - player
        for ray in _rays(size_of(board))[square]:
            if board[ray[0]] == other:
                for run, end in enumerate(ray):
                    if board[end] != other:
                        if board[end] == player:
                            discs += ray[:run]
                        break
    return discs


def legal_moves(board: Sequence[int], player: int) -> list[int]:
    """Lowest first. Empty if the player must pass, or the game is over."""
    empties = (square for square, owner in enumerate(board) if owner == EMPTY)
    return [square for square in empties if turned(board, player, square)]


def play(board: Sequence[int], player: int, move: int) -> list[int]:
    """The board after a legal move, or a pass."""
    after = list(board)
    if move != PASS:
        discs = turned(board, player, move)
        if not discs:
            raise ValueError(f"player {player} cannot play {move} on this board")
        for square in move, *discs:
            after[square] = player
    return after


def count(board: Sequence[int], player: int) -> int:
    return list(board).count(player)


def is_over(board: Sequence[int]) -> bool:
    return not legal_moves(board, BLACK) and not legal_moves(board, WHITE)


def score(board: Sequence[int]) -> tuple[int, int]:
    """Black's and white's, once the game is over. Empty squares count for the winner."""
    black, white = count(board, BLACK), count(board, WHITE)
    if black == white:
        return len(board) // 2, len(board) // 2
    return (len(board) - white, white) if black > white else (black, len(board) - black)


def move_name(move: int, size: int = 8) -> str:
    """Such as "f5"."""
    return "pass" if move == PASS else f"{chr(ord('a') + move % size)}{move // size + 1}"


def show(board: Sequence[int]) -> None:
    """Prints the board, with X for black and O for white."""
    size = size_of(board)
    print("  ", *(chr(ord("a") + column) for column in range(size)))
    for row in range(size):
        print(f"{row + 1:2}", *(".XO"[owner] for owner in board[row * size : (row + 1) * size]))
