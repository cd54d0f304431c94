"""The rules of Awalé, as README.md states them. Replace each `raise` with your code."""

JOUEUR_1 = 1
JOUEUR_2 = 2
MAX_TROUS = 14


def jeu_initialiser() -> list[int]:
    """A new start board."""
    raise NotImplementedError("write jeu_initialiser")


def adversaire(joueur: int) -> int:
    """The other player."""
    raise NotImplementedError("write adversaire")


def trou_suivant(trou: int, joueur: int) -> int:
    """The index after `trou` (1-14) when `joueur` sows: the opponent's store is skipped."""
    raise NotImplementedError("write trou_suivant")


def jeu_afficher(jeu: list[int]) -> None:
    """Prints the board: player 2 on top, from right to left, and player 1 below."""
    raise NotImplementedError("write jeu_afficher")


def jeu_est_termine(jeu: list[int]) -> bool:
    """Whether either row is empty."""
    raise NotImplementedError("write jeu_est_termine")


def jeu_ramasser_billes(jeu: list[int]) -> None:
    """Moves each row's seeds to its own store, in place."""
    raise NotImplementedError("write jeu_ramasser_billes")


def joueur_peut_jouer(jeu: list[int], joueur: int) -> bool:
    """Whether that player's row has a seed."""
    raise NotImplementedError("write joueur_peut_jouer")


def joueur_peut_jouer_trou(jeu: list[int], joueur: int, trou: int) -> bool:
    """Whether that player's pit `trou` (1-6) has a seed."""
    raise NotImplementedError("write joueur_peut_jouer_trou")


def joue(jeu: list[int], joueur: int, trou: int) -> None:
    """Sows and captures (rules 1 and 2), in place. It does not apply rule 4."""
    raise NotImplementedError("write joue")


def jeu_grenier(jeu: list[int], joueur: int) -> int:
    """The seeds in that player's store."""
    raise NotImplementedError("write jeu_grenier")
