"""Minimax on objects, each position a `deepcopy` of the last."""

from copy import deepcopy

DEPTH = 4


class Side:
    def __init__(self, pits: list[int], store: int) -> None:
        self.pits, self.store = pits, store


class Position:
    def __init__(self, own: Side, other: Side) -> None:
        self.own, self.other = own, other

    def moves(self) -> list[int]:
        return [pit for pit, seeds in enumerate(self.own.pits) if seeds]

    def play(self, pit: int) -> None:
        seeds, self.own.pits[pit] = self.own.pits[pit], 0
        for _ in range(seeds):
            pit = (pit + 1) % 13
            if pit < 6:
                self.own.pits[pit] += 1
            elif pit == 6:
                self.own.store += 1
            else:
                self.other.pits[pit - 7] += 1
        self.own, self.other = self.other, self.own


def value_of(position: Position, move: int, depth: int) -> int:
    after = deepcopy(position)
    after.play(move)
    if depth == 0 or not after.moves():
        return after.other.store - after.own.store
    return -max(value_of(after, reply, depth - 1) for reply in after.moves())


def ia(jeu: list[int], joueur: int) -> int:
    sides = [Side(jeu[1:7], jeu[7]), Side(jeu[8:14], jeu[14])]
    position = Position(sides[joueur - 1], sides[2 - joueur])
    return 1 + max(position.moves(), key=lambda move: value_of(position, move, DEPTH))
