"""Python's operators on arrays and scalars: a fast path for a board's integers, then the ufunc."""

from __future__ import annotations

import operator
from typing import Any, Callable

from . import _ufuncs as ufuncs
from ._array import make, ndarray
from ._creation import SEQUENCES, full
from ._dtypes import BOOL, FLOAT64, INT64, INTEGERS, SMALL_INT64, dtype, fit, promote
from ._errors import Unsupported
from ._products import matmul
from ._scalars import FALSE, TRUE, bool_, float64, generic, int64, integer

_Method = Callable[[Any, Any], Any]
_OPERANDS = (int, float, generic, ndarray, *SEQUENCES)
_LOW, _HIGH = INT64._low, INT64._high
_INTEGER_TYPES = {kind.type for kind in INTEGERS}
_AS_FLOAT64 = {int, float, float64, *_INTEGER_TYPES}
_box_float = FLOAT64._box


def _general(function: Any, reflected: bool = False) -> _Method:
    def method(self: Any, other: Any) -> Any:
        if not isinstance(other, _OPERANDS):
            if isinstance(other, complex):
                raise Unsupported("complex numbers")
            is_equality = function in (ufuncs.equal, ufuncs.not_equal)
            if is_equality and (isinstance(self, ndarray) or isinstance(other, str)):
                return full(self.shape, function is ufuncs.not_equal)[()]
            return NotImplemented
        if (
            function is ufuncs.multiply
            and isinstance(other, SEQUENCES)
            and type(self) is not ndarray
        ):
            return NotImplemented  # `[0] * n` repeats the list
        return function(other, self) if reflected else function(self, other)

    return method


def _in_place(function: Any) -> _Method:
    return lambda self, other: function(self, other, out=self)


def _unary(function: Any) -> Callable[[Any], Any]:
    return lambda self: function(self)


def _int_arithmetic(
    kind: dtype, on_ints: Any, on_floats: Any, slow: _Method, reflected: bool
) -> _Method:
    own, low, high = kind.type, kind._low, kind._high
    # The dtype of the result, for each other type of scalar that keeps it an integer.
    wider = {k.type: promote(kind, k) for k in INTEGERS if promote(kind, k) is not FLOAT64}

    def method(self: Any, other: Any) -> Any:
        cls, to = type(other), kind
        if cls is own:
            b = other._value
        elif cls is int and low <= other <= high:
            b = other
        elif on_floats and (cls is float or cls is float64):
            a, b = float(self._value), float(other)
            return _box_float(on_floats(b, a) if reflected else on_floats(a, b))
        elif cls in wider:
            b, to = other._value, wider[cls]
        else:
            return slow(self, other)
        value = on_ints(b, self._value) if reflected else on_ints(self._value, b)
        if value in to._small:
            return to._small[value]
        return to._box(value) if to._low <= value <= to._high else slow(self, other)

    return method


def _float_arithmetic(kernel: Any, slow: _Method, reflected: bool) -> _Method:
    def method(self: Any, other: Any) -> Any:
        if type(other) in _AS_FLOAT64:
            a, b = float(self), float(other)
            return _box_float(kernel(b, a) if reflected else kernel(a, b))
        return slow(self, other)

    return method


def _array_arithmetic(kernel: Any, slow: _Method, reflected: bool) -> _Method:
    def method(self: ndarray, other: Any) -> Any:
        if self._dtype is not INT64 or not self._shape:
            return slow(self, other)
        own = self._values()
        if type(other) is ndarray and other._dtype is INT64 and other._shape == self._shape:
            others = other._values()
        elif type(other) is int64 or (type(other) is int and _LOW <= other <= _HIGH):
            others = [int(other)] * len(own)
        else:
            return slow(self, other)
        values = map(kernel, others, own) if reflected else map(kernel, own, others)
        return make(fit(list(values), INT64), self._shape, INT64)

    return method


def _int_comparison(test: Any, slow: _Method) -> _Method:
    def method(self: Any, other: Any) -> Any:
        if type(other) is int:
            return TRUE if test(self._value, other) else FALSE
        if type(other) in _INTEGER_TYPES:
            return TRUE if test(self._value, other._value) else FALSE
        if type(other) is float or type(other) is float64:
            return TRUE if test(float(self._value), float(other)) else FALSE
        return slow(self, other)

    return method


def _float_comparison(test: Any, slow: _Method) -> _Method:
    def method(self: Any, other: Any) -> Any:
        if type(other) in _AS_FLOAT64:
            return TRUE if test(float(self), float(other)) else FALSE
        return slow(self, other)

    return method


def _array_comparison(test: Any, slow: _Method) -> _Method:
    def method(self: ndarray, other: Any) -> Any:
        kind = self._dtype
        if kind is FLOAT64 and self._shape and type(other) in _AS_FLOAT64:
            other = float(other)
            return make([test(value, other) for value in self._values()], self._shape, BOOL)
        if kind.kind in "iu" and self._shape:
            if type(other) in _INTEGER_TYPES:
                other = other._value
            if type(other) is int:
                return make([test(value, other) for value in self._values()], self._shape, BOOL)
            if type(other) is ndarray and other._dtype is kind and other._shape == self._shape:
                return make(list(map(test, self._values(), other._values())), self._shape, BOOL)
        return slow(self, other)

    return method


def _bool_logic(kernel: Any, slow: _Method) -> _Method:
    def method(self: Any, other: Any) -> Any:
        if type(other) is bool_ or type(other) is bool:
            return TRUE if kernel(self._value, bool(other)) else FALSE
        return slow(self, other)

    return method


def _bool_as_int(name: str, slow: _Method) -> _Method:
    """For counting, as in `sum(seeds > 0 for seeds in row)`."""
    as_int: Any = getattr(int64, name)

    def method(self: Any, other: Any) -> Any:
        if type(other) is int or type(other) is int64:
            return as_int(SMALL_INT64[self._value], other)
        return slow(self, other)

    return method


