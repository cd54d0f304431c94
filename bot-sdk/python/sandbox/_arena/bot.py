"""Loads the bot, and asks it for moves."""

import contextlib
import operator
import sys
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType
from typing import Any, NoReturn

import tournoi_board
import tournoi_loader

from . import failures, files, modules, threads
from .failures import Failure
from .image import Image

_INPUT_TOOL = 5

_endless_input: Failure | None = None
_streams = sys.stdout, sys.stderr
_ia: Callable[[Any, int], Any]
_game_over: Callable[[int, str, bool], Any] | None


def load(image_bytes: bytes) -> None:
    global _ia, _game_over
    image = Image.read(image_bytes)
    finder = modules.install(image)
    try:
        with tournoi_loader.ending_endless_input(_stop_asking):
            module = tournoi_loader.import_entry(
                files.HOME, image.entry, image.survey.is_in_package, finder.exec_module
            )
    except BaseException as error:
        raise _endless_input or failures.from_exception(error, is_importing=True) from None
    try:
        _ia = tournoi_loader.find_function(module, image.entry, image.function)
    except tournoi_loader.Unfit as unfit:
        raise failures.from_unfit(unfit) from None
    _game_over = _find_game_over(module)


def _stop_asking() -> NoReturn:
    """The bot catches every error, so one is raised at each of its lines until none is left."""
    global _endless_input
    _endless_input = failures.from_endless_input(sys._getframe())

    def interrupt(code: CodeType, line: int) -> None:
        if code.co_filename in modules.sources:
            raise SystemExit

    monitoring: Any = vars(sys)["monitoring"]
    monitoring.use_tool_id(_INPUT_TOOL, "input")
    monitoring.register_callback(_INPUT_TOOL, monitoring.events.LINE, interrupt)
    monitoring.set_events(_INPUT_TOOL, monitoring.events.LINE)
    raise SystemExit


def _find_game_over(module: ModuleType) -> Callable[[int, str, bool], Any] | None:
    """Many bots have a `game_over(board)` of their own, which is no listener."""
    found = vars(module).get("game_over")
    is_listener = isinstance(found, FunctionType) and found.__code__.co_argcount == 3
    return found if is_listener else None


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
