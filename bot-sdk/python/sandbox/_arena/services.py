"""Work outside games, each with an instance of its own. A request's `do` names it."""

import importlib
import os
import sys
import time
from typing import Any, NoReturn

import tester
import tournoi

from . import bot, failures, files, modules
from .image import Image

# Starts the line on which `locate` prints its answer.
MARK = "\0located\0"


def serve(image: bytes, request: dict[str, Any]) -> Any:
    if request["do"] == "describe":
        return describe(Image.read(image))
    if request["do"] == "audit":
        return audit(Image.read(image), request["steps"])
    return locate(image, request["seed"], request["turn"])


def describe(image: Image) -> dict[str, Any]:
    return {
        "board": image.survey.board_kind,
        "own_awale": _own_awales_folder(image) is not None,
        "absent_modules": image.survey.absent_modules,
    }


def _own_awales_folder(image: Image) -> str | None:
    """Its `awale` lies beside the entry file, or else wherever its imports lead."""
    home = os.path.dirname(image.entry)
    for folder in [home, *(path.rpartition("awale")[0] for path in image.survey.modules)]:
        paths = {os.path.join(folder, name) for name in ("awale.py", "awale/__init__.py")}
        if paths & image.files.keys() - set(image.copies):
            return folder
    return None


def audit(image: Image, steps: list[Any]) -> str | None:
    """Where the bot's own `awale` first disagrees with the referee's steps."""
    modules.install(image)
    sys.path.insert(0, f"{files.HOME}/{_own_awales_folder(image)}")
    try:
        awale = importlib.import_module("awale")
    except BaseException as error:
        return str(failures.from_exception(error))
    return tester.first_difference(awale, steps)


def locate(image: bytes, seed: int, turn: tuple[list[int], int] | None) -> None:
    """Runs a bot that timed out once more, watched, and prints where it is as time runs out.

    For a `turn`, the bot is loaded already. Without one, it is its loading that is watched.
    """
    monitoring: Any = vars(sys)["monitoring"]
    tool, reserve, events, real_sleep = 4, tournoi.time_left() / 2, 0, time.sleep

    def report() -> NoReturn:
        monitoring.set_events(tool, 0)
        # An exception would not do: the bot may catch it.
        os.write(2, f"\n{MARK}{failures.from_frame(sys._getframe()).as_json()}".encode())
        os._exit(0)

    def look(*_: Any) -> None:
        nonlocal events
        events += 1
        if events % 64 == 0 and tournoi.time_left() < reserve:
            report()

    def sleep(seconds: float) -> None:
        if tournoi.time_left() - seconds < reserve:
            report()
        real_sleep(seconds)

    vars(time)["sleep"] = sleep
    monitoring.use_tool_id(tool, "locate")
    for event in monitoring.events.PY_START, monitoring.events.JUMP:
        monitoring.register_callback(tool, event, look)
    monitoring.set_events(tool, monitoring.events.PY_START | monitoring.events.JUMP)
    try:
        if turn:
            bot.choose(*turn)
        else:
            bot.load(image, seed)
    except failures.Failure:
        pass
