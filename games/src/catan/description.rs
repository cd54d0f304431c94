//! The rules, for a person to read. Students who have only a starter project read the board here.

pub const DESCRIPTION: &str = "\
Three or four players settle an island. The first to have 10 points on their own turn wins, and the
others are placed by points. After 1,000 turns, all are placed by points.

Each player first places two settlements and two roads. Then each turn has a roll, and tiles with
that number give their resource to the buildings around them. On a 7, players with more than 7 cards
discard half, and the robber moves to block a tile and steal a card.

A road costs brick and wood. A settlement (1 point) costs brick, wood, wool and grain. A city (2
points) costs 2 grain and 3 ore. A development card costs wool, grain and ore: one may be played a
turn, but not in the turn that it was bought. The longest road (5 or more) and the largest army (3
knights or more) are 2 points each. No two buildings are neighbours. Trade is with the bank alone,
at 4:1 or at a harbour's rate. Hands and unplayed development cards are secret.

Resources are 0 brick, 1 wood, 2 wool, 3 grain and 4 ore. The moves, with their numbers, are:

    roll 0, end 1, buy 2, knight 3, roads 4, monopoly:ore 10 + resource, discard:ore 20 + resource,
    steal:3 30 + seat, settlement:12 100 + node, city:12 200 + node, road:12-17 300 + edge,
    robber:9 400 + tile, trade:wood>ore 500 + 10 × given + taken,
    plenty:wood+ore 600 + 10 × first + second

In a board, indices 20 to 24 are your resources. The 19 tiles start at 35, the 54 nodes at 63, and
the 72 edges at 117. tournoi's docs/reference/catan-game.md has the map and the whole board.";

pub const DESCRIPTION_IN_FRENCH: &str = "\
Trois ou quatre joueurs colonisent une île. Le premier qui a 10 points pendant son tour gagne, et les
autres sont classés aux points. Après 1 000 tours, tous sont classés aux points.

Chaque joueur place d’abord deux colonies et deux routes. Ensuite, à chaque tour, on lance les dés, et
les tuiles de ce numéro donnent leur ressource aux constructions voisines. Sur un 7, ceux qui ont plus
de 7 cartes en défaussent la moitié, et le voleur va bloquer une tuile et voler une carte.

Une route coûte argile et bois. Une colonie (1 point) coûte argile, bois, mouton et blé. Une ville (2
points) coûte 2 blés et 3 minerais. Une carte développement coûte mouton, blé et minerai : on peut en
jouer une par tour, mais pas au tour de son achat. La route la plus longue (5 ou plus) et l’armée la
plus puissante (3 chevaliers ou plus) valent 2 points chacune. Deux constructions ne sont jamais
voisines. On n’échange qu’avec la banque, à 4 contre 1 ou au taux d’un port. Les mains et les cartes
développement non jouées sont secrètes.

Les ressources sont 0 brick (argile), 1 wood (bois), 2 wool (mouton), 3 grain (blé) et 4 ore (minerai).
Voici les coups, avec leurs numéros :

    roll 0 (lancer), end 1 (finir le tour), buy 2 (acheter une carte), knight 3 (chevalier),
    roads 4 (construction de routes), monopoly:ore 10 + ressource, discard:ore 20 + ressource (défausser),
    steal:3 30 + joueur (voler), settlement:12 100 + sommet (colonie), city:12 200 + sommet (ville),
    road:12-17 300 + arête (route), robber:9 400 + tuile (voleur),
    trade:wood>ore 500 + 10 × donnée + reçue (échanger),
    plenty:wood+ore 600 + 10 × première + seconde (invention)

Dans un plateau, les indices 20 à 24 sont vos ressources. Les 19 tuiles commencent à 35, les 54 sommets à
63 et les 72 arêtes à 117. La page docs/reference/catan-game.md de tournoi donne la carte et tout le plateau.";
