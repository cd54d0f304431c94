"""Making arrays, from Python values or from a shape."""

from __future__ import annotations

import math
from functools import reduce
from operator import index
from typing import Any

from ._array import Shape, check_dimensions, make, ndarray, spread, vector
from ._dtypes import FLOAT64, INT64, as_dtype, cast, dtype_of, fit, promote, store
from ._dtypes import dtype as DType
from ._errors import Unsupported
from ._scalars import generic, int64

SEQUENCES = (list, tuple, range)
_NESTED = (*SEQUENCES, ndarray)
_WHOLE = {int, int64}


def _flatten(items: Any) -> tuple[list[Any], Shape, set[DType]]:
    """The numbers in nested sequences, their shape, and the dtypes of the arrays among them."""
    if isinstance(items, ndarray):
        return list(map(items._dtype._box, items._values())), items._shape, {items._dtype}
    if not isinstance(items, SEQUENCES):
        return [items], (), set()
    if not any(issubclass(cls, _NESTED) for cls in set(map(type, items))):
        return list(items), (len(items),), set()
    parts = [_flatten(item) for item in items]
    if len({shape for _, shape, _ in parts}) > 1:
        raise ValueError(
            "setting an array element with a sequence. "
            "The requested array has an inhomogeneous shape after 1 dimensions."
        )
    leaves = [leaf for part, _, _ in parts for leaf in part]
    return leaves, (len(parts), *parts[0][1]), {kind for _, _, kinds in parts for kind in kinds}


def array(object: Any, dtype: Any = None, *, copy: bool | None = True, ndmin: int = 0) -> ndarray:
    kind = None if dtype is None else as_dtype(dtype)
    new = _convert(object, kind)
    if new is object:
        new = new.copy() if copy else new
    elif copy is False:
        raise ValueError("Unable to avoid copy while creating an array as requested.")
    if ndmin > len(new._shape):
        new = new.reshape((1,) * (ndmin - new.ndim) + new._shape)
    return new


def _convert(source: Any, kind: DType | None) -> ndarray:
    if isinstance(source, generic):
        source = make([source._value], (), source.dtype)
    if isinstance(source, ndarray):
        if kind is None or kind is source._dtype:
            return source
        return make(cast(source._values(), source._dtype, kind)[:], source._shape, kind)
    if isinstance(source, SEQUENCES):
        types = set(map(type, source))
        if types and types <= _WHOLE and (kind is None or kind.kind in "iu"):
            to = kind or INT64
            values = list(map(index, source) if int64 in types else source)
            if to._low <= min(values) and max(values) <= to._high:
                return vector(values, to)
        if types == {float} and (kind is None or kind is FLOAT64):
            return vector(list(source), FLOAT64)
    leaves, shape, kinds = _flatten(source)
    if kind is None:
        # In order of appearance, because promotion is not associative.
        found = [*dict.fromkeys(map(dtype_of, leaves)), *kinds]
        kind = reduce(promote, found) if found else FLOAT64
    elif kinds - {kind} and all(isinstance(row, ndarray) for row in source):
        return make([v for row in source for v in _convert(row, kind)._values()], shape, kind)
    return make([store(leaf, kind) for leaf in leaves], shape, kind)


def asarray(a: Any, dtype: Any = None) -> ndarray:
    if dtype is None:
        return a if type(a) is ndarray else _convert(a, None)
    return _convert(a, as_dtype(dtype))


def copy(a: Any) -> ndarray:
    return a.copy() if type(a) is ndarray else _convert(a, None)


def astype(a: Any, dtype: Any, *, copy: bool = True) -> Any:
    new = array(a, as_dtype(dtype), copy=copy or None)
    return new[()] if isinstance(a, generic) else new


def fromiter(iter: Any, dtype: Any) -> ndarray:
    kind = as_dtype(dtype)
    return vector([store(item, kind) for item in iter], kind)


def as_sizes(sizes: Any) -> Shape:
    if isinstance(sizes, SEQUENCES) or (isinstance(sizes, ndarray) and sizes._shape):
        return tuple(map(index, sizes))
    return (index(sizes),)


