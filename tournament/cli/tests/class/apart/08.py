import awale as aw

PROFONDEUR: int = 4
INFINI: int = 10000


class AlphaBeta:
    """Cherche le meilleur coup avec un minimax et des coupes alpha-beta."""

    def __init__(self, joueur: int, profondeur: int) -> None:
        self.moi: int = joueur
        self.lui: int = aw.adversaire(joueur)
        self.profondeur: int = profondeur

    def coups_possibles(self, jeu: list[int], joueur: int) -> list[int]:
        coups: list[int] = []
        for trou in range(6, 0, -1):
            if aw.joueur_peut_jouer_trou(jeu, joueur, trou):
                coups.append(trou)
        return coups

    def evaluer(self, jeu: list[int]) -> int:
        # mon grenier moins celui de l'adversaire
        return int(aw.jeu_grenier(jeu, self.moi)) - int(aw.jeu_grenier(jeu, self.lui))

    def chercher(self, jeu: list[int], joueur: int, reste: int, alpha: int, beta: int) -> int:
        if aw.jeu_est_termine(jeu):
            aw.jeu_ramasser_billes(jeu)
            return 100 * self.evaluer(jeu)  # une fin de partie compte plus
        if reste == 0:
            return self.evaluer(jeu)
        for trou in self.coups_possibles(jeu, joueur):
            copie = jeu.copy()
            aw.joue(copie, joueur, trou)
            note = self.chercher(copie, aw.adversaire(joueur), reste - 1, alpha, beta)
            if joueur == self.moi:
                alpha = max(alpha, note)
            else:
                beta = min(beta, note)
            if alpha >= beta:
                break  # pas la peine de regarder les autres coups
        if joueur == self.moi:
            return alpha
        return beta

    def meilleur_coup(self, jeu: list[int]) -> int:
        coups = self.coups_possibles(jeu, self.moi)
        meilleur = coups[0]
        alpha = -INFINI
        for trou in coups:
            copie = jeu.copy()
            aw.joue(copie, self.moi, trou)
            note = self.chercher(copie, self.lui, self.profondeur - 1, alpha, INFINI)
            if note > alpha:
                alpha = note
                meilleur = trou
        return meilleur


def ia(jeu: list[int], joueur: int) -> int:
    return AlphaBeta(joueur, PROFONDEUR).meilleur_coup(jeu)
