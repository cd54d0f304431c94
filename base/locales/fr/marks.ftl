bad-formula = La formule est fausse au caractère { $column }. { $why }
    { $place }
formula-length = Une formule a de 1 à { $limit } caractères.
formula-sign = Le signe { $sign } n’a pas de sens ici. Une formule s’écrit comme en Python, avec `+ - * / **`, `and`, `or`, et `A if CONDITION else B`.
formula-name = « { $name } » est inconnu. Les noms sont : { $names }. Chaque adversaire de référence coché, ou nommé avec --ladder, ajoute les siens, comme wins_random. Les fonctions sont : { $functions }.
formula-comma = Écrivez les décimales avec un point, comme 0.5. Mettez une espace après une virgule qui sépare deux nombres. Une condition s’écrit `A if CONDITION else B`.
formula-syntax = Elle est illisible à partir d’ici. Il manque peut-être une parenthèse, un signe ou un nombre. L’égalité s’écrit `==`.
formula-arguments = Écrivez min(a, b), max(a, b), round(a) ou round(a, décimales).
formula-arithmetic = Ceci ne peut pas être calculé pour « { $group } ». C’est peut-être une division par zéro.
formula-no-number = Elle ne donne pas de nombre pour « { $group } ». Chaque `if` doit avoir son `else`.
bad-mark = « { $text } » n’est pas une note. Écrivez un nombre, comme 12,5.
decimal-number = { $whole },{ $decimals }
formula = Formule de la note
formula-how = Comment écrire une formule
formula-help = Écrivez-la comme en Python, avec `+ - * /`, `min(a, b)`, `max(a, b)` et `round(a, 1)`. Une condition s’écrit `2 if forfeits == 0 else 0`.
formula-help-names = `wins`, `draws` et `losses` sont les victoires, les nuls et les défaites du groupe, `games` ses parties, `rank` son rang, et `groups` le nombre de groupes. `module_right` vaut 1 si son propre `awale.py` est juste, et `has_bot` s’il a un bot. Chaque adversaire coché ajoute ses noms, une fois le relevé préparé. Voici ceux qui sont disponibles :
formula-is-not-kept = Ceci est un aperçu. La formule n’est pas encore gardée.
another-formula-is-kept = Ceci est un aperçu. Le concours garde d’autres adversaires ou une autre formule :
keep-formula = Garder cette formule
keep-no-formula = Ne garder aucune formule
no-formula-yet = Aucune formule n’est encore gardée. `contest formula` en garde une.
as-workbook = Classeur (.xlsx)
marks = Notes
mark = Note
student = Personne
students = Personnes
marks-spread = Les notes vont de { $lowest } à { $highest }. Leur moyenne est { $mean }, et leur médiane est { $median }.
marks-from-to = { $from } à moins de { $to }
give-mark = Remplacer une note
formula-gives = La formule donne { $mark }.
take-mark-back = Annuler
was-not-in-tournament = Ce groupe n’était pas dans le tournoi.
student-has-changed = Cette personne a été déplacée ou corrigée entre-temps. Rechargez la page.

## Moodle

for-moodle = Télécharger pour Moodle
moodle-needs-marks = Il n’y a aucune note à donner à Moodle. Donnez d’abord une formule.
moodle-needs-flags = --for moodle a besoin de --mark, pour la formule, et de --roster, pour les adresses ou les numéros d’identification
moodle-takes-csv = --for moodle écrit un fichier CSV ; donnez-lui un nom qui finit par .csv
moodle-knows-nobody = Personne n’a d’adresse ni de numéro d’identification, donc Moodle ne saurait pas qui est qui.
moodle-by-email = Dans l’import de notes de Moodle, faites correspondre « email » à « Adresse de courriel », et « mark » à votre devoir.
moodle-by-number = Dans l’import de notes de Moodle, faites correspondre « idnumber » à « Numéro d’identification », et « mark » à votre devoir.
moodle-by-neither = Moodle se fie à une même colonne pour tout le monde, et aucune n’est complète : il manque { $without_email } aux adresses, et { $without_number } aux numéros. Complétez l’une des deux avant d’importer.
moodle-lacks-student = Hors du fichier, faute d’adresse ou de numéro : { $name }, de « { $group } ». Note : { $mark }.
moodle-lacks-group = Hors du fichier, car aucun membre n’est connu : « { $group } ». Note : { $mark }.
