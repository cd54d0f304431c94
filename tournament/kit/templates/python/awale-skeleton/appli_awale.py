"""A game of Awalé in the terminal."""

import awale as aw  # noqa: F401 (you will need it)
import ia0  # noqa: F401


def demander_trou(jeu: list[int], joueur: int) -> int:
    """Asks the person for a move, until they give a playable one."""
    raise NotImplementedError("write demander_trou")


def partie() -> None:
    """Plays a person against `ia0.ia`, showing each board, and announces the winner."""
    raise NotImplementedError("write partie")


if __name__ == "__main__":
    partie()
