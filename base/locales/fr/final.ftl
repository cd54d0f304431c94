final-and-knockout = La finale
schedule-knockout = Élimination directe : qui perd un match sort
pairing-knockout = Le groupe qui perd un match est éliminé.
rules-tie-breaks = Un match à égalité continue avec au plus { $count } { $count ->
    [one] paire
    *[other] paires
    } de parties en plus. Si l’égalité demeure, la meilleure tête de série passe.
knockout-ranking = Le rang dépend du tour atteint. Les bots éliminés au même tour partagent le même rang.
seeding = Têtes de série de l’élimination directe
seeding-order = L’ordre de la liste
seeding-league = Le classement de la ligue
seeding-graded = Le tournoi noté
seed-number = Tête de série
play-for-third = En élimination directe, jouer la troisième place
most-tie-breaks = Nombre maximal de paires de parties pour départager un match
too-many-tie-breaks = Un match à égalité ajoute de 0 à { $limit } paires de parties.
bad-seeding = Les têtes de série viennent de order, league, graded, ou du numéro d’un tournoi.
nothing-to-seed-from = Les têtes de série ne peuvent venir que d’un tournoi terminé, du même concours ou de la même base.
options-without-knockout = Les têtes de série et la troisième place ne concernent que l’élimination directe.
flags-without-knockout = --seeding, --third-place et --tie-breaks vont avec --schedule knockout
seeding-needs-a-server = seul `contest run` peut tirer les têtes de série d’une ligue ou d’un tournoi noté ; ici, donnez le numéro d’un tournoi
seeded-last = { $bot } n’était pas dans le tournoi { $id } : il est placé après ceux qui y étaient.
the-final = Finale
semi-finals = Demi-finales
quarter-finals = Quarts de finale
round-of = Tour à { $count }
third-place = Troisième place
tie-is-won = { $first } a battu { $second }, { $score }
tie-is-to-come = { $first } contre { $second }
decided-by-bye = exempt de ce tour
decided-by-tie-break = départagé en { $count } parties de plus
decided-by-seed = égalité après { $count } { $count ->
    [one] partie
    *[other] parties
    } : la meilleure tête de série passe
for-this-tournament = Pour ce tournoi seulement
exhibition-help = Les notes ne suivent pas un tournoi d’une autre formule que celle du concours, sauf s’il est le seul ou si vous le choisissez sur la page des notes.
overview-grades-skip-exhibition = Les notes viennent du tournoi { $id }, car le tournoi actuel a une autre formule que celle du concours.

# Revealing

keep-tournaments-private = Garder chaque nouveau tournoi privé jusqu’à ce qu’il soit dévoilé
keep-it-private = Le garder privé jusqu’à ce qu’il soit dévoilé
is-private = privé
not-revealed = Les résultats de ce tournoi ne sont pas encore dévoilés.
follow-the-reveal = Suivre ce qui est dévoilé
only-staff-see-it = Ce tournoi est privé. Seule l’équipe enseignante voit cette page : ne la projetez pas.
present = Le présenter
overview-private = Chaque nouveau tournoi est privé jusqu’à ce qu’il soit dévoilé.
follow-is-private = Il est privé. Dévoilez-le avec « Le présenter » sur sa page, ou avec `contest reveal`.
reveal-is-playing = Le tournoi est en cours. Ses résultats seront dévoilés ensuite.
reveal-shows-nothing = Aucun résultat n’est encore dévoilé.
reveal-shows-rounds = Après le tour { $step } sur { $steps }.
reveal-shows-places = { $step } { $step ->
    [one] place dévoilée
    *[other] places dévoilées
    } sur { $steps }.
reveal-is-whole = Tout le tournoi est public.
wait-for-the-reveal = Les résultats apparaîtront ici à mesure qu’ils seront dévoilés.
win-count = { $count } { $count ->
    [one] victoire
    *[other] victoires
    }
reveal-next = Suivant
reveal-back = Retour
reveal-by-places = Du dernier au premier
reveal-by-rounds = Tour par tour
reveal-all = Tout dévoiler
reveal-all-help = Rendre tout le tournoi public maintenant ?
hide-again = Cacher et recommencer
hide-again-help = Cacher ce tournoi aux groupes, jusqu’à ce que vous le dévoiliez ?
which-of-their-games = Laquelle de leurs parties, à partir de 1
play-this-game = Jouer leur partie
no-such-game-of-pair = Ces deux bots n’ont pas de partie de ce numéro.
a-game-is-showing = Une partie est à l’écran.
game-is-showing-at = Une partie est à l’écran : { $url }
back-to-the-final = Retour aux résultats
bad-reveal-step = Ce tournoi se dévoile en { $limit } étapes, et 0 le cache.
reveal-needs-the-end = Un tournoi ne se dévoile étape par étape qu’une fois terminé.
game-of-other-tournament = La partie { $id } n’est pas dans ce tournoi.
changed-revealed = A dévoilé le tournoi { $id }.
changed-hidden = A rendu privé le tournoi { $id }.
tie-is-level = { $first } a fait jeu égal avec { $second }, { $score }
graded-start-is-waiting = Le tournoi de la date limite va commencer. Lancez celui-ci quand il sera terminé.
