
# Results in words, for commands and pages alike.

time-out-of-range = il faut une durée entre 1us et 24h
unreadable-time = écrivez un nombre et une unité, comme 50ms, 2s ou 2m
unreadable-size = écrivez une taille d’au moins 64KiB avec son unité, comme 256MiB
memory-too-large = WebAssembly ne peut pas utiliser plus de 4GiB

# Names that JSON and CSV give as they are. English shows them unchanged.

name-of-kind = { $name ->
    [crash] plantage
    [timeout] temps dépassé
    [illegal-move] coup interdit
    [memory] mémoire dépassée
    [invalid-bot] ne démarre pas
    *[other] { $name }
    }
name-of-status = { $name ->
    [checking] en vérification
    [ready] acceptée
    [forfeits] acceptée, avec forfait
    [unproven] non prouvée
    [rejected] refusée
    *[other] { $name }
    }
name-of-verdict = { $name ->
    [win] victoire
    [draw] nul
    [double-forfeit] double forfait
    *[other] { $name }
    }
name-of-prospect = { $name ->
    [win] une victoire
    [draw] un nul
    [loss] une défaite
    *[other] { $name }
    }
name-of-schedule = { $name ->
    [round-robin] toutes les paires
    [gauntlet] un contre tous
    [swiss] système suisse
    [knockout] élimination directe
    [league] ligue
    [challenges] défis
    *[other] { $name }
    }
name-of-run-state = { $name ->
    [running] en cours
    [finished] terminé
    [cancelled] annulé
    [stopped] arrêté
    *[other] { $name }
    }
name-of-worker-state = { $name ->
    [playing] joue
    [idle] libre
    [draining] termine
    [refusing] autre version
    *[other] { $name }
    }
column-name = { $key ->
    [rank] rang
    [bot] bot
    [wins] victoires
    [losses] défaites
    [draws] nuls
    [forfeits] forfaits
    [rating] niveau
    [low] min
    [high] max
    [byes] exemptions
    [tie_break] départage
    [id] partie
    [player-1] joueur 1
    [player-2] joueur 2
    [player-3] joueur 3
    [player-4] joueur 4
    [player-5] joueur 5
    [player-6] joueur 6
    [mean_place] place moyenne
    [result] résultat
    [winner] gagnant
    [score] score
    [moves] coups
    [trial] essai
    [player] joueur
    [function] fonction
    [where] où
    [own] propre
    [own-time] temps propre
    [total] total
    [depth] profondeur
    [algorithm] algorithme
    [nodes] nœuds
    [time] temps
    [peak-memory] mémoire max.
    [node] sommet
    [tiles] tuiles
    [chance] chance
    [percent] pour cent
    [yield] rendement
    [numbers] numéros
    [resources] ressources
    [version] version
    [received] reçue
    [file] fichier
    [status] état
    [plays] joue
    [contest] concours
    [game] jeu
    [groups] groupes
    [deadline] date limite
    [tournament] tournoi
    [worker] machine
    [state] état
    [jobs] occupation
    [games] parties
    [note] remarque
    [group] groupe
    [why] pourquoi
    [members] membres
    [name] nom
    [email] e-mail
    [idnumber] numéro
    [part] partie
    [formula] formule
    [ladder] adversaires
    [mark] note
    [reason] motif
    [when] quand
    [who] qui
    [what] quoi
    [other] autre
    [code] code
    [positions] positions
    [same-moves] mêmes coups
    [emails] e-mails
    [token] jeton
    [link] lien
    [level] rang
    [opponent] adversaire
    [generation] génération
    [fuel_per_second] carburant par seconde
    *[other] { $name }
    }

# Checks, forfeits, games and standings

used-of-limit = { $used } sur { $limit } ({ $share })
name-in-quotes = « { $name } »
listed-and-more = { $listed } et { $count } de plus
label-other-games = Autres parties
label-also-seen-as = Aussi vu ainsi
check-is-starter = { $entry } est le bot du projet de départ, sans modification.
check-has-other-bots = C’est { $entry } qui joue, mais `ia` est aussi dans { $others }. Pour choisir, nommez le fichier après le dossier ou le zip, comme dans DOSSIER:{ $other }:ia
check-cannot-start = { $bot } ne peut pas démarrer : il perdrait toutes ses parties par forfait.
check-stopped-after = La vérification s’est arrêtée après { $time }, sans avoir eu le temps de finir { $count } { $count ->
    [one] essai
    *[other] essais
    }.
