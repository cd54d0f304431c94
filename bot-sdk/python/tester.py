"""Tests your `awale.py` and your bot. It needs only Python.

Run `python tester.py`, or for instance `python tester.py ia1.py --games 10 --move-time 2`.
"""

from __future__ import annotations

import argparse
import contextlib
import faulthandler
import importlib.machinery
import importlib.util
import io
import os
import random
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, Callable

import tournoi
import tournoi_board

START = [0, 4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]

# The course's reference ending: "player pit | the board after the move".
TRACE = """\
start | 0 0 0 3 3 0 1 14 0 0 0 0 2 10 15
1 4 | 0 0 0 3 0 1 2 15 0 0 0 0 2 10 15
2 5 | 0 0 0 3 0 1 2 15 0 0 0 0 0 11 16
1 3 | 0 0 0 0 1 2 3 15 0 0 0 0 0 11 16
2 6 | 0 1 1 0 2 3 4 15 1 1 1 1 0 0 18
1 2 | 0 1 0 1 2 3 4 16 1 1 1 0 0 0 18
2 1 | 0 1 0 1 2 3 4 16 0 2 1 0 0 0 18
1 3 | 0 1 0 0 3 3 4 16 0 2 1 0 0 0 18
2 2 | 0 1 0 0 3 3 4 16 0 0 2 1 0 0 18
1 4 | 0 1 0 0 0 4 5 17 0 0 2 1 0 0 18
2 3 | 0 1 0 0 0 4 5 17 0 0 0 2 1 0 18
1 1 | 0 0 1 0 0 4 5 18 0 0 0 2 0 0 18
2 4 | 0 0 1 0 0 4 5 18 0 0 0 0 1 1 18
1 2 | 0 0 0 1 0 4 5 18 0 0 0 0 1 1 18
2 5 | 0 0 0 1 0 4 5 18 0 0 0 0 0 2 18
1 3 | 0 0 0 0 1 4 5 18 0 0 0 0 0 2 18
2 6 | 0 0 0 0 0 0 0 29 0 0 0 0 0 0 19
"""

Step = tuple[list[int], int, int, list[int]]  # A board, a player, their move, and the next board.


def trace_steps() -> list[Step]:
    lines = [line.split("|") for line in TRACE.splitlines()]
    boards = [[int(seeds) for seeds in board.split()] for _, board in lines]
    moves = [[int(number) for number in move.split()] for move, _ in lines[1:]]
    return [(boards[i], player, pit, boards[i + 1]) for i, (player, pit) in enumerate(moves)]


def _questions(steps: list[Step]) -> Iterator[tuple[str, list[Any], Any]]:
    """Each function to call, its arguments, and the right answer."""
    yield "jeu_initialiser", [], START
    for player, store in (1, 7), (2, 14):
        yield "adversaire", [player], {1: 2, 2: 1}[player]
        lap = [index for index in range(1, 15) if index == store or index % 7]
        for index, following in zip(lap, lap[1:] + lap[:1]):
            yield "trou_suivant", [index, player], following
    for board, player, pit, after in steps:
        yield "jeu_grenier", [board, player], board[7 * player]
        for tried in range(8):
            playable = tried % 7 > 0 and board[7 * (player - 1) + tried] > 0
            yield "joueur_peut_jouer_trou", [board, player, tried], playable
        goes_on = after[7] + after[14] < sum(after)
        yield "jeu_est_termine", [after], not goes_on
        yield "joueur_peut_jouer", [after, player], goes_on
        yield "joue", [board, player, pit], after


def _answer(awale: Any, name: str, arguments: list[Any]) -> Any:
    # The module's functions may be written for the arrays that it makes itself.
    uses_arrays = type(awale.jeu_initialiser()).__name__ == "ndarray"
    make = __import__("numpy").array if uses_arrays else tournoi_board.make
    copies = [make(one[:]) if isinstance(one, list) else one for one in arguments]
    answer = getattr(awale, name)(*copies)
    if name == "joue":
        answer = copies[0]
        if awale.jeu_est_termine(answer):
            awale.jeu_ramasser_billes(answer)
    return [int(seeds) for seeds in answer] if hasattr(answer, "__len__") else answer


def first_difference(awale: Any, steps: list[Step]) -> str | None:
    """Where the module `awale` first disagrees with the referee, if it does."""
    for name, arguments, expected in _questions(steps):
        try:
            answer = _answer(awale, name, arguments)
        except Exception as error:
            answer = f"{type(error).__name__}: {error}"
        if answer != expected:
            call = f"{name}({', '.join(map(str, arguments))})"
            if name == "joue":
                call += ",\nthen jeu_ramasser_billes if jeu_est_termine"
            return f"{call}\n  gives     {answer}\n  expected  {expected}"
    return None


def _compile(_loader: Any, source: Any, path: Any, *_: Any, **__: Any) -> Any:
    text = tournoi_board.decode(source) if isinstance(source, bytes) else source
    return compile(text, path, "exec", dont_inherit=True)


def load(path: Path) -> ModuleType:
    """Imports a file as the arena does, whatever its name and encoding."""
    importlib.machinery.SourceFileLoader.source_to_code = _compile  # type: ignore[assignment]
    module = ModuleType(path.stem)
    module.__file__ = str(path)
    if path.stem == "awale" or path.stem not in sys.modules:
        sys.modules[path.stem] = module
    exec(_compile(None, path.read_bytes(), path), module.__dict__)
    return module


