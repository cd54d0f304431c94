"""Element-wise functions, with numpy 2's rules for the dtype of the result."""

from __future__ import annotations

import math
import operator
from functools import reduce
from typing import Any, Callable

from . import _kernels as kernels
from ._array import Shape, common_shape, make, ndarray, result, shape_text, spread
from ._creation import asarray
from ._dtypes import BOOL, FLOAT32, FLOAT64, INT8, INT64, cast, dtype, fit, promote, store
from ._errors import UFuncTypeError, Unsupported, refuse

_Kernel = Callable[..., Any]
_WEAK = (int, float)


def operands(inputs: Any) -> tuple[list[Any], dtype]:
    """The inputs as arrays, and their common dtype. Python numbers adapt to it, and stay as is."""
    converted = [x if type(x) in _WEAK else asarray(x) for x in inputs]
    kinds = [x._dtype for x in converted if type(x) is ndarray]
    kind = reduce(promote, kinds) if kinds else BOOL
    for x in converted:
        if type(x) is float and kind.kind != "f":
            kind = FLOAT64
        elif type(x) is int and kind is BOOL:
            kind = INT64
    return converted, kind


def aligned(inputs: list[Any], kinds: list[dtype | None]) -> tuple[list[list[Any]], Shape]:
    """Each input's values, in its given dtype if any, broadcast to their common shape."""
    shapes = [x._shape if type(x) is ndarray else () for x in inputs]
    distinct = set(shapes) - {()}
    shape = common_shape(*shapes) if len(distinct) > 1 else distinct.pop() if distinct else ()
    columns = []
    for x, own_shape, kind in zip(inputs, shapes, kinds):
        if type(x) is ndarray:
            values = x._values() if kind is None else cast(x._values(), x._dtype, kind)
        else:
            values = [x if kind is None else store(x, kind)]
        columns.append(spread(values, own_shape, shape))
    return columns, shape


class ufunc:
    """`loop` picks the dtype to compute in; `bools`, `ints` and `floats` are its kernels."""

    def __init__(
        self,
        name: str,
        nin: int,
        bools: _Kernel | None,
        ints: _Kernel | None,
        floats: _Kernel | None,
        loop: Callable[[dtype], dtype | None] = lambda kind: kind,
        is_test: bool = False,
    ) -> None:
        self.__name__, self.nin = name, nin
        self._kernels = {"b": bools, "i": ints, "u": ints, "f": floats}
        self._loop, self._is_test = loop, is_test

    def __repr__(self) -> str:
        return f"<ufunc '{self.__name__}'>"

    def __call__(self, *inputs: Any, out: Any = None, **others: Any) -> Any:
        if others:
            raise Unsupported(f"the keyword {next(iter(others))!r} of numpy.{self.__name__}")
        if len(inputs) == self.nin + 1:
            inputs, out = inputs[:-1], inputs[-1]
        if len(inputs) != self.nin:
            raise TypeError(f"{self.__name__}() takes {self.nin} arguments, not {len(inputs)}")
        converted, common = operands(inputs)
        loop = self._loop(common)
        if self._is_test and loop is FLOAT64 and all(map(_is_whole, converted)):
            loop = None  # int64 and uint64 compare exactly
        kernel = self._kernels[(loop or common).kind]
        if kernel is None:
            raise TypeError(f"ufunc '{self.__name__}' not supported for the input type {common}")
        kind = BOOL if self._is_test or loop is None else loop
        if out is not None:
            _check_out(self.__name__, kind, out)
        columns, shape = aligned(converted, [loop] * self.nin)
        values = fit(list(map(kernel, *columns)), kind)
        if out is None:
            return result(values, shape, kind)
        return _write_out(make(values, shape, kind), out)


refuse(ufunc, "accumulate at outer reduce reduceat")


def _check_out(name: str, kind: dtype, out: Any) -> None:
    if not isinstance(out, ndarray):
        raise TypeError("return arrays must be of ArrayType")
    if "buif".index(kind.kind) > "buif".index(out._dtype.kind):
        raise UFuncTypeError(
            f"Cannot cast ufunc '{name}' output from {kind!r} to {out._dtype!r} "
            "with casting rule 'same_kind'"
        )


def _write_out(answer: ndarray, out: ndarray) -> ndarray:
    if answer._shape != out._shape and common_shape(answer._shape, out._shape) != out._shape:
        raise ValueError(
            f"non-broadcastable output operand with shape {shape_text(out._shape)} "
            f"doesn't match the broadcast shape {shape_text(answer._shape)}"
        )
    values = cast(answer._buffer, answer._dtype, out._dtype)
    out._write(spread(values, answer._shape, out._shape))
    return out


def _is_whole(x: Any) -> bool:
    return type(x) is int or (type(x) is ndarray and x._dtype.kind != "f")


def _no_bool(kind: dtype) -> dtype:
    return INT8 if kind is BOOL else kind


def _real(kind: dtype) -> dtype:
    if kind.itemsize == 1:
        raise Unsupported(f"float16, which this function gives for {kind} (use astype(float))")
    return promote(kind, FLOAT32)


def _any_kind(name: str, nin: int, kernel: _Kernel) -> ufunc:
    return ufunc(name, nin, kernel, kernel, kernel)


def _test(name: str, nin: int, kernel: _Kernel) -> ufunc:
    # Integers are compared as they are: 300 is unequal to every int8, not an overflow.
    return ufunc(name, nin, kernel, kernel, kernel, lambda k: k if k.kind == "f" else None, True)


