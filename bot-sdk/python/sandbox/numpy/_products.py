"""Products of vectors and matrices."""

from __future__ import annotations

from functools import reduce
from operator import add, mul
from typing import Any

from ._array import lanes_of, result, shape_text
from ._creation import asarray
from ._dtypes import BOOL, fit, promote
from ._ufuncs import multiply


def dot(a: Any, b: Any) -> Any:
    left, right = asarray(a), asarray(b)
    if not left._shape or not right._shape:
        return multiply(left, right)
    if left._shape[-1] != right._shape[0]:
        raise ValueError(
            f"shapes {shape_text(left._shape)} and {shape_text(right._shape)} not aligned: "
            f"{left._shape[-1]} (dim {left.ndim - 1}) != {right._shape[0]} (dim 0)"
        )
    kind = promote(left._dtype, right._dtype)
    rows, columns = lanes_of(asarray(left, kind), 1), lanes_of(asarray(right, kind), 0)
    products = (map(mul, row, column) for row in rows for column in columns)
    values: list[Any]
    if kind.kind == "f":
        # Not `sum`, whose rounding depends on the version of Python.
        values = [reduce(add, terms, 0.0) for terms in products]
    else:
        values = [any(terms) if kind is BOOL else sum(terms) for terms in products]
    return result(fit(values, kind), left._shape[:-1] + right._shape[1:], kind)


def matmul(a: Any, b: Any, /) -> Any:
    left, right = asarray(a), asarray(b)
    if not left._shape or not right._shape:
        raise ValueError("matmul: Input operand does not have enough dimensions")
    return dot(left, right)


def outer(a: Any, b: Any) -> Any:
    return multiply(asarray(a).reshape(-1, 1), asarray(b).ravel())
