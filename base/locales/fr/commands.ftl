warning-line = attention : { $what }

# The Catan aid

name-of-terrain = { $name ->
    [brick] argile
    [wood] bois
    [wool] mouton
    [grain] blé
    [ore] minerai
    [desert] désert
    [sea] mer
    *[other] { $name }
    }
catan-unknown-terrain = { $name } n’est pas un type de tuile ; les types sont argile, mouton, ble, minerai, bois, desert et mer, ou leurs noms anglais
catan-no-seven = aucune tuile ne porte le 7, qui déplace le voleur
catan-needs-number = { $name } doit avoir un numéro de 2 à 12, pas { $value }
catan-needs-zero = { $name } doit avoir le numéro 0, pas { $value }
catan-tile-form = écrivez une tuile sous la forme x,y=type,valeur
catan-tile-twice = la tuile { $place } est déjà à la ligne { $line }
catan-too-many-tiles = un plateau a au plus { $limit } tuiles
catan-no-land = il n’a aucune tuile de terre ; une ligne s’écrit comme 0,0=argile,11
catan-not-a-place = { $text } n’est pas un emplacement ; écrivez-le sous la forme x,y
catan-too-far = { $x },{ $y } est trop loin ; les coordonnées vont de -{ $limit } à { $limit }
catan-odd-column = la tuile { $x },0 n’existe pas : une colonne impaire passe de y = -1 à y = 1
catan-no-resource = aucune ressource
catan-one-resource = { $only } seulement
catan-all-resources = les cinq ressources
catan-all-but-one = toutes les ressources sauf { $lacking }
catan-and = { $others } et { $last }
catan-reason = { $cards } cartes en 36 lancers, au moins une dans { $percent } % des cas ; { $spread }
catan-key-best = meilleurs choix
catan-key-pair = meilleure paire
catan-key-taken = pris
catan-key-blocked = voisin d’un sommet pris
catan-key-node = Chaque sommet montre sa chance de recevoir une carte à un lancer, et son numéro.

# What several commands say

error-line = erreur : { $what }
game-is-source-code = { $name } est du code source ; compilez-le d’abord, avec `tournoi build SOURCE -o game.wasm`
file-not-read-because = impossible de lire { $file } : { $why }
spinner-game = Préparation du jeu
system-error = { $kind ->
    [NotFound] ce fichier ou ce dossier n’existe pas
    [PermissionDenied] l’accès est refusé
    [IsADirectory] c’est un dossier
    [NotADirectory] ce n’est pas un dossier
    [StorageFull] le disque est plein
    *[other] { $text }
    }
export-file-kept = { $file } existe déjà, avec un autre contenu ; il a été laissé tel quel.
picture-extension = son nom doit finir par .png ou .svg
picture-is-empty = l’image est vide
text-file-too-large = { $file } dépasse la taille limite de { $limit }
files-took = Fichiers pris pour { $bot } : { $files }
files-entry-plays = { $file } joue
files-left-out = ignorés : { $files }
files-skipped-one = Ignoré : { $file } ({ $reason })
file-was-written = Fichier écrit : { $file }

# run, demo and verify

run-other-engine = ce tournoi a commencé sur { $old }, et continue sur { $new }. Les comptes de carburant peuvent différer.
spinner-bots = Préparation des bots
run-already-played = Parties déjà jouées : { $stored }.
run-stopped-resumable = le tournoi s’est arrêté, et aucun bot ne fait forfait pour cela (reprenez avec `{ $resume }`)
run-will-forfeit = { $bot } perdra ses parties par forfait : { $why }
run-go-on-later = Reprenez plus tard avec `{ $resume }`.
run-interrupted = Arrêté. Parties enregistrées : { $stored } sur { $total }.
ctrl-c-stopping = Arrêt en cours ; un second Ctrl-C quitte tout de suite.
ctrl-c-not-watched = impossible de surveiller Ctrl-C
progress-of-games = { $count } parties, { $elapsed }, encore { $left }
run-begins = Tournoi { $id } : { $game }, { $bots } bots, { $games } { $games ->
    [one] partie
    *[other] parties
    }, graine { $seed }.
