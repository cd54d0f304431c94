"""What students write, the wording of errors, and the refusals."""

from __future__ import annotations

import re
import subprocess
import sys
from typing import Any

import pytest
from numpy_compare import PACKAGE, check, ours, real
from numpy_speed import STYLES, run

BOARD = "a = np.array([0, 4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0])\n"

HABITS = """
r = [0] * a[1], a[1] * "ab", list(range(a[1])), "abcdef"[a[1]], a[a[0] : a[1]]
r = a[1] == None, a[1] != "4", a == None, a[1] in [None, 4], a[1] in range(1, 7), None in a
r = (a[1] > 0) is True, ~(a[1] > 0), (a[1] > 0) + (a[2] > 0), sum(x > 0 for x in a)
r = a[1] / a[0], a[0] / a[0], a[1] // a[0], a[1] % a[0], -a[1] / 0
r = {tuple(a): 1}[tuple(a.tolist())], {a[1], 4, 4.0}, str(list(a[:2])), "%d %s" % (a[1], a)
r = f"{a[1]:2d} {a[1]:>3} {a} {a[1] > 0} {a.mean():.2f}", bytes(a)
r = math.sqrt(a[1]), math.floor(a[1]), math.ceil(a.mean()), math.isinf(a[1]), pow(a[1], 2)
r = max(-np.inf, a[1]), min(np.inf, a[1]), -np.inf < a[1], a[1] ** -1.0, 2 ** a[1]
r = list(reversed(a)), list(zip(a, a[1:])), sorted(range(15), key=a.__getitem__)
r = [x for i, x in enumerate(a) if a.__setitem__((i + 1) % 15, x + 1) is None]
r = np.iinfo(np.int32).max, np.iinfo(int).min, np.finfo(float).max, np.finfo("float32").eps
r = repr(a.dtype), str(a.dtype), a.dtype == int, a.dtype == np.int32, a.dtype.kind
r = isinstance(a, np.ndarray), isinstance(a, list), type(a[1]) is np.int64, hasattr(a, "append")
r = copy.deepcopy(a[1]), pickle.loads(pickle.dumps([a[1], a[1] > 0, a.mean(), a[::2]]))
r = np.ndarray[int] and 1, np.typing.NDArray[np.int64] and 1, (np.ndarray | None) and 1
r = a[1] * 2**62 * 3, a[1] + (2**63 - 1), -np.int64(-(2**63)), a * 2**62
r = np.int64("12"), np.float64("inf"), np.int64(), np.int64(3.9), np.bool_(2), np.True_
r = np.fromiter((x * 2 for x in a), int), np.identity(2), np.expand_dims(a, 0), np.size(a)
r = np.argsort(-a, kind="stable"), a[1:7][::-1].argmax(), np.flipud(a), np.add(a, 1, out=a)
r = a[1:].reshape(2, 7).sum(axis=(0, 1)), np.fliplr(a[1:].reshape(2, 7)), a[1:7].dot(range(6))
a.shape = (3, 5); r = a[1]; a.shape = 15; s = a[1]
r = np.concatenate([3, a.astype("int8")], None), np.append(a.astype("int8"), 3)
r = [1]; r += a[:2]
r = np.array_equal(None, a), np.isscalar(a[1]), np.isscalar(a), np.isscalar(3)
r = np.nanmax([1, nan]), np.nanargmax([nan, 2, 3]), np.nanmin([[1, nan], [0, 2]], axis=0)
r = np.nanargmin([nan])
a[1] = 2.9; a[2] = True; a[3] = np.float64(-1.5); a[4] = 5000; r = a[4]
a[1] = -np.inf
a[1] = 2**63
r = hash(a)
r = a.index(4)
r = [1, 2][a[1] > 0]
r = range(a.mean())
r = np.max(3, 4)
r = np.sum(x for x in a)
r = np.zeros(2, 6)
r = np.zeros(6.0)
r = a[1] < None
del a[1]
with np.errstate(divide="ignore"): r = a / 0
""".strip().splitlines()

MISTAKES = [
    "a[15]", "a[-16] = 1", "a[a[1] * 4]", "a[1.0]", "a[1, 2]", "a[[True]]", "a[a / 2]",
    "bool(a == 0)", "bool(a[:0])", "a + a[1:]", "a[:3] = [1, 2]", "a += 0.5", "a[:0].max()",
    "a[:0].argmax()", "a.reshape(2, 7)", "a.sum(axis=1)", "a.astype('int8')[0] + 300",
    "a.reshape(3, 5)[1, 5]", "np.random.choice([])", "np.random.randint(3, 3)",
]  # fmt: skip

LEFT_OUT = {
    "np.linalg": "numpy.linalg",
    "np.random.beta": "numpy.random.beta",
    "np.random.default_rng().beta": "Generator.beta",
    "np.random.default_rng(1).normal()": "seeded default_rng",
    "a.strides": "ndarray.strides",
    "np.zeros((2, 2, 2))": "3-D arrays",
    "np.array([[[1]]])": "3-D arrays",
    "a[None, None]": "3-D arrays",
    "np.zeros(3, dtype=object)": "dtype 'object'",
    "np.array(['a'])": "str values",
    "np.array([None])": "NoneType values",
    "np.add(a, a, where=a)": "'where'",
    "a.sum(initial=1)": "'initial'",
    "np.sqrt(a > 0)": "float16",
    "np.seterr(all='raise')": "'raise'",
}


@pytest.mark.parametrize("snippet", HABITS)
def test_habit(snippet: str) -> None:
    check([BOARD + snippet])


@pytest.mark.parametrize("snippet", MISTAKES)
def test_error_reads_like_numpys(snippet: str) -> None:
    messages = []
    for np in (real, ours):
        with pytest.raises((IndexError, ValueError, TypeError, OverflowError)) as error:
            exec(BOARD + snippet, {"np": np})
        messages.append(str(error.value))
    assert messages[0] == messages[1]


@pytest.mark.parametrize(("snippet", "feature"), LEFT_OUT.items())
def test_refusal_names_the_feature(snippet: str, feature: str) -> None:
    with pytest.raises((NotImplementedError, TypeError), match=re.escape(feature)):
        exec(BOARD + snippet, {"np": ours})


def test_hasattr_survives_refusals() -> None:
    assert not hasattr(ours, "linalg")
    assert not hasattr(ours.zeros(1), "strides")


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("dtype", ["int64", "int8", "float64"])
def test_search_finds_the_same_value(style: Any, dtype: str) -> None:
    assert repr(run(ours, style, dtype)) == repr(run(real, style, dtype))


def test_exports_are_numpys_and_documented() -> None:
    page = (PACKAGE.parents[3] / "docs" / "numpy.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", page))))
    for module, reference in ((ours, real), (ours.random, real.random)):
        assert set(module.__all__) - set(reference.__all__) == set()
        assert set(module.__all__) - documented == set()


def test_import_is_complete_and_reads_no_entropy() -> None:
    """The sandbox freezes the interpreter after the import."""
    script = f"""
import os, random, sys
sys.path.insert(0, {str(PACKAGE.parent)!r})
reads, urandom = [], os.urandom
os.urandom = lambda count: reads.append(count) or urandom(count)
import numpy
frozen = set(sys.modules)
import numpy.random as rd, numpy.typing, numpy.exceptions
from numpy import *
from numpy.random import randint
generator = rd.default_rng()
assert not reads
randint(6), generator.normal(), str(arange(3) / 7)
assert len(reads) == 2 and set(sys.modules) == frozen
"""
    subprocess.run([sys.executable, "-BIS", "-c", script], check=True)
