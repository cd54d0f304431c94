"""Tests your bot, and in Awalé your `awale.py`. It needs only Python.

Run `python tester.py`, or for instance `python tester.py ia1.py --games 10 --move-time 2`.
To play a function that is not named `ia`, write `python tester.py bot.py:choose`.
"""

from __future__ import annotations

import _thread
import argparse
import contextlib
import datetime
import faulthandler
import functools
import hashlib
import importlib.machinery
import importlib.util
import io
import itertools
import os
import random
import re
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from traceback import FrameSummary
from types import ModuleType
from typing import Any, Callable, NoReturn

import tournoi
import tournoi_audit
import tournoi_board
import tournoi_imports
import tournoi_loader

GAMES = ["awale", "othello", "othello-4", "othello-6", "othello-10", "hexapawn", "hexapawn-gardner"]
PROJECT_GAME = "awale"
# Of the starter project's bot, without its spaces.
STARTER_DIGEST = ""
TESTERS_FOLDER = Path(os.path.realpath(__file__)).parent
# The least time that the arena gives a bot to start, in seconds, and the most files that it takes.
START_TIME, MAX_FILES = 10, 20_000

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


def trace_steps() -> list[tournoi_audit.Step]:
    lines = [line.split("|") for line in TRACE.splitlines()]
    boards = [[int(seeds) for seeds in board.split()] for _, board in lines]
    moves = [[int(number) for number in move.split()] for move, _ in lines[1:]]
    return [(boards[i], player, pit, boards[i + 1]) for i, (player, pit) in enumerate(moves)]


def first_difference(awale: Any, steps: list[tournoi_audit.Step]) -> str | None:
    """Where each function of the module `awale` first disagrees with the referee, if any does."""
    found = tournoi_audit.audit(awale, steps).values()
    return "\n".join(str(difference) for difference in found if difference) or None


def _compile(_loader: Any, source: Any, path: Any, *_: Any, **__: Any) -> Any:
    text = tournoi_board.decode(source) if isinstance(source, bytes) else source
    return compile(text, path, "exec", dont_inherit=True)


def _run(module: ModuleType) -> None:
    path = Path(vars(module)["__file__"])
    if path.is_file():
        exec(_compile(None, path.read_bytes(), path), vars(module))


def load(path: Path) -> ModuleType:
    """Imports a file as the arena does, whatever its name and encoding."""
    importlib.machinery.SourceFileLoader.source_to_code = _compile  # type: ignore[assignment]
    if path.stem == "awale":
        sys.modules.pop("awale", None)
    return tournoi_loader.import_entry(str(path.parent), path.name, False, _run)