def _array_power(self: ndarray, other: Any) -> Any:
    # numpy takes these shortcuts too, and they change the dtype or the last digit.
    if type(other) is int and other == 2:
        return ufuncs.square(self)
    if type(other) is float and other == 0.5 and self._dtype.kind == "f":
        return ufuncs.sqrt(self)
    return ufuncs.power(self, other)


def _no_in_place_product(a: ndarray, b: Any) -> Any:
    raise Unsupported("`a @= b` (use `a = a @ b`)")


def _divmod(a: Any, b: Any) -> tuple[Any, Any]:
    return ufuncs.floor_divide(a, b), ufuncs.remainder(a, b)


def _install_arithmetic(name: str, function: ufuncs.ufunc) -> None:
    on_ints, on_floats = function._kernels["i"], function._kernels["f"]
    setattr(ndarray, f"__i{name}__", _in_place(function))
    for method, reflected in ((f"__{name}__", False), (f"__r{name}__", True)):
        slow = _general(function, reflected)
        setattr(generic, method, slow)
        setattr(ndarray, method, _array_arithmetic(on_ints, slow, reflected) if on_ints else slow)
        if on_floats:
            setattr(float64, method, _float_arithmetic(on_floats, slow, reflected))
        for kind in INTEGERS:
            if on_ints:
                fast = _int_arithmetic(kind, on_ints, on_floats, slow, reflected)
            else:
                fast = _float_arithmetic(on_floats, slow, reflected)
            setattr(kind.type, method, fast)
        if name in ("and", "or", "xor"):
            setattr(bool_, method, _bool_logic(on_ints, slow))
        elif name in ("add", "sub", "mul"):
            setattr(bool_, method, _bool_as_int(method, slow))


def _install_comparison(name: str, function: ufuncs.ufunc) -> None:
    method, test, slow = f"__{name}__", getattr(operator, name), _general(function)
    setattr(generic, method, slow)
    setattr(ndarray, method, _array_comparison(test, slow))
    setattr(integer, method, _int_comparison(test, slow))
    setattr(float64, method, _float_comparison(test, slow))
    setattr(bool_, method, _bool_logic(test, slow))


def _install_sowing(kind: dtype) -> None:
    """The operators of a sowing loop, spelled out to save a call in each."""
    cls, small = kind.type, kind._small
    add, subtract, equal, greater = cls.__add__, cls.__sub__, cls.__eq__, cls.__gt__
    unequal, negative = cls.__ne__, cls.__neg__

    def __add__(self: Any, other: Any) -> Any:
        try:
            if type(other) is int and other in small:
                return small[self._value + other]
            if type(other) is cls:
                return small[self._value + other._value]
        except KeyError:
            pass
        return add(self, other)

    def __sub__(self: Any, other: Any) -> Any:
        try:
            if type(other) is int and other in small:
                return small[self._value - other]
            if type(other) is cls:
                return small[self._value - other._value]
        except KeyError:
            pass
        return subtract(self, other)

    def __eq__(self: Any, other: Any) -> Any:
        if type(other) is int:
            return TRUE if self._value == other else FALSE
        return equal(self, other)

    def __gt__(self: Any, other: Any) -> Any:
        if type(other) is int:
            return TRUE if self._value > other else FALSE
        return greater(self, other)

    def __ne__(self: Any, other: Any) -> Any:
        if type(other) is int:
            return TRUE if self._value != other else FALSE
        return unequal(self, other)

    def __neg__(self: Any) -> Any:
        value = -self._value
        if value in small:
            return small[value]
        return kind._box(value) if kind._low <= value <= kind._high else negative(self)

    def __abs__(self: Any) -> Any:
        return self if self._value >= 0 else __neg__(self)

    for method in (__add__, __sub__, __eq__, __ne__, __gt__, __neg__, __abs__):
        setattr(cls, method.__name__, method)


def install() -> None:
    for name, function in {
        "add": ufuncs.add,
        "sub": ufuncs.subtract,
        "mul": ufuncs.multiply,
        "truediv": ufuncs.divide,
        "floordiv": ufuncs.floor_divide,
        "mod": ufuncs.remainder,
        "pow": ufuncs.power,
        "lshift": ufuncs.left_shift,
        "rshift": ufuncs.right_shift,
        "and": ufuncs.bitwise_and,
        "or": ufuncs.bitwise_or,
        "xor": ufuncs.bitwise_xor,
    }.items():
        _install_arithmetic(name, function)
    for name, function in {
        "eq": ufuncs.equal,
        "ne": ufuncs.not_equal,
        "lt": ufuncs.less,
        "le": ufuncs.less_equal,
        "gt": ufuncs.greater,
        "ge": ufuncs.greater_equal,
    }.items():
        _install_comparison(name, function)
    arrays: Any = ndarray
    scalars: Any = generic
    floats: Any = float64
    for cls in (arrays, scalars):
        cls.__neg__, cls.__pos__ = _unary(ufuncs.negative), _unary(ufuncs.positive)
        cls.__abs__, cls.__invert__ = _unary(ufuncs.absolute), _unary(ufuncs.invert)
        cls.__divmod__, cls.__rdivmod__ = _general(_divmod), _general(_divmod, True)
    arrays.__pow__ = _array_power
    arrays.__matmul__, arrays.__rmatmul__ = _general(matmul), _general(matmul, True)
    arrays.__imatmul__ = _no_in_place_product
    floats.__neg__ = lambda self: _box_float(-float(self))
    floats.__abs__ = lambda self: _box_float(abs(float(self)))
    for kind in INTEGERS:
        _install_sowing(kind)
