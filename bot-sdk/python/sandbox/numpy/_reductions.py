"""Sums, extremes and statistics, of a whole array or along an axis."""

from __future__ import annotations

import builtins
import math
import operator
from functools import reduce
from itertools import accumulate
from typing import Any, Callable

from . import _ufuncs as ufuncs
from ._array import Shape, check_axis, from_lanes, int64_of, lanes_of, ndarray, result
from ._creation import asarray
from ._dtypes import BOOL, FLOAT32, FLOAT64, INT64, SMALL_INT64, UINT64, as_dtype, fit, to_float32
from ._dtypes import dtype as DType
from ._errors import Unsupported
from ._scalars import FALSE, TRUE

_Lane = list[Any]


def _one_axis(a: ndarray, axis: Any) -> int | None:
    """The axis to reduce, or None for all of them."""
    if axis is None:
        return None
    if not isinstance(axis, tuple):
        if not a._shape and operator.index(axis) in (0, -1):
            return None
        return check_axis(axis, a.ndim)
    axes = [check_axis(each, a.ndim) for each in axis]
    if not axes:
        raise Unsupported("axis=()")
    if len(set(axes)) < len(axes):
        raise ValueError("duplicate value in 'axis'")
    return axes[0] if len(axes) == 1 else None


def _reduce(
    a: ndarray, axis: Any, keepdims: bool, kind: DType, function: Callable[[_Lane], Any]
) -> Any:
    along = _one_axis(a, axis)
    shape: Shape
    if along is None:
        lanes, shape = [a._values()], (1,) * a.ndim if keepdims else ()
    else:
        lanes = lanes_of(a, along)
        shape = a._shape[:along] + (1,) * bool(keepdims) + a._shape[along + 1 :]
        if not a._shape[along]:
            function([])  # An empty axis is an error for some, even with no lane to reduce.
    return result(fit([function(lane) for lane in lanes], kind), shape, kind)


def _widened(a: Any, dtype: Any) -> ndarray:
    """The array in the dtype that sums and products use."""
    values = asarray(a)
    if dtype is None:
        dtype = {"f": values._dtype, "u": UINT64}.get(values._dtype.kind, INT64)
    return asarray(values, dtype)


def _step(function: ufuncs.ufunc, kind: DType) -> Any:
    kernel: Any = function._kernels[kind.kind]
    return (lambda a, b: to_float32(kernel(a, b))) if kind is FLOAT32 else kernel


def _pairwise(values: _Lane, add: Any) -> Any:
    """Adds floats in numpy's order, so that ties between two sums break the same way."""
    count = len(values)
    if count < 8:
        return reduce(add, values, 0.0)
    if count > 128:
        half = count // 16 * 8
        return add(_pairwise(values[:half], add), _pairwise(values[half:], add))
    whole = count - count % 8
    partial = [reduce(add, values[start:whole:8]) for start in range(8)]
    while len(partial) > 1:
        partial = list(map(add, partial[::2], partial[1::2]))
    return reduce(add, values[whole:], partial[0] + 0.0)