class Project:
    """A bot's files on this computer, seen as the arena sees them."""

    def __init__(self, bot: Path) -> None:
        bot = bot.resolve()
        above = (one for one in (TESTERS_FOLDER, Path.cwd().resolve()) if one in bot.parents)
        self.root = next(above, bot.parent)
        self.entry = bot.relative_to(self.root).as_posix()
        paths = list(itertools.islice(self._paths(), MAX_FILES))
        self.survey = tournoi_loader.survey(self.entry, self._source_of, paths)
        self.has_numpy = self.survey.board_kind == tournoi_board.ARRAY

    def _paths(self) -> Iterator[str]:
        for folder, inner, names in os.walk(self.root):
            is_environment = "pyvenv.cfg" in names
            inner[:] = [name for name in inner if not (is_environment or name.startswith("."))]
            yield from (Path(folder, name).relative_to(self.root).as_posix() for name in names)

    def _source_of(self, name: str) -> str | None:
        """None unless the file is the bot's own."""
        path = self.root / name
        is_installed = bool({"site-packages", "dist-packages"} & {*path.parts})
        is_pythons = is_installed or Path(os.__file__).parent in path.parents
        is_ours = path.name == "tester.py" or tournoi_loader.SUPPORT_FILE.search(path.name)
        if is_pythons or is_ours or not os.path.isfile(path):
            return None
        return tournoi_board.decode(path.read_bytes())

    def _has_module(self, name: str) -> bool:
        spec = importlib.machinery.PathFinder.find_spec(name)
        folders = (spec and spec.submodule_search_locations) or []
        files = [
            str(spec and spec.origin),
            *(str(f) for one in folders for f in Path(one).glob("*.py")),
        ]
        return any(file.endswith(".py") and self._source_of(file) is not None for file in files)

    def enter(self) -> None:
        """Gives this process the arena's folders, board, absent modules and empty input."""
        os.chdir(self.root / self.survey.working_folder)
        sys.path[:0] = [str(self.root / one) for one in tournoi_board.folders_of(self.entry)]
        sys.argv[:] = [Path(self.entry).name]
        tournoi_board.kind = self.survey.board_kind
        tournoi_imports.Imports(self._source_of, self._has_module, self.survey.modules).install()
        if sys.gettrace() is None:  # A debugger needs the keyboard.
            sys.stdin, sys.breakpointhook = io.StringIO(), _debug

    def load_function(self, name: str, move_time: float) -> Callable[[Any, int], Any]:
        importlib.machinery.SourceFileLoader.source_to_code = _compile  # type: ignore[assignment]
        too_long = f"it was still starting after {max(move_time, START_TIME):g} s"
        timer = threading.Timer(max(move_time, START_TIME), self._give_up, [too_long])
        timer.daemon = True
        if sys.gettrace() is None:
            timer.start()
        endless = functools.partial(self._give_up, f"EOFError: {tournoi_loader.ENDLESS_INPUT}")
        try:
            with tournoi_loader.ending_endless_input(endless):
                in_package = self.survey.is_in_package
                module = tournoi_loader.import_entry(str(self.root), self.entry, in_package, _run)
            return tournoi_loader.find_function(module, self.entry, name)
        except tournoi_loader.Unfit as unfit:
            raise AssertionError(f"{unfit}.\n{unfit.ADVICE}") from None
        except (Exception, SystemExit) as error:
            frames = self._own_frames(traceback.extract_tb(error.__traceback__))
            advice = tournoi_loader.advice_on_import(frames, error)
            raise AssertionError(f"Your bot cannot start. {advice or ''}".strip()) from error
        finally:
            timer.cancel()

    def _own_frames(self, frames: list[FrameSummary]) -> list[FrameSummary]:
        own = (frame for frame in frames if self._source_of(frame.filename) is not None)
        return [
            FrameSummary(
                os.path.relpath(one.filename, self.root), one.lineno, one.name, line=one.line
            )
            for one in own
        ]

    def _give_up(self, reason: str) -> NoReturn:
        """Ends the program, since the bot may catch any error."""
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        frames = self._own_frames(traceback.extract_stack(frame))
        advice = tournoi_loader.advice_on_import(frames, None) or ""
        lines = "".join(traceback.format_list(frames))
        print(f"\n{lines}Your bot cannot start: {reason}.\n{advice}", file=sys.stderr, flush=True)
        os._exit(1)


def _debug(*_: Any, **__: Any) -> None:
    """Stands for `breakpoint()`, and gives the keyboard back."""
    sys.stdin = sys.__stdin__
    __import__("pdb").Pdb().set_trace(sys._getframe(1))


@contextlib.contextmanager
def _deadline(seconds: float) -> Iterator[None]:
    """Past it, shows where the bot is and ends the program, which no bot can catch."""
    thinking = threading.Lock()
    thinking.acquire()

    def watch() -> None:
        if not thinking.acquire(timeout=seconds):
            os.write(2, f"Timeout ({datetime.timedelta(seconds=seconds)})!\n".encode())
            faulthandler.dump_traceback(file=2)
            os._exit(1)

    if sys.gettrace() is None:  # Under a debugger, time means nothing.
        # Not through `threading`, since a bot may wait for all the threads that it lists.
        _thread.start_new_thread(watch, ())
        # This one stops even a long call to C, but may crash on Python code that is running.
        faulthandler.dump_traceback_later(seconds + 1, exit=True, file=2)
    try:
        yield
    except SystemExit as error:
        raise AssertionError("the bot exited instead of returning a move") from error
    finally:
        thinking.release()
        faulthandler.cancel_dump_traceback_later()


class Clock:
    """One bot's time, through one game."""

    def __init__(self, move_time: float, game_time: float | None) -> None:
        self.move_time, self.slowest = move_time, 0.0
        self.left = float("inf") if game_time is None else game_time

    @contextlib.contextmanager
    def timing_a_move(self) -> Iterator[float]:
        """Gives the seconds that the move may take."""
        began = time.perf_counter()
        yield max(1e-6, min(self.move_time, self.left))
        took = time.perf_counter() - began
        self.left, self.slowest = self.left - took, max(self.slowest, took)


