"""What a server's other users pay for open connections and for slow work."""

import json
import os
import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from measure import ROOT, Arena, report
from server import ADMIN, Client, serving

WATCHERS = 1000
FILE_MIB, FILES = 50, 10


def create(address: str, name: str, **terms: object) -> list[Any]:
    # With no Python, whose runtime would be prepared during the measure.
    new = {"name": name, "roster": "group\nA\nB", "terms": {"languages": ["other"], **terms}}
    return list(Client(address, ADMIN).api("/contests", json.dumps(new))["groups"])


def hand_in(address: str, group: Any, content: bytes) -> None:
    Client(address, ADMIN).api(f"/groups/{group['id']}/submissions?file_name=a.wasm", content)


def resident_mib(pid: int) -> float:
    return (
        int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20
    )


def watchers(arena: Arena) -> None:
    with serving(arena) as (address, pid), ExitStack() as held:
        create(address, "class")
        host, port = address.split(":")
        before = resident_mib(pid)
        for number in range(WATCHERS):
            stream = held.enter_context(socket.create_connection((host, int(port))))
            headers = f"Host: {address}\r\nX-Forwarded-For: 192.0.2.{number % 4}"
            stream.sendall(
                f"GET /api/v1/contests/class/events HTTP/1.1\r\n{headers}\r\n\r\n".encode()
            )
            if b" 200 " not in stream.recv(4096):
                raise SystemExit("a watcher was refused")
        each = (resident_mib(pid) - before) / WATCHERS
        report(
            f"Memory for each of {WATCHERS} watchers", f"{each:.3f} MiB", "0.15 MiB", each < 0.15
        )


def report_hand_ins_during(what: str, address: str, group: Any, work: Callable[[], object]) -> None:
    def acknowledgement() -> float:
        time.sleep(0.02)
        start = time.perf_counter()
        hand_in(address, group, os.urandom(1000))
        return time.perf_counter() - start

    calm = max(acknowledgement() for _ in range(20))
    start = time.perf_counter()
    with ThreadPoolExecutor(1) as pool:
        slow, times = pool.submit(work), [acknowledgement()]
        while not slow.done():
            times.append(acknowledgement())
        slow.result()
    whole, worst = time.perf_counter() - start, max(times)
    detail = f"{worst / whole:.2f}× the work's {whole:.1f} s; {worst / calm:.1f}× when idle"
    report(f"Slowest hand-in, {what}", f"{worst:.2f} s", "1 s", worst <= 1, detail)


def slow_work(arena: Arena) -> None:
    plugin = arena.build(ROOT / "example-games/connect-four").read_bytes()
    with serving(arena) as (address, _):
        group = create(address, "class")[0]
        for name in "old", "kept":
            owner = create(address, name)[0]
            for _ in range(FILES):
                hand_in(address, owner, os.urandom(FILE_MIB << 20))

        def erase() -> None:
            Client(address, ADMIN).fetch("/api/v1/contests/old", method="DELETE")

        def draw_openings() -> None:
            create(address, "own", plugin=digest, openings=4, games_per_pair=40)
            Client(address, ADMIN).api("/contests/own/tournaments", "{}")

        report_hand_ins_during(
            f"erasing {FILES * FILE_MIB} MiB of {2 * FILES * FILE_MIB}", address, group, erase
        )
        digest = Client(address, ADMIN).api("/plugins", plugin)["digest"]
        report_hand_ins_during("drawing openings", address, group, draw_openings)
