"""Catan, beside catanatron: the same rules, and the games a second."""

import shutil
import sys
from pathlib import Path

from measure import ROOT, Arena, best, report, run

COMPARED_GAMES = 500
THEIR_GAMES, RULES_GAMES, ARENA_DEALS = 100, 20_000, 250
CATANATRON = f"""
import time
from catanatron import Color, Game, RandomPlayer
moves, start = 0, time.perf_counter()
for seed in range(1, {THEIR_GAMES} + 1):
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    moves += len(game.state.actions)
print(time.perf_counter() - start, moves)
"""


def install() -> Path:
    """It is under the GPL, so it stays a separate program, in an environment of its own."""
    python = ROOT / "target/bench-catanatron/bin/python"
    run(sys.executable, "-m", "venv", python.parents[1], one_core=False)
    run(python, "-m", "pip", "install", "catanatron==3.2.1", one_core=False)
    return python


def example(name: str) -> Path:
    """In a folder of its own, so that nothing else is built again."""
    target = ROOT / "target/bench-catan"
    flags = ["--manifest-path", ROOT / "games/Cargo.toml", "--target-dir", target]
    run("cargo", "build", "--release", "--example", name, *flags, one_core=False)
    return target / "release/examples" / name


def against_catanatron(_arena: Arena) -> None:
    script, program = ROOT / "bench/catanatron_check.py", example("catan_steps")
    print(run(install(), "-B", script, program, COMPARED_GAMES).stdout, end="", flush=True)


def speed(arena: Arena) -> None:
    python, rules = install(), example("catan_random")
    source = arena.folder / "any.rs"
    shutil.copy(ROOT / "tournament/kit/templates/rust/any-game/lib.rs.in", source)
    bot = arena.build(source)
    table = [*(f"{name}={bot}" for name in "abcd"), "--game", "catan", "--seats", 4]
    moves = {}

    def a_game(name: str, games: int, *command: object) -> float:
        seconds, played = map(float, run(*command).stdout.split())
        moves[name] = played / games
        return seconds / games

    def a_stored_game() -> float:
        seconds = arena.play(*table, "--games", ARENA_DEALS).seconds
        return seconds / int(arena.read("standings")["games_played"])

    theirs, alone, stored = best(
        lambda: a_game("theirs", THEIR_GAMES, python, "-c", CATANATRON),
        lambda: a_game("alone", RULES_GAMES, rules, RULES_GAMES),
        a_stored_game,
    )
    assert not arena.read("forfeits")["forfeits"], "a forfeit would make a game cheaper"
    games = arena.read("games")["games"]
    moves["stored"] = sum(len(game["moves"]) for game in games) / len(games)
    for what, name, seconds, target in [
        ("Catan's rules, against catanatron", "alone", alone, 50),
        ("Four Rust bots, stored, against catanatron", "stored", stored, 5),
    ]:
        ratio = theirs / seconds
        detail = f"{1 / seconds:.0f} against {1 / theirs:.1f} games/s"
        detail += f"; {moves[name]:.0f} against {moves['theirs']:.0f} moves a game"
        report(what, f"{ratio:.1f}x", f"at least {target}x", ratio >= target, detail)
