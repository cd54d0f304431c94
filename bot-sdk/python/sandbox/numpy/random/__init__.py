"""Random numbers. After an explicit seed, they are real numpy's."""

from .._errors import module_getattr
from ._generators import Generator, RandomState, default_rng

_shared = RandomState()

choice = _shared.choice
normal = _shared.normal
permutation = _shared.permutation
rand = _shared.rand
randint = _shared.randint
randn = _shared.randn
random = random_sample = ranf = sample = _shared.random
seed = _shared.seed
shuffle = _shared.shuffle
standard_normal = _shared.standard_normal
uniform = _shared.uniform

__all__ = [
    "Generator", "RandomState", "choice", "default_rng", "normal", "permutation", "rand", "randint",
    "randn", "random", "random_sample", "ranf", "sample", "seed", "shuffle", "standard_normal",
    "uniform",
]  # fmt: skip

__getattr__ = module_getattr("numpy.random")
