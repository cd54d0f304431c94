"""A file system in the bot's own memory. It holds the bot's files, and lasts for one game."""

import builtins
import contextlib
import errno
import io
import os
import stat
import unicodedata
from collections.abc import Iterator
from typing import Any

HOME = "/bot"

contents = {os.devnull: bytearray()}
folders = {"/", HOME, "/tmp"}
_current = HOME
_descriptors: dict[int, "File"] = {}
_real_open = io.open


def add(name: str, content: bytes) -> None:
    path = f"{HOME}/{name}"
    contents[path] = bytearray(content)
    while (path := path.rpartition("/")[0]) not in folders:
        folders.add(path)


def _error(number: int, path: Any) -> OSError:
    return OSError(number, os.strerror(number), os.fspath(path))


def resolve(path: Any) -> str:
    name = unicodedata.normalize("NFC", os.fsdecode(path))
    full = os.path.normpath(os.path.join(_current, name))
    # A bot written on Windows.
    forward = os.path.normpath(full.replace("\\", "/"))
    return forward if os.path.dirname(forward) in folders else full


class File(io.RawIOBase):
    def __init__(self, path: Any, flags: int) -> None:
        full = resolve(path)
        if full not in contents and not flags & os.O_CREAT:
            # On Windows and macOS, the case of a name does not matter.
            full = next((one for one in contents if one.lower() == full.lower()), full)
        if full in folders:
            raise _error(errno.EISDIR, path)
        if full in contents and flags & os.O_EXCL:
            raise _error(errno.EEXIST, path)
        if full not in contents and not (flags & os.O_CREAT and os.path.dirname(full) in folders):
            raise _error(errno.ENOENT, path)
        self.name, self.flags, self.position = os.fspath(path), flags, 0
        self.discards = full == os.devnull
        self.content = contents.setdefault(full, bytearray())
        if flags & os.O_TRUNC:
            self.content.clear()
        if flags & os.O_APPEND:
            self.position = len(self.content)

    def readable(self) -> bool:
        return self.flags & os.O_RDONLY == os.O_RDONLY

    def writable(self) -> bool:
        return self.flags & os.O_WRONLY == os.O_WRONLY

    def seekable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self.content[self.position : self.position + len(buffer)]
        buffer[: len(chunk)] = chunk
        self.position += len(chunk)
        return len(chunk)

    def write(self, chunk: Any) -> int:
        if self.flags & os.O_APPEND:
            self.position = len(self.content)
        chunk = bytes(chunk)
        if self.discards:
            return len(chunk)
        self.content.extend(bytes(max(0, self.position - len(self.content))))
        self.content[self.position : self.position + len(chunk)] = chunk
        self.position += len(chunk)
        return len(chunk)

    def seek(self, offset: int, whence: int = 0) -> int:
        self.position = max(0, offset + (0, self.position, len(self.content))[whence])
        return self.position

    def truncate(self, size: int | None = None) -> int:
        size = self.position if size is None else size
        self.content[:] = self.content[:size].ljust(size, b"\0")
        return size

    def fileno(self) -> int:
        number = 3 + id(self)
        _descriptors[number] = self
        return number


_MODES = {
    "r": os.O_RDONLY,
    "w": os.O_WRONLY | os.O_CREAT | os.O_TRUNC,
    "a": os.O_WRONLY | os.O_CREAT | os.O_APPEND,
    "x": os.O_WRONLY | os.O_CREAT | os.O_EXCL,
    "+": os.O_RDWR,
    "b": 0,
    "t": 0,
}


def _open(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
    opener: Any = None,
) -> Any:
    if not set(mode) <= _MODES.keys() or sum(letter in "rwax" for letter in mode) != 1:
        raise ValueError(f"invalid mode: {mode!r}")
    flags = 0
    for letter in mode:
        flags |= _MODES[letter]
    file = opener(file, flags) if opener else file
    if isinstance(file, int) and file not in _descriptors:
        return _real_open(file, mode, buffering, encoding, errors, newline, closefd=False)
    raw = _descriptors[file] if isinstance(file, int) else File(file, flags)
    buffer = (
        io.BufferedRandom
        if "+" in mode
        else io.BufferedReader
        if "r" in mode
        else io.BufferedWriter
    )
    buffered: Any = buffer(raw)
    if "b" in mode:
        return buffered
    if encoding in (None, "locale"):
        # It imports pathlib, which must wait until `install` has replaced the disk.
        from tournoi_board import encoding_of

        encoding = encoding_of(raw.content) if "r" in mode else "utf-8"
    text = io.TextIOWrapper(buffered, encoding, errors, newline, line_buffering=buffering == 1)
    vars(text)["mode"] = mode
    return text


