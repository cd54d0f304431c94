league = Ligue
league-and-challenges = Ligue et défis
league-on = Tenir une ligue : faire jouer et classer le bot de chaque groupe au fil des rendus
pause-the-league = Mettre la ligue en pause
resume-the-league = Reprendre la ligue
turn-league-on = Lancer la ligue
keep-league-private = Réserver le classement de la ligue à l’équipe enseignante
league-move-time = Temps par coup dans la ligue
league-move-time-help = Si vide, celui du tournoi
league-freeze = Figer le classement public le
freeze-the-table = Figer le classement public
thaw-the-table = Ne plus figer le classement
hide-the-table = Rendre le classement privé
publish-the-table = Rendre le classement public
league-time-is-longer = Le temps par coup de la ligue ne peut pas dépasser celui du concours, qui est de { $time }.
league-is-off = La ligue de ce concours est arrêtée. L’organisation la lance depuis la page Ligue, ou avec `contest set --league`.
league-is-private = Le classement de la ligue est privé. Chaque groupe voit toujours ses parties, ses forfaits et son prochain boss sur sa page.
league-only-for-staff = Le classement est privé : seule l’équipe enseignante le voit.
league-frozen = Le classement est figé depuis le { $time }. Les parties continuent, mais les niveaux et les places restent ceux de ce moment.
league-frozen-for-others = Vous voyez le classement actuel. Les groupes le voient tel qu’il était le { $time }.
league-has-less-time = Dans la ligue et contre les boss, un coup peut durer { $league }. Dans le tournoi, il peut durer { $tournament }.
league-trouble = Certaines parties n’ont pas pu être jouées, et aucun bot ne perd par forfait pour cela : { $why }
league-state-off = arrêtée
league-state-paused = en pause
league-state-giving-way = en attente
league-state-playing = en cours
league-state-resting = au repos
league-doing-off = La ligue est arrêtée : aucune partie n’est jouée.
league-doing-paused = La ligue est en pause. Les nouvelles versions joueront à la reprise.
league-doing-giving-way = Un tournoi est en cours. La ligue reprendra ensuite.
league-doing-playing = Des parties sont en cours : les niveaux peuvent encore bouger.
league-doing-resting = D’autres parties apprendraient peu. Le prochain rendu réveillera la ligue.
league-is-empty = Personne n’est encore classé. Il faut deux bots.
groups-unrated = { $count ->
    [one] Un groupe n’a
    *[other] { $count } groupes n’ont
    } pas encore de niveau, faute de bot ou de première partie.
league-help = Le niveau estime la force de la version qui joue : avec 200 Elo de plus, on gagne environ trois parties sur quatre. Deux groupes dont les intervalles se recouvrent peuvent être dans un ordre comme dans l’autre.
rules-league = Une ligue fait jouer le bot de chaque groupe contre d’autres, sans rien demander. Une nouvelle version joue en premier. Son niveau, ses parties et ses éventuels forfaits apparaissent ensuite sur la page du groupe.
verify-the-league = Pour vérifier ses parties, dans le dossier du serveur :
see-the-league = Voir la ligue
in-the-league = Dans la ligue
whole-table = Tout le classement
league-place = Place { $rank }
game-count = { $count } { $count ->
    [one] partie
    *[other] parties
    }
not-rated-yet = Il n’y a pas encore de niveau. Il arrive après les premières parties d’un bot.
no-rating-to-show = Il n’y a pas de niveau à montrer : le groupe n’a pas encore joué, ou le classement est privé.
not-in-the-league = le classement de la ligue n’a pas de { $name }
rating-by-version = Niveau, par version :
recent-league-games = Dernières parties de la ligue
forfeits-in-the-league = { $name } a perdu par forfait dans la ligue.
see-why = Voir pourquoi
season-league = Ligue
season-challenges = Défi
overview-league = Sa ligue est lancée, avec { $time } par coup.

# Bosses

boss = Boss
bosses = Boss
best-boss = Meilleur boss battu
bosses-help = Le premier boss est au niveau 0. Pour battre un boss, une version doit gagner plus de parties qu’elle n’en perd dans son unique match de { $games } parties contre lui.
no-boss-yet = Il n’y a pas encore de boss. Ce sont des adversaires que chaque groupe essaie de battre, l’un après l’autre. Ajoutez d’abord le plus facile.
add-boss = Ajouter un boss
or-your-own-bot = Ou un bot à vous
boss-source-is-private = Seule l’équipe enseignante voit son code et ce qu’il affiche.
boss-level = Rang parmi les boss
boss-blocks-the-ladder = Il ne peut pas jouer : aucun groupe ne peut donc le dépasser.
remove-boss-help = Retirer { $name } ? Les victoires contre lui ne compteront plus.
best-boss-is = Meilleur boss battu : { $boss }.
next-boss-is = Prochain boss à battre : { $boss }.
next-boss-held = Prochain boss à battre : { $boss }. Contre lui, cette version compte { $wins } { $wins ->
    [one] victoire
    *[other] victoires
    } et { $losses } { $losses ->
    [one] défaite
    *[other] défaites
    }. La prochaine version réessaiera.
