staff-and-log = Équipe enseignante et journal
assistants = Équipe enseignante
assistants-help = Chaque personne mène ce concours avec vous, et aucun autre. Elle ne peut ni l’effacer ou le copier, ni créer de jetons pour l’équipe enseignante, ni lire cette page ou les rendus proches. Un lien reste affiché { $hours } heures, ou jusqu’au redémarrage du serveur.
add-assistant = Créer un lien
revoke-assistant-help = Le lien de { $name } cessera de fonctionner. Les liens de groupes que cette personne a vus restent valables, tant que vous n’en créez pas de nouveaux.
assistant-exists = L’équipe enseignante compte déjà « { $name } ». Pour remplacer un lien perdu, révoquez-le d’abord.
no-such-assistant = personne ne s’appelle { $name } dans l’équipe enseignante
another-contest = Votre jeton est celui d’un autre concours.
assistant-named = { $name } (équipe enseignante)
group-named = { $name } (groupe)
log = Journal
log-when = Quand
log-who = Qui
log-what = Quoi
log-with-groups = Montrer aussi ce qu’ont fait les groupes
log-without-groups = Ne montrer que ce qu’a fait l’équipe enseignante

## The log's entries. Databases hold their codes.

changed-created = A créé le concours, avec { $groups ->
    [one] { $groups } groupe
    *[other] { $groups } groupes
    }.
changed-terms = A changé les réglages. { $changes }
changed-python = A fait passer le concours au nouveau Python.
changed-extension = A laissé à « { $group } » jusqu’au { $deadline }.
changed-no-extension = A retiré le délai supplémentaire de « { $group } ».
changed-groups-added = A ajouté des groupes : { $groups }.
changed-group-removed = A retiré le groupe « { $group } ».
changed-group-name = A renommé « { $before } » en « { $group } ».
changed-links = A créé de nouveaux liens pour { $groups }.
changed-link-revoked = A révoqué le lien de « { $group } ».
changed-member-added = A ajouté à « { $group } » : { $student }.
changed-member = A corrigé un membre de « { $group } », de « { $before } » en « { $student } ».
changed-member-moved = A déplacé de « { $before } » vers « { $group } » : { $student }.
changed-member-removed = A retiré de « { $group } » : { $student }.
changed-hand-in = A rendu { $file }, en version { $version } de « { $group } ».
changed-it-is-late = ({ $late })
changed-choice = A choisi de faire jouer la version { $version } de « { $group } ».
changed-no-choice = A choisi de faire jouer la dernière version de « { $group } ».
changed-late-accepted = A accepté la version { $version } de « { $group } », en retard.
changed-late-held = A retiré l’acceptation de la version { $version } de « { $group } », en retard.
changed-started = A lancé un tournoi.
changed-cancelled = A annulé un tournoi.
changed-replay = A fait rejouer les parties de « { $group } » du tournoi { $id }, avec la version { $version }. Motif : { $reason }
changed-graded = A choisi le tournoi { $id } pour les notes.
changed-graded-current = A choisi que les notes suivent le tournoi actuel.
changed-formula = A fixé la formule : { $formula }
changed-formula-and-ladder = A fixé la formule, avec les adversaires { $ladder } : { $formula }
changed-no-formula = A retiré la formule.
changed-mark = A donné la note { $mark } dans « { $group } » à { $student }. Motif : { $reason }
changed-no-mark = A rendu la note de la formule dans « { $group } » à { $student }.
changed-assistant-added = A créé un jeton pour { $name }, de l’équipe enseignante.
changed-assistant-revoked = A révoqué le jeton de { $name }, de l’équipe enseignante.
the-whole-group = tout le groupe
changed-resumed = A fait reprendre un tournoi arrêté.
term-compile-time = Temps de compilation
term-compile-memory = Mémoire de compilation