def _logical(name: str, nin: int, kernel: _Kernel) -> ufunc:
    return ufunc(name, nin, kernel, None, None, lambda _: BOOL)


def _real_function(name: str, kernel: _Kernel) -> ufunc:
    return ufunc(name, 1, None, None, kernel, _real)


def _rounding(name: str, function: Callable[[float], int]) -> ufunc:
    return ufunc(name, 1, bool, int, kernels.rounding(function))


def _square(a: Any) -> Any:
    return a * a


add = ufunc("add", 2, operator.or_, operator.add, operator.add)
subtract = ufunc("subtract", 2, None, operator.sub, operator.sub)
multiply = ufunc("multiply", 2, operator.and_, operator.mul, operator.mul)
divide = ufunc("divide", 2, None, None, kernels.divide, lambda k: k if k is FLOAT32 else FLOAT64)
floor_divide = ufunc(
    "floor_divide", 2, None, kernels.floor_divide_ints, kernels.floor_divide_floats, _no_bool
)
remainder = ufunc("remainder", 2, None, kernels.remainder_ints, kernels.remainder_floats, _no_bool)
power = ufunc("power", 2, None, kernels.power_ints, kernels.power_floats, _no_bool)
left_shift = ufunc("left_shift", 2, None, kernels.left_shift, None, _no_bool)
right_shift = ufunc("right_shift", 2, None, kernels.right_shift, None, _no_bool)
bitwise_and = ufunc("bitwise_and", 2, operator.and_, operator.and_, None)
bitwise_or = ufunc("bitwise_or", 2, operator.or_, operator.or_, None)
bitwise_xor = ufunc("bitwise_xor", 2, operator.xor, operator.xor, None)
maximum = _any_kind("maximum", 2, kernels.maximum)
minimum = _any_kind("minimum", 2, kernels.minimum)

equal = _test("equal", 2, operator.eq)
not_equal = _test("not_equal", 2, operator.ne)
less = _test("less", 2, operator.lt)
less_equal = _test("less_equal", 2, operator.le)
greater = _test("greater", 2, operator.gt)
greater_equal = _test("greater_equal", 2, operator.ge)
isnan = _test("isnan", 1, math.isnan)
isinf = _test("isinf", 1, math.isinf)
isfinite = _test("isfinite", 1, math.isfinite)
logical_and = _logical("logical_and", 2, operator.and_)
logical_or = _logical("logical_or", 2, operator.or_)
logical_xor = _logical("logical_xor", 2, operator.xor)
logical_not = _logical("logical_not", 1, operator.not_)

negative = ufunc("negative", 1, None, operator.neg, operator.neg)
positive = ufunc("positive", 1, None, operator.pos, operator.pos)
absolute = ufunc("absolute", 1, bool, abs, abs)
invert = ufunc("invert", 1, operator.not_, operator.invert, None)
sign = ufunc("sign", 1, None, kernels.sign, kernels.sign)
square = ufunc("square", 1, None, _square, _square, _no_bool)
floor = _rounding("floor", math.floor)
ceil = _rounding("ceil", math.ceil)
trunc = _rounding("trunc", math.trunc)
rint = _real_function("rint", kernels.rounding(round))
fabs = _real_function("fabs", abs)
sqrt = _real_function("sqrt", kernels.sqrt)
exp = _real_function("exp", kernels.exp)
log = _real_function("log", kernels.logarithm(math.log))
log2 = _real_function("log2", kernels.logarithm(math.log2))
log10 = _real_function("log10", kernels.logarithm(math.log10))
sin = _real_function("sin", kernels.periodic(math.sin))
cos = _real_function("cos", kernels.periodic(math.cos))
tanh = _real_function("tanh", math.tanh)
arctan = _real_function("arctan", math.atan)


def clip(a: Any, a_min: Any = None, a_max: Any = None, *, min: Any = None, max: Any = None) -> Any:
    values = asarray(a)
    low, high = min if a_min is None else a_min, max if a_max is None else a_max
    if values._dtype.kind in "iu":
        # A Python int beyond the dtype's range clips nothing, rather than overflowing.
        low = None if type(low) is int and low <= values._dtype._low else low
        high = None if type(high) is int and high >= values._dtype._high else high
    if low is None and high is None:
        return positive(values)
    answer: Any = asarray(values, operands([x for x in (values, low, high) if x is not None])[1])
    if low is not None:
        answer = maximum(answer, low)
    return answer if high is None else minimum(answer, high)


def around(a: Any, decimals: int = 0) -> Any:
    values, digits = asarray(a), operator.index(decimals)
    if values._dtype is BOOL:
        raise Unsupported("rounding bools")
    if values._dtype.kind != "f" and digits >= 0:
        return positive(values)
    scale = 10.0 ** abs(digits)
    if digits >= 0:
        return divide(rint(multiply(values, scale)), scale)
    return multiply(rint(divide(values, scale)), scale).astype(values._dtype)


def isclose(a: Any, b: Any, rtol: float = 1e-5, atol: float = 1e-8) -> Any:
    b = float(b) if type(b) in _WEAK else multiply(b, 1.0)
    near = less_equal(absolute(subtract(a, b)), atol + rtol * abs(b))
    return logical_or(logical_and(near, isfinite(b)), equal(a, b))


def allclose(a: Any, b: Any, rtol: float = 1e-5, atol: float = 1e-8) -> bool:
    return all(asarray(isclose(a, b, rtol, atol))._values())
