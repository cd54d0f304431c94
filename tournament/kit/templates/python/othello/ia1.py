import othello


def ia(board: list[int], player: int) -> int:
    """Chooses the square that turns over the most discs now. Make it better!"""
    moves = othello.legal_moves(board, player)
    return max(moves, key=lambda move: len(othello.turned(board, player, move)))


if __name__ == "__main__":
    # The arena skips this block. Run it in your debugger, with a board from a forfeit log.
    print(ia(othello.new_board(), othello.BLACK))
