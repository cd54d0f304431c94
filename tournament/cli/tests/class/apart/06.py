import awale as aw

# IA minimax


def score(jeu, joueur):
    jeu2 = jeu.copy()
    if aw.jeu_est_termine(jeu2) == True:
        aw.jeu_ramasser_billes(jeu2)
    a = aw.jeu_grenier(jeu2, joueur)
    b = aw.jeu_grenier(jeu2, aw.adversaire(joueur))
    resultat = a - b
    return resultat


# c'est a moi de jouer
def maxi(jeu, joueur, prof):
    if prof == 0:
        return score(jeu, joueur)
    if aw.jeu_est_termine(jeu) == True:
        return score(jeu, joueur)
    meilleur = -1000
    for i in range(1, 7):
        if aw.joueur_peut_jouer_trou(jeu, joueur, i) == True:
            jeu2 = jeu.copy()  # sinon ca change le vrai jeu !!
            aw.joue(jeu2, joueur, i)
            x = mini(jeu2, joueur, prof - 1)
            if x > meilleur:
                meilleur = x
    return meilleur


# pareil mais pour l'autre
def mini(jeu, joueur, prof):
    if prof == 0:
        return score(jeu, joueur)
    if aw.jeu_est_termine(jeu) == True:
        return score(jeu, joueur)
    if joueur == 1:
        autre = 2
    else:
        autre = 1
    meilleur = 1000
    for i in range(1, 7):
        if aw.joueur_peut_jouer_trou(jeu, autre, i) == True:
            jeu2 = jeu.copy()
            aw.joue(jeu2, autre, i)
            x = maxi(jeu2, joueur, prof - 1)
            if x < meilleur:
                meilleur = x
    return meilleur


def ia(jeu, joueur):
    liste = []
    for i in [1, 2, 3, 4, 5, 6]:
        if aw.joueur_peut_jouer_trou(jeu, joueur, i) == True:
            jeu2 = jeu.copy()
            aw.joue(jeu2, joueur, i)
            liste.append(mini(jeu2, joueur, 3))
        else:
            liste.append(-99999)  # trou vide
    # print(liste)
    trou = 0
    for i in range(0, len(liste)):
        if liste[i] == max(liste):
            trou = i
    return trou + 1  # +1 car la liste commence a 0
