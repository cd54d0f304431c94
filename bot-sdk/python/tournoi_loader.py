"""Starts a bot in the same way in the arena and in the tester. Bots need not import this file.

A bot's paths are relative to its project's folder, and have forward slashes.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import inspect
import posixpath
import re
import sys
from collections.abc import Collection, Iterator, Sequence
from importlib.machinery import ModuleSpec
from traceback import FrameSummary
from types import FunctionType, ModuleType
from typing import Any, Callable, NamedTuple, NoReturn

import tournoi_board
from tournoi_imports import UnavailableError
from tournoi_modules import ABSENT

# The project's name as a package, for relative imports.
PACKAGE = "_project"
# Projects hold these for the tester. The arena uses its own, whichever release they are from.
SUPPORT_FILE = re.compile(r"(^|/)tournoi_(audit|board|imports|list|loader|modules)\.py$")
# A file that asks for input this often, and gets none, is catching the error and asking again.
MAX_UNANSWERED_INPUTS = 100
ENDLESS_INPUT = "input() gets no answer, and is asked again and again"


class Sentence(str):
    """Text for the tester. The arena words it again from its code, in the reader's language."""

    code: str
    arguments: dict[str, object]


def sentence(text: str, code: str, **arguments: object) -> Sentence:
    made = Sentence(text)
    made.code, made.arguments = code, arguments
    return made


class Survey(NamedTuple):
    """What reading a bot's code tells, before any of it runs."""

    board_kind: str
    # The files that its imports lead to, the entry file first.
    modules: list[str]
    absent_modules: list[str]
    # Whether the entry file must be imported as part of a package.
    is_in_package: bool
    working_folder: str


def survey(entry: str, read: Callable[[str], str | None], paths: Collection[str]) -> Survey:
    """`read` gives a Python file's text, if there is one. `paths` lists all the project's files."""
    code = tournoi_board.code_that_runs(entry, read, paths)
    nodes = [node for found in code.values() for node in found]
    imported = {parts[0] for node in nodes for parts in tournoi_board.imported(node, ["."])}
    own = {part.removesuffix(".py") for path in code for part in path.split("/")}
    return Survey(
        tournoi_board.kind_for(code),
        list(code),
        sorted(imported & ABSENT.keys() - own),
        any(_needs_a_package(node) for node in _unguarded(code.get(entry, []))),
        _working_folder(posixpath.dirname(entry), nodes, paths),
    )


def _unguarded(nodes: list[ast.AST]) -> set[ast.AST]:
    """Code that tries a relative import has a plain one ready, and means to run as a script."""
    tried = (line for node in nodes if isinstance(node, ast.Try) for line in node.body)
    plain_imports = (ast.Import, ast.ImportFrom)
    handlers = (node for node in nodes if isinstance(node, ast.ExceptHandler))
    has_plan = any(isinstance(line, plain_imports) for one in handlers for line in one.body)
    return set(nodes) - set(tried) if has_plan else set(nodes)


def _needs_a_package(node: ast.AST) -> bool:
    is_relative = isinstance(node, ast.ImportFrom) and node.level > 0
    return is_relative or (isinstance(node, ast.Name) and node.id == "__package__")


def _working_folder(home: str, nodes: list[ast.AST], paths: Collection[str]) -> str:
    """The entry file's folder, unless the code's paths start from one above, as in most editors."""
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    texts = {value.replace("\\", "/") for value in values if isinstance(value, str)}
    names = {getattr(node, "id", "") for node in nodes}
    starts = [home]
    while starts[-1] and ".." not in texts and "__file__" not in names:
        starts.append(posixpath.dirname(starts[-1]))
    targets = [set(paths)]
    # Any word may be a folder's name, so that counts only for a bot with no data beside it.
    if all(path.endswith(".py") for path in paths if path.startswith(f"{home}/")):
        targets.append(set(map(posixpath.dirname, paths)) - set(starts))
    for known in targets:
        for start in starts:
            if any(posixpath.normpath(posixpath.join(start, text)) in known for text in texts):
                return start
    return home


def import_entry(
    root: str, entry: str, is_in_package: bool, run: Callable[[ModuleType], None]
) -> ModuleType:
    """`root` is the project's folder. `run` runs a module's `__file__`, if that file exists."""
    folder, _, file = entry.rpartition("/")
    name = full_name = file.rpartition(".")[0]
    if is_in_package:
        full_name = f"{_import_packages(root, folder, run)}.{name.replace('.', '_')}"
        if full_name in sys.modules:
            return sys.modules[full_name]
    module = _new_module(full_name, f"{root}/{entry}")
    # A bot saved as random.py must still be able to import random.
    sys.modules.setdefault(name, module)
    sys.modules.setdefault(full_name, module)
    run(module)
    return module


