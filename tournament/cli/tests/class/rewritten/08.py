import awale

# settings
LEVEL = 4
LIMIT = 50000
DEBUG = False


def log(text):
    if DEBUG:
        print("[bot]", text)


class Brain:
    def __init__(self, level, side):
        self.level = level
        self.me = side
        self.enemy = awale.adversaire(side)

    # picks the hole to play
    def decide(self, state):
        a = -LIMIT
        holes = self.get_holes(state, self.me)
        answer = holes[0]
        for h in holes:
            tmp = state.copy()
            awale.joue(tmp, self.me, h)
            val = self.think(tmp, self.enemy, self.level - 1, a, LIMIT)
            if a < val:
                answer = h
                a = val
        return answer

    # simulates the next turns
    def think(self, state, side, n, a, b):
        if awale.jeu_est_termine(state):
            awale.jeu_ramasser_billes(state)
            return self.points(state) * 200
        elif n == 0:
            return self.points(state)
        for h in self.get_holes(state, side):
            tmp = state.copy()
            awale.joue(tmp, side, h)
            val = self.think(tmp, awale.adversaire(side), n - 1, a, b)
            if side != self.me:
                b = min(val, b)
            else:
                a = max(val, a)
            if b <= a:
                break
        if side != self.me:
            return b
        else:
            return a

    # counts the points
    def points(self, state):
        p1 = int(awale.jeu_grenier(state, self.me))
        p2 = int(awale.jeu_grenier(state, self.enemy))
        return p1 - p2

    # holes that are not empty
    def get_holes(self, state, side):
        found = []
        for h in reversed(range(1, 7)):
            if awale.joueur_peut_jouer_trou(state, side, h):
                found.append(h)
        return found


def ia(jeu, joueur):
    bot = Brain(LEVEL, joueur)
    move = bot.decide(jeu)
    log("playing " + str(move))
    return move
