import-download = Importer depuis Moodle ou Canvas
import-help = Choisissez le zip que donne « Télécharger tous les travaux remis ». Vous verrez à quel groupe va chaque dépôt avant que rien ne soit rendu.
import-file = Le téléchargement
in-the-download = Dans le téléchargement
group-of = Groupe de { $name }
not-handed-in = Laisser de côté
import-preview = { $count ->
    [0] Ce téléchargement n’a rien de nouveau à rendre.
    [one] Rien n’est encore rendu. Un groupe aurait une nouvelle version.
    *[other] Rien n’est encore rendu. { $count } groupes auraient une nouvelle version.
    }
import-confirm = Rendre pour { $count ->
    [one] un groupe
    *[other] { $count } groupes
    }
import-question = Rendre pour { $count ->
    [one] un groupe
    *[other] { $count } groupes
    } ? (oui ou non)
import-done = { $count ->
    [0] Rien n’a été rendu.
    [one] Une version a été rendue, et est en vérification.
    *[other] { $count } versions ont été rendues, et sont en vérification.
    }
done-imported = Les rendus sont importés, et sont en vérification.
import-new = Nouveau, en version { $version }.
import-known = Déjà là, en version { $version }.
import-refused = Laissé de côté. { $why }
import-has-no-bot = Il ne donne aucun bot qui puisse jouer.
import-is-late = Le site le signale en retard.
part-taken = Le rendu de { $groups }.
part-copy = Le même bot qu’un autre dépôt de { $groups }, qui n’est inscrit qu’une fois.
part-differs = Laissé de côté : les dépôts de { $groups } contiennent des bots différents.
part-passed-over = Laissé de côté, car un autre rendu compte pour { $groups }.
part-no-match = Laissé de côté : il ne correspond à aucun groupe ni à aucune personne de la liste.
part-ambiguous = Laissé de côté : il pourrait appartenir à plusieurs groupes, { $groups }.
groups-without-part = Le téléchargement n’a aucun fichier pour { $count ->
    [one] ce groupe
    *[other] ces { $count } groupes
    } : { $groups }.
how-to-assign = Pour qu’un dépôt compte pour un groupe, dites-le avec --assign, comme ceci : --assign { $example }
bad-assignment = « { $text } » ne désigne pas un dépôt du téléchargement et un groupe. Écrivez DÉPÔT=GROUPE, avec les noms qui sont listés.

## Late hand-ins

takes-late-hand-ins = Garder les rendus en retard, qui ne jouent qu’une fois acceptés
late-by-minutes = { $minutes } min de retard
late-by-hours = { $hours } h { $minutes } min de retard
late-by-days = { $days } j { $hours } h de retard
late-is-taken = Un rendu en retard est gardé, mais ne joue que si l’organisation l’accepte.
late-is-held = Elle ne joue que si l’organisation l’accepte.
late-is-accepted = L’organisation l’a acceptée.
late-check-passed = Sa vérification n’a vu aucun forfait.
late-waiting = { $count ->
    [one] une version en retard attend
    *[other] { $count } versions en retard attendent
    }
accept-late = L’accepter
hold-late = Revenir sur ce choix
not-late = La version { $version } n’était pas en retard.
no-late-version = { $group } n’a pas de telle version en retard
submit-is-late = La version { $version } est gardée, mais elle est en retard.
late-is-checked = vérifiée
