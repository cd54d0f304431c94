"""Judges the longest road by brute force on catanatron's board, with neither program's help."""

from catanatron_steps import Translation

Ends = frozenset[int]


def longest(roads: set[Ends], blocked: set[int]) -> int:
    """A line may end at a blocked node, but not go through it."""

    def onward(node: int, left: set[Ends]) -> int:
        best = 0
        for road in (road for road in left if node in road):
            [end] = road - {node}
            best = max(best, 1 + (0 if end in blocked else onward(end, left - {road})))
        return best

    return max((onward(node, roads) for node in set().union(*roads)), default=0)


class RoadJudge:
    def __init__(self, game: Translation) -> None:
        self.game, self.holder = game, 0
        self.lengths = [0 for _ in game.seats]
        # The same, without the roads that touch another seat's building.
        self.short_lengths = list(self.lengths)

    def measure(self) -> None:
        board, seat_of = self.game.state.board, self.game.seat
        for seat in self.game.seats:
            roads = {frozenset(ends) for ends, one in board.roads.items() if seat_of(one) == seat}
            blocked = {node for node, (one, _) in board.buildings.items() if seat_of(one) != seat}
            self.lengths[seat - 1] = longest(roads, blocked)
            clear = {road for road in roads if not road & blocked}
            self.short_lengths[seat - 1] = longest(clear, blocked)
        best = max(5, *self.lengths)
        leaders = [seat for seat in self.game.seats if self.lengths[seat - 1] == best]
        if self.holder not in leaders:
            self.holder = leaders[0] if len(leaders) == 1 else 0

    def explain(self, was_cut: bool) -> str | None:
        """Why catanatron has just given the two points to another seat than the rules do."""
        counted = [self.game.count(seat, "LONGEST_ROAD_LENGTH") for seat in self.game.seats]
        wrong = [
            (short, theirs, true)
            for short, theirs, true in zip(self.short_lengths, counted, self.lengths)
            if theirs != true and max(theirs, true) >= 5
        ]
        if wrong and all(short <= theirs < true for short, theirs, true in wrong):
            return "road-end"
        is_clear = max(self.lengths) >= 5 and self.lengths.count(max(self.lengths)) == 1
        return "road-cut" if was_cut and not wrong and not is_clear else None
