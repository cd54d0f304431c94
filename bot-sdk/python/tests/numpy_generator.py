"""Makes seeded snippets of numpy code from templates."""

from __future__ import annotations

import math
import random
from typing import Any

import numpy

INTS = ["int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"]
DTYPES = [*INTS, "float32", *["int64", "int64", "float64", "bool"] * 3]
SHAPES = [(0,), (1,), (3,), (3,), (6,), (15,), (1, 3), (2, 1), (2, 3), (3, 3), (4, 9), (0, 3), ()]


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
            limits = numpy.iinfo(dtype)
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
