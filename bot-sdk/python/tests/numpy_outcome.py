"""Says what a snippet of numpy code did. It runs both at home and in the arena."""

import copy
import math
import operator
import pickle
import warnings

import numpy as np
import numpy.typing


class Board(list):
    """The runtime hands some bots a subclass of list."""


class Roughly(float):
    def __eq__(self, other):
        return isinstance(other, float) and math.isclose(self, other, rel_tol=1e-5, abs_tol=1e-9)


def describe(value, exact):
    if isinstance(value, (np.ndarray, np.generic)):
        text = (str(value), repr(value)) if exact else ()
        items = describe(value.tolist(), exact)
        return isinstance(value, np.ndarray), str(value.dtype), value.shape, items, text
    if isinstance(value, (list, tuple)):
        return type(value).__name__, [describe(item, exact) for item in value]
    if isinstance(value, float) and not exact and math.isfinite(value):
        return Roughly(value)
    return repr(value)


def given_names():
    names = {"np": np, "inf": math.inf, "nan": math.nan, "Board": Board}
    return names | {"copy": copy, "pickle": pickle, "operator": operator, "math": math}


def outcome(snippet, exact):
    """The snippet's variables, or the built-in type of its error."""
    names = given_names()
    given = {*names, "__builtins__"}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            exec(snippet, names)
        except Exception as error:
            return next(cls for cls in type(error).__mro__ if cls.__module__ == "builtins").__name__
        kept = (name for name in names if name not in given and not name.startswith("_"))
        return {name: describe(names[name], exact) for name in kept}
