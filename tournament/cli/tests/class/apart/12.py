# Awale : alpha-beta de plus en plus profond, tant qu'il reste du budget
import awale as aw

BUDGET = 1500  # nombre de positions pour choisir un coup
PROFONDEUR_MAX = 20
INFINI = 100000
positions = 0


def evaluer(jeu, joueur):
    ecart = int(aw.jeu_grenier(jeu, joueur)) - int(aw.jeu_grenier(jeu, aw.adversaire(joueur)))
    return ecart


def coups_tries(jeu, joueur):
    # liste de [note, trou, jeu apres le coup, partie finie], le meilleur d'abord
    global positions
    coups = []
    for trou in range(1, 7):
        if aw.joueur_peut_jouer_trou(jeu, joueur, trou):
            positions = positions + 1
            copie = jeu.copy()
            aw.joue(copie, joueur, trou)
            fini = aw.jeu_est_termine(copie)
            if fini:
                aw.jeu_ramasser_billes(copie)
                note = 100 * evaluer(copie, joueur)  # un resultat sur compte plus
            else:
                note = evaluer(copie, joueur)
            coups.append([note, trou, copie, fini])
    coups.sort(reverse=True)
    return coups


def valeur(coup, joueur, profondeur, alpha, beta):
    # ce que vaut le coup que joueur vient de faire (None si plus de budget)
    note, trou, jeu, fini = coup
    if fini or profondeur == 1:
        return note
    if positions >= BUDGET:
        return None
    autre = aw.adversaire(joueur)
    for reponse in coups_tries(jeu, autre):
        v = valeur(reponse, autre, profondeur - 1, -beta, -alpha)
        if v is None:
            return None
        beta = min(beta, -v)
        if beta <= alpha:
            break
    return beta


def ia(jeu, joueur):
    global positions
    positions = 0
    coups = coups_tries(jeu, joueur)
    if len(coups) == 1:
        return coups[0][1]
    for profondeur in range(2, PROFONDEUR_MAX + 1):
        alpha = -INFINI
        for i in range(len(coups)):
            v = valeur(coups[i], joueur, profondeur, alpha, INFINI)
            if v is None:
                return coups[0][1]
            if v > alpha:
                alpha = v
                coups.insert(0, coups.pop(i))  # le meilleur passe devant
    return coups[0][1]
