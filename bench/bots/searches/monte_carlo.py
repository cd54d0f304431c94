"""Monte Carlo tree search, with random games to the end."""

from __future__ import annotations

import math
import random

import awale as aw

GAMES = 1000


def moves(board: list[int], player: int) -> list[int]:
    if aw.jeu_est_termine(board):
        return []
    return [pit for pit in range(1, 7) if aw.joueur_peut_jouer_trou(board, player, pit)]


class Node:
    def __init__(self, board: list[int], player: int, move: int = 0) -> None:
        self.board, self.player, self.move = board, player, move
        self.untried, self.visits, self.wins = moves(board, player), 0, 0
        self.children: list[Node] = []

    def promise(self, parent: Node) -> float:
        return self.wins / self.visits + math.sqrt(2 * math.log(parent.visits) / self.visits)

    def explore(self, dice: random.Random) -> int:
        """Plays one more game from here, and gives its winner."""
        if self.visits and self.untried:
            board, move = self.board[:], self.untried.pop()
            aw.joue(board, self.player, move)
            self.children.append(Node(board, 3 - self.player, move))
            winner = self.children[-1].explore(dice)
        elif self.children:
            winner = max(self.children, key=lambda child: child.promise(self)).explore(dice)
        else:
            winner = play_at_random(self.board[:], self.player, dice)
        self.visits += 1
        self.wins += winner != self.player
        return winner


def play_at_random(board: list[int], player: int, dice: random.Random) -> int:
    while legal := moves(board, player):
        aw.joue(board, player, dice.choice(legal))
        player = 3 - player
    return 1 if sum(board[1:8]) > sum(board[8:15]) else 2


def ia(jeu: list[int], joueur: int) -> int:
    root, dice = Node(jeu, joueur), random.Random(0)
    for _ in range(GAMES):
        root.explore(dice)
    return max(root.children, key=lambda child: child.visits).move
