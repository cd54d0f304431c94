"""Games through NATS. The server, NATS and the workers all share this machine."""

import contextlib
import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from measure import ROOT, TOURNOI, Arena, best, report, run
from server import ADMIN, Client

GAMES = 400


@contextlib.contextmanager
def started(*command: object) -> Iterator[subprocess.Popen[str]]:
    environment = {**os.environ, "TOURNOI_ADMIN_TOKEN": ADMIN}
    words, pipe = [str(word) for word in command], subprocess.PIPE
    with subprocess.Popen(words, env=environment, stdout=pipe, stderr=pipe, text=True) as child:
        try:
            yield child
        finally:
            child.terminate()


class Lab:
    def __init__(self, arena: Arena, stack: contextlib.ExitStack) -> None:
        program = shutil.which("nats-server") or "/usr/sbin/nats-server"
        nats = stack.enter_context(
            started(program, "-js", "-sd", arena.folder, "-a", "127.0.0.1", "-p", -1)
        )
        assert nats.stderr
        self.nats = next(line for line in nats.stderr if "client connections" in line).split()[-1]
        flags = ["--jobs", 0, "--nats", self.nats, "--db", arena.folder / "served.db"]
        server = stack.enter_context(started(TOURNOI, "serve", "--listen", "127.0.0.1:0", *flags))
        assert server.stdout
        self.address, self.server_pid = server.stdout.readline().split("//")[1].strip(), server.pid
        self.nats_pid, self.client = nats.pid, Client(self.address, ADMIN)

    def enter(self, contest: str, bot: Path, groups: int, games: int) -> None:
        roster = "group\n" + "\n".join(map(str, range(groups)))
        terms = {"games_per_pair": games, "seed": 1, "languages": ["rust"], "play_repeats": True}
        self.client.api(
            "/contests", json.dumps({"name": contest, "roster": roster, "terms": terms})
        )
        for group in range(groups):
            remote = ["--server", self.address, "--token", ADMIN, "--contest", contest]
            run(TOURNOI, "submit", bot, "--group", group, *remote, one_core=False)

    def seconds(self, contest: str, workers: int) -> float:
        """From the request to the last stored game, with workers that have loaded no bot yet."""
        with contextlib.ExitStack() as stack:
            for _ in range(workers):
                stack.enter_context(started(TOURNOI, "worker", "--jobs", 1, "--nats", self.nats))
            while len(self.client.api("/workers")["workers"]) != workers:
                time.sleep(0.1)
            start = time.perf_counter()
            self.client.api(f"/contests/{contest}/tournaments", "{}")
            while self.client.api(f"/contests/{contest}")["latest"]["state"] == "running":
                time.sleep(0.05)
            return time.perf_counter() - start


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def through_nats(arena: Arena) -> None:
    bot = arena.build(ROOT / "example-bots/rust/alphabeta.rs")
    with contextlib.ExitStack() as stack:
        lab = Lab(arena, stack)
        lab.enter("search", bot, 2, GAMES)
        local, one, two = best(
            lambda: arena.play(bot, bot, "--games", GAMES, jobs=2).seconds,
            lambda: lab.seconds("search", 1),
            lambda: lab.seconds("search", 2),
        )
        share, detail = local / two, f"{two:.2f} s against {local:.2f} s"
        report(
            "Two workers, against run on two cores",
            f"{share:.0%}",
            "at least 95%",
            share >= 0.95,
            detail,
        )
        report("Two workers, against one", f"{one / two:.2f}x", "at least 1.8x", one / two >= 1.8)

        lab.enter("trivial", arena.build(ROOT / "example-bots/rust/random.rs"), 15, 1000)
        games, pids = 105_000, (lab.server_pid, lab.nats_pid)
        before = [processor_seconds(pid) for pid in pids]
        took = lab.seconds("trivial", 2)
        server, nats = (
            1e6 * (processor_seconds(pid) - was) / games
            for pid, was in zip(pids, before, strict=True)
        )
        print(f"Trivial bots through NATS: {games / took:.0f} games/s. ", end="")
        print(f"A game costs the server {server:.0f} µs, and NATS {nats:.0f} µs.")
