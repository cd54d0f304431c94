"""Trivial bots, beside other ways to play many games."""

import sys
from pathlib import Path

from measure import ROOT, Arena, best, report, run

GAMES = 40_000
PACKAGES = ["open_spiel==2.0.2", "kaggle-environments"]
OPEN_SPIEL = """
import random, time, pyspiel
game, moves, start = pyspiel.load_game("mancala"), 0, time.perf_counter()
for _ in range(20_000):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        moves += 1
print((time.perf_counter() - start) / moves)
"""
KAGGLE = """
import time, kaggle_environments
arena, moves, start = kaggle_environments.make("connectx"), 0, time.perf_counter()
for _ in range(20):
    moves += len(arena.run(["random", "random"])) - 1
print((time.perf_counter() - start) / moves)
"""


def install() -> Path:
    """Kept between runs, since they are large."""
    python = ROOT / "target/bench-peers/bin/python"
    run(sys.executable, "-m", "venv", python.parents[1], one_core=False)
    run(python, "-m", "pip", "install", *PACKAGES, one_core=False)
    return python


def trivial_bots(arena: Arena) -> None:
    python, bot = install(), arena.build(ROOT / "example-bots/rust/random.rs")
    match = (bot, bot, "--games", GAMES)
    one, two, loop, open_spiel, kaggle = best(
        lambda: arena.play(*match).seconds / GAMES,
        lambda: arena.play(*match, jobs=2).seconds / GAMES,
        lambda: 1 / float(run(sys.executable, ROOT / "bench/baseline.py").stdout.split()[0]),
        lambda: float(run(python, "-c", OPEN_SPIEL).stdout.split()[-1]),
        lambda: float(run(python, "-c", KAGGLE).stdout.split()[-1]),
    )
    detail = f"{1 / one:.0f} against {1 / loop:.0f} games/s"
    report(
        "One job, against a plain Python loop", f"{loop / one:.2f}x", "over 1x", loop > one, detail
    )
    ratio, detail = one / two, f"{1 / two:.0f} games/s"
    report("Two cores, against one job", f"{ratio:.2f}x", "at least 1.7x", ratio >= 1.7, detail)
    a_move = two * GAMES / len(arena.transcripts().split())
    for peer, theirs in ("OpenSpiel", open_spiel), ("kaggle-environments", kaggle):
        ratio, detail = theirs / a_move, f"{1 / a_move:.0f} against {1 / theirs:.0f} moves/s"
        report(f"Two cores, against {peer}", f"{ratio:.2f}x", "over 1x", ratio > 1, detail)
