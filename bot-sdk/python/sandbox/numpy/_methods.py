"""Attaches the package's functions to arrays and scalars as methods.

The functions need the classes, so this cannot be done in the classes' own modules.
"""

from __future__ import annotations

import numbers
from operator import index
from typing import Any

from . import _indexing, _printing, _products, _reductions, _searching, _shaping, _ufuncs
from ._array import ndarray
from ._creation import array, astype
from ._dtypes import BOOL, FLOAT32, FLOAT64, INT64, INTEGERS, store
from ._errors import refuse
from ._scalars import floating, generic, integer, number

_REDUCTIONS = "all any argmax argmin cumprod cumsum max mean min prod std sum var"
_LEFT_OUT = (
    "argpartition base byteswap choose compress conj conjugate ctypes data device diagonal dump "
    "dumps flags flat getfield mT partition put resize setfield setflags strides swapaxes "
    "to_device tofile trace view"
)


def _new_scalar(cls: Any, value: Any = 0, /) -> Any:
    if "dtype" not in vars(cls):
        raise TypeError(f"cannot create 'numpy.{cls.__name__}' instances")
    if isinstance(value, str):
        value = {"b": bool, "f": float}.get(cls.dtype.kind, int)(value)
    if type(value) in (int, float):
        return cls.dtype._box(store(value, cls.dtype))
    converted = array(value, cls.dtype)
    return converted if converted._shape else converted[()]


def _reshape(a: Any, *shape: Any) -> ndarray:
    return _shaping.reshape(a, shape[0] if len(shape) == 1 else shape)


def _set_shape(a: ndarray, shape: Any) -> None:
    reshaped = _shaping.reshape(a, shape)
    if reshaped._buffer is not a._buffer:
        raise AttributeError("Incompatible shape for in-place modification.")
    a._shape = reshaped._shape
    a._is_board = a._places is None and a.ndim == 1 and a._dtype is INT64


def _fill(a: ndarray, value: Any) -> None:
    a._write([store(value, a._dtype)] * a.size)


def _sort(a: ndarray, axis: Any = -1, kind: str | None = None, *, stable: Any = None) -> None:
    a._write(_searching.sort(a, index(axis), kind)._buffer)


def _delete_item(a: ndarray, key: Any) -> None:
    raise ValueError("cannot delete array elements")


def install() -> None:
    arrays: Any = ndarray
    scalars: Any = generic
    for cls in (arrays, scalars):
        refuse(cls, _LEFT_OUT)
        for name in _REDUCTIONS.split():
            setattr(cls, name, getattr(_reductions, name))
        for name in ("flatten", "ravel", "repeat", "take"):
            setattr(cls, name, getattr(_shaping, name))
        for name in ("argsort", "nonzero", "searchsorted"):
            setattr(cls, name, getattr(_searching, name))
        cls.astype, cls.reshape = astype, _reshape
        cls.clip, cls.round = _ufuncs.clip, _ufuncs.around
        cls.itemsize = property(lambda a: a.dtype.itemsize)
        cls.nbytes = property(lambda a: a.dtype.itemsize * a.size)
        cls.real = property(lambda a: a)

    arrays.__getitem__, arrays.__setitem__ = _indexing.getitem, _indexing.setitem
    arrays.__delitem__, arrays.__contains__ = _delete_item, _searching.contains
    arrays.__str__, arrays.__repr__ = _printing.array_str, _printing.array_repr
    # Otherwise `bytes` would iterate, and give one byte for each element.
    arrays.__bytes__ = ndarray.tobytes
    arrays.shape = property(lambda a: a._shape, _set_shape)
    arrays.dtype = property(lambda a: a._dtype)
    arrays.T, arrays.transpose = property(_shaping.transpose), _shaping.transpose
    arrays.dot, arrays.squeeze = _products.dot, _shaping.squeeze
    arrays.fill, arrays.sort = _fill, _sort
    refuse(ndarray, "imag")

    scalars.__new__ = staticmethod(_new_scalar)
    scalars.__str__, scalars.__repr__ = _printing.scalar_str, _printing.scalar_repr
    scalars.shape, scalars.ndim, scalars.size = (), 0, 1
    scalars.copy, scalars.T = generic.__copy__, property(generic.__copy__)
    scalars.tobytes = lambda scalar: array(scalar).tobytes()
    for cls in (ndarray, BOOL.type, FLOAT32.type, FLOAT64.type, *(k.type for k in INTEGERS)):
        cls.__module__ = __package__  # for `print(type(x))`
    BOOL.type.__name__ = BOOL.type.__qualname__ = "bool"
    numbers.Number.register(number)
    numbers.Integral.register(integer)
    numbers.Real.register(floating)
