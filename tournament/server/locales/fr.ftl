## Every page

skip = Aller au contenu
offline = Le serveur n’a pas répondu. Vérifiez votre connexion, puis réessayez.
not-live = Le serveur ne répond pas : cette page n’est peut-être plus à jour.
organiser = Organisation
sign-in = Se connecter
sign-out = Se déconnecter
token = Jeton
token-help = Ouvrez le lien privé de votre groupe, ou tapez son jeton. Le jeton d’organisation s’affiche au premier démarrage du serveur.
contest = Concours
contests = Concours
no-contest-yet = Il n’y a pas encore de concours. C’est l’organisation qui en crée un.
group = Groupe
groups = Groupes
group-count = { $count ->
    [one] { $count } groupe
   *[other] { $count } groupes
  }
bot = Bot
game = Jeu
name = Nom
deadline = Date limite
deadline-is = Date limite : { $time }
no-deadline = Pas de date limite
all = Tous
filter = Filtrer
next-page = Page suivante
nothing-here = Aucun résultat.
print = Imprimer
save = Enregistrer
continue = Continuer
leave = Quitter
reset = Réinitialiser
back-to = Retour à { $name }
language-python = Python
language-rust = Rust
language-c = C
language-other = Autre WebAssembly

## Results

standings = Classement
cross-table = Tableau croisé
games = Parties
forfeits = Forfaits
wins = Victoires
losses = Défaites
draws = Nuls
short-wins = V
short-losses = D
short-draws = N
short-forfeits = F
projector = Projection
no-tournament-yet = Pas encore de tournoi
page-is-live = Cette page se mettra à jour dès qu’il commencera.
tournament-number = Tournoi { $id }
all-tournaments = Tous les tournois
state-running = en cours
state-finished = terminé
state-cancelled = annulé
games-played = Parties jouées : { $played } sur { $count }
starting = Un tournoi va commencer, dès que les derniers rendus seront vérifiés.
trouble = Le serveur a échoué et va réessayer. Aucun bot n’est déclaré forfait pour cela.
ask-organiser = Si cela dure, prévenez l’organisation.
not-latest = Ce ne sont pas les résultats actuels.
see-latest = Les voir
dispute-note = Les parties de { $bot } ont été rejouées ; les autres sont celles du tournoi { $id }.
ranking = Le classement se fait aux victoires, puis aux nuls, puis aux victoires entre ex æquo. Un forfait compte comme une défaite.
seed-is = Graine aléatoire : { $seed }.
had-bye = a été exempté
bye-rule = Une exemption compte pour la moitié d’un match gagné.
ratings = Niveaux
interval = Niveau, et son intervalle à 95 %
possible-places = Places possibles
ratings-help = Le niveau estime la force d’après tous les résultats : 200 Elo de plus, c’est gagner environ trois parties sur quatre. Le pointillé marque la moyenne. Les places possibles n’excluent que les groupes nettement plus forts ou plus faibles.
close-places = { $count ->
    [one] Les places { $first } et { $last } ne peuvent pas être départagées.
   *[other] Les places { $first } à { $last } sont trop serrées : aucune ne se distingue de la suivante.
  }
underranked = La place { $place } est nettement plus forte que la précédente, malgré ses victoires.
gauntlet-wins = Ici, un groupe joue plus de parties que les autres : comparez les niveaux, pas les victoires.
clear-places = Chaque groupe est nettement plus fort que le suivant.
distinct-games = Parties distinctes : { $distinct } sur { $games }.
try-openings = Les répétitions ne prouvent rien de plus ; l’organisation peut imposer des coups d’ouverture au hasard.
incomplete = Ce tournoi n’est pas terminé.
time-and-forfeits = Temps utilisé et forfaits
no-replay = Ce match ne peut pas être revu ici.
mean-move = Coup moyen
replays-left-out = Pour alléger cette page, certaines parties ne peuvent pas être revues : { $games }.
no-bot-yet = pas de bot
cross-table-help = Chaque case donne les victoires et les défaites du groupe de la ligne, et ouvre ce match. Une étoile signale un forfait.
versus = { $first } contre { $second }
against = contre
opponent = Adversaire
player = Joueur { $seat }
result = Résultat
replay = Revoir
game-number = Partie { $id }
game-against = Partie { $id }, contre { $opponent }

