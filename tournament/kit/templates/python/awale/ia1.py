import awale as aw


def ia(jeu: list[int], joueur: int) -> int:
    """Chooses the pit, from 1 to 6, that stores the most seeds now. Make it better!"""
    best, most = 0, -1
    for trou in range(1, 7):
        if aw.joueur_peut_jouer_trou(jeu, joueur, trou):
            after = jeu.copy()
            aw.joue(after, joueur, trou)
            if aw.jeu_grenier(after, joueur) > most:
                best, most = trou, aw.jeu_grenier(after, joueur)
    return best


if __name__ == "__main__":
    # The arena skips this block. Run it in your debugger, with a board from a forfeit log.
    print(ia(aw.jeu_initialiser(), aw.JOUEUR_1))
