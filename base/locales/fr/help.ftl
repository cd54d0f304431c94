help-usage = Utilisation :
help-command-placeholder = COMMANDE
help-default = par défaut : { $value }
help-choices = valeurs possibles : { $values }
usage-did-you-mean = Vouliez-vous dire { $similar } ?
usage-try-help = Pour en savoir plus, ajoutez --help.
usage-unknown-argument = l’argument « { $flag } » n’est pas attendu ici
usage-unknown-command = la commande « { $name } » n’existe pas
usage-no-command = il manque une commande, parmi : { $names }
usage-missing-argument = il manque { $flag }
usage-flag-twice = { $flag } ne peut être donné qu’une fois
usage-conflict = { $flag } ne peut pas être utilisé avec { $other }
usage-no-value = il manque une valeur pour { $flag }
usage-bad-value = la valeur « { $value } » ne convient pas pour { $flag } : { $why }
usage-whole-number = il faut un nombre entier, positif et pas trop grand
help-heading = { $title }{"\u00A0"}

# The English help is the doc comments of `tournament/cli`. Its `help.rs` explains the subjects.

help-for = { $subject ->
    [heading--Commands] Commandes
    [heading--Rules] Règles
    [heading--Server] Serveur
    [heading--Limits] Limites
    [heading--This] Cet ordinateur
    [heading--One] Une seule position, à la place des essais habituels
    [value--FILE] FICHIER
    [value--FILE-csv] FICHIER.csv
    [value--FILE-html] FICHIER.html
    [value--FILE-zip] FICHIER.zip
    [value--DIR] DOSSIER
    [value--DIR-ZIP] DOSSIER|ZIP
    [value--TIME] DURÉE
    [value--deadline] DATE
    [value--SIZE] TAILLE
    [value--NAME] NOM
    [value--NEW_NAME] NOUVEAU_NOM
    [value--GAME] JEU
    [value--GAME_ID] PARTIE
    [value--PLIES] COUPS
    [value--PLIES-FILE] COUPS|FICHIER
    [value--MOVES] COUPS
    [value--BOARD] PLATEAU
    [value--LIST] LISTE
    [value--DEPTH] PROFONDEUR
    [value--NODE] SOMMET
    [value--TOKEN] JETON
    [value--TEXT] TEXTE
    [value--ADDRESS] ADRESSE
    [choice--excel] UTF-16 avec tabulations : Excel l’ouvre dans toutes les langues
    [tournoi] Une arène de tournois pour des bots qui jouent à des jeux. Commencez par `tournoi demo`.
    [help] Affiche cette aide, ou celle d’une commande
    [flag--help] Affiche l’aide
    [flag--version] Affiche la version
    [flag--verbose] Affiche un journal de ce qui se passe, en anglais ; deux fois pour en voir plus
    [flag--lang] La langue des messages [par défaut : celle de cet ordinateur]
    [flag--locale] La langue des commentaires et des messages dans les fichiers [par défaut : celle de cet ordinateur]
    [flag--db] Le fichier qui contient les tournois
    [flag--tournament] Le tournoi à lire [par défaut : le dernier]
    [flag--jobs] Le nombre de parties jouées à la fois [par défaut : une par cœur]
    [flag--game] awale, othello, othello-4, othello-6, othello-10, hexapawn, hexapawn-gardner, catan, ou le fichier .wasm d’un jeu
    [flag--move-time] Le temps pour un coup, à l’horloge du bot : 50ms, 2s, 2m
    [flag--game-time] Le temps pour tous les coups d’un bot dans une partie, à son horloge [par défaut : pas de limite]
    [flag--real-time] Le garde-fou en temps réel pour un coup [par défaut : 5 × le temps par coup, ou 200 × pour Python, et au moins 10s]
    [flag--fuel] Avec off, seul le temps réel compte, donc les résultats dépendent de la machine
    [flag--memory] La mémoire de chaque bot
    [flag--seats] Le nombre de bots dans chaque partie, pour un jeu à plus de deux [par défaut : le nombre habituel du jeu]
    [flag--seed] La graine, qui fixe toutes les parties [par défaut : tirée au hasard, et affichée]
    [flag--openings] Commence les parties par ce nombre de coups au hasard, ou par les lignes d’un fichier ; chaque ouverture est jouée des deux côtés [par défaut : 0, ou 6 pour un duel]
    [flag--learning] Un bot garde sa mémoire pendant tout son match, et apprend chaque résultat
    [flag--compile-time] Le temps de processeur pour traduire le wasm d’un bot en code natif
    [flag--compile-memory] La mémoire pour traduire le wasm d’un bot en code natif
    [flag--schedule] Qui rencontre qui. Avec gauntlet, le premier bot rencontre chacun des autres. Avec knockout, qui perd un match est éliminé
    [flag--rounds] Le nombre de rondes, pour swiss ; au plus la moitié du nombre de bots [par défaut : 2 de plus qu’il n’en faut pour trouver un gagnant]
    [flag--games] Le nombre de parties par paire ; les bots commencent à tour de rôle. À plus de deux : le nombre de donnes par bot, jouées depuis chaque siège
    [flag--play-repeats] Joue même les parties qui en répètent une autre à coup sûr
    [flag--board] Les nombres d’un plateau, comme dans le détail d’un forfait : "0 4 4 ..."
    [flag--moves] Les coups à jouer d’abord : "4 5", ou à Othello "f5d6c3"
    [flag--game-seed] Fixe les dés et les mélanges d’un jeu
    [flag--server] L’adresse du serveur [variable : TOURNOI_SERVER]
    [flag--token] Le jeton d’un groupe, de l’équipe enseignante ou de l’organisation [variable : TOURNOI_TOKEN]
    [flag--contest] Un concours du serveur [par défaut : celui du jeton, ou le seul qui existe]
    [flag--group] Pour l’organisation : le groupe au nom duquel agir
    [flag--dialect] Produit un fichier pour un tableur, quel que soit --format
    [flag--wait] Attend la fin, et affiche le classement
    [flag--nats] nats://hôte:4222, ou tls://..., avec au besoin utilisateur:secret@ ou jeton@
    [flag--nats-creds] Un fichier .creds
    [flag--nats-ca] Utilise TLS, en se fiant au certificat de cette autorité plutôt qu’à ceux du système
    [flag--nats-cert] Utilise TLS, en présentant ce certificat
    [flag--nats-key] La clé de ce certificat
    [demo] Compile les bots d’exemple, joue un tournoi, et montre son classement et ses forfaits
    [demo--move-time] Le temps pour un coup, à l’horloge du bot
    [new] Crée un projet qui joue tout de suite : un bot, ou un jeu avec --referee
    [new--dir] Le dossier à créer
    [new--lang] Le langage de programmation du projet [par défaut : python]
    [new--skeleton] Les fichiers Python du cours, dont les fonctions restent à écrire
    [new--referee] Votre propre jeu plutôt qu’un bot, en Python ou en Rust
    [new--game] Le jeu auquel joue le bot : un nom, ou le fichier .wasm d’un jeu
    [build] Compile un bot ou un jeu en un seul fichier WebAssembly, qui se suffit à lui-même
    [build--sources] Un bot ou un jeu : le dossier d’un projet, un seul fichier source, ou un .zip de fichiers Python
    [build--output] Le fichier .wasm à écrire, ou le dossier où l’écrire [par défaut : le dossier courant]
    [check] Essaie un bot avec les règles du tournoi, ou teste un jeu en .wasm ; le code de sortie est 1 en cas d’échec
    [check--bot] Un fichier .py ou .wasm, ou un dossier ou un .zip de fichiers Python. FICHIER.py:FONCTION fait jouer cette fonction à la place de ia. Un jeu en .wasm passe les tests de conformité
    [check--budget] Le temps réel au bout duquel la vérification s’arrête, et dit ce qu’elle n’a pas pu essayer. Ctrl-C l’arrête plus tôt
    [check--output] Montre ce que le bot a affiché, coup par coup
    [check--profile] Montre où passe le temps d’un bot Python, fonction par fonction
    [check--player] Le numéro de joueur du bot [par défaut : celui qui doit jouer]
    [check--opening] Combien des coups de --moves formaient une ouverture, et ne sont donc pas demandés au bot
    [run] Joue un tournoi, ou en termine un avec --resume
    [run--bots] Un fichier .py ou .wasm, un dossier ou un .zip de fichiers Python, ou un adversaire de référence (ref:random, ref:greedy, ref:minimax:4, ref:alphabeta:6, ref:mcts:1000, ref:learner, ref:settler). NOM=BOT lui donne un nom, et FICHIER.py:FONCTION fait jouer cette fonction à la place de ia
    [run--from] Prend comme bot chaque rendu qui s’y trouve : des fichiers côte à côte, un dossier par groupe, ou le zip de Moodle ou de Canvas
    [run--resume] Termine le dernier tournoi, avec ses propres bots et ses propres règles
    [run--tournament] Avec --resume, le tournoi à terminer
    [standings] Montre le classement d’un tournoi
    [games] Liste les parties d’un tournoi
    [games--bot] Seulement les parties de ce bot
    [forfeits] Explique pourquoi des bots ont fait forfait
    [forfeits--bot] Seulement les forfaits de ce bot
    [forfeits--export] Écrit aussi chaque forfait distinct dans ce dossier, sous forme de test dans le langage du bot
    [forfeits--format] Le tableau regroupe les forfaits de même cause ; JSON et CSV les listent tous
    [replay] Montre une partie coup par coup
    [replay--game_id] Le numéro de la partie, tel que `games` et `forfeits` le donnent
    [replay--review] Signale les coups qui ont laissé échapper une victoire ou un nul
    [replay--output] Montre ce que chaque bot a affiché, à côté de son coup
    [verify] Rejoue des parties enregistrées ; le code de sortie est 1 si un coup, un compte de carburant ou un verdict diffère
    [verify--game_id] Une seule partie, dont les forfaits sont alors montrés de nouveau [par défaut : tout le tournoi]
    [rules] Affiche les règles d’un jeu, ou interroge l’arbitre sur une position
    [rules--game] Le nom d’un jeu intégré, ou le fichier .wasm d’un jeu
    [rules--player] Le joueur qui doit jouer sur --board [par défaut : 1]
    [rules--perft] Compte les suites de ce nombre de coups à partir de la position
    [duel] Détermine si un bot est plus fort qu’un autre
    [duel--a] Le nouveau bot
    [duel--b] Le bot à battre
    [duel--margin] Le plus petit progrès à détecter, en Elo. La moitié demande quatre fois plus de parties
    [duel--max-games] S’arrête après ce nombre de parties, même sans réponse
    [gradebook] Écrit les résultats d’un tournoi pour un tableur, avec une ligne par étudiant
    [gradebook--roster] La liste des membres de chaque groupe. Un groupe correspond au bot de même nom. Un serveur a sa propre liste
    [gradebook--output] Le fichier à écrire ; un nom en .xlsx donne un classeur [par défaut : la sortie standard]
    [gradebook--dialect] [par défaut : excel avec -o, et comma sinon]
    [report] Écrit un tournoi dans une seule page, qui fonctionne hors ligne
    [report--output] La page à écrire
    [report--with-output] Inclut la raison, la pile d’appels et les affichages de chaque forfait, qui peuvent citer le code d’un groupe
    [report--lang] La langue de la page et des messages [par défaut : en pour la page]
    [report--max-replays] Le plus grand nombre de parties distinctes à pouvoir revoir, à environ 10 Ko chacune
    [play] Vous fait jouer contre un bot, ou contre une autre personne
    [play--bot] Un fichier .py ou .wasm, un dossier ou un .zip, ou un adversaire comme ref:alphabeta:4 : un pour chaque autre place, ou un seul pour toutes [par défaut : d’autres personnes]
    [play--player] Votre numéro de joueur dans la première partie ; le joueur 1 commence
    [play--record] Ajoute chaque partie terminée à ce fichier, avec le JSON de `games`
    [depths] Compare minimax et alpha-bêta, profondeur par profondeur
    [depths--game] Le jeu à étudier
    [depths--max-depth] La plus grande profondeur de recherche
    [depths--game-time] Un algorithme s’arrête avant la profondeur où une partie prendrait ce temps
    [depths--chart] Dessine aussi un graphique, en .png ou en .svg
    [catan] Donne les chances de chaque sommet d’un plateau de Catan, avec des conseils et une image
    [catan--board] Un fichier avec une tuile par ligne : 0,1=mouton,5
    [catan--output] L’image à dessiner, en .png ou en .svg
    [catan--taken] Un sommet occupé : son numéro, ou ses tuiles, comme "0,0 0,1 1,1". À répéter pour chacun
    [catan--top] Le nombre de sommets libres à conseiller
    [serve] Lance le serveur, où les groupes rendent leurs bots et où tout le monde suit les parties
    [serve--listen] 0.0.0.0:8080 laisse entrer les autres ordinateurs
    [serve--public-url] L’adresse que les gens tapent, si un proxy est placé devant : https://arena.example.org
    [serve--new-admin-token] Remplace le jeton d’organisation, et affiche le nouveau
    [serve--jobs] Le nombre de parties de tournoi jouées à la fois ; avec --nats, 0 les laisse toutes aux machines de calcul [par défaut : une par cœur]
    [serve--max-upload] La taille du plus gros rendu
    [serve--max-submissions] Le nombre de rendus par groupe
    [serve--max-practices] Le nombre de parties d’entraînement par groupe
    [serve--max-open-games] Le nombre de parties contre un bot que chaque groupe peut garder ouvertes dans des navigateurs
    [serve--check-budget] Le temps réel pour vérifier un rendu
    [worker] Joue les parties d’un serveur sur cet ordinateur, en passant par NATS
    [worker--name] Le nom que voit l’organisation [par défaut : celui de cet ordinateur]
    [submit] Rend un bot sur un serveur, et attend sa vérification ; le code de sortie est 1 s’il est refusé
    [submit--bot] Un fichier .py ou .wasm, ou un dossier ou un .zip de fichiers Python. FICHIER.py:FONCTION fait jouer cette fonction à la place de ia
    [versions] Liste les rendus d’un groupe sur un serveur, ou choisit celui qui joue
    [versions--play] Choisit la version qui joue : un numéro, ou "latest" pour la dernière acceptée
    [backup] Copie la base de données, sans risque même pendant que le serveur tourne
    [backup--file] La copie à créer. Elle ne doit pas encore exister
    [completions] Affiche le script qui permet à un shell de compléter ces commandes
    [contest] Crée et mène des concours sur un serveur
    [contest-create] Crée un concours, et affiche le jeton et le lien de chaque groupe
    [contest-create--roster] Une liste de classe : .xlsx, .xls, .ods, CSV, ou des lignes comme "Groupe 1 : A, B"
    [contest-create--deadline] "2027-01-15 18:00" dans le fuseau horaire, ou avec un décalage
    [contest-create--time-zone] Par exemple Europe/Paris [par défaut : celui de cet ordinateur]
    [contest-create--start-at-deadline] Lance le tournoi quand le délai du dernier groupe est écoulé
    [contest-create--languages] Les langages que `new --lang` accepte, et "other" pour tout autre WebAssembly [par défaut : tous]
    [contest-create--skeleton] Le projet de départ en Python laisse ses fonctions à écrire
    [contest-list] Liste les concours du serveur
    [contest-status] Montre qui n’a pas de bot qui fonctionne, et combien de temps un tournoi devrait durer
    [contest-run] Lance un tournoi
    [contest-run--seed] La graine, qui fixe toutes les parties [par défaut : celle du concours, ou tirée au hasard]
    [contest-run--at-once] Écarte les rendus qui ne sont pas encore vérifiés, au lieu de les attendre
    [contest-cancel] Annule le tournoi en cours
    [contest-resume] Reprend un tournoi arrêté, avec les parties qui ont été mises de côté
    [contest-workers] Montre qui joue les parties, combien il en reste, et combien de temps elles devraient durer
    [contest-replay-group] Rejoue les parties d’un groupe, après une contestation
    [contest-replay-group--reason] Le motif, gardé avec le nouveau tournoi, que ce groupe et l’organisation peuvent lire
    [contest-replay-group--dry-run] Dit seulement quelle version jouerait, et avec quelles limites
    [contest-replay-group--tournament] Le tournoi contesté [par défaut : celui qui est noté]
    [contest-grade] Montre de quel tournoi viennent les notes, ou le choisit
    [contest-grade--tournament] Note ce tournoi terminé, quoi qu’il se joue ensuite
    [contest-grade--current] Note le tournoi actuel, quel qu’il soit, comme dans un nouveau concours
    [contest-links] Montre de nouveau les liens créés depuis un jour
    [contest-add-groups] Ajoute les groupes d’une autre liste
    [contest-remove-group] Retire un groupe qui n’a ni rendu ni joué
    [contest-new-tokens] Remplace le jeton d’un groupe, ou ceux de tous
    [contest-new-tokens--all] Pour tous les groupes, sauf ceux qui sont révoqués
    [contest-revoke] Révoque le jeton d’un groupe
    [contest-extend] Déplace la date limite, pour tous ou pour un groupe
    [contest-extend--deadline] "2027-01-15 18:00" dans le fuseau horaire du concours ; "" la retire
    [contest-extend--group] Pour ce groupe seulement
    [contest-set] Change certaines règles d’un concours
    [contest-set--game] Dès qu’il y a des groupes, seulement un jeu en .wasm corrigé, de même nom
    [contest-set--game-time] "off" retire cette limite
    [contest-upgrade-python] Fait passer un concours d’une version antérieure à l’environnement Python de celle-ci, et vérifie de nouveau ses rendus
    [contest-hand-ins] Télécharge les rendus dans un zip
    [contest-hand-ins--playing] Seulement les versions qui jouent, rangées comme `run --from` les attend
    [contest-hand-ins--tournament] Seulement les versions qui ont joué dans ce tournoi, rangées de la même façon
    [contest-hand-ins--graded] De même, pour le tournoi d’où viennent les notes
    [contest-hand-ins--dialect] Le format du fichier index.csv du zip
    [contest-copy] Copie les règles d’un concours dans un nouveau concours, sans groupe
    [contest-erase] Efface un concours, avec ses noms, ses adresses, ses rendus et ses parties
    [contest-erase--yes] Confirme l’effacement, qui est définitif
    [value--PATTERN] MOTIF
    [value--EXPR] FORMULE
    [value--assign] DÉPÔT=GROUPE
    [flag--groups-like] Celui qui compte, parmi les groupes d’une personne : 'Groupe *'
    [flag--assign] Dit à quel groupe va un dépôt du téléchargement : 'Nom Prénom=Groupe 1'. À répéter pour chacun
    [flag--roster] Associe les rendus de --from aux groupes de cette liste, et donne leurs noms aux bots
    [flag--student] Le nom, l’adresse ou le numéro d’identification d’une personne
    [flag--idnumber] Le « numéro d’identification » de Moodle
    [flag--assistant] Le nom de cette personne dans le journal
    [flag--ladder] Des adversaires de référence que chaque bot rencontre aussi : ref:random,ref:alphabeta:4
    [gradebook--mark] Une formule pour une colonne de notes : 'round(10 + 10 * wins / games, 1)' [par défaut : celle du concours]
    [gradebook--for] Écrit le fichier qu’attend l’import de notes de ce site
    [roster] Montre ce qui est lu dans une liste de classe
    [roster--file] Une liste de classe : .xlsx, .xls, .ods, CSV, ou des lignes comme "Groupe 1 : A, B"
    [similar] Liste les paires de rendus les plus proches, comme indices à lire soi-même
    [similar--from] Compare les rendus qui s’y trouvent, pris comme `run --from` les prend
    [similar--earlier] Aussi les rendus d’une année passée : un dossier ou un zip, ou sur un serveur le nom d’un concours
    [similar--given] Un fichier Python que vous avez donné à la classe, et qui ne compte pas. À répéter pour chacun
    [similar--game] Le jeu auquel jouent les bots de --from
    [similar--code-only] Compare seulement le code, et ne fait tourner aucun bot
    [similar--budget] Le temps de chaque bot pour toutes les positions, à son horloge
    [similar--top] Le nombre de paires à lister
    [similar--passages] Montre aussi les passages communs de chaque paire, côte à côte
    [source] Affiche le code d’un rendu sur un serveur, ou ses différences avec un autre
    [source--version] La version à lire [par défaut : celle qui joue, ou sinon la dernière]
    [source--against] Montre seulement ce qui a changé depuis cette autre version
    [contest-create--late-hand-ins] Garde les rendus qui arrivent après la date limite ; chacun ne joue qu’une fois accepté
    [contest-members] Liste les personnes, avec leurs groupes
    [contest-rename-group] Renomme un groupe ; son lien et ses rendus sont conservés
    [contest-rename-group--to] Son nouveau nom
    [contest-add-member] Ajoute une personne à un groupe
    [contest-set-member] Corrige le nom, l’adresse ou le numéro d’une personne, ou la change de groupe
    [contest-set-member--group] Met la personne dans ce groupe
    [contest-remove-member] Retire une personne du concours
    [contest-import] Rend pour chaque groupe son dépôt, tiré du téléchargement de Moodle ou de Canvas
    [contest-import--download] Le zip de tous les travaux remis sur Moodle ou Canvas, ou un zip avec un dossier par groupe
    [contest-import--dry-run] Montre seulement les correspondances
    [contest-import--yes] Ne demande pas de confirmation. Elle n’est demandée que dans un terminal
    [contest-accept-late] Laisse jouer un rendu en retard
    [contest-accept-late--version] La version en retard [par défaut : la dernière du groupe]
    [contest-accept-late--undo] Retire l’acceptation
    [contest-formula] Montre la formule des notes, ou en garde une autre
    [contest-formula--formula] La formule à garder, comme '20 * wins / games' ; "" la retire
    [contest-marks] Montre la note de chaque personne, et leur répartition
    [contest-set-mark] Donne à une personne une note à la place de celle de la formule
    [contest-set-mark--mark] La note à donner à la place de celle de la formule
    [contest-set-mark--reason] Le motif, gardé dans le relevé de notes et le journal
    [contest-set-mark--undo] Fait compter de nouveau la note de la formule
    [contest-assistants] Liste l’équipe enseignante
    [contest-add-assistant] Crée un jeton avec lequel un membre de l’équipe enseignante mène un concours
    [contest-revoke-assistant] Révoque le jeton d’un membre de l’équipe enseignante
    [contest-log] Montre qui a changé les règles, les dates limites, les groupes, les rendus et les notes
    [flag--seeding] Pour knockout : order (l’ordre donné), le numéro d’un tournoi, ou sur un serveur league ou graded [par défaut : order]
    [flag--third-place] Pour knockout : les perdants des demi-finales jouent la troisième place
    [flag--tie-breaks] Pour knockout : le nombre maximal de paires de parties qu’ajoute un match à égalité, avant que la meilleure tête de série ne passe [par défaut : 5]
    [contest-create--league] Fait jouer et classe la version de chaque groupe, au fil des rendus
    [flag--league-move-time] Un temps par coup plus court pour la ligue ; "off" le retire
    [flag--league-paused] La ligue ne lance aucune partie pour le moment
    [flag--league-freeze] Quand le classement public de la ligue se fige : une date comme pour la date limite, "now" ou "off"
    [flag--league-private] Seule l’équipe enseignante voit le classement de la ligue
    [flag--group-challenges] Si un groupe peut en défier un autre [par défaut : on]
    [flag--private] Seule l’équipe enseignante voit les résultats d’un nouveau tournoi, jusqu’à ce qu’elle le dévoile
    [contest-run--private] Seule l’équipe enseignante voit ses résultats, jusqu’à `contest reveal` [par défaut : on si les règles du concours le disent, ou si le dernier tournoi est encore privé]
    [contest-run--schedule] Une autre formule pour ce seul tournoi, que les notes ne suivent alors pas
    [contest-run--seeding] Pour knockout : order (l’ordre de la liste), league, graded, ou le numéro d’un tournoi [par défaut : selon le concours]
    [serve--max-challenges] Le nombre de défis par groupe, par période de 24 heures
    [contest-reveal] Montre ce qui est dévoilé d’un tournoi privé, ou en dévoile davantage
    [contest-reveal--next] Montre un tour ou une place de plus
    [contest-reveal--step] Montre ce nombre de tours ou de places ; 0 cache le tournoi, même s’il était public
    [contest-reveal--all] Rend tout le tournoi public
    [contest-reveal--by] Avance tour par tour, ou de la dernière place à la première ; un changement repart de zéro
    [contest-reveal--game] Laisse tout le monde regarder cette partie
    [contest-reveal--tournament] Le tournoi à montrer [par défaut : le tournoi actuel]
    [contest-bosses] Donne la liste des boss de la ligue, du plus facile au plus dur
    [contest-add-boss] Ajoute un boss à la ligue : un adversaire de référence, ou un bot à vous
    [contest-add-boss--bot] Un adversaire de référence comme ref:greedy, ou un bot comme pour `submit`, dont le code reste privé
    [contest-add-boss--boss] Son nom pour les groupes [par défaut : celui de l’adversaire de référence, ou Boss et un numéro]
    [contest-add-boss--level] Son rang parmi les boss, à partir de 1 [par défaut : après les autres]
    [contest-remove-boss] Retire un boss
    [contest-remove-boss--boss] Le nom du boss
    [league] Montre la ligue d’un concours, ou la part qu’y prend un groupe
    [league--group] Montre le niveau de ce groupe au fil de ses versions, son prochain boss, ses dernières parties et ses forfaits
    [challenge] Joue un match non classé sur un serveur : contre un groupe, un boss, un adversaire de référence ou une de vos versions
    [challenge--opponent] Le nom d’un groupe ou d’un boss, un adversaire de référence comme ref:greedy, ou une de vos versions comme v2 [par défaut : donne la liste de vos défis]
    [challenge--version] Votre version qui joue le défi [par défaut : celle qui joue]
    [value--FROM] SOURCE
    [value--WHEN] DATE
    [value--OPPONENT] ADVERSAIRE
    *[other] { $english }
    }