## The viewer

moves = Coups
moves-and-time = Coups et temps de calcul
winner-is = { $name } gagne
a-draw = Partie nulle
both-forfeit = Double forfait
start-position = Position de départ
played = { $number }. { $name } joue { $move }
forfeits-here = { $name } perd ici par forfait :
autoplay = Lecture
pause = Pause
step-first = Début
step-back = Coup précédent
step-forward = Coup suivant
step-last = Fin
viewer-keys = Touches : ← et → pour avancer, Début, Fin, et Espace pour la lecture. L’adresse de la page mène au coup affiché.
review = Analyser les coups
review-key = ?? signale un coup qui a laissé échapper à coup sûr une victoire ou un nul.
threw-win = Ce coup laisse échapper une victoire, que { $better } aurait gardée.
threw-draw = Ce coup laisse échapper un nul, que { $better } aurait gardé.
exact-win = Exact : en jouant parfaitement, ce joueur gagne.
exact-draw = Exact : en jouant parfaitement, la partie est nulle.
exact-loss = Exact : face à un jeu parfait, ce joueur perd.
estimate = Estimation à la profondeur { $depth } : une avance de { $lead }.
estimate-better = Avec { $better }, elle serait de { $lead }.
colours = Couleurs du plateau
colour-ground = Plateau
colour-cell = Cases
colour-first = Joueur 1
colour-second = Joueur 2

## Forfeit logs

kind = Type
kind-crash = plantage
kind-timeout = temps dépassé
kind-illegal-move = coup interdit
kind-memory = mémoire dépassée
kind-invalid-bot = ne démarre pas
also-in-games = { $count ->
    [one] Et dans { $count } autre partie
   *[other] Et dans { $count } autres parties
  }
why-forfeit = Pourquoi { $name } a perdu par forfait
logs-are-private = Le journal complet d’un forfait n’est montré qu’à son groupe et à l’organisation.
hint = Conseil :
not-reproducible = C’est le temps réel qui a décidé : cela ne se reproduira peut-être pas.
test-forgets = Le bot se souvenait des parties précédentes. Un test part sans mémoire : il peut donc réussir.
backtrace = Où cela s’est produit
output = Ce que le bot a affiché
board = Plateau
moment = Moment
moment-is = { $count ->
    [one] joueur { $seat }, après { $count } coup
   *[other] joueur { $seat }, après { $count } coups
  }
legal-moves = Coups permis
time-used = Temps utilisé
memory = Mémoire
download-test = Télécharger le test
test-help = Il rejoue ce moment sur votre ordinateur. Ses premières lignes disent comment le lancer.

## What Python's exceptions mean, where the arena gives no hint of its own

meaning-IndexError = Un indice sort de sa liste, ou la liste est vide.
meaning-KeyError = Cette clé n’est pas dans le dictionnaire.
meaning-NameError = Ce nom n’est pas défini. Cherchez une faute de frappe ou un import oublié.
meaning-UnboundLocalError = Une variable est lue avant d’avoir reçu une valeur, peut-être parce qu’aucun « if » n’était vrai.
meaning-TypeError = Une valeur n’a pas le bon type, ou une fonction n’a pas reçu le bon nombre d’arguments.
meaning-ValueError = Une fonction a reçu une valeur inutilisable, par exemple une liste vide.
meaning-AttributeError = L’objet n’a rien qui porte ce nom. Vérifiez l’orthographe et le type de l’objet.
meaning-ZeroDivisionError = Le code divise par zéro.
meaning-AssertionError = Une des lignes « assert » du bot est fausse.
meaning-ImportError = Le module n’a rien qui porte ce nom, ou deux fichiers s’importent l’un l’autre.
meaning-SyntaxError = Python ne peut pas lire cette ligne. Cherchez un deux-points, une parenthèse ou un guillemet oublié, ici ou juste au-dessus.
meaning-IndentationError = Cette ligne n’est pas indentée comme Python l’attend.
meaning-TabError = Le fichier mélange tabulations et espaces. N’indentez qu’avec des espaces.

