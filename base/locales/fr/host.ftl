# What the sandbox says of a bot.

panicked = a paniqué : { $words }
exited = a quitté au lieu de renvoyer un coup
stack-overflow = a fait déborder la pile
bad-address = a lu ou écrit hors de sa mémoire
division-by-zero = a divisé par zéro
aborted = s’est interrompu
crashed = a planté : { $why }
out-of-time = réfléchissait encore au bout de { $limit }
out-of-game-time = a épuisé ses { $limit } pour toute la partie
asleep = s’est endormi pour { $sleep }, au-delà de sa limite de { $limit }
out-of-real-time = a été arrêté après { $limit } de temps de processeur réel
out-of-memory = a demandé plus de mémoire que sa limite de { $limit }
far-out-of-memory = a demandé plus de mémoire que sa limite de { $limit } : { $wanted } en tout
hint-for-exit = Renvoyez le coup depuis ia, sans appeler exit.
hint-for-stack-overflow = Cherchez une récursion sans fin, ou un très grand tableau local.
hint-for-bad-address = Cherchez un indice hors limites, un mauvais pointeur, ou un très grand tableau local.
hint-for-abort = La fin de ce que le bot a affiché dit souvent pourquoi.
hint-for-out-of-time = Cherchez une boucle sans fin, explorez moins profondément, ou surveillez le temps restant.
hint-for-out-of-game-time = Tous vos coups se partagent ce temps. N’utilisez à chaque coup qu’une petite part du temps restant, et cherchez une boucle sans fin.
hint-for-asleep = Dormir consomme le temps du coup. Retirez cette pause.
hint-for-real-time = Cette limite dépend de la machine. Calculez moins à chaque coup, ou augmentez --real-time.
hint-for-out-of-memory = Cherchez une liste ou une table qui grandit sans cesse.
runs-on-import = La ligne { $line } de { $file } s’exécute dès que le fichier est importé. Si elle lance une partie, ouvre une fenêtre ou demande une saisie, placez-la sous `if __name__ == "__main__":`.
null-pointer = a utilisé un pointeur nul
index-outside-array = a utilisé un indice hors de son tableau
threw = a lancé une exception : { $exception }
hint-for-cpp-exception = Dans l’arène, une exception C++ fait perdre la partie, même dans un try. Testez la condition avant, ou renvoyez une valeur.

## Files that cannot play

wasm-too-large = le fichier dépasse la taille limite de { $limit }
wasm-empty = le fichier est vide
wasm-is-native = le fichier est un programme natif, pas du WebAssembly
wasm-is-not-wasm = le fichier n’est pas du WebAssembly
wasm-is-core-module = le fichier est un simple module WebAssembly, pas un composant
wasm-cut-short = le fichier est tronqué : il s’arrête au milieu de son WebAssembly
wasm-invalid = le fichier n’est pas du WebAssembly valide : { $why }
compiling-gave-too-much = sa compilation a donné plus de { $limit } de code et de données
compiling-took-too-long = sa compilation a pris plus de { $limit } de temps de processeur
compiling-took-too-much-memory = sa compilation a pris plus de { $limit } de mémoire
ia-has-wrong-type = sa fonction `ia` n’a pas le bon type
game-over-has-wrong-type = sa fonction `game-over` n’a pas le bon type
exports-nothing = il n’a pas de fonction `ia`, et n’exporte rien
exports-no-ia = il n’a pas de fonction `ia` ; il exporte { $exports }
import-not-offered = il importe `{ $import }`, que l’arène n’offre pas sous cette forme
is-a-game-not-a-bot = c’est un jeu, pas un bot
referee-not-exported = il n’exporte pas { $interface }
referee-function-unfit = sa fonction `{ $function }` manque, ou n’a pas le bon type
hint-for-unbuilt-bot = Compilez le bot avec `tournoi build SOURCE -o bot.wasm`.
hint-for-unbuilt-game = Compilez le jeu avec `tournoi build SOURCE -o game.wasm`.
hint-for-damaged-wasm = Recompilez-le avec `tournoi build`, et copiez le fichier entier.
hint-for-costly-compiling = Compilez-le avec optimisation, et découpez toute fonction générée énorme.
hint-for-wrong-export = Un bot exporte `ia: func(board: list<s32>, player: u8) -> s32`. En Rust, ajoutez `tournoi_bot::bot!(ia);` à côté de la fonction.
hint-for-wrong-game-over = Exportez-la comme le dit wit/bot.wit, ou pas du tout.
hint-for-wrong-import = Un bot ne peut importer que tournoi:bot/turn@1.0.0 et WASI 0.2.
hint-for-game-as-bot = Un jeu se donne avec --game.
hint-for-wrong-referee = Partez de `tournoi new --referee`, ou suivez wit/referee.wit.
hint-for-referee-import = Un arbitre ne peut importer que WASI 0.2.

