"""Runs one snippet under real numpy and under the sandbox's, and compares all that it left."""

from __future__ import annotations

import copy
import importlib
import importlib.util
import math
import operator
import pickle
import random
import sys
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1] / "sandbox" / "numpy"
INTS = ["int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"]
DTYPES = [*INTS, "float32", *["int64", "int64", "float64", "bool"] * 3]
SHAPES = [(0,), (1,), (3,), (3,), (6,), (15,), (1, 3), (2, 1), (2, 3), (3, 3), (4, 9), (0, 3), ()]


def _load() -> Any:
    spec = importlib.util.spec_from_file_location("sandbox_numpy", PACKAGE / "__init__.py")
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


real: Any = importlib.import_module("numpy")
ours = _load()
assert Path(real.__file__).parent != PACKAGE, "these tests need real numpy"


class Board(list[int]):
    """The runtime hands bots a subclass of list."""


def describe(np: Any, value: Any, exact: bool) -> Any:
    if isinstance(value, (np.ndarray, np.generic)):
        text = (str(value), repr(value)) if exact else ()
        items = describe(np, value.tolist(), exact)
        return isinstance(value, np.ndarray), str(value.dtype), value.shape, items, text
    if isinstance(value, (list, tuple)):
        return type(value).__name__, [describe(np, item, exact) for item in value]
    if isinstance(value, float) and not exact and math.isfinite(value):
        return _Roughly(value)
    return repr(value)


class _Roughly(float):
    def __eq__(self, other: object) -> bool:
        return isinstance(other, float) and math.isclose(self, other, rel_tol=1e-5, abs_tol=1e-9)


def outcome(np: Any, code: Any, exact: bool) -> Any:
    """The snippet's variables, or the built-in type of its error."""
    names = {"np": np, "inf": math.inf, "nan": math.nan, "Board": Board}
    names.update(copy=copy, pickle=pickle, operator=operator, math=math)
    given = {*names, "__builtins__"}
    try:
        exec(code, names)
    except ours._errors.Unsupported:
        raise
    except Exception as error:
        return next(cls for cls in type(error).__mro__ if cls.__module__ == "builtins")
    kept = (name for name in names if name not in given and not name.startswith("_"))
    return {name: describe(np, names[name], exact) for name in kept}


def check(snippets: Iterable[str], exact: bool = True, refusals: float = 0.0) -> None:
    """Each snippet must agree, except that a given share of them may be refused."""
    different, refused, count = [], [], 0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for snippet in snippets:
            count += 1
            code = compile(snippet, "<case>", "exec")
            try:
                found = outcome(ours, code, exact)
            except ours._errors.Unsupported as error:
                refused.append(f"{snippet}\n  {error}")
                continue
            expected = outcome(real, code, exact)
            # A bad index and a bad value in one assignment: either error is right.
            if found != expected and (found, expected) != (IndexError, ValueError):
                if isinstance(found, dict) and isinstance(expected, dict):
                    name = next(name for name in found if found[name] != expected[name])
                    found, expected = found[name], expected[name]
                different.append(f"{snippet}\n  numpy: {expected}\n  ours:  {found}")
    assert not different, f"{len(different)} differ:\n" + "\n".join(sorted(different, key=len)[:5])
    assert len(refused) <= refusals * count, f"{len(refused)} refused:\n" + "\n".join(refused[:5])


class Cases(random.Random):
    """Fills each `{name}` of a template with source text from the method of that name."""

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)()

    def fill(self, template: str, count: int) -> list[str]:
        return [template.format_map(self) for _ in range(count)]

    def value(self, dtype: str) -> Any:
        rare = self.random() < 0.06
        if dtype == "bool":
            return self.random() < 0.5
        if dtype in INTS:
            limits = real.iinfo(dtype)
            if rare:
                return self.choice([limits.min, limits.max, limits.max // 3])
            return self.randint(max(limits.min, -3), 9)
        if rare:
            return self.choice([math.inf, -math.inf, math.nan, 1e10, 2.5e-7, 1234.5])
        return self.choice([self.randint(-6, 18) / 2, self.uniform(-9, 9)])

    def array(self, shapes: Any = SHAPES, dtypes: Any = DTYPES) -> str:
        shape, dtype = self.choice(shapes), self.choice(dtypes)
        values = [self.value(dtype) for _ in range(math.prod(shape))]
        if len(shape) == 1:
            return f"np.array({values}, '{dtype}')" + self.choice(["", "", "", "[::-1]"])
        return f"np.array({values}, '{dtype}').reshape({shape})"

    def row(self) -> str:
        return self.array([(3,)])

    def grid(self) -> str:
        return self.array([(3,), (2, 3), (3, 3)])

    def board(self) -> str:
        return f"np.array({[self.randint(0, 9) for _ in range(15)]})"

    def number(self) -> str:
        return f"({self.value(self.choice(['int8', 'int16', 'float64', 'bool']))})"

    def scalar(self) -> str:
        dtype = self.choice(DTYPES)
        return f"np.{dtype}({self.value(dtype)})"

    def sequence(self) -> str:
        items = ", ".join(self.choice([self.number, self.small, self.scalar])() for _ in range(3))
        return self.choice([f"[{items}]", f"({items})", "Board([1, 0, 2])", "range(3)"])

    def single(self) -> str:
        return self.choice([self.number, self.scalar])()

    def operand(self) -> str:
        return self.choice([self.array, self.row, self.number, self.scalar, self.sequence])()

    def dtype(self) -> str:
        name = self.choice(DTYPES)
        return self.choice([f"np.{name}", repr(name), "int", "float", "bool", "'int'", "None"])

    def small(self) -> str:
        return str(self.randint(-3, 5))

    def count(self) -> str:
        return str(self.randint(0, 6))

    def axis(self) -> str:
        return str(self.choice([None, None, 0, 0, 1, -1, 2]))

    def flag(self) -> str:
        return self.choice(["True", "False"])

    def shape(self) -> str:
        return str(self.choice([*SHAPES, 3, 6, -1, (-1, 3), (3, -1), (3, 2), [5, 3]]))

    def seed_value(self) -> str:
        return str(self.getrandbits(self.choice([4, 32])))

    def size(self) -> str:
        return str(self.choice([None, None, 0, 1, 3, (2, 2)]))

    def key(self) -> str:
        def part() -> str:
            start, stop = (self.choice(["", self.small()]) for _ in range(2))
            first, second = self.randint(-2, 2), self.randint(-1, 1)
            usual = [first, f"np.int64({second})", f"{start}:{stop}", ":"]
            usual += [f"{start}:{stop}:{self.choice([-2, -1, 2])}", [first, second]]
            rare = [
                "...",
                None,
                [],
                1.0,
                f"np.array([[{first}], [0]])",
                f"np.uint8({self.count()})",
            ]
            rare += [[self.random() < 0.5 for _ in range(3)], "np.array([0.5])"]
            return str(self.choice(usual * 3 + rare))

        return self.choice([part(), part(), f"{part()}, {part()}", f"{part()}, {part()}", "a > 2"])
