"""Tells a failure as Python would, with the student's frames alone.

Our own reasons and hints are codes. The host lists those that it accepts, in `python/failure.rs`.
"""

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
from tournoi_loader import Sentence, sentence

from . import files, modules

MAX_REASON_CHARS = 2000
MAX_TRACEBACK_CHARS = 16_000

HINTS: list[tuple[type[BaseException], str]] = [
    (EOFError, "hint-for-input"),
    (SystemExit, "hint-for-exit"),
    (RecursionError, "hint-for-recursion"),
    (ModuleNotFoundError, "hint-for-missing-module"),
    (UnavailableError, "hint-for-unavailable-module"),
    (FileNotFoundError, "hint-for-missing-file"),
]


def _hint(code: str, **arguments: object) -> Sentence:
    """Only the host shows hints, so they need no text here."""
    return sentence("", code, **arguments)


def _coded(words: str | None) -> dict[str, object] | None:
    if not isinstance(words, Sentence):
        return None
    arguments = {name: str(value)[:MAX_REASON_CHARS] for name, value in words.arguments.items()}
    return {"code": words.code, "arguments": arguments}


class Failure(Exception):
    """`kind` is `exception`, `answer` (not a move) or `unfit` (not a bot)."""

    def __init__(self, kind: str, reason: str, hint: Sentence | None, **details: str | None):
        super().__init__(details.get("backtrace") or reason)
        self.fields = {
            "kind": kind,
            "reason": reason[:MAX_REASON_CHARS],
            "reason_message": _coded(reason),
            "hint_message": _coded(hint),
            **details,
        }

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
    if isinstance(error, UnavailableError) and error.used:
        module = error.used.partition(".")[0]
        reason = sentence(reason, "python-module-unavailable", name=error.used, module=module)
    advice = tournoi_loader.advice_on_import(told.stack, error) if is_importing else None
    hint = advice if advice is not None else _hint_for(error, reason)
    backtrace = _clip("".join(told.format()))
    return Failure("exception", reason, hint, name=name, place=place, backtrace=backtrace)


def _hint_for(error: BaseException, reason: str) -> Sentence | None:
    if isinstance(error, (TypeError, AttributeError)) and _is_about_a_list(reason):
        return _hint("hint-for-list-as-array")
    if isinstance(error, ModuleNotFoundError) and error.name == "numpy":
        return _hint("hint-for-missing-numpy")
    if isinstance(error, (ModuleNotFoundError, FileNotFoundError)) and _looks_outside(error):
        return _hint("hint-for-other-folder")
    if isinstance(error, ModuleNotFoundError) and _may_be_own(error.name):
        file = f"{error.name}.py".replace(".", "/", str(error.name).count("."))
        return _hint("hint-for-missing-own-module", file=file)
    return next((_hint(code) for kind, code in HINTS if isinstance(error, kind)), None)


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


def from_unfit(unfit: tournoi_loader.Unfit) -> Failure:
    return Failure("unfit", unfit.args[0], _hint("hint-for-missing-function"))


def from_answer(answer: object) -> Failure:
    hint = None
    if answer is None:
        hint = _hint("hint-for-none-returned")
    elif isinstance(answer, (tuple, list)):
        hint = _hint("hint-for-pair-returned")
    elif isinstance(answer, str) and answer[:1].isalpha():
        hint = _hint("hint-for-name-returned")
    elif isinstance(answer, (str, float)):
        hint = _hint("hint-for-non-integer-returned")
    kind = type(answer).__name__
    try:
        shown = reprlib.Repr(maxstring=60, maxother=80, maxlist=15).repr(answer)
        code = "python-returned-no-move"
    except Exception:
        shown = f"a value of type {kind}"
        code = "python-returned-unprintable"
    text = f"returned {shown}, which is not a move number"
    return Failure("answer", sentence(text, code, value=shown, kind=kind), hint)


def from_endless_input(frame: FrameType) -> Failure:
    """`frame` is where the bot is now."""
    _offer_sources()
    frames = _own_frames(traceback.extract_stack(frame, limit=200))
    return Failure(
        "exception",
        sentence(f"EOFError: {tournoi_loader.ENDLESS_INPUT}", "python-endless-input"),
        tournoi_loader.advice_on_import(frames, EOFError()),
        name="EOFError",
        place=_place(frames),
        backtrace=_clip("".join(frames.format())),
    )
