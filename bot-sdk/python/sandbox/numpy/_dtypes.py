"""Data types: their names, how two of them combine, and how a value is made to fit one."""

from __future__ import annotations

import math
import struct
import sys
from functools import partial
from typing import Any, Callable

from . import _scalars
from ._errors import Unsupported, refuse
from ._scalars import FALSE, TRUE, generic, new_scalar

_FLOAT32 = struct.Struct("f")
_MOST_SHARED_SCALARS = 4096
_BY_SPEC: dict[Any, dtype] = {}


class dtype:
    """There is one instance per type, so the package compares them with `is`."""

    name: str
    kind: str
    itemsize: int
    type: Any
    _code: str  # for `struct`
    _low: int
    _high: int
    _box: Callable[[Any], Any]  # plain value to scalar
    # The fast paths look here first: a plain dict is quicker than one with `__missing__`.
    _small: dict[int, Any]

    def __new__(cls, spec: Any) -> dtype:
        return as_dtype(spec)

    def __eq__(self, other: object) -> bool:
        try:
            return self is as_dtype(other)
        except Unsupported:
            return False

    def __hash__(self) -> int:
        return id(self)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"dtype('{self.name}')"

    def __reduce__(self) -> tuple[Any, ...]:
        return dtype, (self.name,)

    def __class_getitem__(cls, _: object) -> Any:
        return cls


refuse(dtype, "alignment base byteorder char descr fields names newbyteorder num shape str")


def as_dtype(spec: Any) -> dtype:
    if type(spec) is dtype:
        return spec
    try:
        return _BY_SPEC[spec]
    except (KeyError, TypeError):
        raise Unsupported(f"the dtype {getattr(spec, '__name__', spec)!r}") from None


class _SharedScalars(dict[int, Any]):
    """A board holds few distinct values, and finding a scalar is much cheaper than making one."""

    def __init__(self, cls: type) -> None:
        self.cls = cls

    def __missing__(self, value: int) -> Any:
        scalar = new_scalar(self.cls, value)
        if len(self) < _MOST_SHARED_SCALARS:
            self[value] = scalar
        return scalar


def _define(cls: Any, kind: str, code: str, *aliases: Any) -> dtype:
    new = object.__new__(dtype)
    new.name, new.kind, new.type, new._code = cls.__name__.rstrip("_"), kind, cls, code
    new.itemsize = struct.calcsize("<" + code)
    span = 1 << 8 * new.itemsize
    new._low = -span // 2 if kind == "i" else 0
    new._high = new._low + span - 1
    if kind == "b":
        new._box = (FALSE, TRUE).__getitem__
    elif kind == "f":
        new._box = partial(float.__new__ if code == "d" else new_scalar, cls)
    else:
        new._box = _SharedScalars(cls).__getitem__
    reach = 0 if kind in "bf" else 1024 if code == "q" else 128
    new._small = {v: new._box(v) for v in range(-reach, reach) if new._low <= v <= new._high}
    cls.dtype = new
    short = f"{kind}{new.itemsize}"
    _BY_SPEC.update(dict.fromkeys((cls, new.name, code, short, "<" + short, *aliases), new))
    return new


BOOL = _define(_scalars.bool_, "b", "?", bool, "bool_")
INT8 = _define(_scalars.int8, "i", "b", "byte")
INT16 = _define(_scalars.int16, "i", "h", "short")
INT32 = _define(_scalars.int32, "i", "i", "intc")
INT64 = _define(_scalars.int64, "i", "q", int, "int", "int_", "intp", "long", "l")
UINT8 = _define(_scalars.uint8, "u", "B", "ubyte")
UINT16 = _define(_scalars.uint16, "u", "H", "ushort")
UINT32 = _define(_scalars.uint32, "u", "I", "uintc")
UINT64 = _define(_scalars.uint64, "u", "Q", "uint", "L")
FLOAT32 = _define(_scalars.float32, "f", "f", "single")
FLOAT64 = _define(_scalars.float64, "f", "d", float, "float", "double", None)

INTEGERS = (INT8, INT16, INT32, INT64, UINT8, UINT16, UINT32, UINT64)
SMALL_INT64 = INT64._small


