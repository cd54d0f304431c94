"""Speed with Python bots."""

import shutil
import sys
from pathlib import Path

from measure import ROOT, Arena, best, report, run

EXAMPLES = ROOT / "example-bots/python"
# The interpreter itself, not a launcher script that would flatter us.
PYTHON = Path(sys.executable).resolve()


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

    with_numpy = arena.folder / "ia_with_numpy.py"
    with_numpy.write_text(bot.read_text() + "import numpy\n")
    [heavier] = best(lambda: arena.play(with_numpy, with_numpy, "--games", games).seconds / games)
    detail = f"{1 / heavier:.0f} against {1 / ours:.0f} games/s"
    report("Trivial bots with numpy, against without", f"{ours / heavier:.2f}x", "", True, detail)

    spin = arena.folder / "spin.py"
    spin.write_text("def ia(jeu, joueur):\n    while True:\n        pass\n")
    [real] = best(lambda: arena.play(spin, spin, "--games", 1, "--move-time", "10s").seconds / 10)
    report("One bot second, empty Python loop", f"{real:.2f} s", "0 to 3 s", real <= 3)

    (arena.folder / "class").mkdir()
    for number in range(30):
        copy = shutil.copy(EXAMPLES / "ia_alphabeta.py", arena.folder / f"class/ia{number + 1}.py")
        with open(copy, "a") as file:
            file.write(f"GROUP = {number}\n")
    [wait] = best(lambda: arena.seconds_to_first_game("--from", arena.folder / "class"))
    report("30 Python bots, to their first stored game", f"{wait:.2f} s", "at most 3 s", wait <= 3)
