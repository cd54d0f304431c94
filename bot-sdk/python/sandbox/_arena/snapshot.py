"""Loads everything that bots may import. Once the snapshot is taken, there is no disk."""

import builtins
import gc
import importlib
import importlib.abc
import importlib.machinery
import io
import os
import sys
import threading
import time
import zlib
from types import ModuleType
from typing import Any, NoReturn

import _shim

from . import files, seeding, threads

# Ready in every game, at no cost to the bot's time.
PRELOADED = """
    array ast bisect cmath collections collections.abc concurrent.futures contextlib copy csv
    dataclasses datetime decimal encodings.ascii encodings.cp1252 encodings.latin_1 encodings.utf_16
    encodings.utf_8_sig enum fractions functools hashlib heapq inspect itertools json linecache
    logging math numbers operator pathlib pickle pprint queue random re statistics string struct
    tempfile textwrap timeit traceback typing unicodedata warnings weakref
    awale catan hexapawn othello tester tournoi tournoi_board tournoi_loader
"""
# Only one of the two runtimes has numpy. These are what `from numpy import *` and `np.load` use.
PRELOADED_WITH_NUMPY = """
    numpy numpy.char numpy.core numpy.ctypeslib numpy.fft numpy.linalg numpy.ma numpy.polynomial
    numpy.random numpy.rec numpy.strings numpy.testing numpy.typing encodings.cp437 gzip zipfile
"""
NUMPY_FOLDER = "/0/numpy"
# These need a screen, a network or other programs.
LEFT_OUT = """
    antigravity curses ensurepip idlelib multiprocessing pydoc_data site-packages test
    tkinter turtle turtledemo venv wsgiref xmlrpc
"""


class Library(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """The modules that are not preloaded: compressed, and compiled when a bot imports them."""

    def __init__(self) -> None:
        self.sources: dict[str, bytes] = {}
        self.add_folder(os.path.dirname(threading.__file__), "")
        # It needs a real file. Without it, shelve takes the next kind.
        del self.sources["dbm.sqlite3"]

    def add_folder(self, folder: str, prefix: str) -> None:
        # Not `os.walk`, which would follow the disk's order: see builder/shim/repeatable.c.
        for name in os.listdir(folder):
            path, stem = f"{folder}/{name}", name.removesuffix(".py")
            if stem in LEFT_OUT.split():
                continue
            if os.path.isdir(path):
                self.add_folder(path, f"{prefix}{name}.")
            elif name.endswith(".py"):
                with open(path, "rb") as file:
                    self.sources[prefix + stem] = zlib.compress(file.read())

    def find_spec(
        self, name: str, path: Any = None, target: Any = None
    ) -> importlib.machinery.ModuleSpec | None:
        is_package = f"{name}.__init__" in self.sources
        if is_package or name in self.sources:
            return importlib.machinery.ModuleSpec(name, self, is_package=is_package)
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        stem = name if name in self.sources else f"{name}.__init__"
        module.__file__ = f"/python/{stem.replace('.', '/')}.py"
        exec(compile(zlib.decompress(self.sources[stem]), module.__file__, "exec"), vars(module))


class Extensions(importlib.abc.MetaPathFinder):
    """numpy's libraries. Each lies in a folder of its own, under its module's whole name."""

    def __init__(self) -> None:
        folders = filter(os.path.isdir, sys.path)
        paths = [f"{one}/{name}" for one in folders for name in os.listdir(one)]
        suffix = importlib.machinery.EXTENSION_SUFFIXES[0]
        self.paths = {
            os.path.basename(path).removesuffix(suffix): path
            for path in paths
            if path.endswith(suffix)
        }

    def find_spec(
        self, name: str, path: Any = None, target: Any = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name not in self.paths:
            return None
        loader = importlib.machinery.ExtensionFileLoader(name, self.paths[name])
        return importlib.machinery.ModuleSpec(name, loader, origin=self.paths[name])


def fill() -> None:
    library, preloaded = Library(), PRELOADED
    if os.path.isdir(NUMPY_FOLDER):
        library.add_folder(NUMPY_FOLDER, "numpy.")
        sys.meta_path.append(Extensions())
        preloaded += PRELOADED_WITH_NUMPY
    # First, since modules keep references to the functions that these replace.
    files.install()
    threads.install()
    _imitate_a_computer()
    for name in preloaded.split():
        importlib.import_module(name)
    importlib.import_module("_arena.pools").install()

    for stream in sys.stdout, sys.stderr:
        # A bot that runs out of time cannot flush.
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    sys.meta_path.append(library)


def seal() -> None:
    _shim.show_this_machine()
    seeding.install()
    # importlib and pkgutil call these directly. Until now, they needed the real disk.
    vars(sys.modules["posix"]).update(getcwd=os.getcwd, listdir=os.listdir, stat=os.stat)
    sys.meta_path.remove(importlib.machinery.PathFinder)
    # A collection would write to every page of the snapshot, and each game would have to copy it.
    gc.collect()
    gc.freeze()


def _imitate_a_computer() -> None:
    def leave(code: Any = None) -> NoReturn:
        raise SystemExit(code)

    vars(builtins).update(exit=leave, quit=leave)
    vars(time).update(
        process_time=time.perf_counter,
        process_time_ns=time.perf_counter_ns,
        thread_time=time.perf_counter,
    )
    # Bots clear the screen with os.system, and divide their work by cpu_count() - 1.
    vars(os).update(system=lambda command: 1, cpu_count=lambda: 2, process_cpu_count=lambda: 2)
    os.environ.clear()
