"""Imports numpy only inside its function."""

import awale as aw


def ia(jeu, joueur):
    import numpy as np

    assert isinstance(jeu, np.ndarray) and isinstance(aw.jeu_initialiser(), np.ndarray)
    pits = np.flatnonzero(jeu[7 * joueur - 6 : 7 * joueur]) + 1
    view = jeu[:]
    view[0] = 9
    assert jeu[0] == 9
    print(jeu, jeu[1:].reshape(2, 7) / 2)
    return np.random.default_rng().choice([np.random.choice(pits)])
