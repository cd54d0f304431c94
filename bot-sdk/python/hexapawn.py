"""The rules of Hexapawn, in both variants.

A board is 9 numbers, row by row from a1: 0 is empty, and 1 and 2 are the players' pawns. A move is
`9 * origin + target`. No function changes the board that it is given.
"""

from __future__ import annotations

from collections.abc import Sequence

EMPTY = 0


def new_board() -> list[int]:
    return [1, 1, 1, 0, 0, 0, 2, 2, 2]


def opponent(player: int) -> int:
    return 3 - player


def make_move(origin: int, target: int) -> int:
    return 9 * origin + target


def squares_of(move: int) -> tuple[int, int]:
    """Its origin and its target."""
    return divmod(move, 9)


def _has_won(board: Sequence[int], player: int) -> bool:
    far_row = board[6:] if player == 1 else board[:3]
    return player in far_row or opponent(player) not in board


def legal_moves(board: Sequence[int], player: int) -> list[int]:
    """Lowest first. Empty once the game is over."""
    if _has_won(board, 1) or _has_won(board, 2):
        return []
    moves = []
    for origin in range(9):
        if board[origin] == player:
            ahead = origin + (3 if player == 1 else -3)
            for aside in -1, 0, 1:
                wanted = opponent(player) if aside else EMPTY
                if 0 <= origin % 3 + aside < 3 and board[ahead + aside] == wanted:
                    moves.append(make_move(origin, ahead + aside))
    return moves


def play(board: Sequence[int], player: int, move: int) -> list[int]:
    """The board after a legal move."""
    if move not in legal_moves(board, player):
        raise ValueError(f"player {player} cannot play {move} on this board")
    after, (origin, target) = list(board), squares_of(move)
    after[origin], after[target] = EMPTY, player
    return after


def is_over(board: Sequence[int], to_move: int) -> bool:
    return not legal_moves(board, to_move)


def winner(board: Sequence[int], to_move: int, gardner: bool = False) -> int | None:
    """None in a draw, or if the game goes on. In Gardner's variant, a blocked player loses."""
    for player in opponent(to_move), to_move:
        if _has_won(board, player):
            return player
    return opponent(to_move) if gardner and is_over(board, to_move) else None


def move_name(move: int) -> str:
    """Such as "a1a2"."""
    return "".join(f"{'abc'[square % 3]}{square // 3 + 1}" for square in squares_of(move))


def show(board: Sequence[int]) -> None:
    """Prints the board, with X for player 1 and O for player 2."""
    print("   a b c")
    for row in 2, 1, 0:
        print(f"{row + 1:2}", *(".XO"[owner] for owner in board[3 * row : 3 * row + 3]))
