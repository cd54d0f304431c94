# What the author of a game plugin is told.

cannot-be-a-game = { $file } ne peut pas être un jeu : { $why }
plugin-name-unfit = son nom doit être une lettre minuscule, puis des lettres, des chiffres et des tirets, { $limit } au plus, comme dans connect-4
plugin-name-is-built-in = { $name } est le nom d’un jeu intégré, et les bots ne pourraient pas les distinguer
plugin-seats-unfit = son nombre de places est { $seats }, et cette version joue à 2
plugin-title-unfit = son titre doit tenir sur une ligne de 1 à { $limit } caractères
plugin-rules-unfit = ses règles doivent être un texte de 1 à { $limit } octets ; en Python, c’est la docstring de la classe

## What the referee was doing, and what it did wrong

referee-misdeed = en { $doing }, l’arbitre du jeu { $game } { $deed }
    { $scene }
while-starting = commençant une partie
while-reading-move = lisant le coup { $text }
while-writing-move = écrivant le coup { $number }
while-playing-move = jouant le coup { $number }
while-giving-board = donnant son plateau au joueur { $seat }
while-saying-who-sees = disant qui voit le coup { $number }
while-saying-why-illegal = disant pourquoi { $number } est interdit
while-drawing = dessinant
while-making-picture = faisant une image
while-looking-ahead = explorant les coups à venir
while-looking-along = explorant la suite de coups { $moves }
referee-exited = a quitté
referee-was-in = dans { $call }
referee-gave-turn-to-nobody = a donné le trait au joueur { $seat }, alors que les joueurs sont 1 et 2
referee-offered-no-move = n’a proposé aucun coup au joueur { $seat }, alors que la partie n’a pas de résultat. Terminez la partie, ou proposez de passer
referee-offered-too-many = a proposé plus de { $limit } coups
referee-named-nobody-winner = a déclaré gagnant le joueur { $seat }, alors que les joueurs sont 1 et 2
referee-gave-wrong-scores = a donné { $count } { $count ->
    [one] score
    *[other] scores
    } pour 2 joueurs
referee-gave-too-many-numbers = a donné plus de { $limit } nombres
referee-wrote-too-much = a écrit plus de { $limit } octets
referee-never-ended = n’avait pas terminé la partie après { $limit } coups. Toute partie doit finir, quels que soient les coups joués
referee-did-not-repeat = a donné une autre position pour la même graine et les mêmes coups
svg-too-large = a écrit du SVG de plus de { $limit } octets
svg-malformed = a écrit du SVG mal formé : { $why }
svg-wrong-start = a écrit du SVG qui ne commence pas par <svg>
svg-wrong-end = a écrit du SVG qui ne finit pas par </svg>
svg-closes-unopened = a écrit du SVG qui ferme <{ $element }>, qui n’est pas ouvert

## The position in which it happened

scene-heading = La position après { $count } { $count ->
    [one] coup
    *[other] coups
    } :
scene-undrawable = (impossible de la dessiner)
scene-command = Pour la voir : { $command }
scene-last-moves = La graine de la partie est { $seed }, et ses derniers coups étaient { $moves }.
scene-from-board = Le plateau était { $board }, et les coups joués depuis { $moves }.

## The checks that every game must pass

checking-conformance = Vérification du jeu
conformance-ok = ok
conformance-skipped = ignoré
conformance-failed = ÉCHEC
skipped-because = { $check } : { $why }
game-conforms = { $game } est prêt pour un tournoi.
game-does-not-conform = { $game } a échoué à { $count } { $count ->
    [one] vérification
    *[other] vérifications
    }.
conforms-ends = les parties au hasard vont à leur terme
conforms-repeats = la même graine et les mêmes coups donnent la même partie
conforms-notation = les coups se relisent comme ils s’écrivent
conforms-explanations = les coups interdits sont expliqués
conforms-boards = les plateaux se relisent comme ils s’écrivent
conforms-pictures = les dessins et les images peuvent être affichés
conforms-secrets = aucun dessin observé ne trahit de secret
conforms-copies = une recherche peut reprendre ses coups
conforms-dice = une recherche ne peut pas prévoir les dés
not-set-up-from-board = il ne se met pas en place à partir d’un plateau, ce dont seul --board a besoin
game-hides-nothing = il ne cache rien
game-has-no-dice = il n’a pas de dés
no-search-with-secrets = aucune recherche ne joue à un jeu à secrets
over-before-first-move = la partie est finie avant son premier coup
game-did-not-repeat = la même graine et les mêmes coups ont donné une autre position la seconde fois. Seul `play` peut changer la position, et rien ne doit dépendre de l’horloge
move-is-written = le coup { $number } s’écrit { $text }. { $problem }
notation-is-not-one-word = Écrivez-le en un seul mot, sans aucun de ces signes : , ; ( ) [ ] # "
notation-is-another-number = Les journaux donnent les coups par leur numéro : une notation qui est un nombre doit donc être le numéro du coup
notation-reads-as-another = Mais `parse_move` y lit le coup { $number }
notation-is-not-read = Mais `parse_move` ne le lit pas : { $why }
why-illegal-is-silent = `why_illegal` ne dit rien de { $number }, qu’un bot peut renvoyer
from-view-refuses = `from_view` refuse un plateau que `view` a donné : { $why }
from-view-differs = `from_view` tire de { $board } une autre position que celle que `view` a écrite ainsi
drawing-is-empty = le dessin est vide : le journal d’un forfait ne montrerait donc aucun plateau
picture-loses-parts = les pages n’affichent que des formes simples et du texte, et retirent ceci de l’image : { $parts }
deal-shows-secret = avec les graines { $first_seed } et { $second_seed }, le joueur { $seat } part du même plateau, mais on lui montre plus que ce plateau ne contient :

    { $first }

    { $second }
drawing-shows-secret = après le coup secret { $number }, le dessin du joueur { $seat } en dit plus que son plateau
copy-changed-original = jouer sur une copie a changé l’original. Gardez toute la position dans l’objet lui-même, et rien dans des variables globales ou des attributs de classe
leads-not-opposite = les deux avances doivent être opposées, mais valent { $leads }
copy-knows-the-dice = une copie tire les mêmes dés que la vraie partie : ref:mcts les connaîtrait donc. En Rust, écrivez `reseed`. En Python, tirez-les avec le module `random`, dans `play`