def ask_in_time(
    ia: Callable[[Any, int], Any],
    board: list[int],
    player: int,
    history: list[tuple[int, int]],
    move_time: float,
    legal: list[int] | None = None,
) -> int:
    """Gives the bot's move, which must be legal."""
    if legal is None:
        legal = tournoi.legal_moves_on(tournoi.game_at_home or "awale", board, player)
    with _deadline(move_time):
        answer = tournoi.ask(ia, board, player, history, move_time, legal)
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
    game: str = "awale",
    function: str = "ia",
    game_time: float | None = None,
) -> None:
    """For the tests of `tournoi forfeits --export`: asks the bot again, as the arena did."""
    project, tournoi.game_at_home = Project(bot), game
    project.enter()
    for name in missing:
        vars(sys)["modules"][name] = None
    random.seed(seed)
    if project.has_numpy:
        __import__("numpy").random.seed(seed % 2**32)
    _limit_memory(memory)

    ia = project.load_function(function, move_time)
    # It was not asked for passes, nor for the opening's moves.
    turns = [count for count, ply in enumerate(history) if ply[0] == player and ply[1] != -1]
    clock = Clock(move_time, game_time)
    for count, board in zip([*turns, len(history)][-len(boards) :], boards):
        with clock.timing_a_move() as limit:
            ask_in_time(ia, board, player, history[:count], limit)


def _limit_memory(limit: int) -> None:
    """Allows `limit` more bytes. Only Linux can enforce it."""
    if sys.platform == "linux":
        import resource

        held = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        resource.setrlimit(
            resource.RLIMIT_DATA, (held + limit, resource.getrlimit(resource.RLIMIT_DATA)[1])
        )


class Referee:
    """One game, by the rules of its module."""

    seats, pass_move = 2, -1

    def __init__(self, game: str, rules: Any) -> None:
        self.game, self.rules, self.player = game, rules, 1
        self.family, _, self.variant = game.partition("-")
        if self.family == "awale":
            self.board = rules.jeu_initialiser()
        else:
            self.board = rules.new_board(*[int(self.variant)] if self.variant.isdigit() else [])

    def cells(self) -> list[int]:
        return [int(cell) for cell in self.board]

    def legal_moves(self) -> list[int]:
        return tournoi.legal_moves_on(self.game, self.cells(), self.player) or [self.pass_move]

    def play(self, move: int) -> None:
        if self.family == "awale":
            self.rules.joue(self.board, self.player, move)
        else:
            self.board = self.rules.play(self.board, self.player, move)
        self.player = 3 - self.player

    def final_score(self) -> list[int] | None:
        rules, board = self.rules, self.board
        if self.family == "othello":
            return list(rules.score(board)) if rules.is_over(board) else None
        if self.family == "hexapawn":
            winner = rules.winner(board, self.player, self.variant == "gardner")
            score = [int(winner == 1), int(winner == 2)]
            return score if rules.is_over(board, self.player) else None
        if not rules.jeu_est_termine(board):
            return None
        rules.jeu_ramasser_billes(board)
        return [int(board[7]), int(board[14])]


class ClassReferee:
    """One game of a teacher's own, by its class. `rules` is the module `tournoi_game`."""

    def __init__(self, _game: str, rules: Any) -> None:
        self.position, self.seats = rules.start(), int(rules.SEATS)
        self.pass_move = getattr(rules.Game, "pass_move", None)

    @property
    def player(self) -> int:
        return int(self.position.to_move())

    def cells(self) -> list[int]:
        return [int(cell) for cell in self.position.view(self.player)]

    def legal_moves(self) -> list[int]:
        return sorted(map(int, self.position.legal_moves()))

    def play(self, move: int) -> None:
        self.position.play(move)

    def final_score(self) -> list[int] | None:
        scores = self.position.result()
        return None if scores is None else [int(score) for score in scores]


def play(
    referee: Referee | ClassReferee,
    ia: Callable[[Any, int], Any],
    seat: int,
    move_time: float,
    game_time: float | None = None,
) -> str:
    """One game against random moves."""
    clock = Clock(move_time, game_time)
    history: list[tuple[int, int]] = []
    while (score := referee.final_score()) is None:
        cells, player = referee.cells(), referee.player
        legal = referee.legal_moves()
        if player == seat and legal != [referee.pass_move]:
            try:
                with clock.timing_a_move() as limit:
                    move = ask_in_time(ia, cells, player, history, limit, legal)
            except BaseException:
                print(f"Your bot forfeits as player {player}, on the board {cells}:", flush=True)
                raise
        else:
            move = random.choice(legal)
        referee.play(move)
        history.append((player, move))
    own, others = score[seat - 1], score[: seat - 1] + score[seat:]
    result = "won" if own > max(others) else "lost" if own < max(others) else "drew"
    scores, slowest = "-".join(map(str, [own, *others])), clock.slowest
    return f"As player {seat}: {result} {scores}. Slowest move: {slowest:.3f} s."


