import copy
import random

from tournoi_game import Game, position, start


def worth(now: Game, move: int, player: int) -> int:
    """1 if the move ends the game with `player` in front, -1 if behind, and otherwise 0."""
    after = copy.deepcopy(now)  # `play` changes a position, so try the move in a copy.
    after.play(move)
    scores = after.result()
    if scores is None:
        return 0
    return 1 if scores[player - 1] == max(scores) else -1


def ia(board: list[int], player: int) -> int:
    """Wins at once if it can, and otherwise moves at random. Make it better!"""
    now = position(board, player)
    moves: list[int] = list(now.legal_moves())
    random.shuffle(moves)
    return max(moves, key=lambda move: worth(now, move, player))


if __name__ == "__main__":
    # The arena skips this block. Run it in your debugger.
    first = start()
    print(ia(first.view(first.to_move()), first.to_move()))
