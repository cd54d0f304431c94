# IA gloutonne mais prudente : on prend le plus de billes possible,
# en faisant attention a la meilleure reponse de l'adversaire.
import awale as aw


def coups_possibles(jeu, joueur):
    coups = []
    for trou in range(1, 7):
        if aw.joueur_peut_jouer_trou(jeu, joueur, trou):
            coups.append(trou)
    return coups


def essayer(jeu, joueur, trou):
    # on joue sur une copie pour ne pas modifier le vrai jeu
    copie = jeu.copy()
    aw.joue(copie, joueur, trou)
    if aw.jeu_est_termine(copie):
        aw.jeu_ramasser_billes(copie)
    return copie


def avance(jeu, joueur):
    # mon grenier moins celui de l'adversaire
    adv = aw.adversaire(joueur)
    ecart = int(aw.jeu_grenier(jeu, joueur)) - int(aw.jeu_grenier(jeu, adv))
    # gagner ou perdre la partie compte plus que tout le reste
    if aw.jeu_est_termine(jeu):
        if ecart > 0:
            return ecart + 100
        if ecart < 0:
            return ecart - 100
    return ecart


def pire_cas(jeu, joueur):
    # mon avance apres la meilleure reponse de l'adversaire
    if aw.jeu_est_termine(jeu):
        return avance(jeu, joueur)
    adv = aw.adversaire(joueur)
    pire = 1000
    for trou in coups_possibles(jeu, adv):
        note = avance(essayer(jeu, adv, trou), joueur)
        if note < pire:
            pire = note
    return pire


def ia(jeu, joueur):
    meilleur_trou = 0
    meilleure_note = -1000
    meilleur_gain = -1000
    for trou in coups_possibles(jeu, joueur):
        apres = essayer(jeu, joueur, trou)
        gain = avance(apres, joueur)
        note = pire_cas(apres, joueur)
        # en cas d'egalite, on prend ce qui rapporte le plus tout de suite
        if note > meilleure_note or (note == meilleure_note and gain >= meilleur_gain):
            meilleur_trou = trou
            meilleure_note = note
            meilleur_gain = gain
    return meilleur_trou