every-boss-is-beaten = Il ne reste aucun boss.
is-boss-number = boss { $level }
has-beaten = a battu { $boss }
boss-name-is-taken = Un groupe ou un boss s’appelle déjà { $name }. Choisissez un autre nom.
too-many-bosses = Un concours a au plus { $limit } boss.
bad-boss-level = Le rang d’un nouveau boss va de 1 à { $limit }.
boss-needs-one-bot = Un boss est soit un adversaire de référence, soit un fichier. Donnez l’un des deux.
not-a-boss = Ce boss n’est pas parmi ceux de ce concours.
no-such-boss = aucun boss ne s’appelle { $name } ; `contest bosses` en donne la liste
boss-is-rejected = ce boss ne peut pas jouer, et aucun groupe ne peut donc le dépasser ; corrigez-le ou retirez-le : { $url }
boss-forfeits = ce boss a perdu par forfait pendant sa vérification, et chaque forfait est une victoire pour un groupe : { $url }
bosses-need-the-league = la ligue est arrêtée, donc personne ne rencontre les boss ; lancez-la avec `contest set --league`
changed-boss-added = A ajouté le boss { $name }, au rang { $level }.
changed-boss-removed = A retiré le boss { $name }.
formula-needs-bosses = La formule utilise `boss` ou `bosses`, que seul un concours avec des boss, sur un serveur, fournit.
bosses-still-to-meet = { $count ->
    [one] Un groupe n’a pas encore rencontré son
    *[other] { $count } groupes n’ont pas encore rencontré leur
    } prochain boss : des notes peuvent encore monter. Laissez la ligue jouer jusqu’à son repos.

# Challenges

challenge = Défi
challenges = Défis
allow-group-challenges = Laisser les groupes se défier
challenge-with = Notre bot
challenge-whom = Qui défier
our-versions = Nos versions
other-groups = Autres groupes
send-challenge = Défier
challenge-help = Un défi compte { $games } parties, et ne change aucun niveau. Contre une de vos versions, il dure jusqu’à savoir si la première est plus forte.
challenges-left = Il vous en reste { $count }, sur { $limit } par période de 24 heures.
limit-challenges = { $limit } par groupe et par période de 24 heures, chacun arrêté après { $minutes } minutes
guide-challenge = Pour savoir si une nouvelle version est vraiment meilleure, défiez l’ancienne depuis votre page.
challenge-is-unrated = Il ne change aucun niveau.
challenge-is-playing = { $a } joue contre { $b }.
challenge-was-won = { $a } a battu { $b } : { $results }.
challenge-was-lost = { $a } a perdu contre { $b } : { $results }.
challenge-was-level = { $a } a fait jeu égal avec { $b } : { $results }.
challenge-too-long = { $a } contre { $b } a été arrêté après { $minutes } minutes, ce qui n’est pas un forfait. Jusque-là, { $results }.
challenge-failed = Le serveur n’a pas pu finir { $a } contre { $b }, ce qui n’est pas un forfait. Jusque-là, { $results }.
duel-help = Le test se trompe environ une fois sur 20, et s’arrête au plus tard à { $limit } parties.
games-of = Les parties de { $name }
no-challenge-yet = Il n’y a pas encore de défi. Nommez un adversaire : `tournoi challenge ref:greedy`.
challenge-own-group = Pour jouer contre votre propre groupe, nommez une de ses versions, par exemple v1.
challenge-same-version = La version { $version } ne peut pas se défier elle-même. Choisissez une autre de vos versions.
version-cannot-play = Votre groupe n’a pas de version { $version } acceptée.
opponent-has-no-bot = { $name } n’a pas encore de bot qui puisse jouer.
no-group-challenges = L’organisation a désactivé les défis entre groupes. Vous pouvez défier un boss, un adversaire de référence ou une de vos versions.
nobody-to-challenge = Aucun groupe ni aucun boss ne s’appelle « { $name } ». Vous pouvez aussi nommer un adversaire de référence, comme ref:greedy, ou une de vos versions, comme v1.
too-many-challenges = Un groupe peut lancer { $limit } défis par période de 24 heures. Réessayez plus tard.
too-many-unplayed-challenges = Votre groupe a déjà { $limit } défis en attente. Attendez la fin de l’un d’eux.
bosses-have-less-time = Les matchs contre les boss se jouent avec le temps par coup de la ligue, plus court. Un bot ou un boss qui a besoin de plus de temps les perd par forfait.
