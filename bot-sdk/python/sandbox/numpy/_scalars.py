"""The scalar types. `_operators` and `_methods` give them the behaviour that needs arrays."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any


class generic:
    __slots__ = ()

    if TYPE_CHECKING:
        # `_value` is the plain Python number, and `dtype` is set by `_dtypes`.
        def __getattr__(self, name: str) -> Any: ...

    def item(self) -> Any:
        return self._value

    tolist = item

    def __int__(self) -> int:
        return int(self._value)

    def __float__(self) -> float:
        return float(self._value)

    def __format__(self, spec: str) -> str:
        return format(self._value, spec)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._value,)

    def __copy__(self) -> generic:
        return self

    def __deepcopy__(self, memo: object) -> generic:
        return self


class number(generic):
    __slots__ = ()


class integer(number):
    # Not a subclass of int, as in numpy. Special methods kept in slots hold the int's own C
    # methods, so that `if x`, `range(x)` and `hash(x)` run no Python code.
    __slots__ = ("_value", "__bool__", "__hash__", "__index__", "__int__", "__float__")

    def __round__(self, ndigits: int | None = None) -> Any:
        return self._value if ndigits is None else self.round(ndigits)

    def is_integer(self) -> bool:
        return True

    @property
    def numerator(self) -> integer:
        return self

    @property
    def denominator(self) -> int:
        return 1


class signedinteger(integer):
    __slots__ = ()


class unsignedinteger(integer):
    __slots__ = ()


class floating(number):
    __slots__ = ()

    def __bool__(self) -> bool:
        return bool(self._value)

    def __round__(self, ndigits: int | None = None) -> Any:
        return round(self._value) if ndigits is None else self.round(ndigits)

    def is_integer(self) -> bool:
        return math.isfinite(self._value) and self._value == int(self._value)


class bool_(generic):
    __slots__ = ("_value", "__bool__", "__hash__")


class int8(signedinteger):
    __slots__ = ()


class int16(signedinteger):
    __slots__ = ()


class int32(signedinteger):
    __slots__ = ()


class int64(signedinteger):
    __slots__ = ()


class uint8(unsignedinteger):
    __slots__ = ()


class uint16(unsignedinteger):
    __slots__ = ()


class uint32(unsignedinteger):
    __slots__ = ()


class uint64(unsignedinteger):
    __slots__ = ()


class float32(floating):
    __slots__ = ("_value", "__bool__", "__hash__")


class float64(floating, float):  # type: ignore[misc]
    __slots__ = ()
    _value: Any = property(float.__float__)
    __bool__, __float__, __int__ = float.__bool__, float.__float__, float.__int__


def new_scalar(cls: type, value: Any) -> Any:
    """A scalar of any type but float64, from a value that already fits it."""
    scalar: Any = object.__new__(cls)
    scalar._value = value
    scalar.__bool__ = value.__bool__
    scalar.__hash__ = value.__hash__
    if type(value) is int:
        scalar.__index__ = scalar.__int__ = value.__index__
        scalar.__float__ = value.__float__
    return scalar


TRUE = new_scalar(bool_, True)
FALSE = new_scalar(bool_, False)
