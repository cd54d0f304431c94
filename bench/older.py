"""Trivial two-seat games, beside an older build of tournoi."""

import os
from pathlib import Path

from measure import ROOT, Arena, best, report

GAMES = 40_000


def trivial_bots(arena: Arena) -> None:
    if "OLDER_TOURNOI" not in os.environ:
        print("Set OLDER_TOURNOI to another binary, to compare speeds with it.")
        return
    older = Arena(arena.folder, Path(os.environ["OLDER_TOURNOI"]))
    bot = arena.build(ROOT / "example-bots/rust/random.rs")
    match = (bot, bot, "--games", GAMES)
    now, before = best(lambda: arena.play(*match).seconds, lambda: older.play(*match).seconds)
    ratio, detail = before / now, f"{GAMES / now:.0f} against {GAMES / before:.0f} games/s"
    report(
        "One job, against the older build", f"{ratio:.2f}x", "at least 0.95x", ratio >= 0.95, detail
    )
