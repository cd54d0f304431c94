"""Seeded, generated cases: values, dtypes, shapes, aliasing, errors and text must be numpy's."""

from __future__ import annotations

import os

import pytest
from numpy_compare import Cases, check

# A larger NUMPY_CASES searches further, and also meets the differences in docs/numpy.md.
COUNT = int(os.environ.get("NUMPY_CASES", "80"))

OPERATORS = ["+", "-", "*", "/", "//", "%", "&", "|", "^", "<<", ">>"]
COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]
REDUCTIONS = "sum prod min max argmin argmax all any mean std var"
UNARY = "abs negative sign square floor ceil trunc isnan isinf isfinite logical_not invert"
BINARY = "add subtract multiply divide mod maximum minimum logical_and logical_or logical_xor"

ARITHMETIC = [
    *(f"r = {{array}} {op} {{operand}}" for op in OPERATORS + COMPARISONS),
    *(f"r = {{operand}} {op} {{grid}}" for op in OPERATORS + COMPARISONS),
    *(f"r = {{scalar}} {op} {{single}}" for op in OPERATORS + COMPARISONS),
    *(f"r = {{number}} {op} {{scalar}}" for op in OPERATORS + COMPARISONS),
    *(f"a = {{grid}}; b = a[1:]; b {op}= {{operand}}" for op in OPERATORS),
    *(f"r = {op}{{array}}; s = {op}{{scalar}}" for op in "-+~"),
    *(f"r = np.{name}({{operand}})" for name in UNARY.split()),
    *(f"r = np.{name}({{operand}}, {{operand}})" for name in BINARY.split()),
    "r = {array} ** 2",
    "r = abs({scalar}), divmod({scalar}, {small})",
    "r = np.clip({array}, {small}, {count}), {array}.clip({number}, None)",
    "r = np.round({array}, {small})",
    "r = np.isclose({grid}, {row}), np.allclose({row}, {number})",
    "r = np.outer({row}, {grid})",
    "r = {board} @ {board}, np.dot({board}.reshape(5, 3), {board}.reshape(3, 5))",
    "r = {single} in {array}",
]

SCALARS = [
    "s = {scalar}; r = s.item(), bool(s), float(s), f'{{s}} {{s:5.1f}}', s.tobytes()",
    "s = {scalar}; r = int(s), hash(s), {{s: 1}}[s.item()]",
    "r = operator.index({scalar})",
    "r = round({scalar})",
    "r = round(np.float64({number}), {small}), round(np.int64({small}), {small})",
    "r = {scalar}.astype({dtype})",
    "r = np.int8({single}), np.float32({single}), np.bool_({single})",
    "r = np.int64({operand})",
    "r = isinstance({scalar}, (int, float)), isinstance({scalar}, np.integer)",
    "r = np.issubdtype({scalar}.dtype, np.floating), {array}.dtype == {dtype}",
    "r = sum({row}), max({row}), sorted({board})",
]

CREATION = [
    "r = np.array({operand}, {dtype})",
    "r = np.array([{sequence}, {sequence}], dtype={dtype})",
    "r = np.array([{row}, {row}], dtype={dtype})",
    "r = np.array([{operand}, {operand}])",
    "r = {array}.astype({dtype})",
    "a = {array}; r = np.asarray(a, {dtype}) is a",
    *(f"r = np.{name}({{shape}}, {{dtype}})" for name in ("zeros", "ones")),
    "r = np.full({shape}, {operand}, {dtype})",
    "r = np.full_like({array}, {single}), np.zeros_like({operand}), np.ones_like({array}, {dtype})",
    "r = np.arange({small}), np.arange({small}, {count}, {small})",
    "r = np.arange({count}, 9, 0.7, dtype={dtype}), np.arange({small} / 3, 2.5, 0.1)",
    "r = np.linspace({small}, {count}, {count}, {flag}, dtype={dtype})",
    "r = np.eye({count}, {count}, {small}, {dtype})",
    "a = {array}; r = a.tolist(), a.tobytes(), a.ndim, a.size, a.nbytes, list(a), len(a)",
    "r = bool({array})",
    "r = int({array})",
    "r = {array}.item({small})",
    "r = np.arange({count} * 300) * {number}",
    "r = np.arange({count} * 240).reshape(-1, 30) * {single}",
]

ALIASING = [
    f"a = {{array}}; b = {expression}; b[...] = 1"
    for expression in (
        "a.copy()", "np.copy(a)", "np.array(a)", "copy.copy(a)", "copy.deepcopy([a])[0]",
        "pickle.loads(pickle.dumps(a))", "a.T", "a.ravel()", "a.flatten()", "a.reshape({shape})",
        "a[{key}].reshape(-1)", "a[::2].ravel()", "a.T.reshape({shape})", "np.flip(a, {axis})",
        "np.rot90(a, {small})", "a.squeeze()", "a.astype({dtype})", "np.roll(a, {small}, {axis})",
        "np.concatenate([a])", "np.tile(a, 1)", "np.sort(a)", "+a",
    )
]  # fmt: skip

