import random
import awale as aw

PROFONDEUR = 4
POIDS_GRENIER = 4
POIDS_BILLES = 1
POIDS_COUPS = 1
VICTOIRE = 1000


def coups_possibles(jeu, joueur):
    coups = []
    for trou in range(1, 7):
        if aw.joueur_peut_jouer_trou(jeu, joueur, trou):
            coups.append(trou)
    return coups


def points(jeu, joueur):
    # on compte le grenier, les billes du camp et les trous non vides
    debut = 1 if joueur == 1 else 8
    total = POIDS_GRENIER * aw.jeu_grenier(jeu, joueur)
    for i in range(debut, debut + 6):
        if jeu[i] > 0:
            total += POIDS_BILLES * jeu[i] + POIDS_COUPS
    return total


def minimax(jeu, joueur, moi, profondeur):
    lui = aw.adversaire(moi)
    if aw.jeu_est_termine(jeu):
        aw.jeu_ramasser_billes(jeu)
        return VICTOIRE * (int(aw.jeu_grenier(jeu, moi)) - int(aw.jeu_grenier(jeu, lui)))
    if profondeur == 0:
        return int(points(jeu, moi)) - int(points(jeu, lui))
    notes = []
    for trou in coups_possibles(jeu, joueur):
        copie = jeu.copy()
        aw.joue(copie, joueur, trou)
        notes.append(minimax(copie, aw.adversaire(joueur), moi, profondeur - 1))
    if joueur == moi:
        return max(notes)
    return min(notes)


def ia(jeu, joueur):
    meilleure_note = None
    meilleurs = []
    for trou in coups_possibles(jeu, joueur):
        copie = jeu.copy()
        aw.joue(copie, joueur, trou)
        note = minimax(copie, aw.adversaire(joueur), joueur, PROFONDEUR - 1)
        if meilleure_note is None or note > meilleure_note:
            meilleure_note = note
            meilleurs = [trou]
        elif note == meilleure_note:
            meilleurs.append(trou)
    # on tire au hasard entre les coups qui ont la meme note
    return random.choice(meilleurs)