def sum(a: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Any:
    if type(a) is not ndarray:
        if hasattr(a, "__next__"):
            raise TypeError("Calling np.sum(generator) is deprecated. Use Python's sum instead.")
        a = asarray(a)
    if axis is None and dtype is None and not keepdims:
        if a._dtype.kind in "ib":
            total = builtins.sum(a._values())
            return SMALL_INT64[total] if total in SMALL_INT64 else int64_of(*fit([total], INT64))
        if a._dtype is FLOAT64:
            return FLOAT64._box(_pairwise(a._values(), operator.add))
    a = _widened(a, dtype)
    kind = a._dtype
    if kind.kind != "f":
        return _reduce(a, axis, keepdims, kind, builtins.any if kind is BOOL else builtins.sum)
    add = _step(ufuncs.add, kind)
    if a.ndim == 2 and a._shape[1] > 1 and _one_axis(a, axis) == 0:
        return _reduce(a, axis, keepdims, kind, lambda lane: reduce(add, lane, 0.0))
    return _reduce(a, axis, keepdims, kind, lambda lane: _pairwise(lane, add))


def prod(a: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Any:
    a = _widened(a, dtype)
    step, one = _step(ufuncs.multiply, a._dtype), a._dtype.type(1).item()
    return _reduce(a, axis, keepdims, a._dtype, lambda lane: reduce(step, lane, one))


def _running(function: ufuncs.ufunc, a: Any, axis: Any, dtype: Any) -> ndarray:
    values = _widened(a, dtype)
    if axis is None or not values._shape:
        values = values.ravel()
    along, kind = check_axis(0 if axis is None else axis, values.ndim), values._dtype
    step = _step(function, kind)
    lanes = [fit(list(accumulate(lane, step)), kind) for lane in lanes_of(values, along)]
    return from_lanes(lanes, values._shape, along, kind)


def cumsum(a: Any, axis: Any = None, dtype: Any = None) -> ndarray:
    return _running(ufuncs.add, a, axis, dtype)


def cumprod(a: Any, axis: Any = None, dtype: Any = None) -> ndarray:
    return _running(ufuncs.multiply, a, axis, dtype)


def all(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    if axis is None and not keepdims and type(a) is ndarray:
        return TRUE if builtins.all(a._values()) else FALSE
    return _reduce(asarray(a), axis, keepdims, BOOL, builtins.all)


def any(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    if axis is None and not keepdims and type(a) is ndarray:
        return TRUE if builtins.any(a._values()) else FALSE
    return _reduce(asarray(a), axis, keepdims, BOOL, builtins.any)


def count_nonzero(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    if axis is None and not keepdims:
        values = asarray(a)._values()
        return int64_of(len(values) - values.count(0))
    return _reduce(asarray(a), axis, keepdims, INT64, lambda lane: len(lane) - lane.count(0))


def _best(lane: _Lane, choose: Any, name: str) -> int:
    """The position of the first extreme, or of the first nan."""
    if not lane:
        if name.startswith("arg"):
            raise ValueError(f"attempt to get {name} of an empty sequence")
        raise ValueError(f"zero-size array to reduction operation {name} which has no identity")
    if type(lane[0]) is float and builtins.any(map(math.isnan, lane)):
        return list(map(math.isnan, lane)).index(True)
    return lane.index(choose(lane))


def _extreme(a: ndarray, axis: Any, keepdims: bool, choose: Any, name: str) -> Any:
    if axis is None and not keepdims:
        values = a._values()
        return a._dtype._box(values[_best(values, choose, name)])
    return _reduce(a, axis, keepdims, a._dtype, lambda lane: lane[_best(lane, choose, name)])


def _position(a: ndarray, axis: Any, keepdims: bool, choose: Any, name: str) -> Any:
    if axis is None and not keepdims:
        values = a._values()
        if values and a._dtype is INT64:
            return int64_of(values.index(choose(values)))
        return int64_of(_best(values, choose, name))
    axis = None if axis is None else operator.index(axis)
    return _reduce(a, axis, keepdims, INT64, lambda lane: _best(lane, choose, name))


def max(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return _extreme(asarray(a), axis, keepdims, builtins.max, "maximum")


def min(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return _extreme(asarray(a), axis, keepdims, builtins.min, "minimum")


def argmax(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return _position(asarray(a), axis, keepdims, builtins.max, "argmax")


def argmin(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return _position(asarray(a), axis, keepdims, builtins.min, "argmin")


def ptp(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return ufuncs.subtract(max(a, axis, keepdims=keepdims), min(a, axis, keepdims=keepdims))


def _as_floats(a: Any) -> ndarray:
    values = asarray(a)
    return values if values._dtype is FLOAT32 else asarray(values, FLOAT64)


def _count(a: ndarray, axis: Any) -> int:
    along = None if axis is None else _one_axis(a, axis if isinstance(axis, tuple) else (axis,))
    return a.size if along is None else a._shape[along]


def mean(a: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Any:
    if dtype is not None and as_dtype(dtype).kind != "f":
        raise Unsupported(f"mean with dtype={as_dtype(dtype)}")
    values = _as_floats(a) if dtype is None else asarray(a, dtype)
    return sum(values, axis, keepdims=keepdims) / _count(values, axis)


def var(a: Any, axis: Any = None, *, ddof: int = 0, keepdims: bool = False) -> Any:
    values = _as_floats(a)
    squares = ufuncs.square(ufuncs.subtract(values, mean(values, axis, keepdims=True)))
    return sum(squares, axis, keepdims=keepdims) / builtins.max(0, _count(values, axis) - ddof)


def std(a: Any, axis: Any = None, *, ddof: int = 0, keepdims: bool = False) -> Any:
    return ufuncs.sqrt(var(a, axis, ddof=ddof, keepdims=keepdims))


def average(a: Any, axis: Any = None, weights: Any = None) -> Any:
    if weights is None:
        return mean(a, axis)
    values, weights = asarray(a), asarray(weights)
    if values._shape != weights._shape:
        raise Unsupported("average with weights of another shape than the array")
    kind = ufuncs.operands([_as_floats(values), weights])[1]
    weights = asarray(weights, kind)
    total = sum(weights, axis)
    if not all(total):
        raise ZeroDivisionError("Weights sum to zero, can't be normalized")
    return sum(ufuncs.multiply(values, weights), axis) / total


def median(a: Any, axis: Any = None) -> Any:
    def middle(lane: _Lane) -> Any:
        if not lane or builtins.any(map(math.isnan, lane)):
            return math.nan
        ordered, half = sorted(lane), len(lane) // 2
        return ordered[half] if len(lane) % 2 else (ordered[half - 1] + ordered[half]) / 2

    values = _as_floats(a)
    return _reduce(values, axis, False, values._dtype, middle)


def _skipping_nan(a: Any, axis: Any, choose: Any, name: str) -> Any:
    def pick(lane: _Lane) -> Any:
        numbers = [value for value in lane if value == value]
        if lane and not numbers:
            if name.startswith("arg"):
                raise ValueError("All-NaN slice encountered")
            return math.nan
        if not name.startswith("arg"):
            return numbers[_best(numbers, choose, name)]
        worst = -math.inf if choose is builtins.max else math.inf
        return _best([value if value == value else worst for value in lane], choose, name)

    values = asarray(a)
    return _reduce(values, axis, False, INT64 if name.startswith("arg") else values._dtype, pick)


def nanmax(a: Any, axis: Any = None) -> Any:
    return _skipping_nan(a, axis, builtins.max, "maximum")


def nanmin(a: Any, axis: Any = None) -> Any:
    return _skipping_nan(a, axis, builtins.min, "minimum")


def nanargmax(a: Any, axis: Any = None) -> Any:
    return _skipping_nan(a, axis, builtins.max, "argmax")


def nanargmin(a: Any, axis: Any = None) -> Any:
    return _skipping_nan(a, axis, builtins.min, "argmin")
