"""Times alpha-beta searches under real numpy and under the sandbox's, on this interpreter."""

from __future__ import annotations

import copy
import time
from typing import Any, Callable

from numpy_compare import ours, real


def sow(board: Any, player: int, pit: int) -> None:
    at = pit + 7 * (player - 1)
    seeds = board[at]
    board[at] = 0
    while seeds > 0:
        at = at % 14 + 1
        if at != 21 - 7 * player:
            board[at] += 1
            seeds -= 1
    if 7 * player - 7 < at < 7 * player and board[at] == 1:
        board[7 * player] += board[14 - at]
        board[14 - at] = 0


def scalar_style(np: Any, board: Any, player: int) -> tuple[Any, Callable[[], Any], Any]:
    """No array function but `copy`: the worst case, as real numpy's overhead is lowest here."""
    moves = [pit for pit in range(1, 7) if board[pit + 7 * (player - 1)] != 0]
    return moves, board.copy, board[7 * player] - board[21 - 7 * player]


def array_style(np: Any, board: Any, player: int) -> tuple[Any, Callable[[], Any], Any]:
    start = 7 * player - 6
    over = np.all(board[1:7] == 0) or np.all(board[8:14] == 0)
    moves = [] if over else np.where(board[start : start + 6] > 0)[0] + 1
    score = 2 * (board[7] - board[14]) + board[1:7].sum() - np.sum(board[8:14])
    return moves, lambda: np.copy(board), score if player == 1 else -score


def mixed_style(np: Any, board: Any, player: int) -> tuple[Any, Callable[[], Any], Any]:
    hash((tuple(board), board.tobytes()))
    board[:] = board.tolist()
    row = board[7 * player - 6 : 7 * player]
    moves = [pit for pit, seeds in enumerate(row, 1) if seeds > 0]
    score = board[7 * player] - board[21 - 7 * player] + 0.1 * sum(row) + 0.01 * np.argmax(row)
    return moves, lambda: copy.deepcopy(board), score


def search(np: Any, style: Any, board: Any, player: int, depth: int, alpha: Any, beta: Any) -> Any:
    moves, duplicate, score = style(np, board, player)
    if depth == 0 or len(moves) == 0:
        return score
    for move in moves:
        child = duplicate()
        sow(child, player, move)
        alpha = max(alpha, -search(np, style, child, 3 - player, depth - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def run(np: Any, style: Any, dtype: str = "int64") -> Any:
    start = np.array([0, 4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0], dtype)
    return search(np, style, start, 1, 5, -np.inf, np.inf)


STYLES = (scalar_style, array_style, mixed_style)


def main() -> None:
    for dtype in ("int64", "int32", "float64"):
        for style in STYLES:
            best = [float("inf")] * 2
            for _ in range(15):
                for side, np in enumerate((real, ours)):
                    began = time.process_time()
                    run(np, style, dtype)
                    best[side] = min(best[side], time.process_time() - began)
            print(f"{dtype:8}{style.__name__:14}{best[1] / best[0]:.2f}x real numpy's time")


if __name__ == "__main__":
    main()
