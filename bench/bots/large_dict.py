"""Looks up keys at random in a dict of 2 million entries, for 90% of its first move's time."""

import time

import tournoi

SIZE = 2_000_000
TABLE = {key * 1021: key for key in range(SIZE)}


def ia(jeu: list[int], joueur: int) -> int:
    end, key = time.time() + 0.9 * tournoi.time_left(), 1
    while len(tournoi.history()) < 2 and time.time() < end:
        for _ in range(1000):
            key = (TABLE[key * 1021] * 421 + 1) % SIZE
    return tournoi.legal_moves()[0]
