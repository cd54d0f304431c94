# Plugins, checks and forfeits, for any number of seats.

seats-beyond-limits = un jeu se joue de 2 à { $limit } joueurs, pas à { $seats }
plugin-seats-disagree = il se joue de { $fewest } à { $most } joueurs, ce qui exclut son nombre habituel, { $usual }
referee-gave-turn-to-no-seat = a donné le trait au joueur { $seat }, alors que le jeu a { $seats } joueurs, numérotés à partir de 1
referee-named-no-seat-winner = a déclaré gagnant le joueur { $seat }, alors que le jeu a { $seats } joueurs, numérotés à partir de 1
referee-miscounted-scores = a donné { $count } { $count ->
    [one] score
    *[other] scores
    } pour { $seats } joueurs
with-so-many-seats = à { $seats } joueurs : { $problem }
game-conforms-with-seats = { $game } est prêt pour un tournoi. Nombres de joueurs vérifiés : { $seats }.

no-such-player = ce jeu a { $seats } joueurs, il n’y a donc pas de joueur { $seat }
copies-of-opponent = { $count } × { $opponent }
placed-by = rang { $place } sur { $seats }, { $score }
check-saw-table-games = il a terminé { $moves } { $moves ->
    [one] coup
    *[other] coups
    }, et { $ended } de ses { $games } parties
stand-in-played-on = Le bot est classé dernier. La partie a continué, et un remplaçant a joué au hasard des coups permis à sa place.
position-places = dans l’ordre des joueurs, les rangs sont { $places }

review-needs-two-seats = cette partie a { $seats } joueurs, et les coups ne peuvent être jugés qu’à 2. À plus de deux, le meilleur coup dépend de qui chacun choisit de gêner
depths-needs-two-seats = depths oppose une recherche à une autre : il lui faut un jeu à 2 joueurs, pas à { $seats }
similar-takes-contests-seats = --seats s’emploie avec --from. Sur un serveur, c’est le concours qui donne le nombre de joueurs

label-in-notation = En notation
catan-board-of-other-table = ce plateau vient d’une partie à { $seats } ; ajoutez --seats { $seats }
catan-board-has-no-move = ce plateau est celui du joueur { $seat }, qui n’y a aucun coup à jouer
catan-board-of-one-seat = ce plateau n’a que les cartes du joueur { $seat } : la partie ne peut donc pas continuer ; donnez plutôt --game-seed et --moves
