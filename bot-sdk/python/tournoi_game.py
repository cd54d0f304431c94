"""Gives a bot its game's class, and the position that it plays in. The arena has its own copy."""

from __future__ import annotations

import copy
import inspect
import random
from collections.abc import Sequence
from typing import Callable

import tournoi
from game import Game as Game

# The number of players in this game, and the numbers that its rules allow.
SEATS = 2
SEAT_CHOICES = [2]


def start() -> Game:
    """A new game, with dice of its own."""
    return _call(Game)


def position(
    board: Sequence[int], player: int, history: Sequence[tuple[int, int]] | None = None
) -> Game:
    """The position in which `ia` got this board. It is yours to change, and has its own dice."""
    cells = [int(cell) for cell in board]
    if hasattr(Game, "from_view"):
        return _call(Game.from_view, cells, player)
    found = _replay([move for _, move in (tournoi.history() if history is None else history)])
    if found is None or list(found.view(player)) != cells or found.to_move() != player:
        raise ValueError(
            "the moves so far do not lead to this board. Pass the board that ia got, unchanged. "
            "If you ran tournoi, check that you gave it --game. "
            "If the game has dice, ask your teacher to add from_view to its class"
        )
    return copy.deepcopy(found)


def _call(function: Callable[..., Game], *arguments: object) -> Game:
    """Adds the arguments that only some games take."""
    parameters = inspect.signature(function).parameters
    options = {}
    if "seats" in parameters and (hasattr(Game, "min_seats") or hasattr(Game, "max_seats")):
        options["seats"] = SEATS
    if "seed" in parameters:
        options["seed"] = random.getrandbits(48)
    return function(*arguments, **options)


# The latest replay, so that each move is played only once.
_replayed: tuple[list[int], Game] | None = None


def _replay(moves: list[int]) -> Game | None:
    global _replayed
    if _replayed is None or moves[: len(_replayed[0])] != _replayed[0]:
        _replayed = [], start()
    played, game = _replayed
    for move in moves[len(played) :]:
        if game.result() is not None or move not in game.legal_moves():
            return None
        game.play(move)
        played.append(move)
    return game
