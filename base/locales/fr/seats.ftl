# Les jeux à plus de deux joueurs.

seats-fixed = { $game } se joue à { $seats }, pas à { $asked }
seats-out-of-range = { $game } se joue de { $fewest } à { $most } joueurs, pas à { $asked }
schedule-needs-two-seats = la formule { $schedule } est faite pour les jeux à deux, et celui-ci se joue à { $seats } ; utilisez round-robin
tables-have-no-rounds = à plus de deux joueurs, il n’y a pas de rondes ; dévoilez les places une à une
ending-all-forfeit = Tous les bots sont forfaits.
seats-a-game = Bots dans chaque partie (vide pour le nombre habituel du jeu)
games-are-deals = À plus de deux joueurs, c’est le nombre de donnes que joue chaque bot.
mean-place = Place moyenne
tables-ranking = Les bots sont classés par victoires, puis par place moyenne. Une victoire est une première place, et un nul une première place partagée.
tables-each-bot = Chaque bot joue { $games } parties : { $count ->
    [one] une donne
   *[other] { $count } donnes
} depuis chacun des { $seats } sièges.
tables-even = Deux bots jouent toujours { $games } parties ensemble.
tables-uneven = Deux bots jouent de { $fewest } à { $most } parties ensemble.
tables-fillers = { $count ->
    [one] Un joueur au hasard complète la table. Il n’est pas classé.
   *[other] { $count } joueurs au hasard complètent la table. Ils ne sont pas classés.
}
tables-stand-in = Un bot forfait est dernier. La partie continue, et un remplaçant joue pour lui des coups permis, au hasard.
tables-ahead = Ici, gagner contre un bot, c’est finir devant lui.
rules-tables = Chaque partie se joue à { $seats }. Chaque bot joue au moins { $count ->
    [one] une donne
   *[other] { $count } donnes
}, et une donne se joue une fois depuis chaque siège.
short-mean-place = Pl.
bad-seat-of-table = Les sièges sont numérotés de 1 à { $seats }.
seat-later = en { $seat }e
tables-head-to-head = Des joueurs au hasard prennent les autres sièges, et le bot qui finit devant l’autre gagne.
overview-tables = Concours { $name } ({ $game }) : { $groups } { $groups ->
    [one] groupe
   *[other] groupes
}, { $seats } joueurs par partie, { $deals } { $deals ->
    [one] donne
   *[other] donnes
} par bot, { $limits }. Date limite : { $deadline }.
guide-better-with-secrets = Ce jeu a des secrets : un bot ne peut donc pas savoir ce qui va suivre. Donnez une note à chaque coup permis d’après ce qu’il voit, et jouez le meilleur. Regardez ensuite ses parties, et changez les notes qui le trompent.
replay-whole-tables = Chacune de ses tables est rejouée : les places des autres groupes à ces tables peuvent donc changer aussi.
