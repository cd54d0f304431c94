"""Which type of board a bot receives. `awale`, `tournoi` and the tester use it; bots need not.

A bot that imports numpy gets an array. Any other gets a list, which has array methods too if the
bot's code uses one. Only such a bot pays for them: a plain list is much faster.
"""

from __future__ import annotations

import ast
import codecs
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, Callable

from tournoi_list import ARRAY_ONLY, ArrayList

ARRAY, ARRAY_LIST, LIST = "numpy array", "list with array methods", "list"

kind: str | None = None  # Set by the arena and the tester.


def make(cells: list[int]) -> Any:
    """A board holding `cells`, which it may keep."""
    if kind == LIST:
        return cells
    if kind == ARRAY or (kind is None and "numpy" in sys.modules):
        return __import__("numpy").array(cells)
    return ArrayList(cells)


def encoding_of(content: bytes | bytearray) -> str:
    """A file is in the encoding of the computer that it was written on."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        content.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig" if content.startswith(codecs.BOM_UTF8) else "utf-8"


def decode(source: bytes) -> str:
    """A source file's text, however the editor saved it."""
    text = source.removeprefix(codecs.BOM_UTF8).decode(encoding_of(source), "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")


def _is_main_test(test: ast.expr) -> bool:
    if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], ast.Eq):
        return False
    return any(getattr(side, "id", "") == "__name__" for side in [test.left, *test.comparators])


def _nodes_that_run(tree: ast.Module) -> Iterator[ast.AST]:
    for statement in tree.body:
        guarded = isinstance(statement, ast.If) and _is_main_test(statement.test)
        for part in getattr(statement, "orelse", []) if guarded else [statement]:
            yield from ast.walk(part)


def imported(node: ast.AST, package: list[str]) -> Iterator[list[str]]:
    """The names that `node` imports, split at their dots. Relative ones start from `package`."""
    if isinstance(node, ast.Import):
        yield from (alias.name.split(".") for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = package[: len(package) + 1 - node.level] if node.level else []
        base = base + (node.module.split(".") if node.module else [])
        yield from ([*base, alias.name] for alias in node.names)
    elif isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
        name = str(node.args[0].value)
        if "import_module" in (getattr(node.func, "attr", ""), getattr(node.func, "id", "")):
            yield (package if name.startswith(".") else []) + name.lstrip(".").split(".")


def folders_of(path: str) -> list[str]:
    """The folders that hold a file, from its own up to the project's: `a/b/`, `a/` and ``."""
    return [path[: at + 1] for at in range(len(path) - 1, -1, -1) if path[at] == "/"] + [""]


def code_that_runs(
    entry: str, read: Callable[[str], str | None], paths: Collection[str] = ()
) -> dict[str, list[ast.AST]]:
    """The syntax of the entry file, and of each of the bot's files that its imports lead to.

    `read` gives the text of a file, if the bot has it. `paths` lists the bot's files.
    """
    folders = folders_of(entry)
    code: dict[str, list[ast.AST]] = {}
    waiting, seen = [entry], {entry}
    while waiting:
        path = waiting.pop()
        # This module's own code says nothing about the bot's.
        if path.endswith("tournoi_board.py") or (text := read(path)) is None:
            continue
        try:
            code[path] = list(_nodes_that_run(ast.parse(text)))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue  # Importing the file reports it.
        if "sys.path" in text:
            folders += sorted({folder for one in paths for folder in folders_of(one)} - {*folders})
        for node in code[path]:
            for parts in imported(node, path.split("/")[:-1]):
                files = _files_to_run(parts, folders, read) - seen
                waiting += sorted(files)
                seen |= files
    return code


def _files_to_run(
    parts: list[str], folders: list[str], read: Callable[[str], str | None]
) -> set[str]:
    """Those of an import, in the first folder that has any."""
    stems = ["/".join(parts[: count + 1]) for count in range(len(parts))]
    for folder in folders:
        files = (folder + stem + end for stem in stems for end in (".py", "/__init__.py"))
        if found := {file for file in files if read(file) is not None}:
            return found
    return set()


def _is_slice(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice)


def _names_of_slices(nodes: list[ast.AST]) -> set[str]:
    """The variables that only ever hold a slice, as `row` does in `row = jeu[1:7]`."""
    stores = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    stores += [node.arg for node in nodes if isinstance(node, ast.arg)]
    for node in nodes:
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            value = node.value.body if isinstance(node.value, ast.IfExp) else node.value
            if _is_slice(value):
                stores.remove(node.targets[0].id)
    assigned = (node.targets[0] for node in nodes if isinstance(node, ast.Assign))
    return {target.id for target in assigned if isinstance(target, ast.Name)} - set(stores)


def _makes_no_sense_on_a_list(node: ast.AST, slices: set[str]) -> bool:
    """As with `jeu[1:7] > 0`, `jeu[1:7] = 0`, `jeu[1:7] - jeu[8:14]` or `jeu[[1, 2]]`."""
    if isinstance(node, ast.Compare):
        left, right = node.left, node.comparators[0]
    elif isinstance(node, ast.BinOp) and not isinstance(node.op, (ast.Mult, ast.Mod)):
        left, right = node.left, node.right
    elif isinstance(node, (ast.Assign, ast.AugAssign)):
        left, right = node.targets[0] if isinstance(node, ast.Assign) else node.target, node.value
    else:
        return isinstance(node, ast.Subscript) and isinstance(node.slice, ast.List)
    is_number = isinstance(right, ast.Constant) and isinstance(right.value, (int, float))
    subtracts = isinstance(getattr(node, "op", None), ast.Sub)
    return (_is_slice(left) or getattr(left, "id", "") in slices) and (is_number or subtracts)


def choose_kind(entry: str, read: Callable[[str], str | None]) -> str:
    """The board for the bot in `entry`. `read` gives the text of one of its files, if it has it."""
    return kind_for(code_that_runs(entry, read))


def kind_for(code: dict[str, list[ast.AST]]) -> str:
    """The board for a bot with this `code_that_runs`."""
    nodes = [node for found in code.values() for node in found]
    if any(parts[0] == "numpy" for node in nodes for parts in imported(node, ["."])):
        return ARRAY
    imports = (node for node in nodes if isinstance(node, ast.Import))
    modules = {alias.asname or alias.name for node in imports for alias in node.names}
    slices = _names_of_slices(nodes)
    used: set[str] = set()
    defined: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) not in modules:
            (used if isinstance(node.ctx, ast.Load) else defined).add(node.attr)
        elif isinstance(node, ast.ClassDef):
            defined.update(getattr(getattr(line, "target", line), "id", "") for line in node.body)
        elif _makes_no_sense_on_a_list(node, slices):
            return ARRAY_LIST
    # `self.size` is the bot's own attribute, but a call such as `.sum()` may still be on the board.
    return ARRAY_LIST if (used - (defined - _called(nodes))) & ARRAY_ONLY else LIST


def _called(nodes: list[ast.AST]) -> set[str]:
    calls = (node.func for node in nodes if isinstance(node, ast.Call))
    return {function.attr for function in calls if isinstance(function, ast.Attribute)}


def choose_kind_of_file(entry: Path) -> str:
    """The board for a bot on this computer."""

    def read(name: str) -> str | None:
        path = entry.parent / name
        return decode(path.read_bytes()) if path.is_file() else None

    return choose_kind(entry.name, read)