run-stopped-by-game = le tournoi s’est arrêté, et aucun bot ne fait forfait pour cela. Ses parties terminées ({ $stored }) sont conservées. Corrigez le jeu, puis lancez un nouveau tournoi
run-see-forfeits = { $count } { $count ->
    [one] forfait
    *[other] forfaits
    }. Pour savoir pourquoi : `{ $command }`.
run-needs-two-bots = il faut deux bots pour un tournoi ; ajoutez un adversaire, comme ref:random
run-too-many-games = cela fait { $games } parties ; la limite est de { $limit }
run-odd-games = avec un nombre impair de parties, le bot dont le nom est classé en premier commence une fois de plus.
run-odd-opening = l’ouverture de la dernière partie d’un match n’est donc jouée que d’un côté.
run-learner-forgets = sans --learning, ref:learner oublie chaque partie, et joue donc au hasard.
demo-broken-bots = Quatre des bots d’exemple sont défectueux, et c’est voulu.
demo-move-time = Pour aller vite, la démonstration accorde { $time } par coup. Un tournoi accorde 2 min.
demo-next-steps = Revoir une partie :  { $replay }
    Écrire votre bot :   { $new }
verify-skipped = La partie { $id } est ignorée : { $reason }.
verify-differs = La partie { $id } diffère : { $reason }.
verify-standings-differ = Le classement n’est pas la somme des parties enregistrées : la base de données a été modifiée.
verify-incomplete = Le tournoi est incomplet : il lui manque { $count } { $count ->
    [one] partie
    *[other] parties
    }.
verify-summary = Tournoi { $id } : { $same } { $same ->
    [one] partie identique
    *[other] parties identiques
    } (coups, carburant et verdict) ; { $different } { $different ->
    [one] différente
    *[other] différentes
    } ; { $skipped } { $skipped ->
    [one] ignorée
    *[other] ignorées
    }.

# check, duel, depths, rules and the results

check-is-game-source = { $path } est le code source d’un jeu ; compilez-le avec `tournoi build`, puis vérifiez le .wasm
spinner-checking = Vérification
check-give-it-longer = Pour un verdict complet, laissez-lui plus de temps, par exemple avec --budget 2h, ou baissez --move-time.
check-printed-nothing = Le bot n’a rien affiché pendant ses coups.
check-has-no-profile = Il n’y a pas de profil : il faut un bot Python dont les coups durent assez pour être mesurés.
check-game-is-over = cette partie est finie, donc il n’y a aucun coup à demander
check-given-board = le plateau donné
check-given-game = la partie donnée
check-progress = Vérification : { $ended } { $ended ->
    [one] essai terminé
    *[other] essais terminés
    } sur { $trials }, { $moves } { $moves ->
    [one] coup
    *[other] coups
    }, { $forfeits } { $forfeits ->
    [one] forfait
    *[other] forfaits
    } ; coup le plus lent : { $time }
