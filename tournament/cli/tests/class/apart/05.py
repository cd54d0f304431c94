# IA pour l'awale


def ia(jeu, joueur):
    # je recopie mes trous et ceux de l'autre (le 0 ne sert a rien)
    moi = [0]
    lui = [0]
    i = 1
    while i <= 6:
        if joueur == 1:
            moi.append(jeu[i])
            lui.append(jeu[i + 7])
        else:
            moi.append(jeu[i + 7])
            lui.append(jeu[i])
        i = i + 1

    choix = 0

    # regle 1 : la derniere bille tombe dans un trou vide chez moi
    # et il y a des billes en face
    maxi = 0
    i = 1
    while i <= 6:
        if moi[i] != 0:
            arrivee = i + moi[i]
            if arrivee <= 6:
                if moi[arrivee] == 0:
                    if lui[7 - arrivee] > maxi:
                        maxi = lui[7 - arrivee]
                        choix = i
        i = i + 1
    if choix != 0:
        return choix

    # regle 2 : je vide mon trou s'il est gros et que c'est vide en face
    i = 1
    while i <= 6:
        if moi[i] > 3 and lui[7 - i] == 0:
            choix = i
        i = i + 1
    if choix != 0:
        return choix

    # regle 3 : mettre une bille dans mon grenier
    trouve = False
    i = 6
    while i >= 1 and trouve == False:
        if moi[i] + i >= 7:
            trouve = True
            choix = i
        i = i - 1
    if trouve == True:
        return choix

    # sinon le premier trou pas vide
    i = 1
    while i < 6 and moi[i] == 0:
        i = i + 1
    choix = i
    return choix
