"""Uses the board as an array, without importing numpy."""

import copy

import awale as aw


def ia(jeu, joueur):
    row = jeu[1:7] if joueur == 1 else jeu[8:14]
    assert jeu.sum() == 48 and jeu.shape == (15,) and type(jeu[1]) is int
    assert (row > 0).any() and (row == 0).sum() == 6 - len(row[row > 0]) == row.count(0)
    for twin in jeu[:], jeu.copy(), copy.deepcopy(jeu), copy.copy(jeu):
        twin[1:7] = 0
        assert twin[1:7].max() == 0 and jeu.sum() == 48
    assert jeu == jeu.tolist() and jeu[1:].reshape(2, 7).sum() == 48
    assert aw.jeu_initialiser()[8:14].min() == 4
    masked = row.copy()
    masked[~(row > 0)] = 99
    assert masked.min() > 0 and (-row).argsort()[0] == (7 - row).argmin() == row.argmax()
    return row.nonzero()[0][0] + 1
