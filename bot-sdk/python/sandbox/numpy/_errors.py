"""Errors for what this package leaves out, and numpy's own error for axes."""

from __future__ import annotations

from typing import Callable, NoReturn


class Unsupported(NotImplementedError):
    """Real numpy may have an answer here; this package refuses to guess it."""

    def __init__(self, feature: str) -> None:
        super().__init__(
            f"the arena's numpy does not support {feature}. "
            "Check the spelling, or see docs/numpy.md for what you can use instead."
        )


class UnsupportedAttribute(Unsupported, AttributeError):
    """Also an AttributeError, so that `hasattr` and `from ... import` keep working."""


class AxisError(ValueError, IndexError):
    """The array has no such axis."""


class UFuncTypeError(TypeError):
    """The result of an in-place operation does not fit the array's dtype."""


def module_getattr(module: str) -> Callable[[str], NoReturn]:
    def missing(name: str) -> NoReturn:
        raise UnsupportedAttribute(f"{module}.{name}")

    return missing


def refuse(cls: type, names: str) -> None:
    """Names numpy's other attributes one by one: a `__getattr__` would slow down every access."""

    def refusal(name: str) -> property:
        def missing(*_: object) -> NoReturn:
            raise UnsupportedAttribute(f"{cls.__name__}.{name}")

        return property(missing, missing)

    for name in names.split():
        setattr(cls, name, refusal(name))