## Python bots. Stored runtimes send these codes, so their arguments never change.

python-endless-input = EOFError : input() ne reçoit aucune réponse, et est redemandé sans fin
python-endless-loop = elle ne se termine pas
python-module-unavailable = UnavailableError : { $name } est inutilisable, car l’arène n’a pas { $module }
python-returned-no-move = a renvoyé { $value }, qui n’est pas un numéro de coup
python-returned-unprintable = a renvoyé une valeur de type { $kind }, qui n’est pas un numéro de coup
python-defines-no-function = { $file } n’a pas de fonction nommée { $function } ; il ne définit aucune fonction
python-lacks-function = { $file } n’a pas de fonction nommée { $function } ; ses fonctions sont { $others }
python-wrong-parameters = { $function } ne peut pas être appelée avec un plateau et un joueur
hint-for-input = Personne ne peut répondre à input(). Placez ce code sous `if __name__ == '__main__':`.
hint-for-recursion = Cherchez une récursion qui n’atteint jamais son cas de base.
hint-for-missing-module = L’arène offre la bibliothèque standard, numpy, awale, tournoi et vos propres fichiers. Jamais ceux d’un autre groupe.
hint-for-missing-own-module = Si `{ $file }` est l’un de vos fichiers, rendez-le en même temps que votre bot. { hint-for-missing-module }
hint-for-missing-numpy = L’arène donne numpy aux bots qui le nomment. Ajoutez `import numpy` à votre fichier.
hint-for-missing-file = Rendez le fichier avec votre code, et ouvrez-le par un chemin relatif.
hint-for-other-folder = Pour utiliser des fichiers d’un autre dossier, rendez le dossier ou le zip qui les contient tous.
hint-for-unavailable-module = L’arène n’a ni écran, ni réseau, ni d’autre paquet que numpy. Gardez ce code hors de ia.
hint-for-guarded-import = L’arène n’a pas { $module }, donc votre `except` s’est exécuté. Importez-le sans `try` : l’arène le permet, tant que le bot ne s’en sert pas.
hint-for-list-as-array = Si ce code attend un tableau numpy, ajoutez `import numpy` pour en recevoir un.
hint-for-none-returned = Vérifiez que chaque chemin dans ia finit par un `return`.
hint-for-pair-returned = Renvoyez le coup seul, sans son score.
hint-for-name-returned = Renvoyez le numéro du coup, tel que le donne `tournoi.legal_moves()`, et non son nom.
hint-for-non-integer-returned = Renvoyez un entier : utilisez int(...), et // plutôt que /.
hint-for-missing-function = Définissez `def ia(jeu, joueur):` au premier niveau du fichier, ou choisissez une autre fonction.

## The sandbox's own failures

sandbox-interrupted = interrompu
no-clock-thread = impossible de lancer le fil d’exécution de l’horloge : { $why }
no-compiler-process = impossible de lancer le processus de compilation : { $why }
compiler-process-failed = le processus de compilation a échoué : { $why }
sandbox-failed = le bac à sable a échoué : { $why }
bot-never-started = le bot n’a jamais été démarré
python-runtime-unfit = l’environnement Python : { $why }
python-runtime-broke = l’environnement Python { $deed }
