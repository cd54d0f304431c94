"""Has attributes named like an array's, and still gets the fast plain list."""

import json
import math
import sys

import awale as aw
import tournoi


class Node:
    def __init__(self):
        self.size = self.max = math.prod([1])


def ia(jeu, joueur):
    assert type(jeu) is type(aw.jeu_initialiser()) is list and Node().size == Node().max
    assert json.loads(json.dumps(jeu)) == jeu and sys.version_info >= (3, 14)
    replayed = aw.jeu_initialiser()
    for player, move in tournoi.history():
        aw.joue(replayed, player, move)
    assert replayed == jeu and tournoi.game() == "awale" and 119 < tournoi.time_left() < 120
    jeu.clear()
    return tournoi.legal_moves()[-1]


if __name__ == "__main__":
    import numpy

    print(numpy.zeros(3).sum())