def _bots_in(paths: Iterator[Path]) -> list[Path]:
    """Those that could play, the likeliest last. An unchanged starter comes before any other."""

    def is_a_bot(path: Path) -> bool:
        defines_ia = re.search(r"(?m)^(def +ia\b|ia *=)", tournoi_board.decode(path.read_bytes()))
        is_a_helper = path.name.startswith("test_") or path.stem in ("awale", "appli_awale")
        return path.name.startswith("ia") or bool(defines_ia and not is_a_helper)

    def rank(path: Path) -> tuple[bool, bool, bool, Path]:
        digest = hashlib.sha256(b"".join(path.read_bytes().split())).hexdigest()
        return digest != STARTER_DIGEST, path.name != "ia0.py", path.name.startswith("ia"), path

    return sorted((path for path in paths if path.is_file() and is_a_bot(path)), key=rank)


def _find_bot(given: str | None) -> tuple[Path, str]:
    """The file, and the name of the function that plays."""
    if given is None:
        found = _bots_in(TESTERS_FOLDER.glob("*.py")) or _bots_in(TESTERS_FOLDER.glob("*/*.py"))
        given = str(found.pop() if found else TESTERS_FOLDER / "ia1.py")
        if others := ", ".join(path.name for path in found):
            print(
                f"Warning: ia is also in {others}. To test one of those: python tester.py FILE.py"
            )
    file, _, function = given.rpartition(":")
    if os.path.isfile(given) or not function.isidentifier() or not file:
        file, function = given, "ia"
    if not os.path.isfile(file):
        sys.exit(f"There is no file {file}.")
    return Path(file).resolve(), function


def _load_rules(project: Project, bot: Path, game: str, seats: int | None) -> Any:
    """The game's module, or `tournoi_game` for a teacher's own game."""
    if game in GAMES:
        name = f"{game.partition('-')[0]}.py"
        own = [project.root / path for path in project.survey.modules if Path(path).name == name]
        places = [bot.with_name(name), *own, TESTERS_FOLDER / name]
        rules = load(next((path for path in places if path.is_file()), places[-1]))
    else:
        rules = load(TESTERS_FOLDER / "tournoi_game.py")
    choices = getattr(rules, "SEAT_CHOICES", [2])
    if seats is not None and seats not in choices:
        sys.exit(f"The number of seats in {game} must be one of {choices}.")
    if seats is not None and game not in GAMES:
        vars(rules)["SEATS"] = seats
    return rules


def main() -> None:
    parser = argparse.ArgumentParser(description="Tests your bot, and in Awalé your awale.py.")
    parser.add_argument(
        "bot", nargs="?", help="FILE.py or FILE.py:FUNCTION; default: the file with your ia"
    )
    parser.add_argument("--game", choices=sorted({*GAMES, PROJECT_GAME}), default=PROJECT_GAME)
    parser.add_argument("--seats", type=int)
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--move-time", type=float, default=120, metavar="SECONDS")
    parser.add_argument("--game-time", type=float, metavar="SECONDS")
    options = parser.parse_args()
    bot, function = _find_bot(options.bot)
    project, tournoi.game_at_home = Project(bot), options.game
    project.enter()
    if project.has_numpy and not importlib.util.find_spec("numpy"):
        sys.exit("Your code imports numpy. Install it with: python -m pip install numpy")

    rules = _load_rules(project, bot, options.game, options.seats)
    if options.game == "awale":
        if differences := first_difference(rules, trace_steps()):
            sys.exit(f"awale.py is not right yet:\n{differences}")
        print("awale.py follows the reference game.")

    try:
        ia = project.load_function(function, options.move_time)
    except AssertionError as failure:
        if cause := failure.__cause__:
            traceback.print_exception(type(cause), cause, cause.__traceback__)
        sys.exit(str(failure))
    print(f"{bot.name} gets a {tournoi_board.kind}, and plays {options.game} against random moves.")
    if absent := project.survey.absent_modules:
        print(f"Absent from the arena, which only lets you import them: {', '.join(absent)}.")
    for number in range(options.games):
        referee = (Referee if options.game in GAMES else ClassReferee)(options.game, rules)
        seat = 1 + number % referee.seats
        print(play(referee, ia, seat, options.move_time, options.game_time), flush=True)
    print("No forfeit. The arena's clock is about as fast as a recent computer: leave a margin.")


if __name__ == "__main__":
    main()