## Playing a bot

play = Jouer
play-a-bot = Jouer contre un bot
reference-opponents = Adversaires de référence
random-opponent = Hasard
greedy-opponent = Glouton
searching-opponent = Alpha-bêta, profondeur { $depth }
learning-opponent = Apprenti
you-passed = Vous n’aviez aucun coup : vous avez passé.
you = Vous
you-play = Vous jouez
seat-first = en premier
seat-second = en second
start-game = Commencer la partie
open-games = Parties ouvertes
running-score = Gagnées : { $wins } · Perdues : { $losses } · Nulles : { $draws }
bot-played = Coup du bot : { $move }.
phase-yours = À vous de jouer.
phase-thinking = Le bot réfléchit…
phase-won = Vous avez gagné !
phase-lost = Vous avez perdu.
phase-drawn = Partie nulle.
phase-broken = Le serveur a échoué. Quittez, puis commencez une autre partie.
play-again = Rejouer

## Rules

rules = Règles
rules-of = Règles de { $name }
rules-and-limits = Règles et limites
the-tournament = Le tournoi
rules-function = Chaque groupe écrit une fonction, qui reçoit le plateau et son numéro de joueur, et renvoie un coup :
rules-schedule = { $count ->
    [one] Un match compte { $count } partie.
   *[other] Un match compte { $count } parties, et les groupes commencent à tour de rôle.
  }
rules-openings = { $count ->
    [one] Chaque partie commence par { $count } coup au hasard. Chaque ouverture est jouée des deux côtés.
   *[other] Chaque partie commence par { $count } coups au hasard. Chaque ouverture est jouée des deux côtés.
  }
rules-learning = Un bot garde sa mémoire pendant un match, tant qu’il ne fait pas forfait. Après chaque partie, l’arène appelle cette fonction, si le bot en a une :
pairing-round-robin = Chaque groupe rencontre tous les autres.
pairing-gauntlet = Le premier groupe de la liste rencontre chacun des autres.
pairing-swiss = À chaque ronde, des groupes de scores voisins se rencontrent, jamais deux fois.
rules-listed = Les parties commencent par des ouvertures choisies par l’organisation. Chacune est jouée des deux côtés.
rules-forfeit = Un bot perd la partie par forfait s’il plante, joue un coup interdit, ou dépasse sa limite de temps ou de mémoire. Un groupe sans bot perd toutes ses parties par forfait.
rules-fuel = L’horloge d’un bot compte le travail qu’il fait : un serveur chargé ne change aucun résultat. Un bot n’a pas de réseau et ne voit que ses propres fichiers.
rules-no-fuel = L’horloge d’un bot compte le temps de processeur du serveur. Un bot n’a pas de réseau et ne voit que ses propres fichiers.
rules-versions = Chaque rendu est conservé. Le dernier accepté joue, sauf si le groupe en choisit un autre. Un rendu est à l’heure si son dernier octet arrive avant la date limite.
starts-at-deadline = Le tournoi commence à la date limite, ou à la fin de la dernière prolongation.
limits = Limites
move-time = Temps par coup
real-time = Garde-fou en temps réel
compile-time = Temps de compilation
compile-memory = Mémoire de compilation
languages = Langages acceptés
check = Durée d’une vérification
limit-versions = { $limit } par groupe, de { $size } au plus ; { $waiting } en attente à la fois
limit-practices = { $limit } parties par groupe, de { $minutes } min au plus
limit-open-games = { $limit } par groupe, fermées après { $minutes } min sans coup

