roster-paste = Collez la liste des groupes
roster-upload = Ou envoyez son fichier
roster-example = groupe;nom;email
roster-help = Un tableau avec une colonne « groupe », ou des lignes comme « Groupe 1 : A, B ». Les fichiers Excel et LibreOffice conviennent, ainsi que les exports de Moodle et les cellules copiées d’un tableur.
two-rosters = Collez la liste ou envoyez-la, mais pas les deux.
roster-no-header = La liste n’a pas d’en-tête avec une colonne « groupe », « équipe » ou « binôme » dans ses 50 premières lignes, ni de ligne comme « Groupe 1 : A, B ».
roster-empty = Liste, ligne { $line } : aucun groupe ne suit cet en-tête.
roster-column-twice = Liste, ligne { $line } : les colonnes « { $other } » et « { $title } » ont le même rôle. Supprimez ou renommez celle qui ne compte pas.
roster-no-group = Liste, ligne { $line } : cette ligne n’a pas de groupe. Écrivez le groupe sur chaque ligne.
roster-spelling = Liste, ligne { $line } : « { $name } » est-il le groupe « { $other } » de la ligne { $earlier } ? Écrivez-les de la même façon, ou distinguez-les.
roster-two-groups = Liste, ligne { $line } : { $student } est dans plusieurs groupes : { $groups }. Dites quels groupes comptent, comme avec `--groups-like '{ $pattern }'`, ou corrigez la liste.
roster-extra-cells = Liste, ligne { $line } : cette ligne a plus de cellules que l’en-tête. Mettez entre guillemets un nom qui contient le séparateur.
roster-other-separator = Liste, ligne { $line } : cette ligne n’utilise pas le séparateur de l’en-tête.
roster-open-quote = Liste, ligne { $line } : un guillemet est ouvert sans être fermé.
roster-line-break = Liste, ligne { $line } : une cellule a plusieurs lignes. Écrivez une personne par ligne.
roster-odd-character = Liste, ligne { $line } : une cellule contient un caractère de contrôle ou abîmé.
roster-long-cell = Liste, ligne { $line } : une cellule dépasse 120 caractères.
roster-bad-email = Liste, ligne { $line } : l’adresse n’a pas de « @ ». Les colonnes sont peut-être décalées.
roster-none-like = Aucun groupe de la liste n’a un nom comme « { $pattern } ». Le premier est « { $example } ». Une * remplace n’importe quel texte.
roster-bad-pattern = Le motif des groupes doit tenir sur une ligne d’au plus 120 caractères.
roster-uneven-lists = Liste, ligne { $line } : cette ligne n’a pas autant d’adresses ou de numéros que de noms.
roster-not-a-list = Liste, ligne { $line } : cette ligne n’est pas de la forme « Groupe 1 : A, B », et aucun en-tête avec une colonne « groupe » ne la précède.
roster-title = La ligne { $line } a été prise pour un titre : « { $text } ».
roster-continued = { $count ->
    [one] La ligne { $line } n’a pas de groupe, et a été mise dans le groupe du dessus.
    *[other] { $count } lignes n’ont pas de groupe, et chacune a été mise dans le groupe du dessus. La première est la ligne { $line }.
    }
roster-column-number = colonne { $column }
roster-unread-columns = { $count ->
    [one] Cette colonne n’a pas été lue
    *[other] Ces colonnes n’ont pas été lues
    } : { $columns }. Pour être lue, une colonne doit avoir un titre comme « Nom », « Étudiant 2 », « Courriel » ou « N° étudiant ».
roster-left-out = { $count ->
    [one] Une personne n’a pas de groupe, et n’est pas inscrite
    *[other] { $count } personnes n’ont pas de groupe, et ne sont pas inscrites
    } : { $people }.
roster-other-sheets = Seule la feuille « { $sheet } » a été lue, et pas { $others }.
roster-too-large = Une liste peut contenir { $text } de texte, et son classeur peut peser { $workbook }. Copiez la liste seule dans un nouveau fichier.
workbook-unreadable = Ce classeur est illisible ({ $why }). S’il a un mot de passe, retirez-le. Sinon, copiez la liste seule dans un nouveau fichier .xlsx ou CSV.
workbook-too-costly = Ce classeur est abîmé, ou sa lecture demande plus de { $memory } ou de { $time }. Une cellule égarée loin du tableau peut en être la cause. Copiez la liste seule dans un nouveau fichier.
roster-groups-like = Seulement les groupes nommés comme
roster-groups-like-help = Si des personnes sont dans plusieurs groupes. Une * remplace n’importe quel texte.
roster-show = Montrer ce qui est lu
roster-read = Voici ce qui a été lu. Rien n’est encore créé.
roster-counts = { $groups ->
    [one] { $groups } groupe
    *[other] { $groups } groupes
    }, { $students ->
    [one] { $students } personne
    *[other] { $students } personnes
    }

## Groups and their members

name-is-blank = Le nom est vide.
bad-name-or-address = Un nom, une adresse ou un numéro doit tenir sur une ligne d’au plus 120 caractères.
name-is-taken = Le concours a déjà un groupe « { $name } ».
no-member = « { $group } » n’a pas de membre numéro { $number }.
member-is-blank = Donnez à cette personne un nom, une adresse ou un numéro.
email-has-no-at = « { $email } » n’est pas une adresse, car il y manque « @ ».
already-a-member = { $student } est déjà dans « { $group } ».
group-of-other-contest = Ce groupe est dans un autre concours.
members = Membres
email = E-mail
id-number = Numéro d’identification
add-member = Ajouter
remove-member = Retirer
remove-member-help = Retirer { $student } du concours ?
rename-group = Renommer
rename-help = Le lien et les rendus sont conservés. Les tournois déjà commencés gardent l’ancien nom.
no-such-student = personne ne s’appelle { $student } dans le concours ; donnez un nom, une adresse ou un numéro, tels que `contest members` les montre
several-such-students = { $count } personnes s’appellent { $student } ; donnez une adresse ou un numéro
roster-pattern-example = Groupe *
group-name = Nom du groupe
save-member = Modifier
groups-like-needs-roster = --groups-like choisit parmi les groupes de --roster
roster-group-spans = Les membres de « { $group } » diffèrent dans la colonne « { $column } ». S’ils ne forment pas un seul groupe, donnez des noms différents à leurs groupes.
roster-empty-groups = Aucun membre n’a été lu pour { $count ->
    [one] ce groupe
    *[other] ces groupes
    } : { $groups }.