@contextlib.contextmanager
def _deadline(seconds: float) -> Iterator[None]:
    """Past it, shows where the bot is and ends the program, which no bot can catch."""
    if sys.gettrace() is None:  # Under a debugger, time means nothing.
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)
    try:
        yield
    except SystemExit as error:
        raise AssertionError("the bot exited instead of returning a move") from error
    finally:
        faulthandler.cancel_dump_traceback_later()


def ask_in_time(
    ia: Callable[[Any, int], Any],
    board: list[int],
    player: int,
    history: list[tuple[int, int]],
    move_time: float,
) -> int:
    """Gives the bot's move, which must be legal."""
    with _deadline(move_time):
        answer = tournoi.ask(ia, board, player, history, move_time)
    legal = [pit for pit in range(1, 7) if board[7 * (player - 1) + pit]]
    is_integer = hasattr(answer, "__index__") and not getattr(answer, "ndim", 0)
    if not is_integer or type(answer).__name__.startswith("bool") or answer not in legal:
        raise AssertionError(f"ia returned {answer!r}, but the legal moves are {legal}")
    return int(answer)


def rerun(
    bot: Path,
    player: int,
    boards: list[list[int]],
    history: list[tuple[int, int]],
    seed: int,
    move_time: float,
    memory: int,
    missing: list[str],
) -> None:
    """For the tests of `tournoi forfeits --export`: asks the bot again, as the arena did."""
    bot = bot.resolve()
    os.chdir(bot.parent)
    sys.path.insert(0, str(bot.parent))
    sys.stdin = io.StringIO()
    for name in missing:
        vars(sys)["modules"][name] = None
    tournoi_board.kind = tournoi_board.choose_kind_of_file(bot)
    random.seed(seed)
    if tournoi_board.kind == tournoi_board.ARRAY:
        __import__("numpy").random.seed(seed % 2**32)
    _limit_memory(memory)

    with _deadline(max(move_time, 10)):
        module = load(bot)
    if not hasattr(module, "ia"):
        raise AssertionError(f"{bot.name} has no function named ia")
    for turn, board in enumerate(boards):
        ask_in_time(module.ia, board, player, history[: 2 * turn + player - 1], move_time)


def _limit_memory(limit: int) -> None:
    """Allows `limit` more bytes. Only Linux can enforce it."""
    if sys.platform == "linux":
        import resource

        held = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        resource.setrlimit(
            resource.RLIMIT_DATA, (held + limit, resource.getrlimit(resource.RLIMIT_DATA)[1])
        )


def play(awale: Any, ia: Callable[[Any, int], Any], seat: int, move_time: float) -> str:
    """One game against random moves, refereed by `awale`."""
    board, player, slowest = awale.jeu_initialiser(), 1, 0.0
    history: list[tuple[int, int]] = []
    while not awale.jeu_est_termine(board):
        cells = [int(seeds) for seeds in board]
        if player == seat:
            began = time.perf_counter()
            try:
                pit = ask_in_time(ia, cells, player, history, move_time)
            except BaseException:
                print(f"Your bot forfeits as player {player}, on the board {cells}:", flush=True)
                raise
            slowest = max(slowest, time.perf_counter() - began)
        else:
            pit = random.choice([p for p in range(1, 7) if cells[7 * (player - 1) + p]])
        awale.joue(board, player, pit)
        history.append((player, pit))
        player = 3 - player
    awale.jeu_ramasser_billes(board)
    own, other = int(board[7 * seat]), int(board[21 - 7 * seat])
    result = "won" if own > other else "lost" if own < other else "drew"
    return f"As player {seat}: {result} {own}-{other}. Slowest move: {slowest:.3f} s."


def main() -> None:
    folder = Path(__file__).resolve().parent
    parser = argparse.ArgumentParser(description="Tests your awale.py and your bot.")
    parser.add_argument("bot", nargs="?", type=Path, help="default: the last ia*.py here")
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--move-time", type=float, default=120, metavar="SECONDS")
    options = parser.parse_args()
    bot = options.bot or max(folder.glob("ia*.py"), default=folder / "ia1.py")
    if not bot.is_file():
        sys.exit(f"There is no file {bot}.")
    sys.path.insert(0, str(bot.resolve().parent))
    tournoi_board.kind = tournoi_board.choose_kind_of_file(bot)
    if tournoi_board.kind == tournoi_board.ARRAY and not importlib.util.find_spec("numpy"):
        sys.exit("Your code imports numpy. Install it with: python -m pip install numpy")

    own = bot.with_name("awale.py")
    awale = load(own if own.is_file() else folder / "awale.py")
    difference = first_difference(awale, trace_steps())
    if difference:
        sys.exit(f"awale.py is not right yet:\n{difference}")
    print("awale.py follows the reference game.")

    ia = getattr(load(bot), "ia", None) or sys.exit(f"{bot.name} has no function ia(jeu, joueur).")
    print(f"{bot.name} gets a {tournoi_board.kind}, and plays against random moves.")
    for number in range(options.games):
        print(play(awale, ia, 1 + number % 2, options.move_time), flush=True)
    print("No forfeit. The arena's Python is slower than yours: keep under half the move time.")


if __name__ == "__main__":
    main()
