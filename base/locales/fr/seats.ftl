# Les jeux à plus de deux joueurs.

seats-fixed = { $game } se joue à { $seats }, pas à { $asked }
seats-out-of-range = { $game } se joue de { $fewest } à { $most } joueurs, pas à { $asked }
