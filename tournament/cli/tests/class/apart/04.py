# IA pour l'Awale : pour chaque trou, on finit plein de parties au hasard
# et on garde le trou qui a le meilleur resultat en moyenne.
import random
import awale as aw

BUDGET = 2000  # nombre de coups simules en tout, pour ne pas etre trop lent
MAX_COUPS = 100  # on arrete une partie si elle est trop longue


def coups_possibles(jeu, joueur):
    coups = []
    for trou in range(1, 7):
        if aw.joueur_peut_jouer_trou(jeu, joueur, trou):
            coups.append(trou)
    return coups


def partie_au_hasard(jeu, joueur, trou):
    # renvoie l'ecart de billes a la fin et le nombre de coups joues
    copie = jeu.copy()
    aw.joue(copie, joueur, trou)
    autre = aw.adversaire(joueur)
    tour = autre
    nb_coups = 1
    while not aw.jeu_est_termine(copie) and nb_coups < MAX_COUPS:
        aw.joue(copie, tour, random.choice(coups_possibles(copie, tour)))
        tour = aw.adversaire(tour)
        nb_coups += 1
    if aw.jeu_est_termine(copie):
        aw.jeu_ramasser_billes(copie)
    ecart = int(aw.jeu_grenier(copie, joueur)) - int(aw.jeu_grenier(copie, autre))
    return ecart, nb_coups


def ia(jeu, joueur):
    coups = coups_possibles(jeu, joueur)
    if len(coups) == 1:
        return coups[0]

    # chaque trou a le meme nombre de parties, donc on compare les totaux
    scores = [0] * 7
    total = 0
    while total < BUDGET:
        for trou in coups:
            ecart, nb_coups = partie_au_hasard(jeu, joueur, trou)
            scores[trou] += ecart
            total += nb_coups
        total += 1

    meilleur = coups[0]
    for trou in coups:
        if scores[trou] > scores[meilleur]:
            meilleur = trou
    return meilleur