INDEXING = [
    *["a = {grid}; r = a[{key}]", "a = {array}; r = a[{key}]"] * 3,
    *["a = {grid}; a[{key}] = {operand}", "a = {array}; a[{key}] = {single}"] * 3,
    "a = {grid}; b = a[{key}]; b += b",
    "a = {grid}; r = a.T[{key}]",
    "a = {grid}; a[{key}] += 1",
    "a = {board}; a[{small} * 4] = {single}; r = a[np.int64({small} * 4)]",
    "a = {board}; a[1:] = a[:-1]; a[::-1] = a; a[2:8][{small}:][1] += 5",
    "a = {board}; b = a[1:7]; a[:] = Board(range(15)); c = b.copy(); b.fill({single})",
    "a = {grid}; a[1:].sort()",
]

SUMMARIES = [
    *(f"r = {{array}}.{name}({{axis}}, keepdims={{flag}})" for name in REDUCTIONS.split()),
    *(f"r = np.{name}({{operand}})" for name in REDUCTIONS.split()),
    *(f"r = np.{name}({{array}}, {{axis}})" for name in ("cumsum", "cumprod", "count_nonzero")),
    *(f"r = np.{name}({{grid}}, {{axis}})" for name in ("median", "ptp", "sort")),
    *(f"r = np.{name}({{operand}})" for name in ("where", "nonzero", "flatnonzero", "argwhere")),
    "r = {array}.sum(dtype={dtype})",
    "r = (np.arange({count} * 77) / 7).sum()",
    "r = np.average({row}, weights={row})",
    "r = np.argsort({array}, {axis}, kind='stable')",
    "r = np.where({grid} > 2, {operand}, {operand})",
    "r = np.unique({array}, {flag}, {flag}, {flag})",
    "r = np.isin({operand}, {operand}, invert={flag})",
    "r = np.array_equal({array}, {operand}), np.array_equal({count}, {count})",
    "r = np.searchsorted(np.sort({row}), {operand}, 'right')",
    "r = np.bincount({board} - {count} // 6, minlength={count})",
    "r = np.unravel_index({count}, (2, 3))",
]

REARRANGING = [
    "r = np.concatenate([{operand}, {grid}], {axis})",
    *(f"r = np.{name}(({{grid}}, {{grid}}))" for name in ("hstack", "vstack", "column_stack")),
    "r = np.stack([{row}, {row}], {small})",
    "r = np.append({array}, {operand}), np.append([], {single})",
    "r = np.delete({grid}, {small}, {axis})",
    "r = np.delete({grid}, [{small}, 0], {axis})",
    "r = np.insert({grid}, {small}, {operand}, {axis})",
    "r = np.take({grid}, [{small}, 0], {axis})",
    "r = np.repeat({grid}, {small}, {axis})",
    "r = np.tile({operand}, ({count}, 2))",
    "r = np.diff({grid}, {small})",
]

RANDOM = [
    f"{start}; r = [{draw} for _ in range(3)], _g.random()"
    for start, draws in {
        "_g = np.random; _g.seed({seed_value})": [
            "(_g.rand(), _g.rand(2, 3), _g.randn(), _g.normal({small}, {small}, {size}))",
            "_g.randint({small}, {count}, {size})",
            "(_g.randint(2 ** ({count} * 10)), _g.randint(6, dtype=np.int32))",
        ],
        "_g = np.random.RandomState({seed_value})": ["(_g.randint(1, 7), _g.randn({count}))"],
        "_g = np.random.default_rng({seed_value} ** {count})": [
            "_g.integers({small}, {count}, {size}, endpoint={flag})",
            "(_g.integers(3 << {count} * 10), _g.integers(6, dtype=int))",
        ],
    }.items()
    for draw in [
        *draws,
        "(_g.random({size}), _g.uniform({small}, {count}, {size}))",
        "_g.choice({count}, {size}, {flag})",
        "_g.choice({grid}, {size}, {flag})",
        "_g.choice([1, 2, 3, 4, 5], {size}, {flag}, [0.1, 0.2, 0, 0.3, 0.4])",
        "(_g.permutation({count}), _g.permutation({grid}))",
        "[(_g.shuffle(x), x) for x in ({grid}, Board(range({count})))]",
    ]
]

# numpy's own last digit depends on the processor for these.
ROUNDED = [
    *(f"r = np.{name}({{array}} * 1.0)" for name in ("exp", "log", "log2", "sqrt", "tanh", "sin")),
    "r = {array} ** {small}",
    "r = {scalar} ** {single}",
    "r = np.power({operand}, {operand})",
    "r = np.dot({grid}, {grid})",
    "r = {sequence} @ {grid}",
]

EXACT = ARITHMETIC + SCALARS + CREATION + ALIASING + INDEXING + SUMMARIES + REARRANGING + RANDOM


@pytest.mark.parametrize(("number", "template"), list(enumerate(EXACT)))
def test_same_answer(number: int, template: str) -> None:
    check(Cases(f"{template}{EXACT[:number].count(template)}").fill(template, COUNT), refusals=0.3)


@pytest.mark.parametrize("template", ROUNDED)
def test_same_answer_but_for_rounding(template: str) -> None:
    check(Cases(template).fill(template, COUNT), exact=False)