## A group's pages

our-bot = Notre bot
extended = prolongé
version-plays = La version { $version } jouera le prochain tournoi.
no-version-plays = Le groupe n’a pas encore de bot accepté : il perdrait toutes ses parties par forfait.
hand-in = Envoyer
hand-in-bot = Rendre votre bot
hand-in-for = Rendre pour ce groupe
drop-here = Déposez votre fichier ici
drop-help = Un fichier .py, .zip ou .wasm de { $size } au plus. Si votre bot a plusieurs fichiers, déposez-les ensemble.
closed = La date limite est passée.
getting-started = Pour commencer
starter-help = Le projet de départ contient les fichiers pour commencer, et dit quoi faire.
starter-in = Projet { $language }
practice = Entraînement
practise = S’entraîner
bot-plays = Le bot joue
practice-games = Parties d’entraînement
practice-playing = La partie est en cours. Elle s’affichera ici.
practice-stopped = La partie a été arrêtée après { $limit } minutes. Ce n’est pas un forfait.
practised-playing = en cours
practised-won = gagnée
practised-lost = perdue
practised-drawn = nulle
practised-forfeited = forfait
practised-stopped = arrêtée
versions = Versions
version-number = Version { $version }
by-organiser = par l’organisation
plays = Joue
choose = Faire jouer cette version
follow-latest = Toujours faire jouer la dernière acceptée
status-checking = en vérification
status-ready = acceptée
status-forfeits = acceptée, avec forfait
status-unproven = acceptée, non testée
status-rejected = refusée
verdict-checking = Votre fichier est enregistré, et sa vérification est en cours.
verdict-ready = Le bot a joué sans aucun forfait.
verdict-forfeits = Le bot démarre, il est donc accepté. Mais il a fait forfait pendant sa vérification, et perdra des parties ainsi.
verdict-unproven = Le bot est accepté, mais n’a fini aucun coup avant la fin de sa vérification. Il est peut-être dans une boucle sans fin : essayez une partie d’entraînement.
verdict-rejected = Ce bot ne peut pas démarrer, il est donc refusé.
own-rules-differ = Le fichier awale.py du bot diffère de l’arbitre : il risque de choisir des coups mauvais ou interdits.
trials = Ce qui a été essayé
trial-ok = réussi
trial-forfeit = forfait
trial-no-time = pas le temps
check-cut-short = La vérification s’est arrêtée avant la fin de certains essais. Ce n’est pas un forfait.
files-taken = Fichiers pris
files-skipped = Fichiers ignorés
slowest-move = Coup le plus lent

## The organiser's pages

