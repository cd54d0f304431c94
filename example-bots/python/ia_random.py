"""Plays any legal move."""

import random

import awale as aw


def ia(jeu: list[int], joueur: int) -> int:
    return random.choice([t for t in range(1, 7) if aw.joueur_peut_jouer_trou(jeu, joueur, t)])
