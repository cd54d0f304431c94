"""The part of numpy 2 that board-game bots use, in pure Python. docs/numpy.md lists it."""

# Every import here is an export, and the lists are packed to keep the file readable.
# ruff: noqa: F401, I001
# fmt: off

from math import e, inf, nan, pi

from . import _errors, _methods, _operators, _scalars, exceptions, random, typing
from ._array import ndarray
from ._creation import (
    arange, array, asarray, astype, copy, empty, empty_like, eye, fromiter, full, full_like,
    identity, linspace, ones, ones_like, zeros, zeros_like,
)
from ._dtypes import dtype, finfo, iinfo, isscalar, issubdtype
from ._products import dot, matmul, outer
from ._reductions import (
    all, any, argmax, argmin, average, count_nonzero, cumprod, cumsum, max, mean, median, min,
    nanargmax, nanargmin, nanmax, nanmin, prod, ptp, std, sum, var,
)
from ._scalars import (
    bool_, float32, float64, floating, generic, int16, int32, int64, int8, integer, number,
    signedinteger, uint16, uint32, uint64, uint8, unsignedinteger,
)
from ._searching import (
    argsort, argwhere, array_equal, bincount, flatnonzero, isin, nonzero, searchsorted, sort,
    unique, unravel_index, where,
)
from ._settings import errstate, seterr
from ._shaping import (
    append, column_stack, concatenate, delete, diff, expand_dims, flip, fliplr, flipud, hstack,
    insert, ndim, ravel, repeat, reshape, roll, rot90, shape, shares_memory, size, squeeze, stack,
    take, tile, transpose, vstack,
)
from ._ufuncs import (
    absolute, add, allclose, arctan, around, bitwise_and, bitwise_or, bitwise_xor, ceil, clip, cos,
    divide, equal, exp, fabs, floor, floor_divide, greater, greater_equal, invert, isclose,
    isfinite, isinf, isnan, left_shift, less, less_equal, log, log10, log2, logical_and,
    logical_not, logical_or, logical_xor, maximum, minimum, multiply, negative, not_equal, positive,
    power, remainder, right_shift, rint, sign, sin, sqrt, square, subtract, tanh, trunc,
)

_methods.install()
_operators.install()

__version__ = "2.4.0"

True_, False_ = _scalars.TRUE, _scalars.FALSE
newaxis = None

abs, amax, amin, round = absolute, max, min, around
bitwise_not, concat, mod, pow, true_divide = invert, concatenate, remainder, power, divide
bool, double, single = bool_, float64, float32
int_ = intp = long = int64
byte, intc, short, ubyte, uint = int8, int32, int16, uint8, uint64

__all__ = [name for name in dir() if not name.startswith("_")]

__getattr__ = _errors.module_getattr("numpy")
