# IA pour l'Awalé : minimax avec élagage alpha-bêta
import awale as aw

PROFONDEUR = 5
INFINI = 10000


def coups_possibles(jeu, joueur):
    # on commence par les trous les plus proches du grenier
    coups = []
    for trou in range(6, 0, -1):
        if aw.joueur_peut_jouer_trou(jeu, joueur, trou):
            coups.append(trou)
    return coups


def evaluer(jeu, joueur):
    # mon grenier moins celui de l'adversaire
    mes_billes = int(aw.jeu_grenier(jeu, joueur))
    ses_billes = int(aw.jeu_grenier(jeu, aw.adversaire(joueur)))
    return mes_billes - ses_billes


def alpha_beta(jeu, joueur, profondeur, alpha, beta):
    # renvoie la note de la position pour le joueur qui doit jouer
    if aw.jeu_est_termine(jeu):
        fin = jeu.copy()
        aw.jeu_ramasser_billes(fin)
        return 100 * evaluer(fin, joueur)  # une partie finie compte plus
    if profondeur == 0:
        return evaluer(jeu, joueur)
    for trou in coups_possibles(jeu, joueur):
        copie = jeu.copy()
        aw.joue(copie, joueur, trou)
        note = -alpha_beta(copie, aw.adversaire(joueur), profondeur - 1, -beta, -alpha)
        if note > alpha:
            alpha = note
        if alpha >= beta:
            break  # pas la peine de regarder les autres coups
    return alpha


def ia(jeu, joueur):
    coups = coups_possibles(jeu, joueur)
    meilleur_trou = coups[0]
    meilleure_note = -INFINI
    for trou in coups:
        copie = jeu.copy()
        aw.joue(copie, joueur, trou)
        note = -alpha_beta(copie, aw.adversaire(joueur), PROFONDEUR - 1, -INFINI, -meilleure_note)
        if note > meilleure_note:
            meilleure_note = note
            meilleur_trou = trou
    return meilleur_trou
