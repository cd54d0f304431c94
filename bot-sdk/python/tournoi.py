"""What a bot may ask the referee while it thinks. It works in the arena and on your computer."""

from __future__ import annotations

import inspect
import sys
import time
from collections.abc import Sequence
from types import FrameType
from typing import Any, Callable, NamedTuple

import tournoi_board

_referee: Any = sys.modules.get("wit_world.imports.turn")  # None outside the arena.

# The tester sets it. Otherwise, on your computer, the board's length tells the game.
game_at_home: str | None = None
_GAMES = {9: "hexapawn", 16: "othello-4", 36: "othello-6", 64: "othello", 100: "othello-10"}
_GAMES |= {204: "catan", 209: "catan"}


class Ply(NamedTuple):
    """A move, and who played it."""

    player: int
    move: int


class _Turn(NamedTuple):
    game: str
    legal_moves: list[int]
    history: list[Ply]
    deadline: float


def game() -> str:
    """The name of the game being played."""
    return str(_referee.game()) if _referee else _current_turn().game


def legal_moves() -> list[int]:
    """The moves that `ia` may return now, lowest first."""
    return list(_referee.legal_moves() if _referee else _current_turn().legal_moves)


def history() -> list[Ply]:
    """The moves of this game so far, oldest first."""
    if _referee:
        return [Ply(ply.player, ply.move) for ply in _referee.history()]
    return list(_current_turn().history)


def time_left() -> float:
    """The seconds left for this move, or for the whole game if that is less."""
    if _referee:
        return float(_referee.time_left()) / 1e9
    return max(0.0, _current_turn().deadline - time.perf_counter())


def ask(
    ia: Callable[[Any, int], Any],
    board: Sequence[int],
    player: int,
    history: Sequence[tuple[int, int]] = (),
    move_time: float = 120.0,
    legal_moves: Sequence[int] | None = None,
) -> Any:
    """For tests: calls `ia` as the arena would, on a copy of `board`, and gives its answer."""
    global _asked
    _asked = _begin_turn(board, player, history, move_time, legal_moves)
    try:
        return ia(tournoi_board.make([int(seeds) for seeds in board]), player)
    finally:
        _asked = None


_asked: _Turn | None = None
_guessed: tuple[FrameType, _Turn] | None = None


def _begin_turn(
    board: Sequence[int],
    player: int,
    history: Sequence[tuple[int, int]],
    move_time: float,
    legal: Sequence[int] | None = None,
) -> _Turn:
    plugin = sys.modules.get("tournoi_game")
    name = game_at_home or (plugin.Game.name if plugin else _GAMES.get(len(board), "awale"))
    if legal is None and plugin:
        legal = plugin.position(board, player, history).legal_moves()
    if legal is None:
        legal = legal_moves_on(name, board, player)
    plies = [Ply(*ply) for ply in history]
    return _Turn(name, sorted(legal), plies, time.perf_counter() + move_time)


def legal_moves_on(name: str, board: Sequence[int], player: int) -> list[int]:
    """The legal moves on any board of the game with this name."""
    if name == "awale":
        return [pit for pit in range(1, 7) if board[pit + 7 * (player - 1)] > 0]
    if name == "catan":
        raise ValueError("outside the arena, give the legal moves to tournoi.ask, as legal_moves=")
    return list(__import__(name.partition("-")[0]).legal_moves(board, player))


def _current_turn() -> _Turn:
    """Where `ia` was called directly, as from a debugger, its arguments give the turn."""
    global _guessed
    if _asked:
        return _asked
    frame, call = inspect.currentframe(), None
    while frame:
        if frame.f_code.co_name == "ia" and frame.f_code.co_argcount >= 2:
            call = frame
        frame = frame.f_back
    if call is None:
        return _Turn(game_at_home or "awale", [], [], time.perf_counter() + 120.0)
    if _guessed is None or _guessed[0] is not call:
        board, player = (call.f_locals[name] for name in call.f_code.co_varnames[:2])
        _guessed = call, _begin_turn(board, player, (), 120.0)
    return _guessed[1]
