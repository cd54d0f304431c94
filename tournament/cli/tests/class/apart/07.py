# IA pour l'Awale : je regarde 4 coups a l'avance (minimax)
# Le sujet ne dit pas comment semer, donc j'ai suppose les regles du Kalah :
# on seme dans son grenier mais pas dans celui de l'autre, et si la derniere
# bille tombe dans un de nos trous vides on prend les billes d'en face.

PROFONDEUR = 4


def case(joueur, trou):
    # le trou 7 c'est le grenier
    if joueur == 1:
        return trou
    return trou + 7


def semer(jeu, joueur, trou):
    nouveau = list(jeu)
    i = case(joueur, trou)
    billes = nouveau[i]
    nouveau[i] = 0
    while billes > 0:
        i = i + 1
        if i == 15:
            i = 1
        if i != case(3 - joueur, 7):
            nouveau[i] += 1
            billes -= 1
    # capture
    if case(joueur, 1) <= i <= case(joueur, 6):
        if nouveau[i] == 1 and nouveau[14 - i] > 0:
            nouveau[case(joueur, 7)] += nouveau[14 - i] + 1
            nouveau[14 - i] = 0
            nouveau[i] = 0
    return nouveau


def chercher(jeu, joueur, profondeur):
    # renvoie l'avance de joueur quand c'est a lui de jouer
    autre = 3 - joueur
    ecart = jeu[case(joueur, 7)] - jeu[case(autre, 7)]
    a_moi = sum(jeu[case(joueur, 1):case(joueur, 7)])
    a_lui = sum(jeu[case(autre, 1):case(autre, 7)])
    if a_moi == 0 or a_lui == 0:
        # partie finie, chacun ramasse ses billes
        return ecart + a_moi - a_lui
    if profondeur == 0:
        return ecart
    meilleur = -1000
    for trou in range(1, 7):
        if jeu[case(joueur, trou)] > 0:
            note = -chercher(semer(jeu, joueur, trou), autre, profondeur - 1)
            if note > meilleur:
                meilleur = note
    return meilleur


def ia(jeu, joueur):
    plateau = [int(x) for x in jeu]
    choix = 0
    meilleur = -1000
    for trou in range(1, 7):
        if plateau[case(joueur, trou)] > 0:
            suite = semer(plateau, joueur, trou)
            note = -chercher(suite, 3 - joueur, PROFONDEUR - 1)
            if choix == 0 or note >= meilleur:
                meilleur = note
                choix = trou
    return choix
