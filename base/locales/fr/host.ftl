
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
