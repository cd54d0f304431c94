#!/usr/bin/env python3
"""Measures tournoi beside its baselines. Name some benchmarks to run only those."""

import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import catan_game
import cost
import league
import older
import othello_bots
import peers
import python_bots
import python_clock
import ratings
import rust_bots
import scale
import server
import server_load
import similar
import workers
from measure import ROOT, Arena

BENCHMARKS = {
    "rust-search": rust_bots.search,
    "rust-clock": rust_bots.clock,
    "peers": peers.trivial_bots,
    "older": older.trivial_bots,
    "many-games": scale.many_games,
    "many-bots": scale.many_bots,
    "nats": workers.through_nats,
    "plugin": rust_bots.plugin,
    "python-clock": python_clock.against_home,
    "python-guard": python_clock.slow_for_its_fuel,
    "python-throughput": python_bots.throughput,
    "othello-perft": othello_bots.perft,
    "othello-strength": othello_bots.strength,
    "catan": catan_game.speed,
    "catanatron": catan_game.against_catanatron,
    "ratings": ratings.a_million_games,
    "similar": similar.code_of_a_class,
    "repeats": cost.repeats,
    "estimates": cost.estimates,
    "server": server.class_of_200,
    "league": league.class_of_30,
    "large-league": league.table_of_500,
    "watchers": server_load.watchers,
    "slow-work": server_load.slow_work,
}


def main(names: list[str]) -> None:
    if not set(names) <= set(BENCHMARKS):
        sys.exit(f"the benchmarks are: {', '.join(BENCHMARKS)}")
    subprocess.run(["cargo", "build", "--release", "--workspace"], cwd=ROOT, check=True)
    for name in names or BENCHMARKS:
        # A child's peak memory is at least its parent's, so no benchmark may swell this process.
        with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as process:
            process.submit(BENCHMARKS[name], Arena(Path(folder))).result()


if __name__ == "__main__":
    main(sys.argv[1:])
