"""Loads the bot, and asks it for moves."""

import contextlib
import inspect
import operator
import random
import sys
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any

import numpy
import tournoi_board

from . import failures, modules, threads
from .failures import Failure
from .image import Image

_streams = sys.stdout, sys.stderr
_ia: Callable[[Any, int], Any]
_game_over: Callable[[int, str, bool], Any] | None


def load(image_bytes: bytes, seed: int) -> None:
    global _ia, _game_over
    image = Image.read(image_bytes)
    finder = modules.install(image)
    # The snapshot froze these. Seeded so, they give the same numbers in an exported test.
    random.seed(seed)
    if image.board_kind == tournoi_board.ARRAY:
        numpy.random.seed(seed % 2**32)
    try:
        module = finder.import_entry()
    except BaseException as error:
        raise failures.from_exception(error) from None
    _ia = _find_ia(module, image.entry)
    _game_over = _find_game_over(module)


def _find_game_over(module: ModuleType) -> Callable[[int, str, bool], Any] | None:
    """Many bots have a `game_over(board)` of their own, which is no listener."""
    found = vars(module).get("game_over")
    is_listener = isinstance(found, FunctionType) and found.__code__.co_argcount == 3
    return found if is_listener else None


def _find_ia(module: ModuleType, entry: str) -> Callable[[Any, int], Any]:
    ia: Callable[[Any, int], Any] | None = vars(module).get("ia")
    hint = "Define `def ia(jeu, joueur):` at the top level of the file."
    if not callable(ia):
        own = [
            name
            for name, value in vars(module).items()
            if callable(value) and getattr(value, "__module__", None) == module.__name__
        ]
        found = f"its functions are {', '.join(own)}" if own else "it defines no function"
        raise Failure("unfit", f"{entry} has no function named ia; {found}", hint)
    if isinstance(ia, FunctionType) and ia.__code__.co_argcount != 2:
        signature = inspect.signature(ia, follow_wrapped=False)
        try:
            signature.bind([], 1)
        except TypeError:
            reason = f"ia{signature} cannot be called with a board and a player"
            raise Failure("unfit", reason, hint) from None
    return ia


def choose(board: list[int], player: int) -> int:
    try:
        answer = _ia(tournoi_board.make(board), player)
        threads.run_waiting()
    except BaseException as error:
        raise failures.from_exception(error) from None
    finally:
        _flush()
    return answer if type(answer) is int and -(2**31) <= answer < 2**31 else _as_move(answer)


def game_over(player: int, outcome: str, by_forfeit: bool) -> bool:
    if _game_over is None:
        return False
    try:
        _game_over(player, outcome, by_forfeit)
    except BaseException as error:
        raise failures.from_exception(error) from None
    finally:
        _flush()
    return True


def _flush() -> None:
    for stream in _streams:
        try:  # noqa: SIM105 (this runs at every move, and suppress is slow)
            stream.flush()
        except ValueError:
            pass  # The bot closed it.


def _as_move(answer: Any) -> int:
    with contextlib.suppress(Exception):
        if not isinstance(answer, bool) and abs(move := operator.index(answer)) < 2**31:
            return move
    raise failures.from_answer(answer)