readiness = Préparation
last-extension = La dernière prolongation est celle de { $name }, jusqu’au { $time }.
groups-with-bot = groupes ont un bot qui démarre
games-to-play = parties à jouer
estimated-time = durée estimée
about-seconds = { $count } s
about-minutes = { $count } min
about-hours = { $count } h
start-tournament = Lancer le tournoi
run-again = Relancer le tournoi
start-help = La même graine et les mêmes bots donnent les mêmes parties. Les tournois précédents sont conservés.
start-at-once = Lancer sans eux
is-running = Le tournoi est en cours.
watch = Le suivre
cancel-tournament = Annuler le tournoi
seed = Graine aléatoire
seed-help = Un tournoi affiche sa graine. Si vous faites d’abord un essai, laissez ce champ vide, sinon les bots pourraient s’y adapter.
random = au hasard
to-know = À savoir
nothing-handed-in = Rien n’a été rendu.
no-group-yet = Il n’y a pas encore de groupe. Ajoutez-en ci-dessous.
add-groups = Ajouter des groupes
roster-paste = Collez la liste des groupes
roster-upload = Ou envoyez-la en CSV
roster-example = groupe;nom;email
roster-help = Une personne par ligne, sous un en-tête avec une colonne « groupe ». « nom » et « email » sont facultatifs. Vous pouvez coller les cellules d’un tableur.
hand-ins = Rendus
download-all = Télécharger toutes les versions
download-playing = Seulement celles qui jouent
private-links = Liens privés
link = Lien
download-csv = Télécharger en CSV
shown-once = Imprimez-les ou téléchargez-les maintenant : le serveur n’en garde pas de copie. En cas de perte, la page Préparation en crée d’autres, pour un groupe ou pour tous.
new-links = Créer de nouveaux liens pour tous
new-links-help = Le lien actuel de chaque groupe cessera de fonctionner.
access = Accès
access-help = Le lien actuel du groupe cessera de fonctionner.
new-link = Créer un nouveau lien
revoke = Révoquer
revoked = révoqué
remove-group = Supprimer le groupe
extension = Prolongation
extension-help = Pour ce groupe seulement. Laissez vide pour retirer une prolongation.
dispute = Contestation
dispute-help = Rejoue les parties de ce groupe, avec la version qui joue pour lui maintenant. Le résultat est un nouveau tournoi, et l’ancien est conservé.
reason = Motif
replay-games = Rejouer les parties de ce groupe
settings = Réglages
new-contest = Nouveau concours
create-contest = Créer le concours
time-zone = Fuseau horaire
start-at-deadline = Lancer le tournoi à la date limite
games-per-pair = Parties par paire
python-starter = Projet de départ en Python
starter-full = Complet : les règles et un bot qui joue
starter-skeleton = Squelette, pour l’awalé : les fonctions restent à écrire
openings = Coups d’ouverture au hasard
openings-help = Avec 0, deux bots sans hasard rejouent toujours les deux mêmes parties.
learning-on = Apprentissage : un bot garde sa mémoire pendant un match
who-meets = Qui rencontre qui
schedule-round-robin = Toutes les paires
schedule-gauntlet = Le premier groupe contre les autres
schedule-swiss = Système suisse : quelques rondes
rounds = Rondes suisses, si ce n’est pas le nombre habituel
opening-lines = Vos propres ouvertures, une par ligne, à la place du hasard
grades = Notes
gradebook = Relevé de notes
gradebook-help = Une ligne par personne. Chaque bot affronte aussi les adversaires de référence que vous cochez.
prepare-gradebook = Préparer le relevé
for-excel = Télécharger pour Excel
plain-csv = CSV simple
report = Rapport
report-help = Une page à publier sur le site du cours, avec les résultats et les parties. Elle marche hors ligne, et ne nomme personne.
with-output = Inclure les erreurs et les affichages des bots
download-report = Télécharger le rapport
advanced = Options avancées
real-time-help = Arrête un bot bien plus lent que ne le dit son horloge. Si vide : cinq fois le temps par coup, et au moins 10 s.
fuel-on = Compter le temps en travail accompli, pour des résultats identiques sur toute machine
copy-contest = Copier le concours
copy-help = La copie a les mêmes règles, mais ni groupe, ni date limite, ni graine.
erase-contest = Effacer le concours
type-name = Tapez « { $name } » pour confirmer
erase-help = Ses noms, adresses, rendus et parties sont effacés définitivement.

## Refusals. Each key is an error code of the API, and never changes.

