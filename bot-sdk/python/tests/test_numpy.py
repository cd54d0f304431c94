"""The arena's numpy, against the one that pip installs on this computer."""

import contextlib
import os
import pickle
import pkgutil
import re
import shutil
import warnings

import numpy as np
import numpy_cases as cases
import numpy_outcome
import pytest
from numpy_generator import Cases

# A larger NUMPY_CASES searches further, and also meets the differences that the manual lists.
COUNT = int(os.environ.get("NUMPY_CASES", "20"))
EXACT = "ARITHMETIC SCALARS CREATION ALIASING INDEXING SUMMARIES REARRANGING RANDOM"

COMPARE = """
import pickle
from numpy_outcome import outcome
with open("expected.pkl", "rb") as file:
    for snippet, exact, expected in pickle.load(file):
        if (found := outcome(snippet, exact)) != expected:
            print(f"{snippet}\\n  home:  {expected}\\n  arena: {found}")
"""


@pytest.fixture
def compare(tmp_path, in_arena):
    def run(snippets, exact=True):
        expected = [(one, exact, numpy_outcome.outcome(one, exact)) for one in snippets]
        assert any(isinstance(outcome, dict) for *_, outcome in expected)
        (tmp_path / "expected.pkl").write_bytes(pickle.dumps(expected))
        shutil.copy(numpy_outcome.__file__, tmp_path)
        in_arena(COMPARE)

    return run


def depends_on_the_processor(snippet):
    """C does not say what a float becomes in an integer type that cannot hold it."""
    if "uint" in snippet and re.search(r"-\d+\.\d|linspace", snippet):
        return "dtype" in snippet or "astype" in snippet or "] = " in snippet
    with warnings.catch_warnings(record=True) as raised:
        warnings.simplefilter("always")
        with contextlib.suppress(Exception):
            exec(snippet, numpy_outcome.given_names())
    return any("invalid value encountered in cast" in str(one.message) for one in raised)


def generated(templates):
    seeded = (Cases(f"{one}{templates[:at].count(one)}") for at, one in enumerate(templates))
    snippets = (one for maker, text in zip(seeded, templates) for one in maker.fill(text, COUNT))
    return [snippet for snippet in snippets if not depends_on_the_processor(snippet)]


@pytest.mark.parametrize("topic", EXACT.split())
def test_generated_cases_give_the_same_answers(topic, compare):
    compare(generated(getattr(cases, topic)))


def test_real_functions_differ_only_in_rounding(compare):
    compare(generated(cases.ROUNDED) + [cases.BOARD + one for one in cases.BEYOND_THE_BOARD], False)


def test_students_habits_and_wide_integers(compare):
    compare([cases.BOARD + one for one in cases.HABITS + cases.WIDE_INTEGERS])


def test_errors_read_the_same(compare):
    told = "try: {}\nexcept Exception as error: r = str(error)"
    compare([cases.BOARD + told.format(one) for one in cases.MISTAKES])


def test_files_saved_at_home_are_read(tmp_path, in_arena):
    weights = np.arange(12).reshape(3, 4) << 40
    np.save(tmp_path / "w.npy", weights)
    np.save(tmp_path / "table.npy", {"w": weights})
    np.savez_compressed(tmp_path / "w.npz", w=weights)
    np.savetxt(tmp_path / "w.csv", weights, delimiter=";", newline="\r\n")
    np.savetxt(tmp_path / "w.txt.gz", weights)
    weights.tofile(tmp_path / "w.bin")
    (tmp_path / "w.pkl").write_bytes(pickle.dumps([weights, weights[0, 1]]))
    numpy_1 = pickle.dumps(weights, protocol=2).replace(b"numpy._core", b"numpy.core")
    (tmp_path / "old.pkl").write_bytes(numpy_1)
    in_arena("""
import pickle, pathlib, numpy as np
expected = np.arange(12).reshape(3, 4) << 40
np.save("again", expected); np.savez("again", expected); np.savetxt("again.txt", expected)
expected.tofile("again.bin")
for number, found in enumerate([
    np.load("w.npy"), np.load(pathlib.Path(__file__).with_name("w.npy")), np.load("w.npz")["w"],
    np.load("w.npy", mmap_mode="r"), np.load("table.npy", allow_pickle=True).item()["w"],
    np.loadtxt("w.csv", delimiter=";"), np.genfromtxt("w.csv", delimiter=";"),
    np.loadtxt("w.txt.gz"), np.fromfile("w.bin", int).reshape(3, 4),
    pickle.load(open("w.pkl", "rb"))[0], pickle.load(open("old.pkl", "rb")),
    np.load("again.npy"), np.load("again.npz")["arr_0"], np.loadtxt("again.txt"),
    np.fromfile("again.bin", int).reshape(3, 4),
]):
    assert np.array_equal(found, expected), number
""")


def test_a_pickled_array_is_read_by_a_bot_that_never_names_numpy(tmp_path, in_arena):
    (tmp_path / "w.pkl").write_bytes(pickle.dumps(np.arange(4)))
    in_arena("import pickle\nassert pickle.load(open('w.pkl', 'rb')).sum() == 6")


def test_every_public_submodule_imports(in_arena):
    names = {one.name for one in pkgutil.iter_modules(np.__path__) if not one.name.startswith("_")}
    build_tools = {"conftest", "distutils", "f2py", "tests"}
    assert {"linalg", "ma", "fft"} < names
    imports = "".join(f"import numpy.{name}\n" for name in sorted(names - build_tools))
    in_arena(f"import warnings\nwarnings.simplefilter('ignore')\n{imports}")


@pytest.mark.parametrize(
    "source", ["np.random", "np.random.default_rng()", "np.random.RandomState()"]
)
def test_random_numbers_follow_the_games_seed(source, tmp_path, tournoi):
    (tmp_path / "ia.py").write_text(
        f"import numpy as np, tournoi\nDICE = {source}\n"
        "def ia(jeu, joueur): return DICE.choice(tournoi.legal_moves())"
    )

    def games(seed):
        tournoi("run", "ia.py", "ref:alphabeta:1", "--games", 4, "--seed", seed)
        return [tuple(game["moves"]) for game in tournoi("games")["games"]]

    first = games(1)
    assert games(1) == first
    assert len({*first, *games(2)}) == 8
