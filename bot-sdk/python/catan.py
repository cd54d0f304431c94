"""A Catan board, by name. Start with `view = catan.View(board)`, and return one of `view.moves`.

Nothing is worked out until you ask for it. Odds are in 36ths. Seats are numbered from 1, and
tiles, nodes and edges from 0. The rules stay with the referee, who gives the legal moves.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import tournoi

RESOURCES = ("brick", "wood", "wool", "grain", "ore")
CARDS = ("knight", "point", "roads", "plenty", "monopoly")
PHASES = (
    *("set-up-settlement", "set-up-road", "roll", "discard", "robber"),
    *("steal", "build", "free-road", "over"),
)
PRICES = {
    "road": {"brick": 1, "wood": 1},
    "settlement": {"brick": 1, "wood": 1, "wool": 1, "grain": 1},
    "city": {"grain": 2, "ore": 3},
    "buy": {"wool": 1, "grain": 1, "ore": 1},
}

# Where each part of a board starts.
_BANK, _HAND, _CARDS, _NEW_CARDS, _TILES, _HARBOURS = 15, 20, 25, 30, 35, 54
_BUILDINGS, _ROADS, _PLAYERS = 63, 117, 189
_RESOURCE_OR_NONE = (*RESOURCES, None)

# The island is the same in every game. Points are (x, y), from the left and from the top.
_CENTRES = [(3 * x, y) for x in range(-2, 3) for y in range(abs(x) - 4, 5 - abs(x), 2)]
_AROUND = [(1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1)]
_POINTS = sorted({(x + right, y + down) for x, y in _CENTRES for right, down in _AROUND})
_CORNERS = [[_POINTS.index((x + right, y + down)) for right, down in _AROUND] for x, y in _CENTRES]
_ENDS = sorted({(min(a, b), max(a, b)) for six in _CORNERS for a, b in zip(six, six[1:] + six)})
_TILES_AT = [[i for i, six in enumerate(_CORNERS) if node in six] for node in range(len(_POINTS))]
_EDGES_AT = [[i for i, two in enumerate(_ENDS) if node in two] for node in range(len(_POINTS))]

_KINDS = {
    **dict(enumerate(["roll", "end", "buy", "knight", "roads"])),
    **{10 + i: "monopoly" for i in range(5)},
    **{20 + i: "discard" for i in range(5)},
    **{30 + i: "steal" for i in range(1, 5)},
    **{100 + i: "settlement" for i in range(len(_POINTS))},
    **{200 + i: "city" for i in range(len(_POINTS))},
    **{300 + i: "road" for i in range(len(_ENDS))},
    **{400 + i: "robber" for i in range(len(_CENTRES))},
    **{500 + 10 * i + j: "trade" for i in range(5) for j in range(5) if i != j},
    **{600 + 10 * i + j: "plenty" for i in range(5) for j in range(i, 5)},
}
_KIND_NAMES = list(dict.fromkeys(_KINDS.values()))


class View:
    """What one seat knows: the whole table, and its own cards."""

    def __init__(self, board: Sequence[int]) -> None:
        if len(board) not in (_PLAYERS + 15, _PLAYERS + 20):
            raise ValueError(f"a Catan board has 204 or 209 numbers, not {len(board)}")
        self.board = board[:] if type(board) is list else [int(cell) for cell in board]
        self.seats, self.turn, self.owed, self.deck = (self.board[i] for i in (0, 5, 10, 14))
        self.phase = PHASES[self.board[2]]
        self.has_rolled, self.has_played_card = self.board[8] == 1, self.board[9] == 1

    @cached_property
    def moves(self) -> list[Move]:
        """The legal moves. `ia` returns one of them."""
        return [Move(self, number) for number in tournoi.legal_moves()]

    def moves_of(self, *kinds: str) -> list[Move]:
        """The legal moves of these kinds, as in `view.moves_of("city", "settlement")`."""
        for kind in kinds:
            if kind not in _KIND_NAMES:
                raise ValueError(f"{kind!r} is not one of the kinds of move: {_KIND_NAMES}")
        return [move for move in self.moves if move.kind in kinds]

    @property
    def me(self) -> Player:
        return Player(self, self.board[1])

    @property
    def turn_of(self) -> Player:
        """Whose turn it is. After a 7, you may have to discard in another seat's turn."""
        return Player(self, self.board[4])

    @cached_property
    def players(self) -> list[Player]:
        return [Player(self, seat) for seat in range(1, self.seats + 1)]

    @property
    def opponents(self) -> list[Player]:
        return [player for player in self.players if player.seat != self.board[1]]

    @property
    def points(self) -> int:
        """Yours, with those of your development cards."""
        return self.me.points + self.cards["point"]

    @cached_property
    def hand(self) -> dict[str, int]:
        """Your resources, as in `view.hand["wood"]`."""
        return dict(zip(RESOURCES, self.board[_HAND:_CARDS]))

    @cached_property
    def cards(self) -> dict[str, int]:
        """Your development cards, as in `view.cards["knight"]`."""
        return dict(zip(CARDS, self.board[_CARDS:_NEW_CARDS]))

    @cached_property
    def new_cards(self) -> dict[str, int]:
        """Those that you bought in this turn, and cannot play yet."""
        return dict(zip(CARDS, self.board[_NEW_CARDS:_TILES]))

    @cached_property
    def bank(self) -> dict[str, int]:
        return dict(zip(RESOURCES, self.board[_BANK:_HAND]))

    @property
    def dice(self) -> tuple[int, int] | None:
        """The latest roll, which may be an earlier turn's."""
        return (self.board[6], self.board[7]) if self.board[6] else None

    @property
    def robber(self) -> Tile:
        return Tile(self, self.board[11])

    @property
    def longest_road(self) -> Player | None:
        return self._player(self.board[12])

    @property
    def largest_army(self) -> Player | None:
        return self._player(self.board[13])

    @cached_property
    def tiles(self) -> list[Tile]:
        return [Tile(self, index) for index in range(len(_CENTRES))]

    @cached_property
    def nodes(self) -> list[Node]:
        return [Node(self, index) for index in range(len(_POINTS))]

    @cached_property
    def edges(self) -> list[Edge]:
        return [Edge(self, index) for index in range(len(_ENDS))]

    @cached_property
    def harbours(self) -> list[Harbour]:
        codes = self.board[_HARBOURS:_BUILDINGS]
        return [Harbour(Edge(self, code // 10), _RESOURCE_OR_NONE[code % 10]) for code in codes]

    def _player(self, seat: int) -> Player | None:
        return Player(self, seat) if seat else None


class _Part:
    """Two parts are equal if they have the same number, even in the views of different turns."""

    __slots__ = ("_view", "index")

    def __init__(self, view: View, index: int) -> None:
        self._view, self.index = view, index

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and other.index == self.index

    def __hash__(self) -> int:
        return self.index

    def __repr__(self) -> str:
        return f"{type(self).__name__.lower()} {self.index}"


class Tile(_Part):
    """A hexagon of land."""

    __slots__ = ()

    @property
    def resource(self) -> str | None:
        """None for the desert."""
        return _RESOURCE_OR_NONE[self._view.board[_TILES + self.index] % 10]

    @property
    def number(self) -> int:
        """The roll on which it produces, or 0 for the desert."""
        return self._view.board[_TILES + self.index] // 10

    @property
    def chance(self) -> int:
        """How often its number comes up in 36 rolls."""
        return max(0, 6 - abs(7 - self.number))

    @property
    def nodes(self) -> list[Node]:
        return [Node(self._view, index) for index in _CORNERS[self.index]]


class Node(_Part):
    """A corner, where a settlement or a city may stand. Its odds ignore the robber."""

    __slots__ = ()

    @property
    def owner(self) -> Player | None:
        return self._view._player(self._view.board[_BUILDINGS + self.index] % 10)

    @property
    def is_city(self) -> bool:
        return self._view.board[_BUILDINGS + self.index] > 10

    @property
    def is_free(self) -> bool:
        """Whether it has no building, and none beside it."""
        board = self._view.board
        return not any(board[_BUILDINGS + i] for edge in _EDGES_AT[self.index] for i in _ENDS[edge])

    @property
    def tiles(self) -> list[Tile]:
        return [Tile(self._view, index) for index in _TILES_AT[self.index]]

    @property
    def edges(self) -> list[Edge]:
        return [Edge(self._view, index) for index in _EDGES_AT[self.index]]

    @property
    def neighbours(self) -> list[Node]:
        return [Node(self._view, sum(_ENDS[edge]) - self.index) for edge in _EDGES_AT[self.index]]

    @property
    def harbour(self) -> Harbour | None:
        near = _EDGES_AT[self.index]
        return next((one for one in self._view.harbours if one.edge.index in near), None)

    @property
    def chance(self) -> int:
        """How many of 36 rolls give it anything. A repeated number counts once."""
        return sum({tile.number: tile.chance for tile in self.tiles}.values())

    @property
    def income(self) -> int:
        """Its yield: the cards that a settlement here gets in 36 rolls."""
        return sum(tile.chance for tile in self.tiles)


class Edge(_Part):
    """A tile's side, where a road may lie."""

    __slots__ = ()

    @property
    def owner(self) -> Player | None:
        return self._view._player(self._view.board[_ROADS + self.index])

    @property
    def nodes(self) -> list[Node]:
        return [Node(self._view, index) for index in _ENDS[self.index]]

    def __repr__(self) -> str:
        return "edge {}-{}".format(*_ENDS[self.index])


class Harbour(NamedTuple):
    """It takes its resource at 2:1. With None, it takes any at 3:1."""

    edge: Edge
    resource: str | None


class Player(_Part):
    """What everyone can see of a seat."""

    __slots__ = ()

    @property
    def seat(self) -> int:
        return self.index

    @property
    def points(self) -> int:
        """Without those of its development cards, which are secret."""
        return self._count(0)

    @property
    def resource_cards(self) -> int:
        return self._count(1)

    @property
    def development_cards(self) -> int:
        return self._count(2)

    @property
    def knights(self) -> int:
        """Those that it has played."""
        return self._count(3)

    @property
    def road_length(self) -> int:
        return self._count(4)

    @property
    def settlements(self) -> list[Node]:
        return [Node(self._view, index) for index in self._find(self.seat, _BUILDINGS, _ROADS)]

    @property
    def cities(self) -> list[Node]:
        return [Node(self._view, index) for index in self._find(10 + self.seat, _BUILDINGS, _ROADS)]

    @property
    def roads(self) -> list[Edge]:
        return [Edge(self._view, index) for index in self._find(self.seat, _ROADS, _PLAYERS)]

    def rate(self, resource: str) -> int:
        """How many cards of this resource it gives the bank for one card: 4, 3 or 2."""
        harbours = self._view.harbours
        own = [one.resource for one in harbours if self in (end.owner for end in one.edge.nodes)]
        return 2 if resource in own else 3 if None in own else 4

    def __eq__(self, other: object) -> bool:
        """A player also equals its seat's number, which is what `ia` gets."""
        return self.index == other if isinstance(other, int) else super().__eq__(other)

    __hash__ = _Part.__hash__

    def _count(self, offset: int) -> int:
        return self._view.board[_PLAYERS + 5 * (self.index - 1) + offset]

    def _find(self, code: int, start: int, end: int) -> list[int]:
        return [index for index, cell in enumerate(self._view.board[start:end]) if cell == code]


class Move:
    """`ia` may return it as it is. It prints as the referee writes it, and equals its number."""

    __slots__ = ("_view", "kind", "number")

    def __init__(self, view: View, number: int) -> None:
        if number not in _KINDS:
            raise ValueError(f"no move has the number {number!r}")
        self._view, self.number, self.kind = view, number, _KINDS[number]

    @property
    def node(self) -> Node:
        return Node(self._view, self._detail("node", "settlement", "city"))

    @property
    def edge(self) -> Edge:
        return Edge(self._view, self._detail("edge", "road"))

    @property
    def tile(self) -> Tile:
        return Tile(self._view, self._detail("tile", "robber"))

    @property
    def victim(self) -> Player:
        return Player(self._view, self._detail("victim", "steal") % 10)

    @property
    def resource(self) -> str:
        return RESOURCES[self._detail("resource", "discard", "monopoly") % 10]

    @property
    def resources(self) -> tuple[str, str]:
        one, other = divmod(self._detail("resources", "plenty"), 10)
        return RESOURCES[one], RESOURCES[other]

    @property
    def give(self) -> str:
        return RESOURCES[self._detail("give", "trade") // 10]

    @property
    def get(self) -> str:
        return RESOURCES[self._detail("get", "trade") % 10]

    def _detail(self, name: str, *kinds: str) -> int:
        if self.kind not in kinds:
            raise AttributeError(f"the move {self} has no .{name}: test move.kind first")
        return self.number % 100

    def __index__(self) -> int:
        return self.number

    def __eq__(self, other: object) -> bool:
        return self.number == (other.number if isinstance(other, Move) else other)

    def __hash__(self) -> int:
        return self.number

    def __repr__(self) -> str:
        if self.kind in ("settlement", "city", "robber"):
            return f"{self.kind}:{self.number % 100}"
        if self.kind in ("discard", "monopoly"):
            return f"{self.kind}:{self.resource}"
        if self.kind == "road":
            return "road:{}-{}".format(*_ENDS[self.edge.index])
        if self.kind == "steal":
            return f"steal:{self.victim.seat}"
        if self.kind == "trade":
            return f"trade:{self.give}>{self.get}"
        return "plenty:{}+{}".format(*self.resources) if self.kind == "plenty" else self.kind
