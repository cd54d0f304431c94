# IA pour l'Awalé : algorithme minimax
import awale as aw

PROFONDEUR = 4  # nombre de coups regardés à l'avance


def coups_possibles(jeu, joueur):
    # renvoie la liste des trous que le joueur peut jouer
    coups = []
    for trou in range(1, 7):
        if aw.joueur_peut_jouer_trou(jeu, joueur, trou):
            coups.append(trou)
    return coups


def evaluer(jeu, moi):
    # mon grenier moins celui de l'adversaire
    return aw.jeu_grenier(jeu, moi) - aw.jeu_grenier(jeu, aw.adversaire(moi))


def minimax(jeu, joueur, moi, profondeur):
    if aw.jeu_est_termine(jeu):
        fin = jeu.copy()
        aw.jeu_ramasser_billes(fin)
        # une partie finie compte plus qu'une simple avance
        return 100 * evaluer(fin, moi)
    if profondeur == 0:
        return evaluer(jeu, moi)

    scores = []
    for trou in coups_possibles(jeu, joueur):
        copie = jeu.copy()
        aw.joue(copie, joueur, trou)
        scores.append(minimax(copie, aw.adversaire(joueur), moi, profondeur - 1))

    # je prends le meilleur score, l'adversaire prend le pire pour moi
    if joueur == moi:
        return max(scores)
    else:
        return min(scores)


def ia(jeu, joueur):
    meilleur_trou = None
    meilleur_score = None
    for trou in coups_possibles(jeu, joueur):
        copie = jeu.copy()
        aw.joue(copie, joueur, trou)
        score = minimax(copie, aw.adversaire(joueur), joueur, PROFONDEUR - 1)
        if meilleur_score is None or score > meilleur_score:
            meilleur_score = score
            meilleur_trou = trou
    return meilleur_trou
