# Les parties à revoir et la table d’une personne, quel que soit le nombre de joueurs.

players = Joueurs
place-ordinal = { $place ->
    [1] 1er
    *[other] { $place }e
    }
final-place = Rang à la fin
points-label = Points :
points-so-far = { $points } { $points ->
    [one] point
    *[other] points
    }
all-forfeit = Tous perdent par forfait
stand-in = remplaçant
stand-in-for = Le remplaçant de { $name }
stand-in-plays = un remplaçant joue
stand-in-takes-over = { $name } perd par forfait ({ $kind }), et prend la dernière place. Un remplaçant joue pour lui, au hasard.
deed-plays = joue { $notation }
deed-in-secret = joue en secret
move-with-story = { $sentence } : { $story }
played-story = { $number }. { $name } { $story }
step-turn-back = Tour précédent
step-turn-forward = Tour suivant
viewer-turn-keys = Maj avec ← ou →, ou Page précédente et Page suivante, avancent tour par tour.
colour-third = Joueur 3
colour-fourth = Joueur 4
colour-fifth = Joueur 5
colour-sixth = Joueur 6

opponent-number = Bot { $number }
same-opponent = Le même que le premier
since-your-turn = Depuis votre dernier tour, à rebours
board-moves-as-buttons = Les coups du plateau, en boutons
hint-needs-two-seats = Il n’y a de conseils que dans les jeux à deux.
nothing-fair-to-undo = Il n’y a aucun coup à annuler. Dès qu’un forfait, des dés ou un secret ont pu être vus, le coup reste.
table-wrong-bot-count = { $bots } bots sont nommés, pour { $others } { $others ->
    [one] autre place
    *[other] autres places
    } ; nommez-en un pour chacune, ou un seul pour toutes
terminal-does = { $name } { $deed }.
terminal-another-game-rotated = Une autre partie, chacun passant à la place suivante ? [O/n]
your-side = Votre camp

# L’image, les coups et les boutons de Catan.

catan-symbol-points = points de victoire
catan-symbol-resource-cards = cartes ressource en main
catan-symbol-development-cards = cartes développement en main
catan-symbol-army = chevaliers joués (entouré : plus grande armée)
catan-symbol-road-length = longueur de route (entourée : route la plus longue)
catan-symbol-robber = voleur
catan-card-name = { $card ->
    [knight] chevalier
    [point] point de victoire
    [roads] construction de routes
    [plenty] invention
    *[monopoly] monopole
    }
catan-counted = { $count } { $resource ->
    [wood] bois
   *[other] { $resource ->
        [brick] argile
        [wool] mouton
        [grain] blé
       *[ore] minerai
    }{ $count ->
        [one] {""}
       *[other] s
    }
    }
catan-rolls = fait { $sum } aux dés
catan-rolls-for-you = fait { $sum } aux dés (vous recevez { $cards })
catan-ends-turn = finit son tour
catan-buys = achète une carte développement
catan-buys-card = achète une carte développement ({ $card })
catan-plays-card = joue la carte { $card }
catan-takes-monopoly = joue un monopole, et prend { $cards }
catan-takes-plenty = joue une invention, et prend { $cards }
catan-discards = défausse { $cards }
catan-steals = vole une carte au joueur { $seat }
catan-steals-card = vole { $cards } au joueur { $seat }
catan-steals-from-you = vous vole { $cards }
catan-builds-settlement = construit une colonie
catan-builds-city = construit une ville
catan-builds-road = construit une route
catan-robs = met le voleur sur la tuile { $resource } { $sum }
catan-robs-desert = met le voleur dans le désert
catan-trades = échange { $given } contre { $got }
catan-takes-longest-road = { $deed }, et prend la route la plus longue
catan-takes-largest-army = { $deed }, et prend la plus grande armée
catan-task-settle = Placez une colonie : cliquez sur un point violet.
catan-task-road = Placez une route : cliquez sur un point violet.
catan-task-roll = À votre tour : lancez les dés.
catan-task-discard = Un 7 ! Défaussez encore { $count } { $count ->
    [one] carte
    *[other] cartes
    }.
catan-task-robber = Déplacez le voleur : cliquez sur une tuile.
catan-task-steal = Volez une carte : cliquez sur une construction entourée.
catan-task-build = Pour construire, cliquez sur un point ou un anneau violet.
catan-task-no-building = Vous n’avez rien à construire pour l’instant.
catan-button-roll = Lancer les dés
catan-button-end = Finir le tour
catan-button-buy = Acheter une carte
catan-button-card = Jouer : { $card }
catan-button-discard = { $resource } ({ $held })
catan-button-steal = Joueur { $seat } ({ $held } { $held ->
    [one] carte
    *[other] cartes
    })
catan-button-trade = Échanger { $cards } contre :
