"""A game for tournoi. Replace this small one with your own; README.md lists what it may have."""

from __future__ import annotations

import random


class Game:
    """A heap has 12 to 20 matches. Players take turns to remove 1, 2 or 3.

    Whoever takes the last match wins.

    A board is one number: the matches left. A move is how many to take.
    """

    name = "my-game"

    def __init__(self) -> None:
        # The arena seeds `random`, so every game can be played again.
        self.matches = random.randint(12, 20)
        self.player = 1

    def to_move(self) -> int:
        """1 or 2. The same player may move again."""
        return self.player

    def view(self, player: int) -> list[int]:
        """The board that this player's bot is given."""
        return [self.matches]

    @classmethod
    def from_view(cls, board: list[int], player: int) -> Game:
        """The position that `view` describes. Students' bots search from it."""
        game = cls()
        game.matches, game.player = board[0], player
        return game

    def legal_moves(self) -> list[int]:
        """Never empty until there is a result."""
        return [taken for taken in (1, 2, 3) if taken <= self.matches]

    def play(self, move: int) -> None:
        """The move is always a legal one."""
        self.matches -= move
        self.player = 3 - self.player

    def result(self) -> tuple[int, int] | None:
        """None until the end, and then the two players' scores. The higher wins."""
        if self.matches > 0:
            return None
        return (0, 1) if self.player == 1 else (1, 0)

    def why_illegal(self, move: int) -> str:
        """For the student whose bot returned this number."""
        return f"you may take 1 to {min(3, self.matches)} matches"

    def draw(self) -> str:
        return f"{'|' * self.matches} ({self.matches})"


# `python3 game.py` plays one random game, with no need to build.
if __name__ == "__main__":
    game = Game()
    while game.result() is None:
        move = random.choice(game.legal_moves())
        print(f"{game.draw()}\nPlayer {game.to_move()} plays {move}.")
        game.play(move)
    print(f"{game.draw()}\nThe scores are {game.result()}.")
