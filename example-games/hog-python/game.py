"""`tournoi build example-games/hog-python` makes hog-python.wasm."""

from __future__ import annotations

import random

ROUNDS, MOST_DICE = 6, 8


class Hog:
    """On your turn, roll from 1 to 8 dice at once. You score their sum, or nothing
    if any of them shows a 1. After 6 turns each, players are placed by total.

    A board is each player's total, in order, and then the turns finished.
    A move is the number of dice.
    """

    name = "hog"
    title = "Hog"
    min_seats = 2
    max_seats = 6
    usual_seats = 3

    def __init__(self, seats: int) -> None:
        self.totals = [0] * seats
        self.turns = 0

    def to_move(self) -> int:
        return 1 + self.turns % len(self.totals)

    def view(self, player: int) -> list[int]:
        return [*self.totals, self.turns]

    @classmethod
    def from_view(cls, board: list[int], player: int, seats: int) -> Hog:
        """The dice cannot be replayed, so students' bots need this to search."""
        game = cls(seats)
        *game.totals, game.turns = board
        if len(game.totals) != seats or not 0 <= game.turns <= ROUNDS * seats:
            raise ValueError(f"a board has {seats} totals, and then 0 to {ROUNDS * seats} turns")
        if game.to_move() != player:
            raise ValueError(f"it is the turn of player {game.to_move()}")
        return game

    def legal_moves(self) -> list[int]:
        return list(range(1, MOST_DICE + 1))

    def play(self, move: int) -> None:
        rolls = [random.randint(1, 6) for _ in range(move)]
        if 1 not in rolls:
            self.totals[self.to_move() - 1] += sum(rolls)
        self.turns += 1

    def result(self) -> list[int] | None:
        return self.totals if self.turns == ROUNDS * len(self.totals) else None

    def lead(self, player: int) -> int:
        return self.totals[player - 1] - max(self.totals[: player - 1] + self.totals[player:])

    def why_illegal(self, move: int) -> str:
        return f"you roll from 1 to {MOST_DICE} dice"

    def draw(self) -> str:
        lines = [f"player {player}: {total:>3}" for player, total in enumerate(self.totals, 1)]
        return "\n".join([*lines, f"rounds left: {ROUNDS - self.turns // len(self.totals)}"])


# `python3 game.py` plays one random game, with no need to build.
if __name__ == "__main__":
    game = Hog(Hog.usual_seats)
    while game.result() is None:
        game.play(random.choice(game.legal_moves()))
        print(f"{game.draw()}\n")
