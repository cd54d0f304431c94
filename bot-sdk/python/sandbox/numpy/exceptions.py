"""The errors that a bot may catch by name."""

from ._errors import AxisError, module_getattr

__all__ = ["AxisError"]

__getattr__ = module_getattr("numpy.exceptions")
