"""Seeds the shared generators when the bot first uses them. `builder/shim/seed.c` says why.

They then give the numbers that an exported test gets from `seed(...)` at its start.
"""

import functools
import random
import sys
from collections.abc import Callable
from typing import Any

import _shim

_is_numpy_set = False


def install() -> None:
    _shim.seed_on_first_use(vars(random)["_inst"])
    if "numpy.random" in sys.modules:
        _watch_numpy([vars(sys.modules[name]) for name in ("numpy.random", "numpy.random.mtrand")])


def _watch_numpy(modules: list[dict[str, Any]]) -> None:
    """Stands in for each function of `numpy.random`, until one of them is called."""
    names = [name for name in modules[1]["__all__"] if name != "RandomState"]
    originals = {name: modules[1][name] for name in names}

    def stand_in(name: str) -> Callable[..., Any]:
        @functools.wraps(originals[name])
        def function(*arguments: Any, **options: Any) -> Any:
            global _is_numpy_set
            if not _is_numpy_set:
                _is_numpy_set = True
                if name not in ("seed", "set_state", "set_bit_generator"):
                    originals["seed"](_shim.read_seed() % 2**32)
                _replace(modules, stand_ins, originals)
            return originals[name](*arguments, **options)

        return function

    stand_ins = {name: stand_in(name) for name in names}
    _replace(modules, originals, stand_ins)


def _replace(modules: list[dict[str, Any]], old: dict[str, Any], new: dict[str, Any]) -> None:
    for module in modules:
        module.update({name: new[name] for name in new if module.get(name) is old[name]})
