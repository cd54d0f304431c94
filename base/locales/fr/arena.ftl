
# What the referee, the checks, the database and the workers say.

joined = { $list }
interrupted = la partie a été interrompue
returned-illegal-move = a renvoyé { $number }, mais { $why }
failed-while-starting = a échoué au démarrage : { $why }
unreadable-move = { $text } n’est pas un coup du jeu { $game }
no-such-seat = les joueurs sont 1 et 2, pas { $seat }
found-no-move = { $opponent } n’a trouvé aucun coup
listed-move-is-illegal = le coup { $number }, { $text }, est interdit : { $why }
pass-move = « passe »
referee-not-loaded = l’arbitre du jeu { $game } n’est pas chargé
no-such-game = aucun jeu ne s’appelle { $name } ; les jeux sont : { $games }, ou le fichier .wasm d’un jeu
cannot-be-reviewed = { $game } a des dés ou des secrets, donc ses coups ne peuvent pas être jugés

## Reference opponents

no-such-opponent = l’adversaire { $name } n’existe pas ; prenez ref:random, ref:greedy, ref:learner, ref:settler (pour catan), ref:minimax:PROFONDEUR ou ref:alphabeta:PROFONDEUR, avec une profondeur de 1 à { $depth }, ou ref:mcts:N, avec 1 à { $playouts } simulations
opponent-sees-secrets = { $opponent } ne peut pas jouer à { $game }, qui cache des informations ; prenez ref:random
opponent-has-no-depth = { $opponent } ne cherche pas à une profondeur donnée
ref-random = { random-opponent }
ref-greedy = { greedy-opponent }
ref-learner = { learning-opponent }
ref-minimax = Minimax, profondeur { $depth }
ref-alphabeta = Alpha-bêta, profondeur { $depth }
ref-mcts = Monte-Carlo, { $count } simulations

## Openings

at-line = ligne { $line } : { $why }
openings-too-long = les parties du jeu { $game } ne durent pas plus de { $plies } coups ; prenez des ouvertures plus courtes
openings-with-learning = un jeu à secrets ne peut pas avoir à la fois des ouvertures et l’apprentissage
opening-ends-game = la partie est finie après ces coups
opening-twice = elle mène à la même position que la ligne { $line }
too-many-openings = il y a au plus { $limit } ouvertures
no-opening = il ne contient aucune ouverture

## The trials of a check

the-last-move = le dernier coup
one-legal-move = un seul coup permis
its-start = son démarrage
a-game-against = une partie contre { $opponent }
numbered-game-against = la partie { $id } contre { $opponent }
the-trial = l’essai « { $label } »
has-started = a démarré
played-in = a joué { $move } en { $time }
won-by = gagnée { $score }
lost-by = perdue { $score }
drew-by = nulle { $score }
but-game-over-failed = { $summary }, mais game_over a échoué : { $why }{ $place }
and-no-game-over = { $summary } ; il n’a pas de game_over à trois paramètres
into-its-move = { $time } de réflexion sur { $board }
into-its-start = { $time } de démarrage
call-differs = { $call }
    {"  "}donne     { $gives }
    {"  "}attendu   { $expected }
output-replaced = il a fermé ou remplacé la sortie du programme
at-place = { $place } : { $why }
no-python-bot = ce n’est pas un bot Python

## The host's own failures

stored-file-damaged = le fichier enregistré pour { $owner } est abîmé : il ne correspond plus à son empreinte
the-python-runtime = l’environnement Python
the-referee = l’arbitre du jeu
cannot-prepare = impossible de préparer { $bot } : { $why }
process-ended = le processus qui jouait s’est arrêté : { $why }
no-thread = impossible de lancer un fil d’exécution : { $why } ; essayez moins de --jobs

## The database

database-missing = ce fichier n’existe pas ; `tournoi run` le crée, et --db en désigne un autre
database-folder-missing = son dossier n’existe pas
database-foreign = ce n’est pas une base de données de tournoi, donc rien n’y a été changé ; désignez-en une autre avec --db
database-newer = un tournoi plus récent a écrit cette base de données (format { $found } ; celui-ci lit jusqu’au format { $known }), donc rien n’y a été changé ; mettez tournoi à jour
database-empty = elle ne contient encore aucun tournoi ; jouez-en un avec `tournoi run`
database-closed = elle est fermée, car le programme s’arrête
database-lacks-tournament = elle n’a pas de tournoi { $id }
database-lacks-game = elle n’a pas de partie { $id }
database-lacks-finished-game = elle n’a pas de partie terminée { $id }
database-lacks-file = elle n’a pas de fichier d’empreinte { $digest }
database-full = son disque est plein, ou n’accepte plus rien ; faites-y de la place
database-busy = un autre programme la garde verrouillée ; arrêtez-le, ou désignez un autre fichier avec --db
database-without-locks = son disque ne sait pas verrouiller les fichiers ({ $why }), comme il arrive aux disques réseau ; désignez un fichier sur un disque local avec --db
database-not-upgraded = impossible de préparer la base de données : { $why }

