"""What RandomState and Generator share. Each draw uses the bits that numpy's would."""

from __future__ import annotations

import math
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from operator import index
from typing import Any, Callable

from .._array import make, ndarray, vector
from .._creation import arange, array, as_shape, asarray
from .._dtypes import FLOAT32, FLOAT64, INT64, as_dtype, dtype
from .._errors import Unsupported
from .._scalars import integer


def parameter(value: Any) -> Any:
    if isinstance(value, (list, tuple, range)) or (isinstance(value, ndarray) and value.ndim):
        raise Unsupported("arrays as parameters of a random distribution")
    return value


def as_seed(seed: Any) -> int | None:
    if isinstance(seed, (list, tuple, range, ndarray)):
        raise Unsupported("a sequence as a random seed")
    if seed is not None and index(seed) < 0:
        raise ValueError("Seed must be a non-negative integer")
    return None if seed is None else index(seed)


def sample(draw: Callable[[], Any], size: Any, kind: dtype = FLOAT64) -> Any:
    if size is None:
        return draw()
    shape = as_shape(size)
    return make([draw() for _ in range(math.prod(shape))], shape, kind)


def _as_weights(p: Any, count: int) -> list[float]:
    given = asarray(p)
    weights = array(given, FLOAT64)._buffer
    if given.ndim != 1:
        raise ValueError("'p' must be 1-dimensional")
    if len(weights) != count:
        raise ValueError("'a' and 'p' must have same size")
    if any(map(math.isnan, weights)):
        raise ValueError("probabilities contain NaN")
    if any(weight < 0 for weight in weights):
        raise ValueError("probabilities are not non-negative")
    if abs(math.fsum(weights) - 1) > math.sqrt(2.0 ** (-23 if given._dtype is FLOAT32 else -52)):
        raise ValueError("probabilities do not sum to 1")
    return weights


class Sampler:
    _source: Any
    _seed: int | None
    _spare_normal: float | None = None

    @cached_property
    def _bits(self) -> Any:
        # Made at first use: entropy read at import would be frozen into the sandbox's snapshot.
        return self._source(self._seed)

    def _masked(self, top: int) -> int:
        """Uniform in 0..top, by drawing again whenever the masked bits exceed it."""
        if not top:
            return 0
        draw = self._bits.next64 if top >> 32 else self._bits.next32
        mask = (1 << top.bit_length()) - 1
        while True:
            value: int = draw() & mask
            if value <= top:
                return value

    def _up_to(self, top: int) -> int:
        return self._masked(top)

    def _distinct(self, count: int, wanted: int) -> list[int]:
        return self._order(count)[:wanted]

    def _order(self, count: int) -> list[int]:
        order = list(range(count))
        self.shuffle(order)
        return order

    def _integers(self, low: Any, high: Any, size: Any, kind: Any, endpoint: bool) -> Any:
        kind = as_dtype(kind)
        if kind.kind not in "iu" or kind.itemsize < 4:
            raise Unsupported(f"random integers of dtype {kind} (use astype)")
        if high is None:
            low, high = 0, low
        first, last = int(parameter(low)), int(parameter(high)) - (not endpoint)
        if size is None or all(as_shape(size)):
            if first < kind._low or last > kind._high:
                raise ValueError(f"low or high is out of bounds for {kind}")
            if first > last:
                raise ValueError("low >= high" if first else "high <= 0")
        return sample(lambda: first + self._up_to(last - first), size, kind)

    def _standard_normal(self) -> float:
        """Marsaglia's polar method, which gives two values at a time."""
        spare, self._spare_normal = self._spare_normal, None
        if spare is not None:
            return spare
        while True:
            x: float = 2 * self._bits.next_float() - 1
            y: float = 2 * self._bits.next_float() - 1
            square = x * x + y * y
            if 0 < square < 1:
                scale = math.sqrt(-2 * math.log(square) / square)
                self._spare_normal = scale * x
                return scale * y

    def _weighted(self, weights: list[float], wanted: int) -> list[int]:
        totals = list(accumulate(weights))
        bounds = [total / totals[-1] for total in totals]
        return [bisect_right(bounds, self._bits.next_float()) for _ in range(wanted)]

    def _weighted_distinct(self, weights: list[float], wanted: int) -> list[int]:
        if sum(weight > 0 for weight in weights) < wanted:
            raise ValueError("Fewer non-zero entries in p than size")
        chosen: list[int] = []
        while len(chosen) < wanted:
            for position in dict.fromkeys(self._weighted(weights, wanted - len(chosen))):
                chosen.append(position)
                weights[position] = 0.0
        return chosen

    def random(self, size: Any = None) -> Any:
        return sample(self._bits.next_float, size)

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        start = float(parameter(low))
        span = float(parameter(high)) - start
        if not math.isfinite(span):
            raise OverflowError("Range exceeds valid bounds")
        return sample(lambda: start + span * self._bits.next_float(), size)

    def standard_normal(self, size: Any = None) -> Any:
        return sample(self._standard_normal, size)

    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        centre, spread = float(parameter(loc)), float(parameter(scale))
        if spread < 0:
            raise ValueError("scale < 0")
        return sample(lambda: centre + spread * self._standard_normal(), size)

    def shuffle(self, x: Any) -> None:
        if isinstance(x, ndarray):
            x[...] = x[vector(self._order(len(x)))]
            return
        for i in range(len(x) - 1, 0, -1):
            j = self._masked(i)
            x[i], x[j] = x[j], x[i]

    def permutation(self, x: Any) -> ndarray:
        values = arange(x) if isinstance(x, (int, integer)) else array(x)
        if not values._shape:
            raise IndexError("x must be an integer or at least 1-dimensional")
        self.shuffle(values)
        return values

    def choice(self, a: Any, size: Any = None, replace: bool = True, p: Any = None) -> Any:
        pool = asarray(a)
        if not pool._shape and pool._dtype.kind == "f":
            raise ValueError("a must be 1-dimensional or an integer")
        count = len(pool) if pool._shape else int(pool)
        shape = () if size is None else as_shape(size)
        wanted = math.prod(shape)
        if count <= 0 < wanted:
            problem = "cannot be empty" if pool._shape else "must be greater than 0"
            raise ValueError(f"'a' {problem} unless no samples are taken")
        weights = None if p is None else _as_weights(p, count)
        if not replace and wanted > count:
            raise ValueError("Cannot take a larger sample than population when 'replace=False'")
        if weights is not None:
            chosen = (self._weighted if replace else self._weighted_distinct)(weights, wanted)
        elif replace:
            chosen = [self._up_to(count - 1) for _ in range(wanted)]
        else:
            chosen = self._distinct(count, wanted)
        positions = chosen[0] if size is None else make(chosen, shape, INT64)
        return pool[positions].copy() if pool._shape else positions
