"""Starts out at random, and learns from each game. Run it with `--learning`."""

import random

import tournoi

LOST, UNKNOWN, WON = -1, 0, 1

# For each line of play after which it has had to move, what it thinks of each legal move.
memory: dict[tuple[int, ...], dict[int, int]] = {}


def ia(board: list[int], player: int) -> int:
    line = tuple(ply.move for ply in tournoi.history())
    opinions = memory.setdefault(line, dict.fromkeys(tournoi.legal_moves(), UNKNOWN))
    best = max(opinions.values())
    return random.choice([move for move, opinion in opinions.items() if opinion == best])


def game_over(player: int, outcome: str, by_forfeit: bool) -> None:
    """The arena calls this after each game, with "win", "loss" or "draw"."""
    if by_forfeit or outcome == "draw":
        return
    history = tournoi.history()
    for count, ply in reversed(list(enumerate(history))):
        opinions = memory.get(tuple(earlier.move for earlier in history[:count]))
        if ply.player != player or opinions is None:
            continue
        if outcome == "loss":
            opinions[ply.move] = LOST
            # The move before is to blame only if nothing here could have saved the game.
            if max(opinions.values()) > LOST:
                break
        elif opinions[ply.move] == UNKNOWN:
            opinions[ply.move] = WON
