"""numpy's two generators: the legacy RandomState, and the Generator of `default_rng`."""

from __future__ import annotations

from typing import Any

from .._creation import asarray
from .._dtypes import as_dtype
from .._errors import Unsupported, UnsupportedAttribute
from ._bits import MersenneTwister, Pcg64
from ._sampler import Sampler, as_seed, parameter


class RandomState(Sampler):
    _source = MersenneTwister

    def __init__(self, seed: Any = None) -> None:
        self.seed(seed)

    def __getattr__(self, name: str) -> Any:
        raise UnsupportedAttribute(f"RandomState.{name}")

    def seed(self, seed: Any = None) -> None:
        number = as_seed(seed)
        if number is not None and number >> 32:
            raise ValueError("Seed must be between 0 and 2**32 - 1")
        self._seed, self._spare_normal = number, None
        vars(self).pop("_bits", None)

    def random_sample(self, size: Any = None) -> Any:
        return self.random(size)

    def rand(self, *shape: Any) -> Any:
        return self.random(shape or None)

    def randn(self, *shape: Any) -> Any:
        return self.standard_normal(shape or None)

    def randint(self, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
        drawn = self._integers(low, high, size, dtype, endpoint=False)
        return as_dtype(dtype)._box(drawn) if size is None and dtype is not int else drawn

    def choice(self, a: Any, size: Any = None, replace: bool = True, p: Any = None) -> Any:
        pool = asarray(a)
        if pool.ndim > 1:
            raise ValueError("a must be 1-dimensional")
        return super().choice(pool, size, replace, p)


class Generator(Sampler):
    _source = Pcg64

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise Unsupported("calling Generator() directly (use default_rng())")

    def __getattr__(self, name: str) -> Any:
        raise UnsupportedAttribute(f"Generator.{name}")

    def _up_to(self, top: int) -> int:
        """Lemire's method: scale by a multiplication, and reject the few biased products."""
        if not top:
            return 0
        draw, span = (self._bits.next64, 1 << 64) if top >> 32 else (self._bits.next32, 1 << 32)
        while True:
            value, rest = divmod(draw() * (top + 1), span)
            if rest >= span % (top + 1):
                return int(value)

    def _distinct(self, count: int, wanted: int) -> list[int]:
        """Floyd's sampling, then a shuffle."""
        if count > 10000 and wanted > count // 50:
            raise Unsupported("Generator.choice of a large sample without replacement")
        seen: dict[int, None] = {}
        for top in range(count - wanted, count):
            value = self._up_to(top)
            seen[top if value in seen else value] = None
        chosen = list(seen)
        for i in range(wanted - 1, 0, -1):
            j = self._up_to(i)
            chosen[i], chosen[j] = chosen[j], chosen[i]
        return chosen

    def _standard_normal(self) -> float:
        # numpy's numbers come from its ziggurat tables. Without a seed, any method will do.
        if self._seed is not None:
            raise Unsupported("normal() on a seeded default_rng (use RandomState(seed))")
        return super()._standard_normal()

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        if parameter(high) < parameter(low):
            raise ValueError("high - low < 0")
        return super().uniform(low, high, size)

    def integers(
        self,
        low: Any,
        high: Any = None,
        size: Any = None,
        dtype: Any = "int64",
        endpoint: bool = False,
    ) -> Any:
        drawn = self._integers(low, high, size, dtype, endpoint)
        return as_dtype(dtype)._box(drawn) if size is None and dtype is not int else drawn


def default_rng(seed: Any = None) -> Generator:
    if isinstance(seed, Generator):
        return seed
    generator = object.__new__(Generator)
    generator._seed = as_seed(seed)
    return generator
