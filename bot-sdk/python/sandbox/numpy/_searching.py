"""Finding, sorting and comparing elements."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import compress
from operator import eq, index
from typing import Any

from ._array import check_axis, from_lanes, lanes_of, make, ndarray, result, vector
from ._creation import as_shape, asarray
from ._dtypes import BOOL, INT64, promote
from ._errors import Unsupported
from ._shaping import ravel
from ._ufuncs import aligned, operands

_ABSENT: Any = object()


def flatnonzero(a: Any) -> ndarray:
    values = asarray(a)._values()
    return vector(list(compress(range(len(values)), values)))


def nonzero(a: Any) -> tuple[ndarray, ...]:
    values = asarray(a)
    found = flatnonzero(values)
    if len(values._shape) == 1:
        return (found,)
    if not values._shape:
        raise ValueError("Calling nonzero on 0d arrays is not allowed.")
    width = values._shape[1]
    return vector([i // width for i in found._buffer]), vector([i % width for i in found._buffer])


def argwhere(a: Any) -> ndarray:
    values = asarray(a)
    if not values._shape:
        return make([], (int(bool(values)), 0), INT64)
    return from_lanes([axis._buffer for axis in nonzero(values)], (0, 0), 0, INT64)


def where(condition: Any, x: Any = _ABSENT, y: Any = _ABSENT, /) -> Any:
    if x is _ABSENT:
        return nonzero(condition)
    if y is _ABSENT:
        raise ValueError("either both or neither of x and y should be given")
    choices, kind = operands((x, y))
    try:
        columns, shape = aligned([asarray(condition), *choices], [None, kind, kind])
    except OverflowError:  # numpy 2.4 wraps the integer and 2.5 raises
        raise Unsupported(f"where with an integer that does not fit {kind}") from None
    return make([yes if test else no for test, yes, no in zip(*columns)], shape, kind)


def unravel_index(indices: Any, shape: Any) -> tuple[Any, ...]:
    flat, sizes = asarray(indices), as_shape(shape)
    if flat._dtype.kind == "f":
        raise TypeError("only int indices permitted")
    rest, axes = asarray(flat, INT64)._values(), []
    for size in reversed(sizes):
        axes.append(result([i % max(size, 1) for i in rest], flat._shape, INT64))
        rest = [i // size if size else 1 for i in rest]
    if any(rest):
        raise ValueError(f"index is out of bounds for array with shape {sizes}")
    return tuple(reversed(axes))


def _nan_last(value: Any) -> tuple[bool, Any]:
    return (False, value) if value == value else (True, 0)


def _to_sort(a: Any, axis: Any, kind: str | None) -> tuple[ndarray, int]:
    if kind not in (None, "quicksort", "mergesort", "heapsort", "stable"):
        raise ValueError(f"sort kind must be one of 'quick', 'heap', or 'stable' (got {kind!r})")
    values = ravel(a) if axis is None else asarray(a)
    return values, check_axis(0 if axis is None else axis, values.ndim)


def sort(a: Any, axis: Any = -1, kind: str | None = None, *, stable: Any = None) -> ndarray:
    values, along = _to_sort(a, axis, kind)
    key = _nan_last if values._dtype.kind == "f" else None
    lanes = [sorted(lane, key=key) for lane in lanes_of(values, along)]
    return from_lanes(lanes, values._shape, along, values._dtype)


def argsort(a: Any, axis: Any = -1, kind: str | None = None, *, stable: Any = None) -> ndarray:
    a = asarray(a)
    values, along = _to_sort(a if a._shape else ravel(a), axis, kind)
    lanes = lanes_of(values, along)
    if values._dtype.kind == "f":
        lanes = [list(map(_nan_last, lane)) for lane in lanes]
    orders = [sorted(range(len(lane)), key=lane.__getitem__) for lane in lanes]
    return from_lanes(orders, values._shape, along, INT64)


def searchsorted(a: Any, v: Any, side: str = "left") -> Any:
    ordered, sought = asarray(a), asarray(v)
    if side not in ("left", "right"):
        raise ValueError(f"search side must be 'left' or 'right' (got {side!r})")
    if ordered.ndim != 1:
        raise ValueError("searchsorted needs a 1-D array")
    kind = promote(ordered._dtype, sought._dtype)
    keys = list(map(_nan_last, asarray(ordered, kind)._values()))
    if keys != sorted(keys):
        raise Unsupported("searchsorted in an array that is not sorted")
    search = bisect_left if side == "left" else bisect_right
    found = [search(keys, _nan_last(value)) for value in asarray(sought, kind)._values()]
    return result(found, sought._shape, INT64)


def unique(
    ar: Any, return_index: bool = False, return_inverse: bool = False, return_counts: bool = False
) -> Any:
    source = asarray(ar)
    values = source._values()
    positions: dict[Any, list[int]] = {}
    for position, value in enumerate(values):
        positions.setdefault(_nan_last(value), []).append(position)
    ranks = {key: rank for rank, key in enumerate(sorted(positions))}
    answers = [vector([values[positions[key][0]] for key in ranks], source._dtype)]
    if return_index:
        answers.append(vector([positions[key][0] for key in ranks]))
    if return_inverse:
        answers.append(make([ranks[_nan_last(value)] for value in values], source._shape, INT64))
    if return_counts:
        answers.append(vector([len(positions[key]) for key in ranks]))
    return tuple(answers) if len(answers) > 1 else answers[0]


def bincount(x: Any, /, *, minlength: Any = 0) -> ndarray:
    source = asarray(x)
    if source.ndim != 1:
        raise ValueError("bincount needs a 1-D array")
    if source._dtype.kind == "f" and (source is x or source.size):
        raise TypeError(f"Cannot cast array data from {source._dtype!r} to {INT64!r}")
    values = asarray(source, INT64)._values()
    if min(values, default=0) < 0 or minlength < 0:
        raise ValueError("'list' argument must have no negative elements")
    counts = [0] * max(index(minlength), max(values, default=-1) + 1)
    for value in values:
        counts[value] += 1
    return vector(counts)


def isin(element: Any, test_elements: Any, *, invert: bool = False) -> ndarray:
    source = asarray(element)
    known = {value for value in asarray(test_elements)._values() if value == value}
    found = [(value in known) != bool(invert) for value in source._values()]
    return make(found, source._shape, BOOL)


def array_equal(a1: Any, a2: Any) -> bool:
    if a1 is None or a2 is None:  # as in a comparison with the previous board, at the first move
        return a1 is a2
    left, right = asarray(a1), asarray(a2)
    return left._shape == right._shape and all(map(eq, left._values(), right._values()))


def contains(a: Any, value: Any) -> bool:
    if a._dtype is INT64 and type(value) is int:
        return value in a._values()
    return any(asarray(a == value)._values())
