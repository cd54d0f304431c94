"""A league on loopback: how soon it answers, what it costs at rest, and a very large table."""

import json
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measure import ROOT, TOURNOI, Arena, report, run
from server import ADMIN, BOT, Client, serving

# Searches two moves ahead, and errs on a share of its moves.
FALLIBLE = (ROOT / "tournament/kit/templates/guide/two_moves.py.in").read_text() + (
    "import random\nbest = ia\n"
    "def ia(jeu, joueur):\n"
    "    return random.choice(coups(jeu, joueur)) if random.random() < %f else best(jeu, joueur)\n"
)
REST_SECONDS = 60


class League:
    def __init__(self, address: str, groups: int) -> None:
        self.address = address
        roster = "group\n" + "\n".join(f"Group {number}" for number in range(groups))
        new = json.dumps({"name": "class", "roster": roster, "terms": {"league": True}})
        self.groups = [group["id"] for group in self.api("/contests", new)["groups"]]
        for boss in "ref:random", "ref:greedy", "ref:alphabeta:4":
            self.api(f"/contests/class/bosses?reference={boss}", " ")

    def api(self, path: str, body: str | None = None) -> Any:
        """On a new connection, since the server closes one that has been silent."""
        return Client(self.address, ADMIN).api(path, body)

    def hand_in(self, group: int, source: str) -> None:
        self.api(f"/groups/{group}/submissions?file_name=ia.py", source)

    def wait(self, is_so: Callable[[dict[int, Any], str], bool], pause: float = 0.1) -> Any:
        """`is_so` is given the table's rows by group, and the league's state."""
        while True:
            view = self.api("/contests/class/league")
            rows = {row["group"]: row for row in view["league"] if not row["boss"]}
            if is_so(rows, view["state"]):
                return rows
            time.sleep(pause)


def processor_seconds(pid: int) -> float:
    """Of a process and of its children, alive or not."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    children = sum(processor_seconds(int(child)) for child in " ".join(lists).split())
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK") + children


def build_numpy(arena: Arena) -> None:
    """A new server builds it in the background, which must not be measured."""
    bot = arena.folder / "ia_with_numpy.py"
    bot.write_text(BOT + "import numpy\n")
    run(TOURNOI, "check", bot, one_core=False)


def class_of_30(arena: Arena) -> None:
    build_numpy(arena)
    with serving(arena) as (address, pid):
        league = League(address, 30)
        for number, group in enumerate(league.groups):
            league.hand_in(group, FALLIBLE % (number / 29))
        start = time.perf_counter()
        rows = league.wait(lambda rows, state: len(rows) == 30 and state == "resting")
        settling = time.perf_counter() - start

        last = league.groups[-1]
        start = time.perf_counter()
        league.hand_in(last, FALLIBLE % 0)
        league.wait(lambda rows, _: rows[last]["version"] == 2 and rows[last]["games"] > 0)
        first = time.perf_counter() - start
        row = league.wait(lambda _, state: state == "resting")[last]
        settled = time.perf_counter() - start
        detail = (
            f"first rated after {first:.1f} s; {row['games']} games; "
            f"{settled / settling:.2f}× the {settling:.0f} s of the whole class; "
            f"from {rows[last]['rating']:.0f} to {row['rating']:.0f}"
        )
        report("A new version's settled rating", f"{settled:.1f} s", "60 s", settled < 60, detail)

        before = processor_seconds(pid)
        time.sleep(REST_SECONDS)
        share = (processor_seconds(pid) - before) / REST_SECONDS
        report("A league at rest, share of a core", f"{share:.2%}", "under 1%", share < 0.01)


def page_milliseconds(address: str, path: str) -> list[float]:
    client, times = Client(address), []
    for _ in range(100):
        start = time.perf_counter()
        client.fetch(path)
        times.append(1000 * (time.perf_counter() - start))
    return sorted(times)


def table_of_500(arena: Arena) -> None:
    build_numpy(arena)
    with serving(arena) as (address, _):
        league = League(address, 500)
        for version in range(1, 11):
            for group in league.groups:
                league.hand_in(group, BOT)

            def has_entered(rows: dict[int, Any], _: str, version: int = version) -> bool:
                return sum(row["version"] == version for row in rows.values()) == 500

            league.wait(has_entered, pause=1)
        times = page_milliseconds(address, "/c/class/league")
        rules = statistics.median(page_milliseconds(address, "/c/class/rules"))
        median = statistics.median(times)
        state = league.api("/contests/class/league")["state"]
        detail = f"median {median:.0f} ms, {median / rules:.0f}× the Rules page; league {state}"
        what = "Table of 500 groups, 5,000 versions, slowest"
        report(what, f"{times[-1]:.0f} ms", "100 ms", times[-1] < 100, detail)