def promote(a: dtype, b: dtype) -> dtype:
    """The smallest dtype that holds both."""
    if a is b or b is BOOL:
        return a
    if a is BOOL:
        return b
    if a.kind == b.kind:
        return a if a.itemsize > b.itemsize else b
    if "f" in (a.kind, b.kind):
        real, whole = (a, b) if a.kind == "f" else (b, a)
        return real if whole.itemsize <= 2 else FLOAT64
    signed, unsigned = (a, b) if a.kind == "i" else (b, a)
    if signed.itemsize > unsigned.itemsize:
        return signed
    return _BY_SPEC.get(f"i{2 * unsigned.itemsize}", FLOAT64)


def to_float32(value: float) -> float:
    try:
        rounded: float = _FLOAT32.unpack(_FLOAT32.pack(value))[0]
    except OverflowError:
        return math.copysign(math.inf, value)
    return rounded


def fit(values: list[Any], to: dtype) -> list[Any]:
    """Wraps or rounds exact results, as the machine type would have."""
    if to.kind in "iu":
        low, high = to._low, to._high
        if values and (min(values) < low or max(values) > high):
            return [(value - low) % (high - low + 1) + low for value in values]
    elif to is FLOAT32:
        return [to_float32(value) for value in values]
    return values


def _truncate(value: float, to: dtype) -> int:
    # C leaves a float that does not fit undefined; these are x86-64's answers.
    register = INT64 if to.itemsize == 8 or to is UINT32 else INT32
    if register._low <= value < max(register._high, to._high) + 1:
        return int(value)
    if to is UINT32 or to is UINT64:
        raise Unsupported(f"casting {value} to {to}")
    return register._low


def cast(values: list[Any], source: dtype, to: dtype) -> list[Any]:
    """Converts as `astype` does. The result may be `values` itself."""
    if source is to:
        return values
    if to is BOOL:
        return [value != 0 for value in values]
    if to.kind == "f":
        return fit([float(value) for value in values], to)
    if source.kind == "f":
        return fit([_truncate(value, to) for value in values], to)
    return fit([int(value) for value in values], to)


def store(value: Any, to: dtype) -> Any:
    """Converts one number as `array[i] = value` does, which refuses what does not fit."""
    if isinstance(value, generic):
        if to.kind == "u":
            return cast([value._value], value.dtype, to)[0]
        value = value._value
    elif not isinstance(value, (int, float)):
        raise Unsupported(f"{type(value).__name__} values in an array")
    if to is FLOAT64:
        return float(value)
    if to is BOOL:
        return bool(value)
    if to is FLOAT32:
        return to_float32(float(value))
    value = int(value)
    if to._low <= value <= to._high:
        return value
    if not INT64._low <= value <= INT64._high:
        raise OverflowError("Python int too large to convert to C long")
    raise OverflowError(f"Python integer {value} out of bounds for {to}")


def dtype_of(value: Any) -> dtype:
    if isinstance(value, generic):
        return as_dtype(value.dtype)
    if isinstance(value, bool):
        return BOOL
    if isinstance(value, float):
        return FLOAT64
    if not isinstance(value, int):
        raise Unsupported(f"{type(value).__name__} values in an array")
    if not INT64._low <= value <= UINT64._high:
        raise Unsupported("integers of more than 64 bits")
    return INT64 if value <= INT64._high else UINT64


def isscalar(element: Any) -> bool:
    return isinstance(element, (generic, int, float, complex, str, bytes))


def issubdtype(arg1: Any, arg2: Any) -> bool:
    def scalar_type(spec: Any) -> Any:
        return spec if isinstance(spec, type) and issubclass(spec, generic) else as_dtype(spec).type

    return issubclass(scalar_type(arg1), scalar_type(arg2))


class iinfo:
    def __init__(self, int_type: Any) -> None:
        self.dtype = as_dtype(int_type)
        if self.dtype.kind not in "iu":
            raise ValueError(f"Invalid integer data type {self.dtype.kind!r}.")
        self.min, self.max, self.bits = self.dtype._low, self.dtype._high, 8 * self.dtype.itemsize


class finfo:
    def __init__(self, dtype: Any) -> None:
        self.dtype = as_dtype(dtype)
        if self.dtype.kind != "f":
            raise ValueError(f"data type {self.dtype} not inexact")
        box, double = self.dtype._box, self.dtype is FLOAT64
        largest = sys.float_info.max if double else (2 - 2.0**-23) * 2.0**127
        self.min, self.max, self.bits = box(-largest), box(largest), 8 * self.dtype.itemsize
        self.eps = box(2.0 ** (-52 if double else -23))
        self.tiny = box(2.0 ** (-1022 if double else -126))
