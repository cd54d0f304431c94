"""A class of 200 groups on loopback. The clients share the machine's cores with the server."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from measure import ROOT, TOURNOI, Arena, report

GROUPS, WATCHERS, WATCH_SECONDS = 200, 50, 10
ADMIN = "a-token-for-the-benchmark"
BOT = (ROOT / "example-bots/python/ia_random.py").read_text()


class Client:
    def __init__(self, address: str, token: str = "") -> None:
        self.connection = HTTPConnection(address)
        self.headers = {"Content-Type": "application/json"}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"

    def fetch(self, path: str, body: str | bytes | None = None, method: str = "") -> bytes:
        self.connection.request(method or ("POST" if body else "GET"), path, body, self.headers)
        response = self.connection.getresponse()
        content = response.read()
        if response.status not in (200, 204):
            raise SystemExit(f"{path} answered {response.status}: {content[:300]!r}")
        return content

    def api(self, path: str, body: str | bytes | None = None) -> Any:
        return json.loads(self.fetch(f"/api/v1{path}", body))


def hand_in_together(address: str, groups: list[Any]) -> None:
    def hand_in(group: Any) -> None:
        path = f"/groups/{group['id']}/submissions?file_name=ia.py"
        Client(address, group["token"]).api(path, f"# {group['name']}\n{BOT}")

    start = time.perf_counter()
    with ThreadPoolExecutor(GROUPS) as pool:
        list(pool.map(hand_in, groups))
    stored = time.perf_counter() - start
    report(f"{GROUPS} hand-ins at once, acknowledged", f"{stored:.2f} s", "10 s", stored <= 10)

    organiser = Client(address, ADMIN)
    while True:
        readiness = organiser.api("/contests/class/readiness")
        latest = [row["latest"] for row in readiness["groups"] if row["latest"]]
        if all(one["status"] != "checking" for one in latest):
            break
        time.sleep(0.5)
    accepted, detail = readiness["with_bot"], f"in {time.perf_counter() - start:.1f} s"
    report("Checked and accepted", str(accepted), f"all {GROUPS}", accepted == GROUPS, detail)


def watch(address: str) -> list[float]:
    """The time of each answer, to clients that ask again at once. Sorted."""
    end = time.perf_counter() + WATCH_SECONDS

    def keep_asking(_: int) -> list[float]:
        client, times = Client(address), []
        while (start := time.perf_counter()) < end:
            client.fetch("/c/class")
            times.append(time.perf_counter() - start)
        return times

    with ThreadPoolExecutor(WATCHERS) as pool:
        return sorted(one for times in pool.map(keep_asking, range(WATCHERS)) for one in times)


def cores_busy() -> float:
    def seconds() -> float:
        fields = Path("/proc/stat").read_text().split()
        return sum(map(int, fields[1:4])) / os.sysconf("SC_CLK_TCK")

    before = seconds()
    time.sleep(2)
    return (seconds() - before) / 2


def run_and_watch(address: str) -> None:
    organiser = Client(address, ADMIN)
    organiser.api("/contests/class/tournaments", "{}")
    # By half-way, the standings are as slow to work out as they get on average.
    while (now := organiser.api("/tournaments/1"))["games_played"] < now["games_planned"] / 2:
        time.sleep(1)

    cores, busy = cores_busy(), watch(address)
    if organiser.api("/tournaments/1")["complete"]:
        raise SystemExit("the tournament ended before the measure did")
    organiser.api("/contests/class/cancellation", "{}")
    idle = watch(address)
    slow, calm = (1000 * statistics.quantiles(times, n=100)[-1] for times in (busy, idle))
    detail = (
        f"{slow / calm:.2f}× with no tournament; {len(busy) / WATCH_SECONDS:.0f} pages/s; "
        f"the tournament alone took {cores:.1f} cores"
    )
    what = f"Standings, {WATCHERS} clients, 99th percentile"
    report(what, f"{slow:.0f} ms", "100 ms", slow <= 100, detail)


@contextmanager
def serving(arena: Arena) -> Iterator[tuple[str, int]]:
    """Gives the server's address and its process id."""
    command = [str(TOURNOI), "serve", "--listen", "127.0.0.1:0", "--db", str(arena.db)]
    environment = {**os.environ, "TOURNOI_ADMIN_TOKEN": ADMIN}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip().rpartition("/")[2], server.pid
        finally:
            server.terminate()


def class_of_200(arena: Arena) -> None:
    with serving(arena) as (address, _):
        roster = "group\n" + "\n".join(f"Group {number}" for number in range(GROUPS))
        # Enough games to outlast the measure on a machine with many cores.
        terms = {"games_per_pair": max(1, (os.cpu_count() or 1) // 2)}
        new = json.dumps({"name": "class", "roster": roster, "terms": terms})
        hand_in_together(address, Client(address, ADMIN).api("/contests", new)["groups"])
        run_and_watch(address)
