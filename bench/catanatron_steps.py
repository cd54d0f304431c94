"""Puts catanatron's boards, moves and counts in our notation. It uses catanatron as a library."""

from typing import Any

RESOURCES = {"BRICK": "brick", "WOOD": "wood", "SHEEP": "wool", "WHEAT": "grain", "ORE": "ore"}
CARDS = {
    "KNIGHT": "knight",
    "VICTORY_POINT": "point",
    "ROAD_BUILDING": "roads",
    "YEAR_OF_PLENTY": "plenty",
    "MONOPOLY": "monopoly",
}
PLAIN_MOVES = {
    "ROLL": "roll",
    "END_TURN": "end",
    "BUY_DEVELOPMENT_CARD": "buy",
    "PLAY_KNIGHT_CARD": "knight",
    "PLAY_ROAD_BUILDING": "roads",
}
CLOCKWISE = ["NORTH", "NORTHEAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "NORTHWEST"]


class Translation:
    """One game of catanatron's. `corners` has the nodes of each of our tiles."""

    def __init__(self, game: Any, corners: list[list[int]]) -> None:
        self.state, self.island = game.state, game.state.board.map
        self.seats = range(1, len(self.state.colors) + 1)
        # Its tiles stand on a point. Turned clockwise by 30 degrees, they are ours.
        places = sorted(self.island.land_tiles, key=lambda place: (place[0], place[2] - place[1]))
        self.tiles = {place: index for index, place in enumerate(places)}
        self.nodes: dict[int, int] = {}
        for place, ours in zip(places, corners):
            for corner, theirs in self.island.land_tiles[place].nodes.items():
                node = ours[CLOCKWISE.index(corner.name)]
                assert self.nodes.setdefault(theirs, node) == node, "the islands differ in shape"

    def new_game(self) -> str:
        words = [f"new {len(self.seats)}"]
        for tile in map(self.island.land_tiles.get, self.tiles):
            words.append(f"{RESOURCES.get(tile.resource, 'none')}:{tile.number or 0}")
        for port in self.island.ports_by_id.values():
            [edge] = [ends for side, ends in port.edges.items() if side.name == port.direction.name]
            words.append(f"{RESOURCES.get(port.resource, 'none')}:{self.edge(edge)}")
        return " ".join(words)

    def edge(self, ends: tuple[int, int]) -> str:
        return "{}-{}".format(*sorted(self.nodes[end] for end in ends))

    def seat(self, colour: Any) -> int:
        return 0 if colour is None else int(self.state.colors.index(colour)) + 1

    def count(self, seat: int, name: str) -> int:
        return int(self.state.player_state[f"P{seat - 1}_{name}"])

    def hand(self, seat: int) -> list[int]:
        return [self.count(seat, f"{resource}_IN_HAND") for resource in RESOURCES]

    def move(self, action: Any) -> str:
        """The first of our moves that the action stands for."""
        kind, value = action.action_type.name, action.value
        match kind:
            case "BUILD_SETTLEMENT" | "BUILD_CITY":
                return f"{kind.removeprefix('BUILD_').lower()}:{self.nodes[value]}"
            case "BUILD_ROAD":
                return f"road:{self.edge(value)}"
            case "MOVE_ROBBER":
                return f"robber:{self.tiles[value[0]]}"
            case "PLAY_MONOPOLY":
                return f"monopoly:{RESOURCES[value]}"
            case "MARITIME_TRADE":
                return f"trade:{RESOURCES[value[0]]}>{RESOURCES[value[-1]]}"
            case "PLAY_YEAR_OF_PLENTY":
                taken = sorted(value, key=list(RESOURCES).index)
                return "plenty:" + "+".join(RESOURCES[one] for one in taken)
            case "DISCARD":
                return "discard"
        return PLAIN_MOVES[kind]

    def with_luck(self, done: Any) -> str:
        """The same for an action that was played, with its dice or its card."""
        move = self.move(done)
        if move == "roll":
            return "roll {} {}".format(*done.value)
        return f"buy {CARDS[done.value]}" if move == "buy" else move
