import random

import tournoi


def ia(jeu: list[int], joueur: int) -> int:
    """Chooses a legal move at random. Make it better! README.md says what `jeu` holds."""
    return random.choice(tournoi.legal_moves())
