"""Compares a group's own `awale.py` with the referee. The tester and the arena both use it.

Each function is judged alone, and only on the arguments that the course allows.
"""

from __future__ import annotations

import contextlib
import io
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

import tournoi_board

Step = tuple[list[int], int, int, list[int]]  # A board, a player, their move, and the next board.
Question = tuple[str, list[Any], Any]  # A function, its arguments, and the right answer.

START = [0, 4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]
FUNCTIONS = """jeu_initialiser adversaire trou_suivant jeu_grenier joueur_peut_jouer
    joueur_peut_jouer_trou jeu_est_termine jeu_ramasser_billes joue"""
CHANGE_THE_BOARD = {"joue", "jeu_ramasser_billes"}
# A right function runs a few hundred lines at most.
MAX_LINES_A_CALL = 50_000
MAX_SHOWN_CHARS = 200


class Difference(NamedTuple):
    call: str
    gives: str
    expected: str
    is_endless: bool = False

    def __str__(self) -> str:
        return f"{self.call}\n  gives     {self.gives}\n  expected  {self.expected}"


class EndlessLoop(BaseException):
    """It is no Exception, so that the function does not catch it."""


def _with_empty_row(board: list[int], player: int) -> list[int]:
    store = 7 * player
    return [*board[: store - 6], *[0] * 6, sum(board[store - 6 : store + 1]), *board[store + 1 :]]


def _gathered(board: list[int]) -> list[int]:
    return _with_empty_row(_with_empty_row(board, 1), 2)


def _questions(steps: list[Step]) -> Iterator[Question]:
    yield "jeu_initialiser", [], START
    for player, store in (1, 7), (2, 14):
        yield "adversaire", [player], {1: 2, 2: 1}[player]
        lap = [index for index in range(1, 15) if index == store or index % 7]
        for index, following in zip(lap, lap[1:] + lap[:1]):
            yield "trou_suivant", [index, player], following
    for board, player, pit, after in steps:
        yield "jeu_grenier", [board, player], board[7 * player]
        for tried in range(1, 7):
            playable = board[7 * (player - 1) + tried] > 0
            yield "joueur_peut_jouer_trou", [board, player, tried], playable
        ended = _with_empty_row(board, player)
        yield "joueur_peut_jouer", [board, player], True
        yield "joueur_peut_jouer", [ended, player], False
        yield "jeu_est_termine", [board], False
        yield "jeu_est_termine", [ended], True
        yield "jeu_ramasser_billes", [ended], _gathered(board)
        yield "joue", [board, player, pit], after


@contextlib.contextmanager
def _limiting_lines(module: Any) -> Iterator[None]:
    """Only the module's own lines count: it may import a whole library as it runs."""
    lines = 0

    def count(frame: FrameType, *_: Any) -> Any:
        nonlocal lines
        if frame.f_globals is not vars(module):
            return None
        lines += 1
        if lines > MAX_LINES_A_CALL:
            raise EndlessLoop("it does not return")
        return count

    debugger = sys.gettrace()
    sys.settrace(debugger or count)
    try:
        yield
    finally:
        sys.settrace(debugger)


def _call(awale: Any, name: str, arguments: list[Any]) -> Any:
    with _limiting_lines(awale), contextlib.redirect_stdout(io.StringIO()):
        return getattr(awale, name)(*arguments)


def _board_maker(awale: Any) -> Any:
    """The module's functions may be written for the arrays that it makes itself."""
    with contextlib.suppress(BaseException):
        if type(_call(awale, "jeu_initialiser", [])).__name__ == "ndarray":
            return __import__("numpy").array
    return tournoi_board.make


def _wrong_answer(awale: Any, make_board: Any, question: Question) -> str | BaseException | None:
    name, arguments, expected = question
    copies = [make_board(one[:]) if isinstance(one, list) else one for one in arguments]
    try:
        answer = _call(awale, name, copies)
        if name in CHANGE_THE_BOARD:
            answer = copies[0]
        if isinstance(expected, list) and hasattr(answer, "__len__"):
            answer = [int(seeds) for seeds in answer]
        judged = bool(answer) if isinstance(expected, bool) else answer
        # The referee gathers the seeds after the last move, and `joue` need not.
        if name == "joue" and not (any(answer[1:7]) and any(answer[8:14])):
            judged = _gathered(answer)
        return None if judged == expected else str(answer)
    except (Exception, EndlessLoop, SystemExit) as error:
        return error


def audit(awale: Any, steps: list[Step]) -> dict[str, Difference | None]:
    """For each function, the first call on which it disagrees with the referee, if there is one."""
    found: dict[str, Difference | None] = dict.fromkeys(FUNCTIONS.split())
    make_board = _board_maker(awale)
    for question in _questions(steps):
        name, arguments, expected = question
        if not found[name] and (gives := _wrong_answer(awale, make_board, question)) is not None:
            call = f"{name}({', '.join(map(str, arguments))})"
            shown = gives if isinstance(gives, str) else f"{type(gives).__name__}: {gives}"
            is_endless = isinstance(gives, EndlessLoop)
            found[name] = Difference(call, shown[:MAX_SHOWN_CHARS], str(expected), is_endless)
    return found