check-file-and-function = { $file }, avec sa fonction { $function }
label-plays = Joue
label-warning = Attention
label-files = Fichiers
label-skipped = Ignorés
check-board-type = de type { $name }
check-absent-modules = L’arène vous laisse importer ces modules, mais ne les a pas. Une barre de progression, une couleur ou une limite ne fait rien. Tout autre usage est une erreur.
label-absent = Absents
check-among-finished = { $time }, parmi ceux qu’il a terminés
label-slowest-move = Coup le plus lent
label-peak-memory = Mémoire maximale
check-verdict-forfeits = { $bot } fait forfait dans { $failed } { $failed ->
    [one] essai
    *[other] essais
    } sur { $trials } (graine { $seed }).
check-verdict-ready = { $bot } a joué { $moves } { $moves ->
    [one] coup
    *[other] coups
    } sans aucun forfait (graine { $seed }).
check-saw-no-move = il n’a terminé aucun coup dans ce temps
check-saw-moves = il a terminé { $moves } { $moves ->
    [one] coup
    *[other] coups
    }
check-saw-games = il a terminé { $moves } { $moves ->
    [one] coup
    *[other] coups
    }, { $first } { $first ->
    [one] partie
    *[other] parties
    } sur { $of_first } comme joueur 1, et { $second } sur { $of_second } comme joueur 2
check-verdict-unproven = { $bot } est NON PROUVÉ : { $seen } (graine { $seed }).
    Il est peut-être seulement lent, ou bien dans une boucle sans fin.
check-trial-passed = réussi
check-trial-forfeited = forfait
check-trial-unfinished = pas le temps
check-function-right = juste
check-function-wrong = FAUSSE
check-module-is-ours = celui de l’arène
check-module-fails = celui du bot ; il échoue avant de pouvoir être comparé à l’arbitre :
check-module-differs = celui du bot ; il DIFFÈRE de l’arbitre :
check-module-agrees = celui du bot ; il est d’accord avec l’arbitre
check-answered = a répondu { $number }
check-no-answer = pas de réponse
check-move-on-board = Sur { $board } : { $answer }
check-printed-in = Affiché pendant l’essai « { $trial } », comme joueur { $seat }
check-library-file = { $file } (bibliothèque)
check-profile-key = « propre » est le temps passé dans les lignes de la fonction. « total » y ajoute les fonctions qu’elle appelle.
    Les temps sont ceux de l’horloge du bot, sur l’ensemble des essais.
check-still-starting = Il démarrait encore, après { $time } à son horloge.
check-had-thought = Dans l’essai « { $trial } », comme joueur { $seat }, il réfléchissait depuis { $time } :
label-board = Plateau
label-line = Ligne
label-backtrace = Pile d’appels
label-hint = Conseil
label-let-it-go-on = Le laisser finir
check-cut-off-title = { $bot } : interrompu par la fin de la vérification
forfeit-test-forgets = Le bot se souvenait des parties précédentes. Un test part sans mémoire : il peut donc réussir
label-version = Version
forfeit-on-first-move = Dans { $occasion }, comme joueur { $seat } :
forfeit-after-moves = Dans { $occasion }, comme joueur { $seat }, après { $ply } { $ply ->
    [one] coup
    *[other] coups
    } :
