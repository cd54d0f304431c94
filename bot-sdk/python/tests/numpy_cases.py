"""Templates for `numpy_generator.py`, then whole snippets as students write them."""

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
    "s = {scalar}; r = int(s), hash(s) == hash(s.item()), {{s: 1}}[s.item()]",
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

BOARD = "a = np.array([0, 4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0])\n"

HABITS = """
r = [0] * a[1], a[1] * "ab", list(range(a[1])), "abcdef"[a[1]], a[a[0] : a[1]]
r = a[1] == None, a[1] != "4", a == None, a[1] in [None, 4], a[1] in range(1, 7), None in a
r = (a[1] > 0) is True, ~(a[1] > 0), (a[1] > 0) + (a[2] > 0), sum(x > 0 for x in a)
r = a[1] / a[0], a[0] / a[0], a[1] // a[0], a[1] % a[0], -a[1] / 0
r = {tuple(a): 1}[tuple(a.tolist())], {a[1], 4, 4.0}, str(list(a[:2])), "%d %s" % (a[1], a)
r = f"{a[1]:2d} {a[1]:>3} {a} {a[1] > 0} {a.mean():.2f}", bytes(a)
r = math.sqrt(a[1]), math.floor(a[1]), math.ceil(a.mean()), math.isinf(a[1]), pow(a[1], 2)
r = max(-np.inf, a[1]), min(np.inf, a[1]), -np.inf < a[1], a[1] ** -1.0, 2 ** a[1]
r = list(reversed(a)), list(zip(a, a[1:])), sorted(range(15), key=a.__getitem__)
r = [x for i, x in enumerate(a) if a.__setitem__((i + 1) % 15, x + 1) is None]
r = np.iinfo(np.int32).max, np.iinfo(int).min, np.finfo(float).max, np.finfo("float32").eps
r = repr(a.dtype), str(a.dtype), a.dtype == int, a.dtype == np.int32, a.dtype.kind
r = isinstance(a, np.ndarray), isinstance(a, list), type(a[1]) is np.int64, hasattr(a, "append")
r = copy.deepcopy(a[1]), pickle.loads(pickle.dumps([a[1], a[1] > 0, a.mean(), a[::2]]))
r = np.ndarray[int] and 1, np.typing.NDArray[np.int64] and 1, (np.ndarray | None) and 1
r = a[1] * 2**62 * 3, a[1] + (2**63 - 1), -np.int64(-(2**63)), a * 2**62
r = np.int64("12"), np.float64("inf"), np.int64(), np.int64(3.9), np.bool_(2), np.True_
r = np.fromiter((x * 2 for x in a), int), np.identity(2), np.expand_dims(a, 0), np.size(a)
r = np.argsort(-a, kind="stable"), a[1:7][::-1].argmax(), np.flipud(a), np.add(a, 1, out=a)
r = a[1:].reshape(2, 7).sum(axis=(0, 1)), np.fliplr(a[1:].reshape(2, 7)), a[1:7].dot(range(6))
a.shape = (3, 5); r = a[1]; a.shape = 15; s = a[1]
r = np.concatenate([3, a.astype("int8")], None), np.append(a.astype("int8"), 3)
r = [1]; r += a[:2]
r = np.array_equal(None, a), np.isscalar(a[1]), np.isscalar(a), np.isscalar(3)
r = np.nanmax([1, nan]), np.nanargmax([nan, 2, 3]), np.nanmin([[1, nan], [0, 2]], axis=0)
r = np.nanargmin([nan])
a[1] = 2.9; a[2] = True; a[3] = np.float64(-1.5); a[4] = 5000; r = a[4]
a[1] = -np.inf
a[1] = 2**63
r = hash(a)
r = a.index(4)
r = [1, 2][a[1] > 0]
r = range(a.mean())
r = np.max(3, 4)
r = np.sum(x for x in a)
r = np.zeros(2, 6)
r = np.zeros(6.0)
r = a[1] < None
del a[1]
with np.errstate(divide="ignore"): r = a / 0
""".strip().splitlines()

MISTAKES = [
    "a[15]", "a[-16] = 1", "a[a[1] * 4]", "a[1.0]", "a[1, 2]", "a[[True]]", "a[a / 2]",
    "bool(a == 0)", "bool(a[:0])", "a + a[1:]", "a[:3] = [1, 2]", "a += 0.5", "a[:0].max()",
    "a[:0].argmax()", "a.reshape(2, 7)", "a.sum(axis=1)", "a.astype('int8')[0] + 300",
    "a.reshape(3, 5)[1, 5]", "np.random.choice([])", "np.random.randint(3, 3)",
]  # fmt: skip

WIDE_INTEGERS = """
r = np.bool(True) << 42, np.True_ * 2**40, np.array([True]) << 42, (a > 0) << 42, 1 << a[1] * 10
r = np.array([1]) << 40, np.arange(3) * 2**40, (a > 0).sum() << 40, a.astype("int8").sum() << 40
r = a.argmax() << 40, 1 << np.where(a)[0] * 4, np.argsort(a, kind="stable") * 2**40
r = np.count_nonzero(a) * 2**40, np.nonzero(a), np.bincount(a) << 40, np.searchsorted(a, 3) << 40
np.abs(np.int32(1)), np.square(np.int32(1)); r = np.abs(-3) << 40, np.square(2**30)
r = a << 2**32, a >> 2**32
r = np.int_(2**40), np.intp(2**40), np.long(2**40), np.uint(2**40), np.zeros(2, int)
np.random.seed(1); r = np.random.randint(2**62, size=3), np.random.permutation(4) << 40
""".strip().splitlines()

BEYOND_THE_BOARD = """
exec("from numpy import *\\nimport random", _names := {}); r = _names["zeros"](2)
r = np.linalg.inv([[2, 0], [0, 4]]), np.linalg.det(np.eye(3)), np.linalg.norm(a)
r = np.linalg.solve([[3, 1], [1, 2]], [9, 8]), np.linalg.eigvalsh([[2, 1], [1, 2]])
r = np.fft.fft([1, 2, 0, -1]).real, np.fft.irfft(np.fft.rfft(a))
r = np.ma.masked_equal(a, 0).mean(), np.ma.array(a, mask=a > 0).filled(9)
r = np.polynomial.Polynomial([1, 2])(a), np.polyfit([0, 1, 2], [1, 3, 5], 1)
r = np.zeros((2, 3, 4)).sum(axis=1), list(np.ndindex(2, 2)), np.einsum("i,i", a, a)
r = np.array(["x", "o"]) == "x", np.array([None, 1]).tolist(), np.strings.upper(["a"])
r = np.lib.stride_tricks.sliding_window_view(a, 4).sum(1), np.convolve(a, [1, 1]), np.pad(a, 1)
r = np.random.default_rng(3).normal(size=2), np.random.RandomState(3).beta(1, 2)
""".strip().splitlines()