def as_shape(sizes: Any) -> Shape:
    shape = as_sizes(sizes)
    check_dimensions(shape)
    if shape and min(shape) < 0:
        raise ValueError("negative dimensions are not allowed")
    return shape


def _filled(sizes: Any, value: int, dtype: Any) -> ndarray:
    if isinstance(dtype, int):
        raise TypeError(f"Cannot interpret '{dtype}' as a data type")
    shape, kind = as_shape(sizes), as_dtype(dtype)
    return make([store(value, kind)] * math.prod(shape), shape, kind)


def zeros(shape: Any, dtype: Any = None) -> ndarray:
    return _filled(shape, 0, dtype)


def ones(shape: Any, dtype: Any = None) -> ndarray:
    return _filled(shape, 1, dtype)


def empty(shape: Any, dtype: Any = None) -> ndarray:
    return _filled(shape, 0, dtype)


def full(shape: Any, fill_value: Any, dtype: Any = None) -> ndarray:
    sizes = as_shape(shape)
    # A Python int must fit the dtype; anything else is cast.
    fill = asarray(fill_value if type(fill_value) is int else asarray(fill_value), dtype)
    return make(spread(fill._values(), fill._shape, sizes)[:], sizes, fill._dtype)


def full_like(a: Any, fill_value: Any, dtype: Any = None) -> ndarray:
    model = asarray(a)
    return full(model._shape, fill_value, model._dtype if dtype is None else dtype)


def zeros_like(a: Any, dtype: Any = None) -> ndarray:
    return full_like(a, 0, dtype)


def ones_like(a: Any, dtype: Any = None) -> ndarray:
    return full_like(a, 1, dtype)


def empty_like(prototype: Any, dtype: Any = None) -> ndarray:
    return full_like(prototype, 0, dtype)


def eye(N: Any, M: Any = None, k: int = 0, dtype: Any = None) -> ndarray:
    height, width = as_shape((N, N if M is None else M))
    cells = [int(column - row == k) for row in range(height) for column in range(width)]
    return asarray(make(cells, (height, width), INT64), as_dtype(dtype))


def identity(n: Any, dtype: Any = None) -> ndarray:
    return eye(n, dtype=dtype)


def arange(start: Any = None, stop: Any = None, step: Any = None, dtype: Any = None) -> ndarray:
    if stop is None:
        if start is None:
            raise TypeError("arange() requires stop to be specified.")
        start, stop = None, start
    bounds = (0 if start is None else start, stop, 1 if step is None else step)
    kind = reduce(promote, map(dtype_of, bounds), INT64) if dtype is None else as_dtype(dtype)
    if kind.kind == "b":
        raise Unsupported("arange of bools")
    start, stop, step = (b._value if isinstance(b, generic) else b for b in bounds)
    count = max(0, math.ceil((stop - start) / step))
    # numpy takes the step from the first two elements, after they are rounded to the dtype.
    values = [store(value, kind) for value in (start, start + step)[:count]]
    if count > 2:
        delta = fit([values[1] - values[0]], kind)[0]
        offsets = fit([i * delta for i in range(2, count)], kind)
        values += fit([values[0] + offset for offset in offsets], kind)
    return vector(values, kind)


def linspace(
    start: Any, stop: Any, num: Any = 50, endpoint: bool = True, *, dtype: Any = None
) -> ndarray:
    if any(asarray(end)._shape or asarray(end)._dtype.name == "float32" for end in (start, stop)):
        raise Unsupported("linspace between arrays or float32 values")
    first, last, count = float(start), float(stop), index(num)
    if count < 0:
        raise ValueError(f"Number of samples, {count}, must be non-negative.")
    step = (last - first) / max(1, count - 1 if endpoint else count)
    values = [i * step + first for i in range(count)]
    if endpoint and count > 1:
        values[-1] = last
    if as_dtype(dtype).kind in "iu":
        values = [float(math.floor(value)) for value in values]
    return asarray(vector(values, FLOAT64), dtype)
