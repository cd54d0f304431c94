"""Runs programs on one core, and times them."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TOURNOI = ROOT / "target/release/tournoi"
ROUNDS = 5


@dataclass
class Run:
    seconds: float
    peak_bytes: int
    stdout: str
    processor_seconds: float


def run(*command: object, stdin: str = "", one_core: bool = True) -> Run:
    """Runs a command to its end, with all its threads on one core unless told otherwise."""
    cores = os.sched_getaffinity(0)
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as errors:
        given.write(stdin)
        given.seek(0)
        os.sched_setaffinity(0, {min(cores)} if one_core else cores)
        start = time.perf_counter()
        arguments = [str(word) for word in command]
        child = subprocess.Popen(arguments, stdin=given, stdout=subprocess.PIPE, stderr=errors)
        os.sched_setaffinity(0, cores)
        assert child.stdout
        stdout = child.stdout.read().decode()
        _, child.returncode, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if child.returncode:
            errors.seek(0)
            raise SystemExit(f"{' '.join(arguments)} failed:\n{errors.read()}")
    return Run(seconds, usage.ru_maxrss * 1024, stdout, usage.ru_utime + usage.ru_stime)


def best(*contenders: Callable[[], float]) -> list[float]:
    """The least time of each. They take turns, so that a busy spell affects them alike."""
    rounds = [[contender() for contender in contenders] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


class Arena:
    """Tournaments in a scratch folder, each in a new database."""

    def __init__(self, folder: Path, binary: Path = TOURNOI) -> None:
        self.binary = binary
        self.folder = folder
        self.db = folder / "bench.db"

    def build(self, source: Path) -> Path:
        wasm = self.folder / f"{source.stem}.wasm"
        run(TOURNOI, "build", source, "-o", wasm, one_core=False)
        return wasm

    def play(self, *arguments: object, jobs: int = 1, skips_repeats: bool = False) -> Run:
        self.db.unlink(missing_ok=True)
        flags = ["--jobs", jobs, "--seed", 1, "--db", self.db]
        flags += [] if skips_repeats else ["--play-repeats"]
        return run(self.binary, "run", *arguments, *flags, one_core=jobs == 1)

    def seconds_to_first_game(self, *arguments: object) -> float:
        for file in self.folder.glob(f"{self.db.name}*"):
            file.unlink()
        command = [str(word) for word in (TOURNOI, "run", *arguments, "--db", self.db)]
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as child:
            assert child.stderr
            next(line for line in child.stderr if line.startswith(b"Tournament"))
            while not self.read("standings")["games_played"]:
                time.sleep(0.02)
            child.terminate()
            return time.perf_counter() - start

    def read(self, *command: object) -> Any:
        return json.loads(run(TOURNOI, *command, "--db", self.db, "--format", "json").stdout)

    def transcripts(self) -> str:
        """The latest tournament's moves, a game a line."""
        games = self.read("games")["games"]
        return "\n".join(" ".join(map(str, game["moves"])) for game in games)

    def clock_seconds(self) -> float:
        """The time that the latest tournament's bots spent, on their own clocks."""
        games = self.read("games")["games"]
        plies = [ply for game in games for ply in self.read("replay", game["id"])["plies"]]
        spent = plies + [forfeit["used"] for forfeit in self.read("forfeits")["forfeits"]]
        return float(sum(item["time_ns"] for item in spent)) / 1e9


def report(what: str, figure: str, target: str, met: bool, detail: str = "") -> None:
    print(
        f"{what:<44}{figure:>9}   {target:<16}{'met' if met else 'MISSED':<8}{detail}", flush=True
    )


def report_clock(what: str, arena: Arena, *arguments: object, least: float = 0.7) -> None:
    """Reports the real time that one second on a bot's clock takes."""
    [real] = best(lambda: arena.play(*arguments).seconds)
    ratio = real / arena.clock_seconds()
    report(f"One bot second, {what}", f"{ratio:.2f} s", f"{least} to 1 s", least <= ratio <= 1)
