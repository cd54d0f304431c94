"""The well-known modules that the arena does not have. Bots need not import this file.

A bot may import any of them. Using one is an error, except for the names that are given here:
those only decorate a program, so doing nothing is right.
"""

from __future__ import annotations

import typing
from collections.abc import Iterable, Iterator
from types import SimpleNamespace
from typing import Any


def _do_nothing(*_: Any, **__: Any) -> None:
    pass


def _first_argument(first: Any, *_: Any, **__: Any) -> Any:
    return first


def _plain_decorator(function: Any = None, *_: Any, **__: Any) -> Any:
    """Leaves the function as it is, whether written `@jit` or `@jit(cache=True)`."""
    return function if callable(function) else _first_argument


class tqdm:
    """A progress bar that counts, and shows nothing."""

    def __init__(self, iterable: Any = None, desc: Any = None, total: Any = None, **more: Any):
        self.iterable, self.desc, self.n = iterable, desc, more.get("initial", 0)
        self.total = len(iterable) if total is None and hasattr(iterable, "__len__") else total

    def __iter__(self) -> Iterator[Any]:
        for item in self.iterable:
            yield item
            self.n += 1

    def __len__(self) -> int:
        return len(self.iterable) if self.total is None else int(self.total)

    def __enter__(self) -> tqdm:
        return self

    def update(self, n: float = 1) -> None:
        self.n += n

    def reset(self, total: Any = None) -> None:
        self.n, self.total = 0, self.total if total is None else total

    @staticmethod
    def write(text: str, file: Any = None, end: str = "\n", **_: Any) -> None:
        print(text, file=file, end=end)

    __exit__ = clear = close = display = refresh = unpause = _do_nothing
    set_description = set_description_str = set_postfix = set_postfix_str = _do_nothing


def _trange(*bounds: int, **options: Any) -> tqdm:
    return tqdm(range(*bounds), **options)


def _colored(text: object, *_: Any, **__: Any) -> str:
    return str(text)


def _cprint(
    text: object, color: Any = None, on_color: Any = None, attrs: Any = None, **more: Any
) -> None:
    print(text, **more)


def _no_colours(names: Iterable[str]) -> SimpleNamespace:
    return SimpleNamespace(**dict.fromkeys(names, ""))


_COLOURS = ["BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE"]
_COLOURS += [f"LIGHT{colour}_EX" for colour in _COLOURS] + ["RESET"]
_COLORAMA: dict[str, Any] = {
    "Fore": _no_colours(_COLOURS),
    "Back": _no_colours(_COLOURS),
    "Style": _no_colours(["BRIGHT", "DIM", "NORMAL", "RESET_ALL"]),
    **dict.fromkeys(["init", "deinit", "reinit", "just_fix_windows_console"], _do_nothing),
}
_TQDM = {"tqdm": tqdm, "trange": _trange}

_WITH_NOTHING_THAT_WORKS = """
    aiohttp bs4 flask httpx requests ssl urllib3
    arcade curses customtkinter kivy pygame pyglet PyQt5 PyQt6 PySide2 PySide6 pyxel tkinter turtle
    wx keyboard msvcrt playsound pyautogui pynput readline termios tty winsound
    cv2 graphviz mpl_toolkits PIL plotly prettytable pylab seaborn tabulate
    gym gymnasium joblib keras networkx pandas scipy sklearn sympy tensorflow torch
    bz2 ctypes fcntl grp lzma mmap psutil pty pwd winreg
"""

# Each module, and the names in it that work.
ABSENT: dict[str, dict[str, Any]] = {
    **{name: {} for name in _WITH_NOTHING_THAT_WORKS.split()},
    "colorama": _COLORAMA,
    "colorama.ansi": _COLORAMA,
    "IPython": {},
    "IPython.display": {"clear_output": _do_nothing},
    "line_profiler": {"profile": _plain_decorator},
    "matplotlib": {"use": _do_nothing},
    "memory_profiler": {"profile": _plain_decorator},
    "numba": {"jit": _plain_decorator, "njit": _plain_decorator, "prange": range},
    "pytest": {"fixture": _plain_decorator},
    "pytest.mark": dict.fromkeys(["parametrize", "skip", "skipif", "xfail"], _plain_decorator),
    "resource": {"setrlimit": _do_nothing},
    "rich": {"print": print},
    "rich.progress": {"track": _first_argument},
    "termcolor": {"colored": _colored, "cprint": _cprint},
    "tqdm": _TQDM,
    "tqdm.auto": _TQDM,
    "tqdm.autonotebook": _TQDM,
    "tqdm.notebook": _TQDM,
    "typing_extensions": {name: getattr(typing, name) for name in typing.__all__},
}

# After `import *` from these, an unknown name in lower case is the bot's own mistake.
EXPORT_ONLY_CAPITALS = ("pygame.locals", "pygame.constants", "tkinter", "PyQt", "PySide")

# These give a pair of values that the arena does not know. It can be handed on, as in
# `setrlimit(RLIMIT_STACK, getrlimit(RLIMIT_STACK))`, but using either value is an error.
GIVE_AN_UNKNOWN_PAIR = {"resource.getrlimit"}
