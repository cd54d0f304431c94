# Awale : minimax (version negamax) avec un cache
import awale as aw

PROFONDEUR = 4

# (plateau, joueur, profondeur) -> note, pour ne pas calculer deux fois
cache = {}


def coups_possibles(jeu, joueur):
    return [t for t in range(1, 7) if aw.joueur_peut_jouer_trou(jeu, joueur, t)]


def apres(jeu, joueur, trou):
    # on joue sur une copie pour ne pas abimer le vrai jeu
    copie = jeu.copy()
    aw.joue(copie, joueur, trou)
    return copie


def ecart(jeu, joueur):
    return aw.jeu_grenier(jeu, joueur) - aw.jeu_grenier(jeu, aw.adversaire(joueur))


def evaluer(jeu, joueur):
    # les greniers comptent plus que les billes encore dans les trous
    billes = {j: sum([jeu[7 * (j - 1) + t] for t in range(1, 7)]) for j in (1, 2)}
    return 4 * ecart(jeu, joueur) + billes[joueur] - billes[aw.adversaire(joueur)]


def chercher(jeu, joueur, profondeur):
    cle = (tuple([int(x) for x in jeu]), joueur, profondeur)
    if cle not in cache:
        if aw.jeu_est_termine(jeu):
            fin = jeu.copy()
            aw.jeu_ramasser_billes(fin)
            cache[cle] = 1000 * int(ecart(fin, joueur))
        elif profondeur == 0:
            cache[cle] = evaluer(jeu, joueur)
        else:
            cache[cle] = max([noter(jeu, joueur, t, profondeur)
                              for t in coups_possibles(jeu, joueur)])
    return cache[cle]


def noter(jeu, joueur, trou, profondeur):
    # ce qui est bon pour l'autre est mauvais pour moi, donc signe moins
    return -chercher(apres(jeu, joueur, trou), aw.adversaire(joueur), profondeur - 1)


def ia(jeu, joueur):
    if len(cache) > 50000:  # sinon il devient trop gros
        cache.clear()
    notes = {t: noter(jeu, joueur, t, PROFONDEUR) for t in coups_possibles(jeu, joueur)}
    return [t for t in notes if notes[t] == max(notes.values())][0]
