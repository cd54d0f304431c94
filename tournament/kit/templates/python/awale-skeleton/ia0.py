"""A first bot."""

import awale as aw  # noqa: F401 (you will need it)


def ia(jeu: list[int], joueur: int) -> int:
    """The move of `joueur`, from 1 to 6. Start with any playable pit, at random."""
    raise NotImplementedError("write ia")