backup-exists = { $file } existe déjà ; choisissez un autre nom
backup-not-written = impossible d’écrire { $file }
duel-cannot-learn = le test demande des parties indépendantes, donc il n’accepte pas --learning
duel-needs-more-games = avec cette valeur de --margin, même un bot qui gagne tout a besoin de { $games } parties pour être déclaré plus fort.
spinner-playing = Parties en cours
spinner-searching = Recherche
depths-stopped = { $algorithm } s’est arrêté à la profondeur { $depth } : sa partie suivante dépasserait --game-time, qui vaut { $time }.
depths-winner = J{ $seat }
depths-costs-title = Une partie du jeu { $game }, où chaque algorithme joue contre lui-même, à chaque profondeur :
depths-grid-title = Qui gagne, avec la profondeur du joueur 1 en ligne et celle du joueur 2 en colonne :
chart-time = Temps pour une partie (échelle log)
chart-nodes = Nœuds dans une partie (échelle log)
chart-title = { $title } : minimax et alpha-bêta selon la profondeur
chart-alpha-beta = alpha-bêta
chart-results = Qui gagne, et le score
chart-players-depth = profondeur du joueur { $seat }
chart-player-wins = joueur { $seat } gagne
position-board = Plateau : { $board }
position-drawn = elle est nulle
position-won = le joueur { $seat } gagne
position-over = La partie est finie, { $score } : { $result }.
position-to-move = Au joueur { $player } de jouer. Coups permis : { $moves }
position-perft = Perft { $depth } : { $lines }
forfeits-none-such = Aucun forfait de ce genre dans le tournoi { $id }.
forfeits-are-private = Seuls le groupe d’un bot et l’organisation voient le détail de ses forfaits.
forfeits-none = Aucun forfait dans le tournoi { $id }.
forfeits-none-by = Aucun forfait de { $bot } dans le tournoi { $id }.
spinner-ladder = Parties contre les adversaires de référence
gradebook-has-roster = un concours a sa propre liste de groupes, donc --roster ne sert que pour les tournois locaux
remote-will-retry = le serveur a échoué, et va réessayer : { $why }
gradebook-unfinished = le tournoi { $id } n’est pas terminé ; `run --resume` le termine
gradebook-group-has-no-bot = aucun bot ne porte à lui seul le nom du groupe { $group }, donc ses résultats sont vides.
file-was-written-with-size = Fichier écrit : { $file } ({ $size })
replayed-version-in-seat = { $name } (joueur { $seat }, version { $version })
name-in-seat = { $name } (joueur { $seat })
game-heading = Partie { $id } : { $first } contre { $second }
replayed-repeat = Elle répète à coup sûr la partie { $id }, donc elle n’a pas été rejouée.
replayed-no-output = Ces coups n’ont aucun affichage que vous puissiez lire.
replayed-opening-move = L’ouverture joue { $notation } pour { $player }
replayed-move = { $player } joue { $notation }
replayed-timed-move = { $player } joue { $notation } en { $time }
replayed-mistakes = Erreurs, sur { $count } { $count ->
    [one] coup résolu
    *[other] coups résolus
    } exactement :
replayed-mistake = coup { $ply } : { $name } a laissé échapper { $lost }
replayed-no-mistake = aucune.

# catan

catan-neighbours = --taken : les sommets { $first } et { $second } sont voisins, ce que la règle de distance interdit
catan-unit = La chance et le rendement sont en 36es.
catan-no-such-node = les sommets sont numérotés de 1 à { $count }
catan-name-a-node = donnez le numéro d’un sommet, ou ses trois tuiles
catan-no-corner = ces tuiles ne se rejoignent pas en un sommet qui touche la terre
catan-no-choice = Il n’y en a pas.
catan-best-nodes = Meilleurs sommets libres :
catan-best-pair = Meilleure paire de colonies de départ :

# play

spinner-bot = Préparation du bot
terminal-bot-cannot-start = { $bot } ne peut pas démarrer : { $why }
terminal-human = Humain
terminal-person = Personne { $letter }
terminal-not-a-record = { $path } n’est pas un fichier de parties, donc rien n’y a été changé
file-not-read = impossible de lire { $path }
terminal-yes-or-no = Tapez o ou n.
terminal-passes = { $name } ne peut pas jouer, et passe.
terminal-plays-in-secret = { $name } joue en secret.
terminal-plays = { $name } joue { $notation }.
terminal-help = Tapez un coup, ou : règles, conseil, annuler, plateau, quitter.
terminal-your-move = { $name } (joueur { $seat }), votre coup [{ $moves }] :
terminal-illegal = Ce coup est interdit : { $why }.
terminal-game-over-failed = Le bot a échoué dans game_over, et repart de zéro : { $why }
terminal-score = Parties gagnées : { $wins }. Nulles : { $draws }.
terminal-another-game = Une autre partie, en échangeant les places ? [O/n]

# serve and worker

