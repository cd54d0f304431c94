
# Dates

date-and-time = { $day ->
    [1] 01
    [2] 02
    [3] 03
    [4] 04
    [5] 05
    [6] 06
    [7] 07
    [8] 08
    [9] 09
    *[other] { $day }
    }/{ $month }/{ $year } à { $time }
month-1 = 01
month-2 = 02
month-3 = 03
month-4 = 04
month-5 = 05
month-6 = 06
month-7 = 07
month-8 = 08
month-9 = 09
month-10 = 10
month-11 = 11
month-12 = 12

# A contest's tournaments

number-and-id = { $number } (identifiant { $id })
note-is-replay = Le tournoi { $tournament } rejoue des parties du tournoi { $earlier }.
note-was-replaced = Le tournoi { $tournament } a été remplacé par le tournoi { $newer }.
note-is-replay-and-was-replaced = Le tournoi { $tournament } rejoue des parties du tournoi { $earlier }, et a été remplacé par le tournoi { $newer }.

# Starting a server

cannot-listen = impossible d’écouter sur { $address } : { $why } ; --listen indique une autre adresse
database-is-served = un autre `tournoi serve` utilise { $path }
bad-public-url = écrivez une adresse sans chemin, comme https://arena.example.org

# Flags that several commands share

flags-unused-openings = avec { $games } { $games ->
    [one] partie
    *[other] parties
    } par paire, { $used ->
    [one] seule la première ouverture sert
    *[other] seules les { $used } premières ouvertures servent
    }, sur { $listed }.
flags-opening-length = une ouverture compte de 0 à { $limit } coups
flags-too-many-rounds = avec { $bots } bots, on ne peut garantir que { $rounds } { $rounds ->
    [one] ronde suisse
    *[other] rondes suisses
    } sans revanche ; au-delà, choisissez round-robin
flags-rounds-without-swiss = --rounds ne sert qu’avec --schedule swiss
flags-illegal-move = le coup { $number } de --moves, { $text }, est illégal : { $why }
flags-no-such-bot = le tournoi { $id } n’a aucun bot nommé { $name } ; il a { $names }

# Setting up a contest

setup-python-upgraded = Ses rendus en Python sont vérifiés à nouveau. `contest status` donne leurs verdicts.
setup-python-was-current = Il avait déjà cet environnement.
setup-copied = Le concours { $name } est créé. Donnez-lui des groupes avec `contest add-groups`, et une date limite avec `contest extend`.
setup-confirm-erase = cela efface { $name } pour toujours ; ajoutez --yes pour confirmer
setup-erased = Le concours { $name } est effacé. Les sauvegardes déjà faites le contiennent toujours.
setup-unknown-language = les langages sont { $names }
