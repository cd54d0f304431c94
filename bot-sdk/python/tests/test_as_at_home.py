"""Bots as students write them. The arena and `tester.py` must give each the same verdict."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HABITS = Path(__file__).parent / "habits"
PICK = """
def pick(jeu, joueur):
    row = [int(jeu[7 * (joueur - 1) + t]) for t in range(1, 7)]
    return row.index(max(row)) + 1
"""
IA = "\ndef ia(jeu, joueur):\n    return pick(jeu, joueur)\n"
GUARD = 'if __name__ == "__main__":'

# The top of a file that then plays.
HARMLESS = [
    "import requests, pygame, tkinter as tk, matplotlib.pyplot as plt, ctypes, bz2, lzma",
    "from tkinter import *\nfrom pygame.locals import *\ndef window(): return Tk(), QUIT",
    "import tkinter as tk\nclass Window(tk.Tk):\n    def show(self, on: tk.Canvas): pass",
    "from tkinter import ttk, messagebox\nfrom PIL import Image\nimport scipy.special as sp",
    "import importlib\nimportlib.import_module('pygame.font'), __import__('requests')",
    "from tqdm import tqdm, trange\nassert list(tqdm([1], desc='x')) == [1] == [*trange(1, 2)]",
    "import tqdm.auto\nwith tqdm.auto.tqdm(total=3) as bar: bar.update(); bar.set_description('x')",
    "from colorama import Fore, Style, init\ninit()\nassert Fore.RED + Style.RESET_ALL == ''",
    "import resource as r\nr.setrlimit(r.RLIMIT_STACK, (2**29, r.RLIM_INFINITY))",
    "from resource import *\n_, most = getrlimit(RLIMIT_STACK)\nsetrlimit(RLIMIT_STACK, (9, most))",
    "from numba import njit\n@njit(cache=True)\ndef one(): return 1\nassert one() == 1",
    "try:\n    import pygame\nexcept ImportError:\n    pygame = None\nassert pygame is None",
    "try:\n    from tqdm import tqdm\nexcept:\n    tqdm = None\nassert tqdm is None",
    "from contextlib import *\nwith suppress(ImportError):\n    import turtle\n    assert False",
    "import abc, pygame\nclass Seed(pygame.sprite.Sprite, abc.ABC): pass",
    "import pytest\n@pytest.mark.parametrize('n', [1])\ndef test_it(n): pass",
    "import importlib.util\nassert not importlib.util.find_spec('torch')",
    "import shutil, tarfile, zipfile\nassert zipfile.is_zipfile(__file__) is False",
]

# The top of a file, the line that fails, and what the verdict must say.
FAILING = [
    ("import requests\n\nrequests.get('x')", 3, ["requests.get cannot be used"]),
    ("from tkinter import *\nroot = Tk()", 2, ["tkinter.Tk cannot be used", GUARD]),
    ("import tkinter as tk\nclass A(tk.Tk): pass\nA()", 3, ["does not have tkinter"]),
    ("import pygame\nif pygame.QUIT: pass", 2, ["pygame.QUIT cannot be used"]),
    ("from scipy.constants import pi\nx = 2 * pi", 2, ["does not have scipy"]),
    ("import resource\nx = resource.getrusage(0).ru_maxrss", 2, ["resource.getrusage"]),
    ("import resource\nx = resource.getrlimit(0)[0] + 1", 2, ["resource.getrlimit"]),
    ("import bz2\nx = bz2.decompress(b'')", 2, ["does not have bz2"]),
    ("from pygame.locals import *\nfound = typo is None", 2, ["NameError"]),
    ("try: import pygame\nexcept ImportError: exit('pygame?')", 2, ["so your `except` ran"]),
    ("import pygmae", 1, ["No module named 'pygmae'"]),
    ("\nname = input('Nom ? ')", 2, ["EOFError", GUARD]),
    ("def partie():\n    input()\npartie()", 2, ["Line 3 of ia1.py", GUARD]),
    ("while True:\n    try: int(input())\n    except: pass", 2, ["again and again", GUARD]),
    ("import sys\ndepth = int(sys.argv[1])", 2, ["IndexError", GUARD]),
    ("import sys\nsys.exit(0)", 2, [GUARD]),
]

CLIMB = "import os, sys\nsys.path.append(os.path.join(os.path.dirname(__file__), '..', 'lib'))\n"
READS = "\nassert {}.read() == 'book'\n" + PICK + IA
PROJECTS = {
    "sibling on the path": {
        "src/ia1.py": CLIMB + "from tools import pick" + IA,
        "lib/tools.py": PICK,
    },
    "sibling by a relative path": {
        "src/ia1.py": "import sys\nsys.path.insert(0, '../lib')\nfrom tools import pick" + IA,
        "lib/tools.py": PICK,
    },
    "sibling by pathlib": {
        "src/ia1.py": "import sys, pathlib\nTOP = pathlib.Path(__file__).resolve().parents[1]\n"
        "sys.path.append(str(TOP))\nfrom lib.tools import pick" + IA,
        "lib/tools.py": PICK,
    },
    "relative, two levels": {
        "src/ia1.py": "from ..lib.tools import pick" + IA,
        "lib/tools.py": "from .deeper import pick",
        "lib/deeper.py": PICK,
    },
    "import_module": {
        "ia1.py": "import importlib\npick = importlib.import_module('lib.' + 'tools').pick" + IA,
        "lib/tools.py": PICK,
    },
    "import_module in a sibling": {
        "src/ia1.py": CLIMB
        + "from importlib import import_module\npick = import_module('tools').pick"
        + IA,
        "lib/tools.py": PICK,
    },
    "data above": {"src/ia1.py": READS.format("open('../data/b.txt')"), "data/b.txt": "book"},
    "data from the project's folder": {
        "src/ia1.py": READS.format("open('data/b.txt')"),
        "data/b.txt": "book",
    },
    "data by __file__": {
        "src/ia1.py": "from pathlib import Path"
        + READS.format("(Path(__file__).parent.parent / 'b.txt').open()"),
        "b.txt": "book",
    },
    "words that only look like paths above": {
        "src/ia1.py": "COUNTS = {'data': 1, 'logs': 2}" + READS.format("open('b' + '.txt')"),
        "src/b.txt": "book",
        "data/a.txt": "",
        "logs/a.txt": "",
    },
    "a large file elsewhere that it only writes": {
        "src/ia1.py": "def train(): open('games.csv', 'w')" + PICK + IA,
        "train/games.csv": "0" * 17_000_000,
    },
    "stars from a window's file": {
        "ia1.py": "from tools import *\nfrom awale import *\nfrom window import *\n"
        "KEYS = [K_1, K_a] * JOUEUR_2" + IA,
        "window.py": "from pygame.locals import *\nfrom turtle import *\ndef click(): pick()",
        "tools.py": PICK,
    },
    "a module from its file's name": {
        "ia1.py": "from importlib.util import *\nspec = spec_from_file_location('m', 'tools.py')\n"
        "m = module_from_spec(spec)\nspec.loader.exec_module(m)\npick = m.pick" + IA,
        "tools.py": PICK,
    },
    "a package's data and modules": {
        "ia1.py": "import pkgutil, lib\nfrom importlib.resources import files\n"
        "assert pkgutil.get_data('lib', 'b.txt') == b'book'\n"
        "assert [one.name for one in pkgutil.iter_modules(lib.__path__)] == ['tools']"
        + READS.format("(files('lib') / 'b.txt').open()"),
        "lib/__init__.py": "",
        "lib/tools.py": "",
        "lib/b.txt": "book",
    },
    "its own folder of an absent name": {
        "ia1.py": "from keyboard.tools import pick" + IA,
        "keyboard/tools.py": PICK,
    },
    "its own module of an absent name": {"ia1.py": "from tqdm import pick" + IA, "tqdm.py": PICK},
    "a guard around a module that needs one": {
        "ia1.py": "try:\n    import window\nexcept ImportError:\n    from tools import pick" + IA,
        "window.py": "import pygame",
        "tools.py": PICK,
    },
}

# Each calls itself through a function that is written in C.
RECURSIONS = [
    "@functools.cache\ndef down(n): return n and down(n - 1)",
    "@functools.lru_cache(9)\ndef down(n): return n and max(down(m) for m in [n - 1])",
    "def down(n): return n and sum(map(down, [n - 1]))",
    "def down(n): return n and sorted([n - 1], key=down)[0]",
    "def down(n): return n and min([n - 1], key=functools.partial(down))",
    "class down:\n    def __init__(self, n): self.child = n and down(n - 1)",
]


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture
def moves_of(tournoi):
    def play(bot):
        tournoi("run", f"bot={bot}", "ref:alphabeta:2", "--games", 2, "--seed", 1)
        assert tournoi("forfeits")["forfeits"] == []
        return [game["moves"] for game in tournoi("games")["games"]]

    return play


@pytest.fixture
def tester(tmp_path):
    """Copies the folder `bot` into a new project. Gives whether it passes, and what is said."""

    def run(entry):
        project = tmp_path / "project"
        subprocess.run([os.environ["TOURNOI"], "new", project], check=True, capture_output=True)
        (project / "ia1.py").unlink()
        shutil.copytree(tmp_path / "bot", project, dirs_exist_ok=True)
        command = [sys.executable, project / "tester.py", project / entry, "--games", "2"]
        ran = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
        return ran.returncode == 0, ran.stdout + ran.stderr

    return run


@pytest.fixture
def assert_plays_like_plain(tmp_path, moves_of, tester):
    def check(entry, *hand_ins):
        expected = moves_of(HABITS / "plain.py")
        for hand_in in hand_ins:
            assert moves_of(hand_in) == expected, hand_in
        passes, said = tester(entry)
        assert passes, said

    return check


@pytest.mark.parametrize("name", sorted(os.listdir(HABITS)))
def test_each_habit_plays_as_the_plain_bot_does(name, tmp_path, assert_plays_like_plain, moves_of):
    if name.endswith((".gz", ".ipynb", ".txt")):
        assert moves_of(HABITS / name) == moves_of(HABITS / "plain.py")
    elif (HABITS / name).is_dir():
        shutil.copytree(HABITS / name, tmp_path / "bot")
        [entry] = (tmp_path / "bot").rglob("ia1.py")
        assert_plays_like_plain(entry.relative_to(tmp_path / "bot"), "bot")
    else:
        write(tmp_path / "bot", {name: (HABITS / name).read_text()})
        entry = name + ":choose" * (name == "other_name.py")
        assert_plays_like_plain(entry, f"bot/{entry}")


@pytest.mark.parametrize("name", PROJECTS)
def test_a_project_plays_from_its_folder_and_its_zip(name, tmp_path, assert_plays_like_plain):
    write(tmp_path / "bot", PROJECTS[name])
    shutil.make_archive(str(tmp_path / "bot"), "zip", tmp_path, "bot")
    assert_plays_like_plain(next(iter(PROJECTS[name])), "bot", "bot.zip")


@pytest.mark.parametrize("top", HARMLESS)
def test_an_absent_module_does_no_harm_until_it_is_used(top, tmp_path, assert_plays_like_plain):
    write(tmp_path / "bot", {"ia1.py": top + PICK + IA})
    assert_plays_like_plain("ia1.py", "bot/ia1.py")


@pytest.mark.parametrize(("top", "line", "words"), FAILING)
def test_a_bot_that_cannot_start_is_shown_its_line(top, line, words, tmp_path, tournoi, tester):
    write(tmp_path / "bot", {"ia1.py": top + PICK + IA})
    log = tournoi("check", "bot/ia1.py")["forfeits"][0]
    assert (log["kind"], log["place"]) == ("invalid-bot", f"ia1.py:{line}")
    passes, said = tester("ia1.py")
    assert not passes
    assert f'ia1.py", line {line}' in said
    for part in words:
        assert part in f"{log['reason']} {log['hint']}"
        assert part in said


def test_a_catch_all_around_a_search_hides_no_absent_module(tmp_path, tournoi):
    source = (
        "def show(): import pygame\ndef ia(jeu, joueur):\n    try: show()\n    except: return 0"
    )
    write(tmp_path, {"ia1.py": f"{PICK}{source}\n    return pick(jeu, joueur)"})
    report = tournoi("check", "ia1.py")
    assert (report["ok"], report["python"]["absent_modules"]) == (True, ["pygame"])


@pytest.mark.parametrize("function", RECURSIONS)
def test_recursion_goes_3000_deep_and_then_ends_in_an_ordinary_error(function, in_arena):
    in_arena(f"""
import functools, sys
sys.setrecursionlimit(100_000)
{function}
down(3000)
try:
    down(-1)
except RecursionError:
    pass
""")
