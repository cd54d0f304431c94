"""The board of a bot that uses array methods without importing numpy."""

from __future__ import annotations

import math
import operator
from itertools import accumulate
from typing import Any, Callable


def _elementwise(
    operation: Callable[[Any, Any], Any], on_lists: Callable[[Any, Any], Any] | None = None
) -> Any:
    """An operator that works as on arrays, except where lists give it a meaning already."""

    def apply(self: ArrayList, other: Any) -> Any:
        if isinstance(other, (int, float)):
            return ArrayList([operation(item, other) for item in self])
        if not isinstance(other, list):
            return NotImplemented
        if on_lists:
            result = on_lists(self, other)
            return ArrayList(result) if type(result) is list else result
        if len(self) != len(other):
            raise ValueError(f"operands have different lengths: {len(self)} and {len(other)}")
        return ArrayList(map(operation, self, other))

    return apply


class ArrayList(list[Any]):
    """A list whose slices are copies, and on which array methods work too."""

    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        if type(index) is slice:
            return ArrayList(list.__getitem__(self, index))
        if isinstance(index, list):
            if index and type(index[0]) is bool:
                return ArrayList([item for item, chosen in zip(self, index) if chosen])
            return ArrayList([list.__getitem__(self, one) for one in index])
        return list.__getitem__(self, index)

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(index, list):
            for count, one in enumerate(ArrayList(range(len(self)))[index]):
                list.__setitem__(self, one, value[count] if isinstance(value, list) else value)
            return
        if type(index) is slice and isinstance(value, (int, float)):
            value = [value] * len(range(*index.indices(len(self))))
        list.__setitem__(self, index, value)

    __eq__ = _elementwise(operator.eq, list.__eq__)
    __ne__ = _elementwise(operator.ne, list.__ne__)
    __lt__ = _elementwise(operator.lt, list.__lt__)
    __le__ = _elementwise(operator.le, list.__le__)
    __gt__ = _elementwise(operator.gt, list.__gt__)
    __ge__ = _elementwise(operator.ge, list.__ge__)
    __add__ = _elementwise(operator.add, list.__add__)
    __sub__ = _elementwise(operator.sub)
    __rsub__ = _elementwise(lambda item, other: other - item)
    __truediv__ = _elementwise(operator.truediv)
    __floordiv__ = _elementwise(operator.floordiv)
    __mod__ = _elementwise(operator.mod)
    __and__ = _elementwise(operator.and_)
    __or__ = _elementwise(operator.or_)

    def __neg__(self) -> ArrayList:
        return ArrayList([-item for item in self])

    def __invert__(self) -> ArrayList:
        return ArrayList([not item if type(item) is bool else ~item for item in self])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, int):
            return ArrayList(list.__mul__(self, other))
        return _elementwise(operator.mul)(self, other)

    def __iadd__(self, other: Any) -> Any:  # type: ignore[misc]
        self[:] = self + other if isinstance(other, (int, float)) else [*self, *other]
        return self

    def __getattr__(self, name: str) -> Any:
        if name not in ARRAY_ONLY:
            raise AttributeError(f"'list' object has no attribute '{name}'")
        return getattr(__import__("numpy").array(list(self)), name)

    def copy(self) -> ArrayList:
        return ArrayList(self)

    def tolist(self) -> list[Any]:
        return list(self)

    def fill(self, value: Any) -> None:
        self[:] = [value] * len(self)

    def sum(self, axis: int | None = None) -> Any:
        return sum(self)

    def prod(self, axis: int | None = None) -> Any:
        return math.prod(self)

    def mean(self, axis: int | None = None) -> Any:
        return sum(self) / len(self)

    def min(self, axis: int | None = None) -> Any:
        return min(self)

    def max(self, axis: int | None = None) -> Any:
        return max(self)

    def any(self, axis: int | None = None) -> bool:
        return any(self)

    def all(self, axis: int | None = None) -> bool:
        return all(self)

    def argmin(self, axis: int | None = None) -> int:
        return self.index(min(self))

    def argmax(self, axis: int | None = None) -> int:
        return self.index(max(self))

    def argsort(self) -> ArrayList:
        return ArrayList(sorted(range(len(self)), key=self.__getitem__))

    def cumsum(self) -> ArrayList:
        return ArrayList(accumulate(self))

    def nonzero(self) -> tuple[ArrayList]:
        return (ArrayList([index for index, item in enumerate(self) if item]),)

    @property
    def size(self) -> int:
        return len(self)

    @property
    def shape(self) -> tuple[int]:
        return (len(self),)


ARRAY_ONLY = frozenset(
    "all any argmax argmin argsort astype clip cumprod cumsum dot dtype fill flat flatten item max "  # noqa: SIM905
    "mean min ndim nonzero prod ravel repeat reshape round shape size std sum take tobytes tolist "
    "var T".split()
)
