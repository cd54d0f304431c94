"""Speed with Python bots."""

import shutil
import sys
from pathlib import Path

from measure import ROOT, Arena, best, report, report_clock, run

EXAMPLES = ROOT / "example-bots/python"
# The interpreter itself, not a launcher script that would flatter us.
PYTHON = Path(sys.executable).resolve()


def compare(arena: Arena, what: str, bot: Path, python: Path, games: int, target: float) -> None:
    match = (bot, bot, "--games", games)
    arena.play(*match)
    transcripts = arena.transcripts()
    sandboxed, native = best(
        lambda: arena.play(*match).seconds,
        lambda: run(python, ROOT / "bench/bots/native.py", bot, stdin=transcripts).seconds,
    )
    ratio, detail = sandboxed / native, f"{sandboxed:.2f} s against {native:.2f} s"
    report(
        f"{what}, against CPython", f"{ratio:.2f}x", f"at most {target}x", ratio <= target, detail
    )
    report_clock(what, arena, *match)


def search(arena: Arena) -> None:
    compare(arena, "Python search", EXAMPLES / "ia_alphabeta.py", PYTHON, 40, 1.8)


def numpy_search(arena: Arena) -> None:
    python = arena.folder / "venv/bin/python"
    run(PYTHON, "-m", "venv", arena.folder / "venv")
    run(python, "-m", "pip", "install", "numpy")
    compare(arena, "numpy search", EXAMPLES / "ia_numpy.py", python, 10, 3)


def throughput(arena: Arena) -> None:
    bot, games, starts = EXAMPLES / "ia_random.py", 1000, 20
    ours, processes = best(
        lambda: arena.play(bot, bot, "--games", games).seconds / games,
        # They skip site and play no move: the least that such a game could cost.
        lambda: (
            2
            * sum(run(PYTHON, "-S", "-c", "import random").seconds for _ in range(starts))
            / starts
        ),
    )
    ratio, detail = processes / ours, f"{1 / ours:.0f} against {1 / processes:.0f} games/s"
    what = "Trivial Python bots, against two processes"
    report(what, f"{ratio:.2f}x", "at least 5x", ratio >= 5, detail)

    spin = arena.folder / "spin.py"
    spin.write_text("def ia(jeu, joueur):\n    while True:\n        pass\n")
    [real] = best(lambda: arena.play(spin, spin, "--games", 1, "--move-time", "10s").seconds / 10)
    report("One bot second, empty Python loop", f"{real:.2f} s", "0 to 1 s", real <= 1)

    (arena.folder / "class").mkdir()
    for number in range(30):
        copy = shutil.copy(EXAMPLES / "ia_alphabeta.py", arena.folder / f"class/ia{number + 1}.py")
        with open(copy, "a") as file:
            file.write(f"GROUP = {number}\n")
    [wait] = best(lambda: arena.seconds_to_first_game("--from", arena.folder / "class"))
    report("30 Python bots, to their first stored game", f"{wait:.2f} s", "at most 3 s", wait <= 3)
