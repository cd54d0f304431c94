########################################
#   TP Awalé : anticipation à 2 tours   #
########################################
import awale as moteur

BONUS = 500

def autre(j):
    return moteur.adversaire(j)

def calculScore(tab, j):
    scoreA = int(moteur.jeu_grenier(tab, j))
    scoreB = int(moteur.jeu_grenier(tab, autre(j)))
    delta = scoreA - scoreB
    if moteur.jeu_est_termine(tab) == True:
        if delta < 0:       # défaite
            delta -= BONUS
        elif delta > 0:     # victoire
            delta += BONUS
    return delta

def riposte(tab, j):
    if not moteur.jeu_est_termine(tab):
        mini = 9999
        for c in casesJouables(tab, autre(j)):
            tab2 = simulation(tab, c, autre(j))
            val = calculScore(tab2, j)
            mini = min(mini, val)
        return mini
    else:
        return calculScore(tab, j)

def ia(jeu, joueur):
    directMax, valMax = -9999, -9999
    resultat = 0
    listeCases = casesJouables(jeu, joueur)
    for c in listeCases:      # test de toutes les cases
        futur = simulation(jeu, c, joueur)
        val = riposte(futur, joueur)
        direct = calculScore(futur, joueur)
        if (valMax == val and directMax <= direct) or valMax < val:
            directMax = direct
            valMax = val
            resultat = c
    # print("case choisie :", resultat)
    return resultat

def simulation(tab, c, j):
    nouveau = tab.copy()
    moteur.joue(nouveau, j, c)
    fini = moteur.jeu_est_termine(nouveau)
    if fini:                  # on compte les graines restantes
        moteur.jeu_ramasser_billes(nouveau)
    return nouveau

def casesJouables(tab, j):
    return [c for c in range(1, 7) if moteur.joueur_peut_jouer_trou(tab, j, c)]