refused = Cela n’a pas fonctionné
server-fault = Le serveur a échoué. Réessayez ; si cela dure, l’organisation trouvera la cause dans son journal.
bad-request = La requête est mal formée : { $detail }
not-found = Il n’y a rien à cette adresse.
sign-in-first = Connectez-vous d’abord, avec votre lien privé ou votre jeton.
bad-token = Ce jeton est faux, ou a été révoqué. Demandez-en un autre à l’organisation.
organiser-only = Seule l’organisation peut faire cela.
another-group = Ceci appartient à un autre groupe.
another-player = C’est la partie de quelqu’un d’autre.
cross-site = Cette requête ne vient pas des pages de ce site : elle est refusée.
too-large = Cela dépasse la taille limite de { $limit }.
cut-short = L’envoi a été interrompu, et rien n’a été gardé. Réessayez.
too-many-watchers = Trop de pages suivent ce serveur. Réessayez plus tard.
no-contest = Aucun concours ne s’appelle « { $name } ».
no-tournament = Il n’y a pas de tournoi { $id } ici.
no-game = Il n’y a pas de partie { $id } terminée.
no-bot = Aucun bot de ce tournoi ne s’appelle « { $name } ».
no-forfeit = Il n’y a aucun forfait ici.
no-starter = Ce concours n’a pas de projet de départ dans ce langage.
bad-kind = Les types de forfait sont : { $kinds }.
bad-contest-name = Le nom d’un concours compte 1 à { $limit } caractères, sans barre oblique.
contest-exists = Un concours s’appelle déjà « { $name } ».
name-differs = Ce n’est pas le nom du concours : rien n’a été effacé.
bad-field = { $field } : « { $text } » ne convient pas ; { $why }.
bad-game-count = Chaque paire joue 1 à { $limit } parties.
bad-openings = Une ouverture compte au plus { $limit } coups, et doit être plus courte qu’une partie habituelle de ce jeu.
bad-schedule = Les formules sont round-robin, gauntlet et swiss, avec au moins une ronde.
bad-opening-lines = Ouvertures, { $why }.
swiss-dispute = En système suisse, les rencontres dépendent des résultats : on ne peut pas rejouer un seul groupe. Relancez le tournoi.
no-grades-yet = Seul un tournoi terminé a un relevé de notes.
ladder-playing = Les parties contre les adversaires de référence sont en cours.
too-many-reviews = { $limit } analyses attendent déjà. Réessayez dans un instant.
bad-seed = Une graine est un entier de 0 à { $limit }.
no-language = Acceptez au moins un langage.
game-is-fixed = Le jeu ne peut plus changer une fois que le concours a des groupes.
bad-deadline = « { $text } » n’est pas une date. Écrivez-la ainsi : 2027-01-15 18:00.
unclear-deadline = On change d’heure à « { $text } » dans le fuseau { $zone } : cette heure existe deux fois ou jamais. Choisissez-en une autre.
bad-time-zone = « { $text } » n’est pas un fuseau horaire. Écrivez-le ainsi : Europe/Paris.
not-an-extension = Une prolongation doit finir après la date limite du concours.
too-many-groups = Un concours compte au plus { $limit } groupes.
group-exists = Liste, ligne { $line } : le concours a déjà un groupe « { $name } ». Aucun groupe n’a été ajouté.
group-has-history = Ce groupe a déjà rendu ou joué, il reste donc inscrit. Vous pouvez révoquer son jeton.
two-rosters = Collez la liste ou envoyez-la, mais pas les deux.
roster-is-workbook = Cette liste est un fichier de tableur. Enregistrez-la d’abord en CSV.
roster-no-header = La liste n’a pas d’en-tête avec une colonne « groupe » ou « group » dans ses 50 premières lignes.
roster-empty = Liste, ligne { $line } : aucun groupe ne suit cet en-tête.
roster-column-twice = Liste, ligne { $line } : la colonne { $column } a le même rôle qu’une précédente. Supprimez ou renommez l’une des deux.
roster-no-group = Liste, ligne { $line } : cette ligne n’a pas de groupe. Écrivez le groupe sur chaque ligne.
roster-spelling = Liste, ligne { $line } : « { $name } » est-il le groupe « { $other } » de la ligne { $earlier } ? Écrivez-les de la même façon, ou distinguez-les.
roster-two-groups = Liste, ligne { $line } : { $email } est déjà dans un autre groupe, à la ligne { $earlier }.
roster-extra-cells = Liste, ligne { $line } : cette ligne a plus de cellules que l’en-tête. Mettez entre guillemets un nom qui contient le séparateur.
roster-other-separator = Liste, ligne { $line } : cette ligne n’utilise pas le séparateur de l’en-tête.
roster-open-quote = Liste, ligne { $line } : un guillemet est ouvert sans être fermé.
roster-line-break = Liste, ligne { $line } : une cellule a plusieurs lignes. Écrivez une personne par ligne.
roster-odd-character = Liste, ligne { $line } : une cellule contient un caractère de contrôle ou abîmé.
roster-long-cell = Liste, ligne { $line } : une cellule dépasse 120 caractères.
roster-bad-email = Liste, ligne { $line } : l’adresse n’a pas de « @ ». Les colonnes sont peut-être décalées.
no-file = Choisissez d’abord un fichier.
same-file-twice = Deux de ces fichiers ont le même nom.
bad-file-name = Un nom de fichier compte 1 à { $limit } octets, sans caractère de contrôle.
too-late = La date limite est passée : c’était le { $deadline }. L’organisation peut la prolonger.
too-many-submissions = Le groupe a utilisé ses { $limit } rendus. L’organisation peut encore rendre pour lui.
too-many-unchecked = { $limit } rendus du groupe sont encore en vérification. Attendez un verdict.
too-many-practices = Le groupe a utilisé ses { $limit } parties d’entraînement.
too-many-unplayed = { $limit } parties d’entraînement du groupe ne sont pas finies. Attendez la fin de l’une d’elles.
no-accepted-version = Il faut pour cela une version acceptée du bot.
bad-opponent = Les adversaires sont ref:random, ref:greedy, ref:learner, ref:minimax:1 à { $minimax }, ref:alphabeta:1 à { $alphabeta }, et ref:mcts:1 à { $mcts }.
bad-seat = Les places sont 1 et 2.
too-few-groups = Un tournoi demande au moins deux groupes.
already-running = Le tournoi { $id } est encore en cours. Attendez sa fin, ou annulez-le.
nothing-running = Aucun tournoi n’est en cours.
not-in-tournament = Ce groupe n’a pas participé à ce tournoi.
not-finished = Seules les parties d’un tournoi terminé peuvent être rejouées, et pas pendant qu’un autre se lance.
already-replaced = Le tournoi { $id } a déjà corrigé celui-là. Contestez-le à la place, pour garder sa correction.
still-checking = Un rendu de ce groupe est encore en vérification. Attendez son verdict.
bad-reason = Donnez un motif, de { $limit } caractères au plus.
bot-not-public = Un groupe peut affronter son propre bot, et ceux du dernier tournoi terminé.
too-many-open-games = Vous avez { $limit } parties ouvertes, ce qui est la limite. Quittez-en une d’abord.
server-full-of-games = Le serveur a { $limit } parties ouvertes, ce qui est sa limite. Réessayez dans quelques minutes.
table-closed = Cette partie est fermée. Commencez-en une autre depuis la page Jouer du concours.
not-your-turn = Ce n’est pas votre tour, ou cette page n’est plus à jour.
illegal-move = { $number } n’est pas un coup permis ici.
game-not-over = Cette partie n’est pas finie.
sampling-opponent = Monte-Carlo, { $count } simulations
opponent-would-peek = Ce jeu a des secrets, qu’un adversaire qui cherche verrait. Choisissez ref:random.
own-game = Ou votre propre jeu
own-game-help = Le fichier .wasm produit par « tournoi build ». Une version corrigée pourra le remplacer.
bad-plugin = Ce jeu est inutilisable, et « tournoi check » en dit plus : { $why }
no-plugin = Aucun jeu de cette empreinte n’a été déposé.
no-review = Les coups de cette partie ne peuvent pas être jugés. Il faut un jeu sans dés ni secret.
state-stopped = arrêté
is-stopped = Ce tournoi s’est arrêté : son classement est incomplet. Aucun bot n’est déclaré forfait pour cela.
