"""Imports a bot's own modules from its image."""

import importlib.abc
import importlib.machinery
import marshal
import os
import sys
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

import tournoi_board
from tournoi_imports import Imports

from . import files
from .image import OUR_SOURCES, Image, compile_source

# Python has these before it looks in a script's folder.
_ALWAYS_PYTHONS = {"abc", "codecs", "encodings", "io", "os", "stat", *sys.builtin_module_names}
_OUR_MODULES = {"awale", "catan", "hexapawn", "numpy", "othello"}

sources: dict[str, bytes] = {}


class Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, image: Image) -> None:
        self.image = image
        # Our modules that a file in another folder would replace, if `sys.path` led to it.
        self.set_aside: dict[str, ModuleType] = {}

    def find_spec(
        self, name: str, path: Any = None, target: Any = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name in _ALWAYS_PYTHONS:
            return None
        # A plain folder is a package too, unless a real one has its name.
        is_free = name not in sys.stdlib_module_names and name not in _OUR_MODULES
        plain_folders = []
        for folder in sys.path if path is None else path:
            stem = files.resolve(f"{folder or '.'}/{name.rpartition('.')[2]}")
            for file in f"{stem}/__init__.py", f"{stem}.py":
                if file in files.contents:
                    return self.spec(name, file, [stem] if file.endswith("/__init__.py") else None)
            if stem in files.folders and is_free:
                plain_folders.append(stem)
        if plain_folders or name in self.set_aside:
            return self.spec(name, None, plain_folders)
        return None

    def has_module(self, name: str) -> bool:
        """A plain folder counts only if it holds code."""
        spec = self.find_spec(name)
        folders = (spec and spec.submodule_search_locations) or []
        code = (path for path in files.contents if path.endswith(".py"))
        return bool(spec and spec.origin) or any(os.path.dirname(path) in folders for path in code)

    def spec(
        self, name: str, file: str | None, package: list[str] | None = None
    ) -> importlib.machinery.ModuleSpec:
        spec = importlib.machinery.ModuleSpec(name, self, origin=file)
        spec.submodule_search_locations, spec.has_location = package, file is not None
        return spec

    def exec_module(self, module: ModuleType) -> None:
        file = vars(module).get("__file__")
        if file in files.contents:
            exec(self.code_of(file), vars(module))
        elif module.__name__ in self.set_aside:
            sys.modules[module.__name__] = self.set_aside[module.__name__]

    def get_data(self, path: str) -> bytes:
        """For `pkgutil`."""
        return Path(path).read_bytes()

    def get_resource_reader(self, name: str) -> SimpleNamespace:
        """For `importlib.resources`."""
        module = vars(sys.modules[name])
        folder = module["__path__"][0] if "__path__" in module else Path(module["__file__"]).parent
        return SimpleNamespace(files=lambda: Path(folder))

    def code_of(self, file: str) -> CodeType:
        name = files.resolve(file).removeprefix(f"{files.HOME}/")
        if compiled := self.image.code.get(name):
            code: CodeType = marshal.loads(compiled)
            return code
        with open(file, "rb") as source:
            return compile_source(name, source.read())

    def make_room_for(self, path: str, home: str) -> None:
        """Lets the bot's file replace a module that is loaded already."""
        module = path.removeprefix(home).removesuffix(".py").removesuffix("/__init__")
        if path.startswith(home) and "/" not in module:
            if module not in _ALWAYS_PYTHONS:
                sys.modules.pop(module, None)
        elif f"{(name := module.rpartition('/')[2])}.py" in OUR_SOURCES and name in sys.modules:
            self.set_aside[name] = sys.modules.pop(name)


def _source_of(name: str) -> str | None:
    return tournoi_board.decode(sources[name]) if name in sources else None


def install(image: Image) -> Finder:
    """Makes the bot's files visible, and lets its modules replace ours."""
    finder, folders = Finder(image), tournoi_board.folders_of(image.entry)
    home = folders[0]
    for name, content in image.files.items():
        files.add(name, content)
        if name == image.entry:
            sources[name] = content
        elif name.endswith(".py") and name not in image.copies:
            sources[name] = content
            finder.make_room_for(name, home)
    # The folders above the entry file's are on the path too, as editors put them.
    sys.path[:] = [f"{files.HOME}/{folder}"[:-1] for folder in folders]
    sys.argv[:] = [image.entry.removeprefix(home)]
    if image.survey.working_folder:
        os.chdir(image.survey.working_folder)
    tournoi_board.kind = image.survey.board_kind
    sys.meta_path.insert(0, finder)
    # For `spec_from_file_location`, whose loader would look on a real disk.
    loader: Any = importlib.machinery.SourceFileLoader
    loader.get_code = lambda self, name: finder.code_of(self.path)
    if image.names_absent_module:
        Imports(_source_of, finder.has_module, image.survey.modules).install()
    return finder
