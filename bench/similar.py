"""Comparing the code of a large class."""

import json
import random

from disguise import disguise
from measure import ROOT, TOURNOI, Arena, Run, best, report, run

BOTS = sorted((ROOT / "tournament/cli/tests/class/apart").glob("*.py"))


def write_class(arena: Arena, size: int) -> str:
    """Each hand-in is four of the twelve bots end to end, disguised: about 200 lines."""
    folder, dice = arena.folder / str(size), random.Random(1)
    folder.mkdir()
    for number in range(size):
        source = "\n".join(bot.read_text("utf-8") for bot in dice.sample(BOTS, 4))
        (folder / f"ia{number + 1}.py").write_text(disguise(source, 1 + number % 3, number))
    return str(folder)


def compare(folder: str, size: int) -> Run:
    ran = run(TOURNOI, "similar", "--from", folder, "--code-only", "--format", "json")
    assert json.loads(ran.stdout)["bots"] == size
    return ran


def code_of_a_class(arena: Arena) -> None:
    usual = write_class(arena, 200)
    [seconds] = best(lambda: compare(usual, 200).seconds)
    report("Similar code, 200 hand-ins", f"{seconds:.1f} s", "under 10 s", seconds < 10)
    large = compare(write_class(arena, 2000), 2000)
    report(
        "Peak memory, 2,000 hand-ins",
        f"{large.peak_bytes / 1e6:.0f} MB",
        "under 1 GB",
        large.peak_bytes < 1e9,
        f"{large.seconds:.1f} s, or {large.seconds / seconds:.1f} times as long",
    )
