"""Tells a failure as Python would, with the student's frames alone."""

import json
import linecache
import os
import reprlib
import sys
import traceback
from types import FrameType

import tournoi_board
import tournoi_loader
from tournoi_imports import UnavailableError

from . import files, modules

MAX_TRACEBACK_CHARS = 16_000

HINTS: list[tuple[type[BaseException], str]] = [
    (EOFError, "Nobody can answer input(). Put such code under `if __name__ == '__main__':`."),
    (SystemExit, "Return the move from ia; do not call exit."),
    (RecursionError, "Look for a recursion that never reaches its base case."),
    (
        ModuleNotFoundError,
        "The arena has the standard library, numpy, awale, tournoi and your own files. "
        "It never has another entrant's.",
    ),
    (UnavailableError, UnavailableError.ADVICE),
    (FileNotFoundError, "Hand in the file beside your code, and open it by a relative path."),
]


class Failure(Exception):
    """`kind` is `exception`, `answer` (not a move) or `unfit` (not a bot)."""

    def __init__(self, kind: str, reason: str, hint: str | None = None, **details: str | None):
        super().__init__(details.get("backtrace") or reason)
        self.fields = {"kind": kind, "reason": reason[:2000], "hint": hint, **details}

    def as_json(self) -> str:
        # A lone surrogate would make the JSON invalid.
        return json.dumps(self.fields, ensure_ascii=False).encode(errors="replace").decode()


def _own_frames(frames: traceback.StackSummary) -> traceback.StackSummary:
    return traceback.StackSummary.from_list([f for f in frames if f.filename in modules.sources])


def _offer_sources() -> None:
    for name, source in modules.sources.items():
        lines = [f"{line}\n" for line in tournoi_board.decode(source).split("\n")]
        linecache.cache[name] = (len(source), None, lines, name)


def _clip(text: str) -> str:
    return text if len(text) <= MAX_TRACEBACK_CHARS else f"...{text[-MAX_TRACEBACK_CHARS:]}"


def _place(frames: traceback.StackSummary) -> str | None:
    return f"{frames[-1].filename}:{frames[-1].lineno}" if frames else None


def _free_memory(error: BaseException) -> None:
    """Making the report needs some, and the bot will not run again."""
    traceback.clear_frames(error.__traceback__)
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename in modules.sources:
            frame.f_globals.clear()


def from_exception(error: BaseException, is_importing: bool = False) -> Failure:
    if isinstance(error, MemoryError):
        _free_memory(error)
    _offer_sources()
    # A long recursion is slow to format, and its end says enough.
    told = traceback.TracebackException.from_exception(error, limit=-200)
    waiting = [told]
    while waiting:
        one = waiting.pop()
        one.stack = _own_frames(one.stack)
        waiting += filter(None, [one.__cause__, one.__context__, *(one.exceptions or [])])

    name, place = type(error).__name__, _place(told.stack)
    if isinstance(error, MemoryError) and error.args:
        name = "too-complex"  # The parser's own limit, and no lack of memory.
    if isinstance(error, SyntaxError) and error.filename in modules.sources:
        place = f"{error.filename}:{error.lineno}"
        reason = f"{name}: {error.msg} ({error.filename}, line {error.lineno})"
    else:
        reason = "".join(told.format_exception_only()).strip()
    advice = tournoi_loader.advice_on_import(told.stack, error) if is_importing else None
    hint, backtrace = advice or _hint(error, reason), _clip("".join(told.format()))
    return Failure("exception", reason, hint, name=name, place=place, backtrace=backtrace)


def _hint(error: BaseException, reason: str) -> str | None:
    if isinstance(error, (TypeError, AttributeError)) and _is_about_a_list(reason):
        return "If this code was written for a numpy array, add `import numpy` to get one."
    if isinstance(error, ModuleNotFoundError) and error.name == "numpy":
        return "The arena gives numpy to the bots that name it. Add `import numpy` to your file."
    if isinstance(error, (ModuleNotFoundError, FileNotFoundError)) and _looks_outside(error):
        return (
            "To use files from another folder, hand in the folder or the zip that holds them all."
        )
    hint = next((text for kind, text in HINTS if isinstance(error, kind)), None)
    if isinstance(error, ModuleNotFoundError) and _may_be_own(error.name):
        file = f"{error.name}.py".replace(".", "/", str(error.name).count("."))
        return f"If `{file}` is one of your files, hand it in together with your bot. {hint}"
    return hint


def _may_be_own(module: str | None) -> bool:
    known = {*sys.stdlib_module_names, "numpy"}
    return module is not None and module.partition(".")[0] not in known


def _looks_outside(error: BaseException) -> bool:
    """Whether the bot looked above the folder that was handed in."""
    places = [error.filename] if isinstance(error, OSError) else sys.path
    found = (
        f"{files.resolve(place)}/" for place in places if isinstance(place, (str, os.PathLike))
    )
    return any(not place.startswith(f"{files.HOME}/") for place in found)


def _is_about_a_list(reason: str) -> bool:
    is_list_bot = tournoi_board.kind != tournoi_board.ARRAY
    about_arrays = "operand" in reason or "not supported between" in reason or "'all'" in reason
    return is_list_bot and about_arrays and any(t in reason for t in ("list'", "List'", "'bool'"))


def from_answer(answer: object) -> Failure:
    hint = None
    if answer is None:
        hint = "Make sure that every path through ia ends with `return`."
    elif isinstance(answer, (tuple, list)):
        hint = "Return the move alone, without its score."
    elif isinstance(answer, str) and answer[:1].isalpha():
        hint = "Return the move's number, as `tournoi.legal_moves()` gives it, and not its name."
    elif isinstance(answer, (str, float)):
        hint = "Return an integer: use int(...), and // rather than /."
    try:
        shown = reprlib.Repr(maxstring=60, maxother=80, maxlist=15).repr(answer)
    except Exception:
        shown = f"a value of type {type(answer).__name__}"
    return Failure("answer", f"returned {shown}, which is not a move number", hint)


def from_frame(frame: FrameType, error: Exception) -> Failure:
    """Where the bot is now. `error` is why it is being stopped."""
    _offer_sources()
    frames = _own_frames(traceback.extract_stack(frame, limit=200))
    name = type(error).__name__
    return Failure(
        "exception",
        f"{name}: {error}",
        tournoi_loader.advice_on_import(frames, error),
        name=name,
        place=_place(frames),
        backtrace=_clip("".join(frames.format())),
    )
