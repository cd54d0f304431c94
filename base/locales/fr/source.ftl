source-code = Code source
see-the-line = Voir la ligne :
see-the-check = Voir sa vérification
what-to-show = Que montrer
whole-source = Tout le code
changes-from = Ce qui a changé depuis la version { $version }
show = Montrer
changes-key = Les lignes avec un + ne sont que dans la version { $new }. Celles avec un - ne sont que dans la version { $old }.
source-is-cut = Ce code est trop long pour être montré en entier. Téléchargez le rendu pour lire la suite.
no-difference = Le code source de ces deux versions ne diffère pas.
no-source = Aucun code source n’a été trouvé dans cette version. Un bot compilé n’en a pas, sauf s’il est rendu avec son code, dans un même zip.
no-such-version = Ce groupe n’a pas de version { $version }.

## Similar hand-ins

similar-hand-ins = Rendus proches
similar-is-a-hint = Ce sont des indices à lire vous-même, et ils ne prouvent rien. Des groupes honnêtes peuvent être proches : ils suivent le même cours, et essaient les mêmes idées. Aucun résultat ni aucune note ne dépend de cette liste.
similar-key = { $count ->
    [one] { $count } rendu a été comparé
    *[other] { $count } rendus ont été comparés
    }. « Code » est la part du Python du plus court qui se retrouve dans l’autre, quels que soient ses noms, ses commentaires et son ordre. « Coups » dit combien de fois les deux ont choisi le même coup sur les mêmes positions. Le code de départ, et ce que partage la majorité de la classe, ne comptent pas.
similar-waiting = Il reste { $count ->
    [one] un bot
    *[other] { $count } bots
    } à interroger sur les positions.
similar-top = Paires
similar-seconds = Secondes pour les coups de chaque bot
earlier-contest = Comparer aussi avec
no-earlier-contest = Aucun autre concours
earlier-is-the-same = Le concours passé doit être un autre concours.
same-code = Code
same-moves = Coups
of-positions = de { $count } positions
no-passage = Aucun passage un peu long n’est commun.
similar-needs-two = Il faut deux rendus pour faire une paire.
similar-needs-a-class = désignez les rendus avec --from DOSSIER ou --from ZIP, ou un serveur avec --server URL et --contest NOM
similar-leaves-out = { $bot } n’est pas comparé : { $why }