label-legal-moves = Coups permis
label-last-output = Dernier affichage
label-time-used = Temps utilisé
label-memory-held = Mémoire occupée
label-note = Remarque
forfeit-by-real-time = C’est le temps réel qui a décidé : cela ne se reproduira peut-être pas.
label-reproduce = Pour reproduire
label-test-a-fix = Après correction
forfeit-title = == { $bot } : { $kind } ==
forfeit-title-with-count = == { $bot } : { $kind }, { $count } fois ==
estimate-roughly = environ { $time }
estimate-slowest-bots = Le plus de temps va à { $bots }.
ending-won = { $winner } gagne. Le score est de { $score }.
ending-won-by-forfeit = { $winner } gagne par forfait.
ending-drawn = Partie nulle. Le score est de { $score }.
ending-both-forfeit = Double forfait.
remark-mistake = ERREUR : ce coup laisse échapper { $before }, et mène à { $after }. Il fallait jouer { $better }.
remark-exact = Exact : avec un jeu parfait, c’est { $after } pour ce joueur.
remark-estimate = Estimation à la profondeur { $depth } : une avance de { $lead }.
remark-estimate-with-better = Estimation à la profondeur { $depth } : une avance de { $lead }, contre { $best } en jouant { $better }.
standings-games = { $count } { $count ->
    [one] partie
    *[other] parties
    }
standings-from-openings = { $games } sur { $count } { $count ->
    [one] ouverture
    *[other] ouvertures
    }
standings-with-learning = { $games } avec apprentissage
standings-incomplete = INCOMPLET, { $played } sur { $games }
standings-title = Tournoi { $tournament } ({ $game }) : { $games }, { $limits }, graine { $seed }
standings-ratings-key = Les niveaux sont en Elo, avec leur intervalle à 95 % (min et max) ; la moyenne est 0.
standings-two-close = Les places { $first } et { $last } ne peuvent pas être départagées.
standings-many-close = Les places { $first } à { $last } sont trop serrées : aucune ne se distingue de la suivante.
standings-underranked = La place { $place } est nettement plus forte que la précédente, malgré ses victoires.
standings-gauntlet = Ici, un bot joue plus de parties que les autres : comparez les niveaux, pas les victoires.
standings-clear-cut = Chaque bot est nettement plus fort que le suivant.
standings-byes = Une exemption compte pour la moitié d’un match gagné. Ont été exemptés : { $bots }.
standings-tie-break = Les bots qui ont autant de victoires et de nuls sont classés au départage : leurs victoires entre eux.
standings-new-dice = Ces bots sont arrivés alors que la graine était publique, donc les dés et secrets éventuels de leurs parties ont été tirés de nouveau : { $bots }.
standings-some-distinct = Parties distinctes : seulement { $distinct } sur { $games }.
standings-try-openings = Les répétitions ne prouvent rien de plus : essayez --openings 4.
standings-all-distinct = Les { $games } parties étaient toutes distinctes.
limit-for-a-move = { $time } par coup
limit-real-for-a-move = { $time } de temps réel par coup
limit-for-a-game = { $time } par partie
limit-for-a-bot = { $size } par bot
forecast-too-early = { $stored }/{ $total } parties. Aucun coup n’est encore terminé, donc il n’y a pas d’estimation.
forecast-from-some = { $stored }/{ $total } parties, encore { $time }, d’après { $known } des { $bots } bots.
forecast-from-all = { $stored }/{ $total } parties, encore { $time }.
duel-results = { $wins } { $wins ->
    [one] victoire
    *[other] victoires
    }, { $losses } { $losses ->
    [one] défaite
    *[other] défaites
    } et { $draws } { $draws ->
    [one] nul
    *[other] nuls
    } en { $games } { $games ->
    [one] partie
    *[other] parties
    }
duel-stronger = { $a } est plus fort que { $b } : { $results }.
duel-looks-weaker = { $a } n’est pas plus fort que { $b }, et semble plus faible : { $results }.
duel-not-stronger = { $a } ne dépasse pas { $b } de { $margin } Elo ou plus : { $results }.
duel-only-repeats = Impossible de dire si { $a } est plus fort que { $b } avec seulement { $pairs } { $pairs ->
    [one] paire distincte
    *[other] paires distinctes
    } de parties : { $results }.
duel-try-openings = Essayez une autre valeur de --openings.
duel-at-cap = À la limite de { $max_games } parties, on ne sait toujours pas si { $a } est plus fort que { $b } : { $results }.
duel-method = Le test se trompe environ une fois sur 20, et s’arrête au plus tard à { $max_games } parties (graine { $seed }).
