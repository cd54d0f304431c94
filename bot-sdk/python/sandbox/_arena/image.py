"""A bot's files, compiled once so that each game need not."""

import marshal
import struct
import warnings
from collections.abc import Iterator
from types import CodeType
from typing import NamedTuple

import awale
import hexapawn
import othello
import tournoi
import tournoi_board
import tournoi_list


class Image(NamedTuple):
    entry: str
    board_kind: str
    files: dict[str, bytes]
    # Lacks the files that do not compile. That is an error only if the bot imports them.
    code: dict[str, bytes]

    @classmethod
    def read(cls, image: bytes) -> "Image":
        return cls(*marshal.loads(image))


def _source_of(module: object) -> str:
    return str(vars(module)["__loader__"].get_source(vars(module)["__name__"]))


# Projects hold copies of these. An unchanged copy gives way to the one that is loaded already.
OURS = {
    f"{one.__name__}.py": _source_of(one)
    for one in (awale, hexapawn, othello, tournoi, tournoi_board, tournoi_list)
}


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
    texts = {
        name: tournoi_board.decode(content)
        for name, content in files.items()
        if name.endswith(".py") or name == entry
    }
    code = {}
    for name, text in list(texts.items()):
        if name != entry and text.strip() == OURS.get(name, "\0").strip():
            del texts[name], files[name]
            continue
        # A large table, such as an opening book, is slow to examine and says nothing.
        if "def" not in text and "import" not in text:
            del texts[name]
        try:
            code[name] = marshal.dumps(compile_source(name, files[name]))
        except Exception:
            continue
    with warnings.catch_warnings(action="ignore"):
        kind = tournoi_board.choose_kind(entry, texts.get)
    return marshal.dumps((entry, kind, files, code))
