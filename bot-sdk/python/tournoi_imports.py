"""Lets a bot import the modules of `tournoi_modules.py`. Bots need not import this file.

Only the bot's own imports are answered. Python's library goes on seeing what is really there.
"""

from __future__ import annotations

import abc
import ast
import builtins
import dis
import functools
import importlib
import importlib.util
import sys
import traceback
from collections.abc import Iterator
from types import CodeType, FrameType, SimpleNamespace
from typing import Any, Callable, NoReturn

from tournoi_modules import ABSENT, EXPORT_ONLY_CAPITALS, GIVE_AN_UNKNOWN_PAIR


class UnavailableError(RuntimeError):
    """The bot used a module that the arena does not have."""

    __module__ = "builtins"  # A traceback then shows its name alone.
    used = ""  # The dotted name that the bot used.
    ADVICE = (
        "The arena has no screen, no network and no package but numpy. Keep such code out of ia."
    )


class _Absent(abc.ABCMeta):
    """The type of an absent module, and of each name in it.

    They are classes of exceptions, so that `class Window(tk.Tk)` and `except pygame.error` work.
    """

    _path: str

    def _refuse(cls, *_: Any, **__: Any) -> NoReturn:
        module = cls._path.partition(".")[0]
        error = UnavailableError(f"{cls._path} cannot be used: the arena does not have {module}")
        error.used = cls._path
        raise error

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(f"{cls._path}.{name} does not exist in the arena")
        working = ABSENT.get(cls._path, {})
        return working[name] if name in working else _absent(f"{cls._path}.{name}")

    def __call__(cls, *_: Any, **__: Any) -> Any:
        return (cls, cls) if cls._path in GIVE_AN_UNKNOWN_PAIR else cls._refuse()

    def __eq__(cls, other: object) -> bool:
        # `typing` compares the classes in an annotation, which is no use of them.
        return cls._refuse() if isinstance(other, (int, float, str, bytes, tuple)) else cls is other

    def __repr__(cls) -> str:
        return f"<{cls._path}, which the arena does not have>"

    __hash__ = type.__hash__


_USES = """
    abs bool complex contains enter exit float format getitem index instancecheck int invert iter
    len neg next pos round setitem str lt le gt ge
"""
_OPERATORS = "add and floordiv lshift matmul mod mul pow rshift sub truediv xor"
for _use in _USES.split() + [side + name for name in _OPERATORS.split() for side in ("", "r")]:
    setattr(_Absent, f"__{_use}__", _Absent._refuse)
# `|` joins types as well as flags, so only using its result is an error.
for _use in "__or__", "__ror__":
    setattr(_Absent, _use, lambda cls, other: cls)


@functools.cache
def _absent(path: str) -> _Absent:
    return _Absent(path, (BaseException,), {"_path": path})


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _instructions(inner)


def _globals_of(code: CodeType, action: str) -> set[str]:
    """The global names that a file's code would `LOAD`, or `STORE`."""
    wanted = f"{action}_GLOBAL", f"{action}_NAME"
    return {one.argval for one in _instructions(code) if one.opname in wanted}


def _caught_around(source: str, line: int) -> set[str]:
    """The names of the errors that `try` or `suppress` would catch on this line."""
    caught: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Try):
            kinds = [handler.type or ast.Name("BaseException") for handler in node.handlers]
        elif isinstance(node, ast.With):
            kinds = [item.context_expr for item in node.items if "suppress" in ast.dump(item)]
        else:
            continue
        if node.body[0].lineno <= line <= (node.body[-1].end_lineno or 0):
            caught.update(getattr(part, "id", "") for kind in kinds for part in ast.walk(kind))
    return caught


class Imports:
    """`source_of` gives the text of a file that is the bot's, and None for any other.

    `is_own` says whether the bot has a module of this name itself. `files` are those that it runs.
    """

    def __init__(
        self,
        source_of: Callable[[str], str | None],
        is_own: Callable[[str], bool],
        files: list[str],
    ) -> None:
        self.source_of, self.is_own, self.files = functools.cache(source_of), is_own, files
        self.is_guarded_at = functools.cache(self._is_guarded_at)

    def install(self) -> None:
        real_import, real_import_module = builtins.__import__, importlib.import_module
        real_find_spec = importlib.util.find_spec

        def import_statement(
            name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
        ) -> Any:
            if level or not self._is_absent(name):
                return real_import(name, globals, locals, fromlist, level)
            module = self._import(name if fromlist else name.partition(".")[0])
            return self._all_names(module, sys._getframe(1)) if "*" in (fromlist or ()) else module

        def import_module(name: str, package: str | None = None) -> Any:
            return (
                self._import(name) if self._is_absent(name) else real_import_module(name, package)
            )

        def find_spec(name: str, package: str | None = None) -> Any:
            return None if self._is_absent(name) else real_find_spec(name, package)

        vars(builtins)["__import__"] = import_statement
        vars(importlib)["import_module"] = import_module
        vars(importlib.util)["find_spec"] = find_spec

    def _is_absent(self, name: str) -> bool:
        """For the code that called the function that calls this one."""
        module = name.partition(".")[0]
        if module not in ABSENT or self.source_of(sys._getframe(2).f_code.co_filename) is None:
            return False
        return not self.is_own(module)

    def _import(self, name: str) -> _Absent:
        frame: FrameType | None = sys._getframe(2)
        is_importing = True
        while frame:
            code = frame.f_code
            if self.source_of(code.co_filename) is not None:
                if self.is_guarded_at(code, frame.f_lineno, is_importing):
                    module = name.partition(".")[0]
                    raise ModuleNotFoundError(f"No module named {module!r}", name=module)
                is_importing = is_importing and code.co_name == "<module>"
            frame = frame.f_back
        return _absent(name)

    def _all_names(self, module: _Absent, importer: FrameType) -> SimpleNamespace:
        """For `import *`. The module's names are not known, so it gets those that the bot lacks."""
        lacking = _globals_of(importer.f_code, "LOAD")
        if module._path.startswith(EXPORT_ONLY_CAPITALS):
            lacking = {name for name in lacking if name[0].isupper() or name == "mainloop"}
        defined = {*vars(builtins), *_globals_of(importer.f_code, "STORE")}
        for frame, _ in traceback.walk_stack(importer):
            if self.source_of(frame.f_code.co_filename) is not None:
                defined.update(frame.f_globals)
        for file in self.files:
            try:
                code = compile(self.source_of(file) or "", file, "exec", dont_inherit=True)
            except SyntaxError:
                continue  # Importing the file reports it.
            defined |= _globals_of(code, "STORE")
            # A file of constants may hand them on, with another `import *`.
            lacking |= {name for name in _globals_of(code, "LOAD") if name[:2].isupper()}
        names = {name for name in lacking - defined if not name.startswith("_")}
        names.update(ABSENT.get(module._path, {}))
        return SimpleNamespace(**{name: getattr(module, name) for name in names})

    def _is_guarded_at(self, code: CodeType, line: int, is_importing: bool) -> bool:
        """A catch-all is a plan for a missing module around an import, but not around a search."""
        # Most code has no `try` at all, and is spared the parsing.
        if not getattr(code, "co_exceptiontable", True):
            return False
        guards = {"ImportError", "ModuleNotFoundError"}
        if is_importing:
            guards |= {"Exception", "BaseException"}
        return bool(guards & _caught_around(self.source_of(code.co_filename) or "", line))
