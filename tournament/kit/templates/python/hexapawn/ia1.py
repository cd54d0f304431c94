import random

import hexapawn
import tournoi


def ia(board: list[int], player: int) -> int:
    """Wins at once if it can, and otherwise moves at random. Make it better!"""
    moves = hexapawn.legal_moves(board, player)
    gardner = tournoi.game() == "hexapawn-gardner"
    for move in moves:
        after = hexapawn.play(board, player, move)
        if hexapawn.winner(after, hexapawn.opponent(player), gardner) == player:
            return move
    return random.choice(moves)


def game_over(player: int, outcome: str, by_forfeit: bool) -> None:
    """With --learning, the arena calls this after each game, with "win", "loss" or "draw".

    Your variables then last through the match, and `tournoi.history()` gives the game's moves.
    """


if __name__ == "__main__":
    # The arena skips this block. Run it in your debugger, with a board from a forfeit log.
    print(ia(hexapawn.new_board(), 1))
