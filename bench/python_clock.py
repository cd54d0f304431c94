"""Whether a second on a Python bot's clock buys what a second at home does."""

import json
import os
import statistics
from pathlib import Path

from measure import ROOT, Arena, best, report, run

SEARCHES = ROOT / "bench/bots/searches"
# Debian's build has profile-guided optimisation, as students' Pythons do. pyenv's has not.
HOME_PYTHON = os.environ.get("HOME_PYTHON", "/usr/bin/python3")
# What is measured, its bot, and its game.
KINDS = [
    ("lists", "list_search.py", "awale"),
    ("objects and deepcopy", "objects.py", "awale"),
    ("dicts and caches", "caches.py", "awale"),
    ("Monte Carlo", "monte_carlo.py", "awale"),
    ("1-D numpy", "numpy_awale.py", "awale"),
    ("2-D numpy", "numpy_othello.py", "othello"),
]
PASS = -1


def home_python(arena: Arena) -> Path:
    python = arena.folder / "home/bin/python"
    run(HOME_PYTHON, "-m", "venv", arena.folder / "home")
    run(python, "-m", "pip", "install", "numpy", one_core=False)
    return python


def turns(arena: Arena) -> str:
    """The turns of the latest tournament's first game, as `bots/native.py` reads them."""
    game = arena.read("replay", 1)
    boards = [game["start"], *(ply["board"] for ply in game["plies"])]
    asked = zip(boards, game["plies"])
    return "\n".join(
        json.dumps([board, ply["player"], ply["move"]])
        for board, ply in asked
        if ply["move"] != PASS
    )


def compare(arena: Arena, python: Path, kind: str, bot: Path, game: str) -> float:
    """Reports one search, and gives its clock time over its home time."""
    match = (bot, bot, "--games", 1, "--game", game)
    arena.play(*match)
    clock, asked = arena.clock_seconds(), turns(arena)
    real, home = best(
        lambda: arena.play(*match).seconds,
        lambda: float(run(python, ROOT / "bench/bots/native.py", bot, stdin=asked).stdout),
    )
    ratio = clock / home
    detail = f"{clock:.2f} s against {home:.2f} s; a clock second takes {real / clock:.1f} s"
    report(f"Clock over home, {kind}", f"{ratio:.2f}x", "at most 1.5x", ratio <= 1.5, detail)
    return ratio


def against_home(arena: Arena) -> None:
    python = home_python(arena)
    ratios = [compare(arena, python, kind, SEARCHES / bot, game) for kind, bot, game in KINDS]
    mean = statistics.geometric_mean(ratios)
    report("Clock over home, geometric mean", f"{mean:.2f}x", "0.85 to 1.15x", 0.85 <= mean <= 1.15)


def slow_for_its_fuel(arena: Arena) -> None:
    """The real-time guard allows 200 real seconds for one on the clock."""
    for kind, bot in [("gc.collect()", "collects_garbage.py"), ("a large dict", "large_dict.py")]:
        match = (ROOT / "bench/bots" / bot, "ref:random", "--games", 1, "--move-time", "1s")
        ratio = arena.play(*match).seconds / arena.clock_seconds()
        report(f"One bot second, {kind}", f"{ratio:.0f} s", "at most 100 s", ratio <= 100)
