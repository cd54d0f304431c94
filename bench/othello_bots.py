"""Othello: the speed of its rules, and the strength of the strong example."""

import json

from measure import ROOT, TOURNOI, Arena, best, report, run

LEAVES_AT_DEPTH_11 = 212_258_800


def perft(_: Arena) -> None:
    def count() -> float:
        counted = run(TOURNOI, "rules", "othello", "--perft", 11, "--format", "json")
        if json.loads(counted.stdout)["perft"] != LEAVES_AT_DEPTH_11:
            raise SystemExit(f"perft 11 is wrong: {counted.stdout}")
        return counted.seconds

    [seconds] = best(count)
    rate = LEAVES_AT_DEPTH_11 / seconds / 1e6
    report("Othello perft 11, leaves a second", f"{rate:.0f} M", "at least 100 M", rate >= 100)


def strength(arena: Arena) -> None:
    bot = arena.build(ROOT / "example-bots/othello/strong.rs")
    rules = "--game othello --games 100 --openings 6 --move-time 100ms --seed 1"
    run(TOURNOI, "run", bot, "ref:alphabeta:6", *rules.split(), "--db", arena.db, one_core=False)
    row = next(row for row in arena.read("standings")["standings"] if row["bot"] == "strong")
    detail = f"{row['draws']} drawn, {row['forfeits']} forfeited"
    wins = row["wins"]
    report("Strong bot against ref:alphabeta:6", f"{wins} wins", "95 of 100", wins >= 95, detail)
