"""Lets the clocks and chance decide its move."""

import random
import time

import tournoi

LOADED = time.time()


def ia(jeu, joueur):
    clocks = time.time, time.monotonic, time.perf_counter, time.process_time
    before = [clock() for clock in clocks]
    time.sleep(0.5)
    assert all(0.499 < clock() - start < 0.501 for clock, start in zip(clocks, before))
    assert before[0] > LOADED
    rounds = 0
    while time.time() < before[0] + 0.502:
        rounds += 1
    moves = tournoi.legal_moves()
    return moves[(rounds + random.randrange(6) + random.Random().randrange(6)) % len(moves)]