serve-nobody-would-play = avec --jobs 0 et sans --nats, personne ne jouerait les parties
serve-listening = À l’écoute sur { $url }
serve-same-token = Le jeton d’organisation n’a pas changé. S’il est perdu, relancez avec --new-admin-token.
serve-in-the-clear = les jetons circulent en clair sur le réseau. Placez un proxy TLS devant, et donnez --public-url.
serve-url-is-local = --public-url ramène chaque ordinateur à lui-même, donc aucun lien d’étudiant ne fonctionnera.
serve-stopped = Arrêté. Le travail inachevé reprendra au prochain démarrage.
serve-token-is-set = --new-admin-token ne fait rien tant que { $variable } est définie
serve-token-not-ascii = { $variable } doit être en ASCII
serve-token-is-short = { $variable } est assez courte pour être devinée ; prenez au moins { $count } caractères au hasard.
serve-bad-address = écrivez une adresse et un port, comme 127.0.0.1:8080
serve-new-token = Le jeton d’organisation est { $token }
    Gardez-le : il ne s’affiche qu’une fois. Ce lien vous connecte :
worker-needs-nats = une machine de calcul a besoin de --nats URL, ou de TOURNOI_NATS
worker-has-stopped = Arrêté.
worker-has-quit = Arrêt immédiat. D’autres machines joueront ses parties.

# Talking to a server

remote-bad-address = --server attend une adresse comme https://arena.example.org
remote-bad-token = ce jeton contient un caractère qu’aucun jeton n’a ; copiez-le de nouveau
remote-unreachable = impossible de joindre { $address } : { $why }
remote-needs-token = il faut un jeton : donnez --token, ou définissez TOURNOI_TOKEN
remote-odd-status = { $address } a répondu { $status } ; est-ce bien l’adresse d’un serveur tournoi ?
remote-odd-answer = { $address } n’a pas répondu comme un serveur tournoi
remote-name-server = désignez le serveur avec --server URL, ou définissez TOURNOI_SERVER
remote-reading-local = Lecture de { $db }. Ajoutez --contest NOM pour lire plutôt le serveur.
remote-choose-contest = choisissez un concours avec --contest ; le serveur a { $names }
remote-other-contest = le tournoi { $id } appartient au concours { $owner }, pas à { $name }
remote-is-graded = C’est le tournoi { $id }, celui qui est noté.
remote-is-not-graded = le tournoi { $id } n’est pas celui qui est noté.
remote-token-of-other = ce jeton est celui du groupe { $group }, dans le concours { $contest }
remote-give-group-token = donnez le jeton de votre groupe avec --token, ou définissez TOURNOI_TOKEN
remote-name-group = c’est le jeton d’organisation, donc désignez un groupe avec --group
remote-no-tournament = le concours { $name } n’a pas encore de tournoi
remote-id-and-number = { $id } (numéro { $number } sur les pages de son concours)
remote-no-such-group = le concours n’a pas de groupe nommé { $name } ; il a { $groups }
submit-no-reference = un adversaire de référence ne peut pas être rendu
submit-too-large = ce rendu fait { $size }, et dépasse la taille limite du serveur, qui est de { $limit }
submit-stored = Enregistré comme version { $version } du groupe { $group }. Sa page est { $url }
submit-check-delayed = le serveur ne peut pas encore le vérifier, et va réessayer. { $why }
submit-check-failed = l’arbitre ou le serveur a échoué pendant la vérification, et le bot n’y est pour rien. { $why }
submit-will-play = C’est elle qui jouera.
submit-older-still-plays = La version { $playing } continue de jouer.
submit-chosen-plays = C’est la version { $playing } qui joue, car elle a été choisie ; changez cela avec `tournoi versions --play latest`.
submit-no-bot-yet = Le groupe n’a pas encore de bot.
submit-check-goes-on = Le serveur la poursuit en arrière-plan. La page du rendu et `tournoi versions` donneront le verdict.
submit-not-accepted-yet = La version { $version } n’est pas encore acceptée, car on ne l’a pas vue démarrer.
submit-rejected = La version { $version } est refusée.
submit-unproven = La version { $version } est acceptée, mais non prouvée.
submit-accepted = La version { $version } est acceptée.
submit-forfeits = le bot a fait forfait pendant sa vérification, et perdra des parties de cette façon.
versions-bad-choice = --play attend le numéro d’une version, ou « latest »
versions-this-plays = oui

# contest

