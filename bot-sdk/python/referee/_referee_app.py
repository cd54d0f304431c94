"""Makes a `referee` component of a teacher's plain class. It runs once, as that is built."""

import contextlib
import copy
import inspect
import operator
import os
import random
import sys
import traceback
import types
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NoReturn

from componentize_py_types import Err
from wit_world import exports
from wit_world.exports import game as wit
from wit_world.exports import seating

NEEDED = ("to_move", "view", "legal_moves", "play", "result", "draw")
HERE = Path(__file__).parent
ENTRY = (HERE / "_entry_name").read_text(encoding="utf-8")
# There is no disk once the component is built.
SOURCES = {ENTRY: (HERE / "_entry").read_text(encoding="utf-8")}
# The game's own, at the top of its file.
_GENERATORS: list[random.Random] = []


def _load() -> Any:
    module = sys.modules["_rules"] = types.ModuleType("_rules")
    dice = random.getstate()
    exec(compile(SOURCES[ENTRY], ENTRY, "exec"), vars(module))
    if random.getstate() != dice:
        raise TypeError(
            f"{ENTRY} uses `random` as it is imported, which would make every game alike. "
            "Shuffle and roll in __init__ and play"
        )
    _GENERATORS.extend(one for one in vars(module).values() if isinstance(one, random.Random))
    classes = [one for one in vars(module).values() if isinstance(one, type)]
    # Among equals the last, since a base class comes before the game itself.
    found = sorted(classes, key=lambda one: sum(hasattr(one, name) for name in NEEDED))[-1:]
    if not found:
        raise TypeError(f"{ENTRY} has no class")
    if missing := [name for name in ("name", *NEEDED) if not hasattr(found[0], name)]:
        raise TypeError(f"the class {found[0].__name__} lacks: {', '.join(missing)}")
    return found[0]


def _fail(error: BaseException) -> NoReturn:
    """The host takes the last line as the reason, and shows those before it."""
    for frame, line in list(traceback.walk_tb(error.__traceback__))[-8:]:
        name = os.path.basename(frame.f_code.co_filename)
        if name in SOURCES:
            text = "".join(SOURCES[name].split("\n")[line - 1 : line]).strip()
            print(f"{name}, line {line}, in {frame.f_code.co_name}: {text}")
    reason = " ".join(f"{type(error).__name__}: {error}".split())
    print(f"\nruntime error: {reason}", file=sys.__stdout__, flush=True)
    os.abort()


@contextlib.contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except Err:
        raise
    except BaseException as error:
        _fail(error)


def _numbers(items: Any, method: str, shape: str = "a flat list of integers") -> list[int]:
    try:
        # A dictionary would give its keys, and only moves may come in any order.
        if isinstance(items, Mapping) or (isinstance(items, set) and method != "legal_moves"):
            raise TypeError
        numbers = list(map(operator.index, items))
    except TypeError:
        raise TypeError(f"{method} must give {shape}, not {items!r:.80}") from None
    if numbers and not -(2**31) <= min(numbers) <= max(numbers) < 2**31:
        raise ValueError(f"{method} gave a number that does not fit in 32 bits")
    return numbers


