"""Imports a bot's own modules from its image."""

import importlib.abc
import importlib.machinery
import importlib.util
import marshal
import sys
from types import ModuleType
from typing import Any

import tournoi_board

from . import files
from .image import Image, compile_source

# Python has these before it looks in a script's folder.
_ALWAYS_PYTHONS = {"abc", "codecs", "encodings", "io", "os", "stat", *sys.builtin_module_names}
_OUR_MODULES = {"awale", "hexapawn", "numpy", "othello"}

sources: dict[str, bytes] = {}


class Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, image: Image) -> None:
        self.image = image

    def find_spec(
        self, name: str, path: Any = None, target: Any = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name in _ALWAYS_PYTHONS:
            return None
        for folder in sys.path if path is None else path:
            stem = files.resolve(f"{folder or '.'}/{name.rpartition('.')[2]}")
            for file in f"{stem}/__init__.py", f"{stem}.py":
                if file in files.contents:
                    return self.spec(name, file, [stem] if file.endswith("/__init__.py") else None)
            # A plain folder is a package too, unless a real one has its name.
            is_free = name not in sys.stdlib_module_names and name not in _OUR_MODULES
            if stem in files.folders and is_free:
                return self.spec(name, None, [stem])
        return None

    def spec(
        self, name: str, file: str | None, package: list[str] | None = None
    ) -> importlib.machinery.ModuleSpec:
        spec = importlib.machinery.ModuleSpec(name, self, origin=file)
        spec.submodule_search_locations, spec.has_location = package, file is not None
        return spec

    def exec_module(self, module: ModuleType) -> None:
        if file := vars(module).get("__file__"):
            name = file.removeprefix(f"{files.HOME}/")
            compiled = self.image.code.get(name)
            code = (
                marshal.loads(compiled)
                if compiled
                else compile_source(name, bytes(files.contents[file]))
            )
            exec(code, vars(module))

    def import_entry(self) -> ModuleType:
        name = self.image.entry.rpartition(".")[0]
        module = importlib.util.module_from_spec(
            self.spec(name, f"{files.HOME}/{self.image.entry}")
        )
        # A bot saved as random.py must still be able to import random.
        sys.modules.setdefault(name, module)
        self.exec_module(module)
        return module


def install(image: Image) -> Finder:
    """Makes the bot's files visible, and lets its modules replace ours."""
    for name, content in image.files.items():
        files.add(name, content)
        if name.endswith(".py") or name == image.entry:
            sources[name] = content
            module = name.removesuffix(".py").removesuffix("/__init__")
            if name != image.entry and module not in _ALWAYS_PYTHONS:
                sys.modules.pop(module, None)
    sys.path[:] = [files.HOME]
    sys.argv[:] = [image.entry]
    tournoi_board.kind = image.board_kind
    finder = Finder(image)
    sys.meta_path.insert(0, finder)
    return finder
