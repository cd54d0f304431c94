"""Arithmetic on single values, where Python raises and numpy answers 0, inf or nan."""

from __future__ import annotations

import math
from math import inf, nan
from typing import Any, Callable


def divide(a: float, b: float) -> float:
    if b:
        return a / b
    return math.copysign(inf, a) * math.copysign(1, b) if a and a == a else nan


def floor_divide_ints(a: int, b: int) -> int:
    return a // b if b else 0


def floor_divide_floats(a: float, b: float) -> float:
    return a // b if b else divide(a, b)


def remainder_ints(a: int, b: int) -> int:
    return a % b if b else 0


def remainder_floats(a: float, b: float) -> float:
    return a % b if b else nan


def power_ints(a: int, b: int) -> int:
    if b < 0:
        raise ValueError("Integers to negative integer powers are not allowed.")
    return pow(a, b, 1 << 64)


def power_floats(a: float, b: float) -> float:
    try:
        return math.pow(a, b)
    except (OverflowError, ValueError):
        if a < 0 and b % 1:
            return nan
        return math.copysign(inf, a) if b % 2 == 1 else inf


def left_shift(a: int, b: int) -> int:
    return a << b if 0 <= b < 64 else 0


def right_shift(a: int, b: int) -> int:
    return a >> (b if 0 <= b < 64 else 64)


def maximum(a: Any, b: Any) -> Any:
    return a if a > b or a != a else b


def minimum(a: Any, b: Any) -> Any:
    return a if a < b or a != a else b


def sign(a: Any) -> Any:
    return type(a)((a > 0) - (a < 0)) if a == a else a


def exp(a: float) -> float:
    try:
        return math.exp(a)
    except OverflowError:
        return inf


def sqrt(a: float) -> float:
    return math.sqrt(a) if a >= 0 else nan


def logarithm(function: Callable[[float], float]) -> Callable[[float], float]:
    return lambda a: function(a) if a > 0 else -inf if a == 0 else nan


def periodic(function: Callable[[float], float]) -> Callable[[float], float]:
    return lambda a: function(a) if math.isfinite(a) else nan


def rounding(function: Callable[[float], int]) -> Callable[[float], float]:
    return lambda a: math.copysign(function(a), a) if math.isfinite(a) else a
