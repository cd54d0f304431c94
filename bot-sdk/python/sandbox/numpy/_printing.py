"""`str` and `repr`, as numpy's default print options give them."""

from __future__ import annotations

import math
from typing import Any, Callable

from ._array import ndarray, rows_of
from ._dtypes import BOOL, FLOAT32, FLOAT64, INT64, dtype, to_float32

_LINE_WIDTH = 75
_DIGITS = 8
_MOST_SHOWN = 1000
_EDGE = 3


def _shortest(value: float, kind: dtype) -> float:
    """The float with the fewest digits that still identifies the value in its dtype."""
    if kind is FLOAT32:
        for digits in range(9):
            text = f"{value:.{digits}e}"
            if to_float32(float(text)) == value:
                return float(text)
    return value


def _positional(value: float, kind: dtype) -> tuple[str, str]:
    text = repr(_shortest(value, kind))
    if len(text.partition(".")[2]) > _DIGITS:
        text = f"{value:.{_DIGITS}f}"
    whole, _, fraction = text.partition(".")
    return whole, fraction.rstrip("0")


def _fraction_length(value: float, kind: dtype) -> int:
    """How many digits follow the point in scientific notation."""
    digits = repr(_shortest(value, kind)).partition("e")[0].replace(".", "").strip("-0")
    return max(0, len(digits) - 1)


def scalar_str(scalar: Any) -> str:
    value = scalar._value
    if scalar.dtype is not FLOAT32 or not math.isfinite(value):
        return str(value)
    short = _shortest(value, FLOAT32)
    if value == 0 or 1e-4 <= abs(value) < 1e6:
        return str(short)
    return f"{short:.{_fraction_length(value, FLOAT32)}e}"


def scalar_repr(scalar: Any) -> str:
    return f"np.{scalar}_" if scalar.dtype is BOOL else f"np.{scalar.dtype}({scalar!s})"


def _scientific_format(finite: list[float], kind: dtype) -> Callable[[float], str]:
    def fraction_length(value: float) -> int:
        length = _fraction_length(value, kind)
        if length <= _DIGITS:
            return length
        return len(f"{abs(value):.{_DIGITS}e}".partition("e")[0].rstrip("0")) - 2

    digits = max(map(fraction_length, finite))
    exponent_width = max(len(f"{value:.{digits}e}".partition("e")[2]) for value in finite)

    def text(value: float) -> str:
        mantissa, _, exponent = f"{value:#.{digits}e}".partition("e")
        return f"{mantissa}e{int(exponent):+0{exponent_width}}"

    return text


def _float_format(values: list[float], kind: dtype) -> Callable[[float], str]:
    finite = [value for value in values if math.isfinite(value)]
    sizes = [kind._box(abs(value)) for value in finite if value]
    limit = 1e6 if kind is FLOAT32 else 1e8
    if sizes and (max(sizes) >= limit or min(sizes) < 1e-4 or max(sizes) / min(sizes) > 1000):
        text = _scientific_format(finite, kind)
    else:
        digits = max((len(_positional(value, kind)[1]) for value in finite), default=0)

        def text(value: float, /) -> str:
            whole, fraction = _positional(value, kind)
            return f"{whole}.{fraction:<{digits}}"

    return lambda value: text(value) if math.isfinite(value) else str(value)


def _line(words: list[str], separator: str, indent: int, width: int) -> str:
    lines, line = [], " " * indent
    for position, word in enumerate(words, 1):
        if len(line) + len(word) > width - 1 and len(line) > indent:
            lines.append(line.rstrip())
            line = " " * indent
        line += word + (separator if position < len(words) else "")
    return "[" + "\n".join([*lines, line])[indent:] + "]"


def _body(a: ndarray, separator: str, indent: int, width: int) -> str:
    if not a.size:
        return "[]"

    def shown(items: list[Any]) -> list[Any]:
        """None stands for the middle of a long array."""
        if a.size > _MOST_SHOWN and len(items) > 2 * _EDGE:
            return [*items[:_EDGE], None, *items[-_EDGE:]]
        return items

    rows = rows_of(a._values(), a._shape) if a.ndim == 2 else [a._values()]
    rows = [row and shown(row) for row in shown(rows)]
    values = [value for row in rows if row for value in row if value is not None]
    text = _float_format(values, a._dtype) if a._dtype.kind == "f" else str
    if not a._shape:
        return text(values[0])
    column = len("False") if a._dtype is BOOL else max(len(text(value)) for value in values)

    def line(row: list[Any]) -> str:
        words = ["..." if value is None else text(value).rjust(column) for value in row]
        return _line(words, separator, indent + a.ndim, width - a.ndim + 1)

    if a.ndim == 1:
        return line(rows[0])
    between = separator.rstrip() + "\n" + " " * (indent + 1)
    return "[" + between.join(line(row) if row else "..." for row in rows) + "]"


def array_str(a: ndarray) -> str:
    return _body(a, " ", 0, _LINE_WIDTH) if a._shape else str(a[()])


def array_repr(a: ndarray) -> str:
    indent = len("array(")
    text = "array(" + _body(a, ", ", indent, _LINE_WIDTH - 1)
    notes = []
    if a.size > _MOST_SHOWN or (not a.size and a._shape != (0,)):
        notes.append(f"shape={a._shape}")
    if not a.size or a._dtype not in (BOOL, INT64, FLOAT64):
        notes.append(f"dtype={a._dtype}")
    if not notes:
        return text + ")"
    suffix = ", ".join(notes) + ")"
    fits = len(text.rpartition("\n")[2]) + len(", ") + len(suffix) <= _LINE_WIDTH
    return text + (", " if fits else ",\n" + " " * indent) + suffix
