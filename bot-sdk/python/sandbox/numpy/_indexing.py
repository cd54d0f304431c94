"""Reading and writing `array[key]`. A bot spends most of its time in the first lines of each."""

from __future__ import annotations

import math
from itertools import compress
from operator import index
from typing import Any

from ._array import Shape, common_shape, make, ndarray, result, shape_text, spread, vector, view
from ._creation import SEQUENCES, asarray
from ._dtypes import BOOL, FLOAT64, INT64, SMALL_INT64, store
from ._errors import Unsupported
from ._scalars import bool_, generic, int64

_Offsets = tuple[list[int], Shape]
_EVERYTHING = slice(None)


def getitem(a: ndarray, key: Any) -> Any:
    if a._is_board:
        try:
            if type(key) is int:
                return SMALL_INT64[a._buffer[key]]
            if type(key) is int64:
                return SMALL_INT64[a._buffer[key._value]]
        except LookupError:
            pass
    if len(a._shape) == 1:
        places = a._places
        if type(key) is int64:
            key = key._value
        if type(key) is int:
            box = a._dtype._box
            try:
                return box(a._buffer[key if places is None else places[key]])
            except IndexError:
                pass
        elif type(key) is slice:
            places = (range(len(a._buffer)) if places is None else places)[key]
            return view(a, places, (len(places),))
    return _get(a, key)


def setitem(a: ndarray, key: Any, value: Any) -> None:
    if type(key) is not int:
        if type(key) is not int64:
            _set(a, key, value)
            return
        key = key._value
    try:
        if a._is_board and type(value) is int64:
            a._buffer[key] = value._value
            return
        if len(a._shape) == 1:
            kind, places = a._dtype, a._places
            place = key if places is None else places[key]
            if type(value) is kind.type:
                a._buffer[place] = value._value
                return
            if type(value) is int and value in kind._small:
                a._buffer[place] = value
                return
            if kind is FLOAT64 and (type(value) is int or type(value) is float):
                a._buffer[place] = float(value)
                return
    except IndexError:
        pass
    _set(a, key, value)


def checked(position: int, axis: int, size: int) -> int:
    if not -size <= position < size:
        raise IndexError(f"index {position} is out of bounds for axis {axis} with size {size}")
    return position % size


def _element(a: ndarray, key: Any) -> int | None:
    """Where in the buffer a key of plain integers, one for each axis, points."""
    shape = a._shape
    if len(shape) == 1 and type(key) in (int, int64):
        flat = checked(index(key), 0, shape[0])
    elif (
        type(key) is tuple
        and len(key) == len(shape) == 2
        and type(key[0]) in (int, int64)
        and type(key[1]) in (int, int64)
    ):
        row = checked(index(key[0]), 0, shape[0])
        flat = row * shape[1] + checked(index(key[1]), 1, shape[1])
    else:
        return None
    return flat if a._places is None else a._places[flat]


def _simple_view(a: ndarray, key: Any) -> ndarray | None:
    """A slice of a 1-D array or a row of a 2-D one, without listing its places."""
    shape = a._shape
    if len(shape) == 1 and type(key) is slice:
        places = a._all_places()[key]
    elif len(shape) == 2 and type(key) in (int, int64):
        start = checked(index(key), 0, shape[0]) * shape[1]
        places = a._all_places()[start : start + shape[1]]
    else:
        return None
    return view(a, places, (len(places),))


def _is_full_mask(a: ndarray, key: Any) -> bool:
    mask = asarray(key) if isinstance(key, list) else key
    return type(mask) is ndarray and mask._dtype is BOOL and mask._shape == a._shape


def _get(a: ndarray, key: Any) -> Any:
    place = _element(a, key)
    if place is not None:
        return a._dtype._box(a._buffer[place])
    part = _simple_view(a, key)
    if part is not None:
        return part
    if _is_full_mask(a, key):
        return vector(list(compress(a._values(), asarray(key)._values())), a._dtype)
    part, is_view = _locate(a, key)
    return part if is_view else result(part._values(), part._shape, a._dtype)


def _set(a: ndarray, key: Any, value: Any) -> None:
    if type(key) is slice and key == _EVERYTHING and isinstance(value, (list, ndarray)):
        source = asarray(value, a._dtype)
        if a._shape and source._shape == a._shape:
            a._write(source._values())
            return
    place = _element(a, key)
    if place is not None:
        a._buffer[place] = _single(value, a)
        return
    part, is_view = _simple_view(a, key), True
    if part is None:
        part, is_view = _locate(a, key)
    if not is_view and not part._shape:
        part._write([_single(value, a)])
    elif type(value) is int or (is_view and isinstance(value, generic)):
        part._write([store(value, a._dtype)] * part.size)
    else:
        source = asarray(value, a._dtype)
        if source.ndim > part.ndim and is_view and isinstance(value, SEQUENCES):
            raise ValueError("setting an array element with a sequence.")
        if _is_full_mask(a, key):
            _check_masked(source, part.size)
        part._write(spread(source._values(), source._shape, part._shape))


