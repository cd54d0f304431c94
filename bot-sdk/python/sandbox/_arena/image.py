"""A bot's files, compiled once so that each game need not."""

import contextlib
import importlib.machinery
import marshal
import os
import re
import struct
import warnings
from collections.abc import Iterator
from types import CodeType, ModuleType
from typing import NamedTuple

import awale
import hexapawn
import othello
import tournoi
import tournoi_board
import tournoi_loader
from tournoi_modules import ABSENT

import catan


class Image(NamedTuple):
    entry: str
    function: str
    files: dict[str, bytes]
    # Lacks the files that do not compile. That is an error only if the bot imports them.
    code: dict[str, bytes]
    # Unchanged copies of our modules. They give way to those that are loaded already.
    copies: list[str]
    # Watching imports slows them, so it is done only for a bot that names an absent module.
    names_absent_module: bool
    survey: tournoi_loader.Survey

    @classmethod
    def read(cls, image: bytes) -> "Image":
        fields = marshal.loads(image)
        fields[-1] = tournoi_loader.Survey(*fields[-1])
        return cls(*fields)

    def write(self) -> bytes:
        return marshal.dumps([*self[:-1], tuple(self.survey)])


def _texts_of(module: ModuleType) -> list[str]:
    """As starter projects have it, in English and in French."""
    folder, name = os.path.split(str(module.__file__))
    paths = f"{folder}/{name}", f"{folder}/french/{name}"
    loaders = (importlib.machinery.SourceFileLoader(name, path) for path in paths)
    return [str(loader.get_source(name)).strip() for loader in loaders]


_OUR_MODULES = awale, catan, hexapawn, othello, tournoi
OUR_SOURCES = {f"{one.__name__}.py": _texts_of(one) for one in _OUR_MODULES}
_ABSENT_NAME = re.compile(rf"\b({'|'.join(map(re.escape, ABSENT))})\b")
# Holds the name of the function that plays. No hand-in has a hidden file.
_FUNCTION_FILE = ".function"


def _unpack(bundle: bytes) -> Iterator[bytes]:
    """A bundle is names and contents in turn, each after its length. The entry file is first."""
    offset = 0
    while offset < len(bundle):
        (length,) = struct.unpack_from("<I", bundle, offset)
        offset += 4 + length
        yield bundle[offset - length : offset]


def compile_source(name: str, source: bytes) -> CodeType:
    with warnings.catch_warnings(action="ignore"):
        return compile(tournoi_board.decode(source), name, "exec", dont_inherit=True)


def prepare(bundle: bytes) -> bytes:
    parts = list(_unpack(bundle))
    entry = parts[0].decode()
    files = {name.decode(): content for name, content in zip(parts[::2], parts[1::2])}
    function = files.pop(_FUNCTION_FILE, b"ia").decode()
    is_support = tournoi_loader.SUPPORT_FILE.search
    files = {name: files[name] for name in files if name == entry or not is_support(name)}
    texts, code, copies = {}, {}, []
    for name in [name for name in files if name.endswith(".py") or name == entry]:
        text = tournoi_board.decode(files[name])
        if name != entry and text.strip() in OUR_SOURCES.get(name.rpartition("/")[2], ()):
            copies.append(name)
            continue
        # A large table, such as an opening book, is slow to examine and says nothing.
        texts[name] = text if "def" in text or "import" in text else ""
        with contextlib.suppress(Exception):
            code[name] = marshal.dumps(compile_source(name, files[name]))
    with warnings.catch_warnings(action="ignore"):
        survey = tournoi_loader.survey(entry, texts.get, files)
    # The tester imports `resource`.
    own_texts = (text for name, text in texts.items() if not name.endswith("tester.py"))
    names_absent_module = bool(survey.absent_modules) or any(map(_ABSENT_NAME.search, own_texts))
    return Image(entry, function, files, code, copies, names_absent_module, survey).write()
