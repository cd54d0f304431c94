"""Names for annotations. They check nothing at run time."""

from typing import Any

from ._array import ndarray
from ._errors import module_getattr

__all__ = ["ArrayLike", "DTypeLike", "NDArray"]

ArrayLike = Any
DTypeLike = Any
NDArray = ndarray

__getattr__ = module_getattr("numpy.typing")