def _check_masked(source: ndarray, count: int) -> None:
    if source.ndim > 1:
        raise TypeError(
            "NumPy boolean array indexing assignment requires a 0 or 1-dimensional input, "
            f"input has {source.ndim} dimensions"
        )
    if source.size not in (1, count):
        raise ValueError(
            f"NumPy boolean array indexing assignment cannot assign {source.size} input values "
            f"to the {count} output values where the mask is true"
        )


def _single(value: Any, a: ndarray) -> Any:
    if isinstance(value, ndarray) and not value._shape:
        return asarray(value, a._dtype).item()
    if isinstance(value, (ndarray, list, tuple, range)):
        if a._dtype is BOOL:
            raise Unsupported("storing a sequence in one element")
        error = TypeError if a._dtype.kind != "f" and isinstance(value, SEQUENCES) else ValueError
        raise error("setting an array element with a sequence.")
    return store(value, a._dtype)


def _as_index(item: Any) -> Any:
    """None, Ellipsis, a slice, or an array of integers or bools."""
    if item is None or item is Ellipsis or type(item) is slice:
        return item
    if isinstance(item, (bool, bool_)):
        raise Unsupported("a single bool as an index")
    if isinstance(item, (ndarray, list, tuple, range)):
        found = asarray(item)
        if found is not item and not found.size:
            return make([], found._shape, INT64)
        if found._dtype is BOOL and not found._shape:
            raise Unsupported("a single bool as an index")
        if found._dtype.kind != "f":
            return found
        if found is item:
            raise IndexError("arrays used as indices must be of integer (or boolean) type")
    elif hasattr(item, "__index__"):
        return make([index(item)], (), INT64)
    raise IndexError(
        "only integers, slices (`:`), ellipsis (`...`), numpy.newaxis (`None`) "
        "and integer or boolean arrays are valid indices"
    )


def _axes_used(item: Any) -> int:
    if item is None or item is Ellipsis:
        return 0
    return item.ndim if type(item) is ndarray and item._dtype is BOOL else 1


def _masked(mask: ndarray, shape: Shape, first_axis: int) -> list[int]:
    for axis, size in enumerate(mask._shape, first_axis):
        if size != shape[axis] and mask.size:
            raise IndexError(
                f"boolean index did not match indexed array along axis {axis}; size of axis is "
                f"{shape[axis]} but size of corresponding boolean axis is {size}"
            )
    return list(compress(range(mask.size), mask._values()))


def _paired(picks: list[_Offsets]) -> _Offsets:
    """Index arrays advance together, where slices give every combination."""
    try:
        shape = common_shape(*(shape for _, shape in picks))
    except ValueError:
        listed = " ".join(shape_text(shape) for _, shape in picks)
        raise IndexError(
            f"shape mismatch: indexing arrays could not be broadcast together with shapes {listed} "
        ) from None
    return [sum(each) for each in zip(*(spread(*pick, shape) for pick in picks))], shape


def _locate(a: ndarray, key: Any) -> tuple[ndarray, bool]:
    """The elements that any key selects, and whether numpy would give them as a view."""
    items = [_as_index(item) for item in (key if isinstance(key, tuple) else (key,))]
    used = sum(map(_axes_used, items))
    ellipses = sum(item is Ellipsis for item in items)
    if ellipses > 1:
        raise IndexError("an index can only have a single ellipsis ('...')")
    if used > a.ndim:
        raise IndexError(
            f"too many indices for array: array is {a.ndim}-dimensional, but {used} were indexed"
        )
    groups: list[_Offsets] = []
    picks: list[_Offsets] = []
    picked_at: list[int] = []
    axis = 0
    for item in items if ellipses else [*items, Ellipsis]:
        span = a.ndim - used if item is Ellipsis else _axes_used(item)
        sizes = a._shape[axis : axis + span]
        stride = math.prod(a._shape[axis + span :])
        if type(item) is ndarray:
            if item._dtype is BOOL:
                chosen = _masked(item, a._shape, axis)
                pick_shape: Shape = (len(chosen),)
            else:
                chosen = [checked(i, axis, sizes[0]) for i in item._values()]
                pick_shape = item._shape
            picks.append(([i * stride for i in chosen], pick_shape))
            picked_at.append(len(groups))
        elif item is None:
            groups.append(([0], (1,)))
        elif item is Ellipsis:
            groups.append(([i * stride for i in range(math.prod(sizes))], sizes))
        else:
            kept = range(sizes[0])[item]
            groups.append(([i * stride for i in kept], (len(kept),)))
        axis += span
    if picks:
        # Index arrays that stand apart put their axes first.
        groups.insert(picked_at[0] if picked_at[0] == picked_at[-1] else 0, _paired(picks))
    flat = [0]
    shape: Shape = ()
    for offsets, group_shape in groups:
        flat = [start + offset for start in flat for offset in offsets]
        shape += group_shape
    if a._places is not None:
        flat = [a._places[i] for i in flat]
    is_view = not any(pick_shape for _, pick_shape in picks) and bool(shape or ellipses)
    return view(a, flat, shape), is_view