def _stat(path: Any, **_: Any) -> os.stat_result:
    full = resolve(_descriptors[path].name if path in _descriptors else path)
    if full not in folders and full not in contents:
        raise _error(errno.ENOENT, path)
    mode = stat.S_IFDIR | 0o755 if full in folders else stat.S_IFREG | 0o644
    return os.stat_result((mode, hash(full), 0, 1, 0, 0, len(contents.get(full, b"")), 0, 0, 0))


def _listdir(path: Any = ".") -> list[str]:
    full = resolve(path)
    if full not in folders:
        raise _error(errno.ENOTDIR if full in contents else errno.ENOENT, path)
    children = (one for one in [*folders, *contents] if one != "/" and os.path.dirname(one) == full)
    return sorted(map(os.path.basename, children))


class Entry:
    """Stands for `os.DirEntry`."""

    def __init__(self, folder: Any, name: str) -> None:
        self.name, self.path = name, os.path.join(folder, name)

    def __fspath__(self) -> str:
        return str(self.path)

    def is_dir(self, **_: Any) -> bool:
        return resolve(self) in folders

    def is_file(self, **_: Any) -> bool:
        return not self.is_dir()

    def is_symlink(self) -> bool:
        return False

    is_junction = is_symlink

    def stat(self, **_: Any) -> os.stat_result:
        return _stat(self)


class Entries(contextlib.AbstractContextManager["Entries"]):
    """Stands for `os.scandir`."""

    def __init__(self, path: Any = ".") -> None:
        self.entries = iter([Entry(path, name) for name in _listdir(path)])

    def __iter__(self) -> Iterator[Entry]:
        return self.entries

    def __next__(self) -> Entry:
        return next(self.entries)

    def __exit__(self, *_: Any) -> None:
        pass


def _mkdir(path: Any, mode: int = 0, **_: Any) -> None:
    full = resolve(path)
    if full in folders or full in contents:
        raise _error(errno.EEXIST, path)
    if os.path.dirname(full) not in folders:
        raise _error(errno.ENOENT, path)
    folders.add(full)


def _rmdir(path: Any, **_: Any) -> None:
    if _listdir(path):
        raise _error(errno.ENOTEMPTY, path)
    folders.remove(resolve(path))


def _remove(path: Any, **_: Any) -> None:
    if contents.pop(resolve(path), None) is None:
        raise _error(errno.ENOENT, path)


def _rename(source: Any, target: Any, **_: Any) -> None:
    content = File(source, os.O_RDONLY).content
    File(target, os.O_WRONLY | os.O_CREAT)
    _remove(source)
    contents[resolve(target)] = content


def _chdir(path: Any) -> None:
    global _current
    _listdir(path)
    _current = resolve(path)


def install() -> None:
    real_write = os.write
    vars(builtins)["open"] = vars(io)["open"] = _open
    vars(io)["open_code"] = lambda path: _open(path, "rb")
    vars(os).update(
        access=lambda path, mode, **_: os.path.exists(path),
        chdir=_chdir,
        close=lambda number: _descriptors.pop(number, None) and None,
        fstat=_stat,
        fsync=lambda number: None,
        getcwd=lambda: _current,
        listdir=_listdir,
        lstat=_stat,
        mkdir=_mkdir,
        open=lambda path, flags, mode=0, **_: File(path, flags).fileno(),
        read=lambda number, count: _descriptors[number].read(count) if number > 2 else b"",
        remove=_remove,
        rename=_rename,
        replace=_rename,
        rmdir=_rmdir,
        scandir=Entries,
        stat=_stat,
        unlink=_remove,
        write=lambda number, chunk: (
            _descriptors[number].write(chunk) if number > 2 else real_write(number, chunk)
        ),
    )