## Contests

no-bot-handed-in = le groupe n’a rendu aucun bot qui démarre
hand-in-before-next = Rendez un bot avant le prochain tournoi.
language-not-accepted = son langage est { $language }, et ce concours n’accepte que { $accepted }
start-from-starter = Partez du projet de départ du concours.
runtime-plays-only-ia = l’environnement Python de ce concours ne peut faire jouer qu’une fonction nommée ia
rename-or-upgrade = Nommez votre fonction `ia`, ou demandez à l’organisateur de passer au nouvel environnement.
python-runtime-lost = l’environnement Python du concours n’est pas dans la base de données ; passez au nouveau

## Workers

answered-out-of-turn = il a répondu hors de son tour
asked-for-foreign-file = il a demandé un fichier étranger à son travail
cannot-start-process = impossible de lancer un processus de jeu : { $why }

## The queue

too-slow-to-prepare = { $bot } a déjà été préparé, mais ne peut pas l’être ici : { $why }
person-is-no-bot = une personne ne peut pas être chargée comme un bot
worker-sent-nonsense = une machine a envoyé un résultat incohérent pour la partie { $id }
workers-went-silent = des machines entières se sont tues en la jouant
process-kept-dying = son processus est mort { $count } fois ; la dernière : { $why }
games-were-set-aside = certaines parties tuaient les processus qui les jouaient, et ont été mises de côté
results-do-not-add-up = les résultats enregistrés sont incohérents, donc la ronde suivante ne peut pas être appariée
batch-lacks-bot = il manque un bot à un lot de parties
job-panicked = la tâche a paniqué
cannot-draw-openings = le tournoi ne peut pas commencer, car ses ouvertures ne peuvent pas être tirées : { $why }
worker-refuses-version = elle refuse le travail de { $theirs }, car elle est en version { $own }
cannot-fetch-file = impossible de récupérer le fichier { $digest } : { $why }
no-digest = ce n’est pas une empreinte
worker-ready = La machine { $name } est prête. Parties à la fois : { $jobs }.
worker-finishing = Fin des parties en cours ; un second Ctrl-C quitte tout de suite.
worker-retries = attention : { $why }. Nouveaux essais pendant { $time }.
worker-refuses-server = attention : le travail du serveur est refusé, car il est en version { $theirs }, et cette machine en version { $own }.
nats-bad-address = --nats attend une adresse comme nats://hôte:4222 ou tls://utilisateur:secret@hôte:4222
nats-unreadable-file = impossible de lire { $file } : { $why }
nats-unreachable = impossible de joindre NATS à { $place } : { $why }
nats-refused = NATS à { $place } a refusé la connexion : { $why }
nats-without-jetstream = NATS à { $place } n’a pas JetStream ; lancez-le avec --jetstream

## Verifying

not-in-schedule = les résultats qui la précèdent n’y mènent pas
decided-by-real-time = le temps réel en a décidé
went-another-way = le carburant était coupé, et en temps réel elle s’est passée autrement
guard-stopped-it = le garde-fou de temps réel l’a arrêtée sur cette machine
other-players-or-seeds = ses joueurs ou ses graines ne sont pas ceux du calendrier
move-differs = le coup { $number } était { $was }, et vaut maintenant { $now }
fuel-differs = le carburant du coup { $number } était { $was }, et vaut maintenant { $now }
verdict-differs = le verdict était { $was }, et vaut maintenant { $now }
value-missing = absent
for-player = pour le joueur { $seat }
forfeit-at-ply = ({ $kind } du joueur { $seat } après { $ply } coups)

## A person's table

nothing-to-undo = Il n’y a aucun coup à annuler.
hint-would-tell = Un conseil révélerait les secrets du jeu.
hint-is = Conseil : { $move }, en cherchant { $depth } coups à l’avance.
ask-for-hint = Conseil
undo-move = Annuler mon coup
opening-was-played = La partie a commencé par { $count } { $count ->
    [one] coup
    *[other] coups
    } au hasard.
bot-file-damaged = son fichier est abîmé
nats-connection-closed = la connexion a été fermée
nats-connection-lost = la connexion a été perdue, et une nouvelle échoue : { $why }
