"""The course's Awalé functions.

A board (`jeu`) is 15 integers, in a list or a numpy array. Index 0 is unused. Player 1 has pits
1-6 and store 7; player 2 has pits 8-13 and store 14. A move (`trou`) is 1-6 for either player.
"""

from __future__ import annotations

from typing import Any

import tournoi_board

JOUEUR_1 = 1
JOUEUR_2 = 2
MAX_TROUS = 14

Jeu = Any  # A list or a numpy array, which may not be installed.


def jeu_initialiser() -> Jeu:
    """A new start board, of the same type as the one that `ia` receives."""
    return tournoi_board.make([0, 4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0])


def adversaire(joueur: int) -> int:
    """The other player."""
    return 3 - joueur


def trou_suivant(trou: int, joueur: int) -> int:
    """The index after `trou` (1-14) when `joueur` sows: the opponent's store is skipped."""
    trou = trou % MAX_TROUS + 1
    return trou % MAX_TROUS + 1 if trou == 21 - 7 * joueur else trou


def jeu_afficher(jeu: Jeu) -> None:
    """Prints the board, with player 2 on top."""
    haut = "".join(f"[{int(jeu[i]):2}]" for i in range(13, 7, -1))
    bas = "".join(f"[{int(jeu[i]):2}]" for i in range(1, 7))
    print(
        "       6   5   4   3   2   1   < player 2\n"
        f"     {haut}\n({int(jeu[14]):2}){'':26}({int(jeu[7]):2})\n     {bas}\n"
        "       1   2   3   4   5   6   > player 1"
    )


def jeu_est_termine(jeu: Jeu) -> bool:
    """Whether either row is empty."""
    c = jeu if type(jeu) is list else _en_liste(jeu)
    return not (
        (c[6] or c[5] or c[4] or c[3] or c[2] or c[1])
        and (c[13] or c[12] or c[11] or c[10] or c[9] or c[8])
    )


def jeu_ramasser_billes(jeu: Jeu) -> None:
    """Moves each row's seeds to its own store, in place."""
    cases = _en_liste(jeu)
    jeu[1:15] = [0, 0, 0, 0, 0, 0, sum(cases[1:8]), 0, 0, 0, 0, 0, 0, sum(cases[8:15])]


def joueur_peut_jouer(jeu: Jeu, joueur: int) -> bool:
    """Whether that player's row has a seed."""
    cases = jeu if type(jeu) is list else _en_liste(jeu)
    return any(cases[7 * joueur - 6 : 7 * joueur])


def joueur_peut_jouer_trou(jeu: Jeu, joueur: int, trou: int) -> bool:
    """Whether `trou` is from 1 to 6, and not empty."""
    if 1 <= trou <= 6 and jeu[trou + 7 * joueur - 7]:  # noqa: SIM103 (faster than bool())
        return True
    return False


def joue(jeu: Jeu, joueur: int, trou: int) -> None:
    """Sows and captures, in place. At the end of the game, call `jeu_ramasser_billes` too."""
    if type(jeu) is not list:
        # Reading an array one number at a time is slow.
        cases = _en_liste(jeu)
        joue(cases, int(joueur), int(trou))
        jeu[:] = cases
        return
    grenier = 7 * joueur
    case = grenier - 7 + trou
    billes = jeu[case]
    if not (billes and 1 <= trou <= 6):
        return
    jeu[case] = 0
    suivant = _SUIVANT[joueur]
    while billes > 0:
        case = suivant[case]
        jeu[case] += 1
        billes -= 1
    if grenier - 7 < case < grenier and jeu[case] == 1:
        jeu[grenier] += jeu[14 - case]
        jeu[14 - case] = 0


def jeu_grenier(jeu: Jeu, joueur: int) -> int:
    """The seeds in that player's store."""
    billes: int = jeu[7 * joueur]
    return billes


def _en_liste(jeu: Jeu) -> list[int]:
    tolist = getattr(jeu, "tolist", None)
    return tolist() if tolist else list(jeu)


_SUIVANT = [[trou_suivant(trou, joueur) for trou in range(15)] for joueur in range(3)]
