import random

import catan


def worth(view: catan.View, move: catan.Move) -> int:
    """How much this bot likes a move. Ending its turn is worth 0."""
    if move.kind in ("settlement", "city"):
        return 100 + move.node.income  # Cards gained in 36 rolls.
    if move.kind == "road":
        return max(node.income if node.is_free else 1 for node in move.edge.nodes)
    if move.kind == "trade":
        return 1 if view.hand[move.get] == 0 else -1
    if move.kind == "robber":
        return -1 if view.me in [node.owner for node in move.tile.nodes] else move.tile.chance
    return 0 if move.kind == "end" else 5


def ia(board: list[int], player: int) -> catan.Move:
    """Plays one of its favourite legal moves. Make it better!"""
    view = catan.View(board)
    return max(view.moves, key=lambda move: worth(view, move) + random.random())
