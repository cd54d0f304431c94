"""Ratings for a very large field."""

import json

from measure import TOURNOI, Arena, report, run

BOTS = 1001


def a_million_games(arena: Arena) -> None:
    kinds = ["ref:random", "ref:greedy", "ref:alphabeta:2"]
    bots = [f"bot{number}={kinds[number % 3]}" for number in range(BOTS)]
    rules = ["--games", 2, "--openings", 4, "--seed", 1]
    run(TOURNOI, "run", *bots, *rules, "--db", arena.db, one_core=False)
    read = run(TOURNOI, "standings", "--db", arena.db, "--format", "json")
    what = f"Standings, {BOTS} bots, {json.loads(read.stdout)['games_played']} games"
    report(what, f"{read.seconds:.1f} s", "under 5 s", read.seconds < 5)
    report(
        "Their peak memory",
        f"{read.peak_bytes / 1e6:.0f} MB",
        "under 500 MB",
        read.peak_bytes < 5e8,
    )
