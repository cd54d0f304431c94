"""How an array is stored. `_operators` and `_methods` attach the rest of its behaviour."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterator, Sequence
from operator import index
from types import GenericAlias
from typing import TYPE_CHECKING, Any

from ._dtypes import INT64, SMALL_INT64, dtype
from ._errors import AxisError, Unsupported

Shape = tuple[int, ...]
_allocate = object.__new__


class ndarray:
    """Plain Python numbers in a list, row by row, which views share with their owner."""

    __slots__ = ("_buffer", "_places", "_shape", "_dtype", "_is_board")
    _buffer: list[Any]
    _places: Sequence[int] | None  # of a view's elements in the buffer; None for all, in order
    _shape: Shape
    _dtype: dtype
    _is_board: bool  # 1-D, int64 and the whole buffer: one test selects the fast paths

    __hash__ = None  # type: ignore[assignment]

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...
        def __getitem__(self, key: Any) -> Any: ...
        def __setitem__(self, key: Any, value: Any) -> None: ...

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise Unsupported("calling ndarray() directly (use array() or zeros())")

    def __class_getitem__(cls, parameters: Any) -> GenericAlias:
        return GenericAlias(cls, parameters)

    def _values(self) -> list[Any]:
        """The elements, row by row. This may be the buffer itself: do not change or keep it."""
        places = self._places
        if places is None:
            return self._buffer
        if type(places) is range and places.step == 1:
            return self._buffer[places.start : places.stop]
        buffer = self._buffer
        return [buffer[place] for place in places]

    def _all_places(self) -> Sequence[int]:
        return range(len(self._buffer)) if self._places is None else self._places

    def _write(self, values: list[Any]) -> None:
        if self._places is None:
            self._buffer[:] = values
        else:
            buffer = self._buffer
            for place, value in zip(self._places, values[:]):
                buffer[place] = value

    @property
    def ndim(self) -> int:
        return len(self._shape)

    @property
    def size(self) -> int:
        return math.prod(self._shape)

    def __len__(self) -> int:
        if not self._shape:
            raise TypeError("len() of unsized object")
        return self._shape[0]

    def __iter__(self) -> Iterator[Any]:
        # Lazy, because a loop must see what its own body writes further on.
        if len(self._shape) == 1:
            if self._places is None:
                return map(self._dtype._box, self._buffer)
            return map(self._dtype._box, map(self._buffer.__getitem__, self._places))
        if not self._shape:
            raise TypeError("iteration over a 0-d array")
        return map(self.__getitem__, range(self._shape[0]))

    def __bool__(self) -> bool:
        values = self._values()
        if len(values) == 1:
            return bool(values[0])
        if values:
            raise ValueError(
                "The truth value of an array with more than one element is ambiguous. "
                "Use a.any() or a.all()"
            )
        raise ValueError(
            "The truth value of an empty array is ambiguous. "
            "Use `array.size > 0` to check that an array is not empty."
        )

    def _only_value(self) -> Any:
        if self._shape:
            raise TypeError("only 0-dimensional arrays can be converted to Python scalars")
        return self._values()[0]

    def __int__(self) -> int:
        return int(self._only_value())

    def __float__(self) -> float:
        return float(self._only_value())

    def __index__(self) -> int:
        if self._shape or self._dtype.kind not in "iu":
            raise TypeError("only integer scalar arrays can be converted to a scalar index")
        return int(self)

    def __format__(self, spec: str) -> str:
        return object.__format__(self, spec) if self._shape else format(self._only_value(), spec)

    def item(self, *position: Any) -> Any:
        if len(position) > 1 or (position and isinstance(position[0], tuple)):
            return self[position if len(position) > 1 else position[0]].item()
        if position:
            return self.ravel()[index(position[0])].item()
        if self.size != 1:
            raise ValueError("can only convert an array of size 1 to a Python scalar")
        return self._values()[0]

    def copy(self) -> ndarray:
        new = _allocate(ndarray)
        new._places = None
        new._shape = self._shape
        new._dtype = self._dtype
        if self._places is None:
            new._buffer = self._buffer.copy()
            new._is_board = self._is_board
        else:
            new._buffer = self._values()
            new._is_board = self._dtype is INT64 and len(self._shape) == 1
        return new

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> ndarray:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return make, (self._values()[:], self._shape, self._dtype)

    def tolist(self) -> Any:
        values = self._values()
        if len(self._shape) == 1:
            return values[:]
        return rows_of(values, self._shape) if self._shape else values[0]

    def tobytes(self) -> bytes:
        values = self._values()
        return struct.pack(f"<{len(values)}{self._dtype._code}", *values)


def make(values: list[Any], shape: Shape, kind: dtype) -> ndarray:
    """An array that takes ownership of `values`, which must already fit `kind`."""
    new = _allocate(ndarray)
    new._buffer = values
    new._places = None
    new._shape = shape
    new._dtype = kind
    if len(shape) == 1:
        new._is_board = kind is INT64
    else:
        check_dimensions(shape)
        new._is_board = False
    return new


def vector(values: list[Any], kind: dtype = INT64) -> ndarray:
    return make(values, (len(values),), kind)


def result(values: list[Any], shape: Shape, kind: dtype) -> Any:
    """Like `make`, but a result without dimensions is a scalar."""
    return make(values, shape, kind) if shape else kind._box(values[0])


def int64_of(value: int) -> Any:
    return SMALL_INT64[value] if value in SMALL_INT64 else INT64._box(value)


def view(owner: ndarray, places: Sequence[int], shape: Shape) -> ndarray:
    if len(shape) > 2:
        check_dimensions(shape)
    new = _allocate(ndarray)
    new._buffer = owner._buffer
    new._places = places
    new._shape = shape
    new._dtype = owner._dtype
    new._is_board = False
    return new


def check_dimensions(shape: Shape) -> None:
    if len(shape) > 2:
        raise Unsupported(f"{len(shape)}-D arrays")


def check_axis(axis: Any, ndim: int) -> int:
    number = index(axis)
    if not -ndim <= number < ndim:
        raise AxisError(f"axis {number} is out of bounds for array of dimension {ndim}")
    return number % ndim


def shape_text(shape: Shape) -> str:
    return str(shape).replace(" ", "")


def rows_of(values: list[Any], shape: Shape) -> list[list[Any]]:
    height, width = shape
    return [values[row * width : (row + 1) * width] for row in range(height)]


def lanes_of(a: ndarray, axis: int) -> list[list[Any]]:
    """The runs of elements along an axis, as new lists."""
    values = a._values()
    if len(a._shape) < 2:
        return [values[:]]
    if axis == 1:
        return rows_of(values, a._shape)
    return [values[column :: a._shape[1]] for column in range(a._shape[1])]


def from_lanes(lanes: list[list[Any]], like: Shape, axis: int, kind: dtype) -> ndarray:
    """Undoes `lanes_of`. The lanes may have a new length."""
    if len(like) < 2:
        return vector(lanes[0], kind)
    length = len(lanes[0]) if lanes else like[axis]
    if axis == 1:
        return make([value for lane in lanes for value in lane], (len(lanes), length), kind)
    return make([value for row in zip(*lanes) for value in row], (length, len(lanes)), kind)


def common_shape(*shapes: Shape) -> Shape:
    """The shape that all of them broadcast to."""
    sizes = [1] * max(map(len, shapes))
    for shape in shapes:
        for axis, size in enumerate(shape, len(sizes) - len(shape)):
            if sizes[axis] == 1:
                sizes[axis] = size
            elif size not in (1, sizes[axis]):
                listed = " ".join(map(shape_text, shapes))
                raise ValueError(f"operands could not be broadcast together with shapes {listed} ")
    return tuple(sizes)


def spread(values: list[Any], shape: Shape, to: Shape) -> list[Any]:
    """Broadcasts values to a shape. The result may be `values` itself."""
    if shape == to:
        return values
    if not shape:
        return values * math.prod(to)
    padded = (1,) * (len(to) - len(shape)) + shape
    if any(size != 1 for size in padded[: len(padded) - len(to)]) or any(
        size not in (1, wanted) for size, wanted in zip(reversed(padded), reversed(to))
    ):
        raise ValueError(
            f"could not broadcast input array from shape {shape_text(shape)} "
            f"into shape {shape_text(to)}"
        )
    if len(to) == 2 and padded[-1] != to[1]:
        values = [value for value in values for _ in range(to[1])]
    return values * (math.prod(to) // len(values)) if values else []
