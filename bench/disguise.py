"""Disguises a Python bot as a student who copies it might. Usage: disguise.py LEVEL FILE."""

import ast
import random
import sys
from pathlib import Path

PADDING = """
def show(row):
    text = ""
    for count, seeds in enumerate(row):
        text += "|" + str(seeds).rjust(2) if count % 7 else "\\n"
    return text.strip().upper()
"""
MIRRORED: dict[type[ast.cmpop], ast.cmpop] = {
    ast.Lt: ast.Gt(),
    ast.Gt: ast.Lt(),
    ast.LtE: ast.GtE(),
    ast.GtE: ast.LtE(),
}


def rename(tree: ast.Module, dice: random.Random) -> None:
    nodes = list(ast.walk(tree))
    own = {one.id for one in nodes if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)}
    own |= {one.arg for one in nodes if isinstance(one, ast.arg)}
    own |= {one.name for one in tree.body if isinstance(one, ast.FunctionDef)}
    names = {old: f"n{dice.getrandbits(32):x}" for old in sorted(own - {"ia"})}
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = names.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = names.get(node.arg, node.arg)
        elif isinstance(node, ast.FunctionDef):
            node.name = names.get(node.name, node.name)
        elif isinstance(node, ast.Global):
            node.names = [names.get(name, name) for name in node.names]


def reorder(tree: ast.Module, dice: random.Random) -> None:
    functions = [one for one in tree.body if isinstance(one, ast.FunctionDef)]
    dice.shuffle(functions)
    tree.body = [one for one in tree.body if one not in functions] + list(functions)


class Reword(ast.NodeTransformer):
    """Changes that keep the moves: `a > b` to `b < a`, and `if` with `else`."""

    def visit_Compare(self, node: ast.Compare) -> ast.Compare:
        if len(node.ops) == 1 and (mirrored := MIRRORED.get(type(node.ops[0]))):
            return ast.Compare(node.comparators[0], [mirrored], [node.left])
        return node

    def visit_If(self, node: ast.If) -> ast.If:
        self.generic_visit(node)
        if node.orelse:
            return ast.If(ast.UnaryOp(ast.Not(), node.test), node.orelse, node.body)
        return node


def disguise(source: str, level: int, seed: int = 0) -> str:
    """1 changes names, comments and order. 2 also adds code, and 3 also rewords its tests."""
    tree, dice = ast.parse(source + (PADDING if level >= 2 else "")), random.Random(seed)
    if level >= 3:
        Reword().visit(tree)
    rename(tree, dice)
    reorder(tree, dice)
    return ast.unparse(tree) + "\n"


if __name__ == "__main__":
    print(disguise(Path(sys.argv[2]).read_text("utf-8"), int(sys.argv[1])), end="")