def _import_packages(root: str, folder: str, run: Callable[[ModuleType], None]) -> str:
    """Imports the project and each folder down to `folder`. Gives the last one's name."""
    levels = [(PACKAGE, root)]
    for part in filter(None, folder.split("/")):
        levels.append((f"{levels[-1][0]}.{part.replace('.', '_')}", f"{levels[-1][1]}/{part}"))
    for name, path in levels:
        if name not in sys.modules:
            package = sys.modules[name] = _new_module(name, f"{path}/__init__.py", [path])
            run(package)
    return levels[-1][0]


def _new_module(name: str, file: str, inner_folders: list[str] | None = None) -> ModuleType:
    module, spec = ModuleType(name), ModuleSpec(name, None, origin=file)
    spec.submodule_search_locations = inner_folders
    vars(module).update(__file__=file, __spec__=spec, __package__=spec.parent)
    if inner_folders:
        vars(module)["__path__"] = inner_folders
    return module


class Unfit(Exception):
    """The file has no function that can play."""

    ADVICE = (
        "Define `def ia(jeu, joueur):` at the top level of the file, "
        "or choose another function, as in `FILE.py:FUNCTION`."
    )


def find_function(module: ModuleType, entry: str, name: str) -> Callable[[Any, int], Any]:
    function: Callable[[Any, int], Any] | None = vars(module).get(name)
    if not callable(function):
        own = [
            other
            for other, value in vars(module).items()
            if callable(value) and getattr(value, "__module__", None) == module.__name__
        ]
        found = f"its functions are {', '.join(own)}" if own else "it defines no function"
        text = f"{entry} has no function named {name}; {found}"
        code = "python-lacks-function" if own else "python-defines-no-function"
        raise Unfit(sentence(text, code, file=entry, function=name, others=", ".join(own)))
    if isinstance(function, FunctionType) and function.__code__.co_argcount != 2:
        signature = inspect.signature(function, follow_wrapped=False)
        try:
            signature.bind([], 1)
        except TypeError:
            called = f"{name}{signature}"
            text = f"{called} cannot be called with a board and a player"
            raise Unfit(sentence(text, "python-wrong-parameters", function=called)) from None
    return function


@contextlib.contextmanager
def ending_endless_input(give_up: Callable[[], NoReturn]) -> Iterator[None]:
    """Calls `give_up` in place of an `input()` that would be asked again for ever."""
    real_input, count = builtins.input, 0

    def counted_input(prompt: object = "") -> str:
        nonlocal count
        count += 1
        return give_up() if count > MAX_UNANSWERED_INPUTS else real_input(prompt)

    builtins.input = counted_input
    try:
        yield
    finally:
        builtins.input = real_input


def advice_on_import(
    frames: Sequence[FrameSummary], error: BaseException | None
) -> Sentence | None:
    """For a file that failed as it was imported, or with no `error`, that never finished.

    `frames` are the bot's own. There is no advice if the file was only preparing its data.
    """
    cause = error and error.__context__
    if isinstance(cause, ModuleNotFoundError) and cause.name in ABSENT:
        text = (
            f"The arena does not have {cause.name}, so your `except` ran. Import it with no `try`: "
            "the arena allows that, as long as the bot does not use it."
        )
        return sentence(text, "hint-for-guarded-import", module=cause.name)
    top_level = [frame for frame in frames if frame.name == "<module>"]
    if not top_level or isinstance(
        error, (ImportError, SyntaxError, MemoryError, FileNotFoundError)
    ):
        return None
    start = top_level[-1]
    is_a_program = (
        error is None
        or isinstance(error, (EOFError, SystemExit, UnavailableError))
        or any(re.search(r"\b(stdin|argv)\b", frame.line or "") for frame in frames)
        or re.match(r"[\w.]+\(", start.line or "")
    )
    if not is_a_program:
        return None
    text = (
        f"Line {start.lineno} of {start.filename} runs as soon as the file is imported. If it "
        "starts a game, opens a window or asks for input, put it under "
        '`if __name__ == "__main__":`.'
    )
    return sentence(text, "runs-on-import", line=start.lineno, file=start.filename)