def _text(text: Any, method: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{method} must return a string, not {text!r:.80}")
    return text


_class: Any = None
_load_error: BaseException | None = None
try:
    _class = _load()
except BaseException as error:
    _load_error = error

_PATHS = [Path(getattr(one, "__file__", None) or "") for one in list(sys.modules.values())]
_IMPORTED = [path.name for path in _PATHS if path.parent == HERE]
# Students get the component, so it must not hold a file that the game does not use.
for _file in HERE.glob("[!_]*.py"):
    if _file.name in _IMPORTED or _load_error:
        SOURCES.setdefault(_file.name, _file.read_text("utf-8"))


class Seating(exports.Seating):  # type: ignore[misc]
    seats = 2

    def seats_allowed(self) -> Any:
        with _reported():
            return seating.SeatRange(*_declared_seats()[:2])

    def set_seats(self, seats: int) -> None:
        Seating.seats = seats


def _name_what_is_public() -> None:
    """Tells `tournoi build` the class and the files that a starter project may hold."""
    names = [name for name, one in vars(sys.modules["_rules"]).items() if one is _class]
    (HERE / "_public").write_text("\n".join([names[0], *_IMPORTED]), encoding="utf-8")


if _class and not getattr(_class, "hides", False):
    _name_what_is_public()


class Game(exports.Game):  # type: ignore[misc]
    # componentize-py makes an object for each call, so the class holds the state.
    position: Any = None
    # Seeds `random` for the next move. A copy has its own, so that it cannot use up the real dice.
    luck = 0
    set_aside: list[tuple[Any, int]] = []

    def about(self) -> Any:
        with _reported():
            if _load_error:
                raise _load_error
            name = _text(_class.name, "name")
            title = _text(getattr(_class, "title", name), "title")
            rules = inspect.cleandoc(_class.__doc__ or "")
            fewest, most, usual = _declared_seats()
            if fewest < most and "seats" not in _START_TAKES:
                raise TypeError("the number of seats varies, so __init__ must take `seats`")
            return wit.Info(name, title, rules, usual, _hides(), getattr(_class, "pass_move", None))

    def parse_move(self, text: str) -> int | None:
        with _reported(), contextlib.suppress(ValueError, LookupError):
            found = _class.parse_move(text) if hasattr(_class, "parse_move") else None
            return None if found is None else _numbers([found], "parse_move", "an integer")[0]
        return None

    def start(self, seed: int) -> Any:
        with _reported():
            _seed(seed << 16)
            Game.position = _class(**_wanted(_START_TAKES, seed=seed, seats=Seating.seats))
            return _status()

    def set_up(self, board: list[int], seat: int) -> Any:
        with _reported():
            if not hasattr(_class, "from_view"):
                raise Err(f"{_class.name} cannot be set up from a board")
            try:
                more = _wanted(_parameters(_class.from_view), seats=Seating.seats)
                Game.position = _class.from_view(board, seat, **more)
            except ValueError as error:
                raise Err(str(error)) from None
            return _status()

    def play(self, move: int) -> Any:
        with _reported():
            _seed(Game.luck + 1)
            Game.position.play(move)
            return _status()

    def view(self, seat: int) -> list[int]:
        with _reported():
            return _numbers(Game.position.view(seat), "view")

    def is_seen_by(self, move: int, seat: int) -> bool:
        with _reported():
            if _HAS_TABLE and hasattr(_class, "is_seen_by"):
                return bool(Game.position.is_seen_by(move, seat))
            return hasattr(_class, "is_public") and bool(Game.position.is_public(move))

    def move_text(self, move: int) -> str:
        return _optional_text("move_text", move) or str(move)

    def why_illegal(self, move: int) -> str:
        return _optional_text("why_illegal", move) or f"{move} is not one of the legal moves"

    def draw(self, seat: int | None) -> str:
        if seat and _hides():
            return _optional_text("draw_for", seat) or str(self.view(seat))
        with _reported():
            return _text(Game.position.draw(), "draw")

    def svg(self, seat: int | None, latest: Any) -> str | None:
        return None if seat and _hides() else _optional_text("svg")

    def lead(self, seat: int) -> int:
        with _reported():
            if hasattr(_class, "lead"):
                return _numbers([Game.position.lead(seat)], "lead", "an integer")[0]
            winner = getattr(_status().value, "winner", None)
            return 0 if winner is None else 1 if winner == seat else -1

    def branch(self, seed: int) -> None:
        with _reported():
            Game.set_aside.append((Game.position, Game.luck))
            Game.position, Game.luck = copy.deepcopy(Game.position), seed << 16
            for value in getattr(Game.position, "__dict__", {}).values():
                if isinstance(value, random.Random):
                    value.seed(seed)

    def back(self) -> None:
        Game.position, Game.luck = Game.set_aside.pop()


def _parameters(function: Any) -> set[str]:
    # In a game that declares no seats, a parameter of that name is its own.
    return set(inspect.signature(function).parameters) - (set() if _HAS_TABLE else {"seats"})


def _wanted(parameters: set[str], **offered: int) -> dict[str, int]:
    return {name: value for name, value in offered.items() if name in parameters}


_HAS_TABLE = hasattr(_class, "min_seats") or hasattr(_class, "max_seats")
_START_TAKES = _parameters(_class) if _class else set()


def _declared_seats() -> tuple[int, int, int]:
    """The fewest, the most and the usual number."""

    def read(name: str, default: int) -> int:
        seats = getattr(_class, name, default)
        if type(seats) is not int or not 2 <= seats <= 6:
            raise ValueError(f"{name} must be a number from 2 to 6, not {seats!r:.80}")
        return seats

    fewest = read("min_seats", 2)
    return fewest, read("max_seats", fewest), read("usual_seats", fewest)


def _seed(luck: int) -> None:
    Game.luck = luck
    random.seed(luck)
    for generator in _GENERATORS:
        generator.seed(random.getrandbits(64))


def _hides() -> bool:
    return bool(getattr(_class, "hides", False))


def _optional_text(method: str, *arguments: int) -> str | None:
    with _reported():
        text = getattr(Game.position, method)(*arguments) if hasattr(_class, method) else None
        return None if text is None else _text(text, method)


def _status() -> Any:
    result, seats = Game.position.result(), Seating.seats
    if result is None:
        seat = Game.position.to_move()
        if seat not in range(1, seats + 1):
            players = "1 or 2" if seats == 2 else f"1 to {seats}"
            raise ValueError(f"to_move must return {players}, not {seat!r:.80}")
        moves = _numbers(Game.position.legal_moves(), "legal_moves")
        return wit.Status_Turn(wit.Turn(int(seat), moves))
    count = "a pair of" if seats == 2 else str(seats)
    shape = f"None, or {count} integers with player 1's score first"
    if len(scores := _numbers(result, "result", shape)) != seats:
        raise TypeError(f"result must give {shape}, not {result!r:.80}")
    is_draw = scores.count(max(scores)) > 1
    return wit.Status_Over(wit.Outcome(None if is_draw else 1 + scores.index(max(scores)), scores))