groups-file-too-large = { $path } dépasse la taille limite d’une liste de groupes, qui est de { $limit }
groups-file-is-empty = { $path } est vide
groups-keep-tokens = Gardez ces jetons : `contest links` ne les montre que pendant un jour, ou jusqu’au redémarrage du serveur.
groups-revoked = Le jeton du groupe { $group } ne fonctionne plus. `contest new-tokens` en crée un autre.
groups-removed = Le groupe { $group } est retiré.
groups-deadline = Date limite du groupe { $group } : { $deadline }.
follow-cancelled = Annulé. Les parties déjà jouées sont conservées.
follow-will-start = Le tournoi commencera dès que les derniers rendus seront vérifiés.
follow-cancelled-early = le tournoi a été annulé avant de commencer
follow-stopped = le tournoi { $id } s’est arrêté, et aucun bot ne fait forfait pour cela : { $why }
follow-was-cancelled = le tournoi { $id } a été annulé
follow-started = Le tournoi { $id } a commencé. Suivez-le sur { $url }
overview-no-deadline = aucune
overview-deadline-past = { $time }, déjà passée
overview-terms = Concours { $name } ({ $game }) : { $groups } { $groups ->
    [one] groupe
    *[other] groupes
    }, { $games } { $games ->
    [one] partie
    *[other] parties
    } par paire, { $limits }. Date limite : { $deadline }.
overview-unused-openings = avec { $games } parties par paire, seules les premières ouvertures servent : { $used } sur { $listed }.
overview-odd-opening = avec un nombre impair de parties, l’ouverture de la dernière n’est jouée que d’un côté.
overview-waits-for = Le tournoi attend la version { $version } du groupe { $group }.
overview-check-failed = Le serveur n’a pas pu la vérifier, et va réessayer : { $why }
overview-nothing-to-grade = Il n’y a pas encore de tournoi à noter.
overview-grades-chosen = Les notes viennent du tournoi { $id }, qui a été choisi.
overview-grades-current = Les notes viennent du tournoi { $id }, car c’est le tournoi actuel ; `contest grade` permet de fixer ce choix.
overview-id-and-state = { $id } ({ $state })
overview-players = { $first } contre { $second }
overview-set-aside = la partie { $id } ({ $players }) est mise de côté : { $why }. `contest resume` la réessaie.
overview-with-bot = Groupes dont le bot démarre : { $count }.
overview-python-outdated = Elle est dépassée : `contest upgrade-python` apporte le vrai numpy et une horloge équitable.
overview-python-latest = C’est la plus récente.
overview-python = Les bots Python jouent dans la génération { $generation } de l’environnement. { $advice }
overview-should-take = Durée prévue pour { $games } { $games ->
    [one] partie
    *[other] parties
    } : { $time }.
overview-counted-at-limit = Pour { $bots } { $bots ->
    [one] bot
    *[other] bots
    }, un coup a été interrompu : il compte pour toute la limite, jusqu’à ce qu’une vérification plus longue l’ait mesuré.
overview-at-longest = Si chaque bot prenait tout son temps, avec { $moves } coups chacun par partie, elles pourraient durer { $time }.
overview-and-game-time = { $limit } et { $time } par partie
overview-smaller-limit = Avec { $limit } : { $time }, et { $longest } au plus long. Bots qui dépassent déjà cette limite : { $bots }.
overview-cut-off-at = un coup a été interrompu à { $place }
overview-is-starter = { $entry } est le bot de départ, sans modification
overview-other-file = { $entry } joue, mais un autre fichier le pourrait
overview-check-goes-on = sa vérification continue, avec { $moves } { $moves ->
    [one] coup
    *[other] coups
    } pour l’instant
overview-latest-version = version { $version } : { $status }
overview-nothing-handed-in = rien n’a été rendu
overview-extended = prolongé jusqu’au { $time }
overview-two-remarks = { $first } ; { $second }
queue-games-and-time = { $games } { $games ->
    [one] partie
    *[other] parties
    } en attente, pour environ { $time }.
queue-games = { $games } { $games ->
    [one] partie
    *[other] parties
    } en attente.
queue-without-nats = NATS est inutilisable : { $why }
queue-longest-game = partie { $id } depuis { $seconds } s
queue-busy-jobs = { $busy } sur { $jobs }
