"""Rearranging elements: new shapes, joins, insertions and deletions."""

from __future__ import annotations

import math
from functools import reduce
from operator import index
from typing import Any

from ._array import Shape, check_axis, check_dimensions, make, ndarray, shape_text, vector, view
from ._creation import SEQUENCES, array, as_shape, as_sizes, asarray, zeros
from ._dtypes import BOOL, INT64, promote
from ._errors import Unsupported
from ._indexing import checked
from ._ufuncs import not_equal, operands, subtract


def shape(a: Any) -> Shape:
    return asarray(a)._shape


def ndim(a: Any) -> int:
    return asarray(a).ndim


def size(a: Any, axis: Any = None) -> int:
    values = asarray(a)
    return values.size if axis is None else values._shape[check_axis(axis, values.ndim)]


def _is_strided(places: Any, sizes: Shape) -> bool:
    """Whether a fixed step per axis reaches these places, which is all a numpy view can do."""
    if type(places) is range or len(places) < 2:
        return True
    width = sizes[-1]
    across, down = places[1] - places[0], places[width % len(places)] - places[0]
    return all(
        place == places[0] + i // width * down + i % width * across
        for i, place in enumerate(places)
    )


def reshape(a: Any, /, shape: Any) -> ndarray:
    values, asked = asarray(a), as_sizes(shape)
    check_dimensions(asked)
    if sum(size < 0 for size in asked) > 1:
        raise ValueError("can only specify one unknown dimension")
    known = math.prod(size for size in asked if size >= 0)
    sizes = tuple(values.size // known if size < 0 < known else size for size in asked)
    if math.prod(sizes) != values.size or min(sizes, default=0) < 0:
        raise ValueError(
            f"cannot reshape array of size {values.size} into shape {shape_text(asked)}"
        )
    if values._places is None:
        return make(values._buffer, sizes, values._dtype)
    if _is_strided(values._places, sizes):
        return view(values, values._places, sizes)
    return make(values._values(), sizes, values._dtype)


def flatten(a: Any) -> ndarray:
    values = asarray(a)
    return vector(values._values()[:], values._dtype)


def ravel(a: Any) -> ndarray:
    values = asarray(a)
    places = values._places
    if places is None:
        return vector(values._buffer, values._dtype)
    if all(after - before == 1 for before, after in zip(places, places[1:])):
        return view(values, places, (len(places),))
    return flatten(values)


def transpose(a: Any) -> ndarray:
    values = asarray(a)
    places = values._all_places()
    if values.ndim == 2:
        width = values._shape[1]
        places = [place for column in range(width) for place in places[column::width]]
    return view(values, places, values._shape[::-1])


def squeeze(a: Any) -> ndarray:
    return reshape(a, [size for size in shape(a) if size != 1])


def expand_dims(a: Any, axis: Any) -> ndarray:
    sizes = list(shape(a))
    sizes.insert(check_axis(axis, len(sizes) + 1), 1)
    return reshape(a, sizes)


def shares_memory(a: Any, b: Any, /) -> bool:
    left, right = asarray(a), asarray(b)
    same_buffer = left._buffer is right._buffer
    return same_buffer and not set(left._all_places()).isdisjoint(right._all_places())


def _along(axis: int, key: Any) -> Any:
    return (slice(None), key) if axis else key


def _with_axis(a: Any, axis: Any) -> tuple[ndarray, int]:
    """No axis means the flattened array."""
    values = asarray(a)
    return (ravel(values), 0) if axis is None else (values, check_axis(axis, values.ndim))


def _pick(a: ndarray, positions: list[int], axis: int) -> Any:
    if a.ndim == 1:
        values = a._values()
        return vector([values[position] for position in positions], a._dtype)
    return a[_along(axis, vector(positions))]


def flip(m: Any, axis: Any = None) -> Any:
    values, backwards = asarray(m), slice(None, None, -1)
    if axis is None:
        return values[(backwards,) * values.ndim]
    return values[_along(check_axis(axis, values.ndim), backwards)]


def flipud(m: Any) -> Any:
    return flip(m, 0)


def fliplr(m: Any) -> Any:
    return flip(m, 1)


def rot90(m: Any, k: int = 1) -> Any:
    values = asarray(m)
    if values.ndim != 2:
        raise ValueError("Axes must be different.")
    values = values[:]
    for _ in range(k % 4):
        values = transpose(flip(values, 1))
    return values


def roll(a: Any, shift: Any, axis: Any = None) -> ndarray:
    if ndim(shift) or isinstance(axis, SEQUENCES):
        raise Unsupported("roll with several shifts or axes")
    values, along = _with_axis(a, axis)
    count, steps = values._shape[along], int(shift)
    return reshape(_pick(values, [(i - steps) % count for i in range(count)], along), shape(a))


def take(a: Any, indices: Any, axis: Any = None) -> Any:
    values, along = _with_axis(a, axis)
    if isinstance(indices, ndarray) and indices._dtype.kind == "f":
        raise TypeError("Cannot cast array data from float to int64 to use it as indices")
    return values[_along(along, asarray(indices, INT64))].copy()


def concatenate(arrays: Any, /, axis: Any = 0) -> ndarray:
    if not isinstance(arrays, (ndarray, *SEQUENCES)):
        raise TypeError("The first input argument needs to be a sequence")
    if axis is None and any(type(part) in (int, float) for part in arrays):
        common = operands(arrays)[1]  # Python numbers adapt to the arrays' dtype.
        arrays = [asarray(asarray(part), common) for part in arrays]
    parts = [ravel(part) if axis is None else asarray(part) for part in arrays]
    if not parts:
        raise ValueError("need at least one array to concatenate")
    if not parts[0]._shape:
        raise ValueError("zero-dimensional arrays cannot be concatenated")
    along = check_axis(0 if axis is None else axis, len(parts[0]._shape))
    if len({len(part._shape) for part in parts}) > 1:
        raise ValueError("all the input arrays must have same number of dimensions")
    if along:
        return transpose(concatenate([transpose(part) for part in parts])).copy()
    if len({part._shape[1:] for part in parts}) > 1:
        raise ValueError(
            "all the input array dimensions except for the concatenation axis must match exactly"
        )
    # Floats first: they hold small signed and unsigned integers without going through int32.
    kind = reduce(promote, sorted((part._dtype for part in parts), key=lambda k: k.kind != "f"))
    values = [value for part in parts for value in asarray(part, kind)._values()]
    return make(values, (sum(map(len, parts)), *parts[0]._shape[1:]), kind)


def hstack(tup: Any) -> ndarray:
    parts = [array(part, ndmin=1) for part in tup]
    return concatenate(parts, 1 if parts and parts[0].ndim == 2 else 0)


def vstack(tup: Any) -> ndarray:
    return concatenate([array(part, ndmin=2) for part in tup])


def column_stack(tup: Any) -> ndarray:
    return concatenate([part if ndim(part) == 2 else array(part, ndmin=2).T for part in tup], 1)


def stack(arrays: Any, axis: Any = 0) -> ndarray:
    parts = [asarray(part) for part in arrays]
    if len({part._shape for part in parts}) > 1:
        raise ValueError("all input arrays must have the same shape")
    return concatenate([expand_dims(part, axis) for part in parts], axis)


def append(arr: Any, values: Any, axis: Any = None) -> ndarray:
    return concatenate((asarray(arr), asarray(values)), axis)


def delete(arr: Any, obj: Any, axis: Any = None) -> Any:
    values, along = _with_axis(arr, axis)
    count = values._shape[along]
    if isinstance(obj, (ndarray, *SEQUENCES)):
        if asarray(obj)._dtype is BOOL and shape(obj) != (count,):
            raise ValueError(
                "boolean array argument obj to delete must be one dimensional "
                f"and match the axis length of {count}"
            )
        obj = (obj,)
    gone = set(asarray(vector(list(range(count)))[obj])._values())
    return _pick(values, [i for i in range(count) if i not in gone], along)


def insert(arr: Any, obj: Any, values: Any, axis: Any = None) -> ndarray:
    old, along = _with_axis(arr, axis)
    if isinstance(obj, slice) or ndim(obj):
        raise Unsupported("insert at several positions")
    count, at = old._shape[along], index(obj)
    at = at if at == count else checked(at, along, count)
    new = array(values, old._dtype, ndmin=old.ndim)
    block = zeros((len(new), *old._shape[:: -1 if along else 1][1:]), old._dtype)
    block[...] = new
    before, after = old[_along(along, slice(at))], old[_along(along, slice(at, None))]
    return concatenate((before, transpose(block) if along else block, after), along)


def repeat(a: Any, repeats: Any, axis: Any = None) -> Any:
    values, along = _with_axis(a, axis)
    counts = zeros(values._shape[along], INT64)
    counts[...] = repeats
    if min(counts._buffer, default=0) < 0:
        raise ValueError("negative dimensions are not allowed")
    return _pick(values, [i for i, n in enumerate(counts._buffer) for _ in range(n)], along)


def tile(A: Any, reps: Any) -> ndarray:
    counts = as_shape(reps)
    values = array(A, ndmin=len(counts))
    for axis, count in enumerate(counts, values.ndim - len(counts)):
        values = _pick(values, list(range(values._shape[axis])) * count, axis)
    return values


def diff(a: Any, n: int = 1, axis: Any = -1) -> ndarray:
    if n < 0:
        raise ValueError(f"order must be non-negative but got {n}")
    values, along = _with_axis(a, index(axis))
    step = not_equal if values._dtype is BOOL else subtract
    for _ in range(n):
        values = step(values[_along(along, slice(1, None))], values[_along(along, slice(-1))])
    return values
