# What is said of a hand-in before any of it runs.

hand-in-is-source = c’est du code source, pas un bot compilé
hand-in-is-notebook = c’est un notebook
hand-in-is-document = c’est un document, pas un bot
hand-in-is-other-archive = seules les archives zip sont lisibles
hand-in-misnamed = { $file } contient du code Python, mais son nom ne finit pas par .py
hand-in-file-too-large = { $file } dépasse la taille limite de { $limit }
hand-in-too-deep = ses dossiers ont plus de { $limit } niveaux
hand-in-crowded = il contient plus de { $limit } fichiers
hand-in-many-archives = il contient plus de { $limit } archives
bundle-too-large = avec { $path }, il dépasse la limite de { $files } fichiers et { $size }
built-python-damaged = les fichiers Python qu’il contient sont abîmés
only-python-has-functions = seul un bot Python a des fonctions parmi lesquelles choisir
several-could-be-the-bot = plusieurs fichiers pourraient être le bot : { $files }
no-bot-and-no-file = aucun de ses fichiers .py ne définit { $function }, et il n’a pas de fichier .wasm ; il est vide
no-bot-among-files = aucun de ses fichiers .py ne définit { $function }, et il n’a pas de fichier .wasm ; il contient { $files }

## Archives

zip-unsound = { $zip } n’est pas un fichier zip valide
zip-crowded = { $zip } contient plus de { $limit } fichiers
zip-too-nested = { $zip } est imbriqué dans plus de { $limit } archives
zip-path-leads-out = { $zip } contient un chemin qui en sort : { $path }
zip-unpacks-too-large = { $zip } fait { $size } une fois décompressé, au-delà de la limite de { $limit }
zip-cannot-unpack = impossible d’extraire { $path } de { $zip } : { $why }
packed-file-not-plain = ce n’est pas un fichier ordinaire
packed-file-locked = il demande un mot de passe
packed-file-damaged = il est abîmé
packed-file-unusual = il est compressé d’une façon inhabituelle
packed-file-wrong-size = sa taille annoncée est fausse

## What to do next

hint-compile-first = Compilez-le d’abord, avec `tournoi build SOURCE -o bot.wasm`.
hint-export-notebook = Exportez-le en fichier .py, et rendez ce fichier.
hint-save-as-text = Enregistrez votre code en texte brut, sous un nom qui finit par .py.
hint-hand-in-zip = Rendez un fichier .zip.
hint-rename-to-py = Renommez-le, par exemple en `ia1.py`, et rendez-le de nouveau.
hint-hand-in-less = Rendez moins de choses : retirez ce que le bot ne lit pas.
hint-only-code-and-data = Ne rendez que le code et les données du bot.
hint-build-again = Recompilez-le avec `tournoi build`.
hint-name-file-alone = Donnez seulement le nom du fichier.
hint-zip-again = Recompressez les fichiers du bot, sans mot de passe.
hint-one-bot = Ne rendez qu’un seul bot : un seul fichier doit définir ia.
hint-choose-a-file = Choisissez le fichier qui joue, ou ne rendez qu’un seul bot.
hint-choose-a-function = Nommez votre fonction `ia`, ou choisissez celle qui joue.

## Why a file is left out

skipped-not-plain = pas un fichier ordinaire
skipped-hidden = caché ou généré
skipped-virtual-environment = un environnement virtuel
skipped-not-needed = inutile
skipped-outside = hors du dossier du bot
skipped-not-code-or-data = ni code ni données
skipped-large-and-outside = trop gros, et hors du dossier du bot
skipped-large-and-unnamed = trop gros, et non cité dans le code
skipped-another-entrant = un autre participant
skipped-database = une base de données
skipped-helper = pas un bot ; il accompagne les bots qui l’importent
skipped-no-ia = pas un bot : il n’a pas de fonction ia
skipped-no-bot-inside = il ne contient aucun bot
skipped-not-a-bot = pas un bot
skipped-already-built = son fichier .wasm est pris
skipped-not-a-submission = pas un rendu de fichier

## The organiser's mistakes

hand-in-path-missing = { $path } : ce fichier ou dossier n’existe pas
hand-in-unreadable = impossible de lire { $path } : { $why }
class-not-taken = impossible de prendre les rendus de { $path } : { $why }
class-is-empty = il ne contient ni bot .py, ni fichier .wasm, ni fichier .zip, ni dossier
class-is-no-folder = ce n’est ni un dossier ni une archive
two-bots-one-name = deux bots se nomment { $name } ; donnez à chacun son propre nom avec NOM=BOT
bot-name-length = le nom d’un bot a de 1 à { $limit } caractères, ce qui n’est pas le cas de { $name }
not-a-python-function = { $text } n’est pas un nom de fonction Python ; écrivez FICHIER.py:FONCTION, comme dans bot.py:choisir
archive-of-other-kind = { $file } est une sorte d’archive qui ne peut pas être ouverte ; envoyez à la place un fichier .zip, .7z, .tar.gz ou .tar.xz
hint-send-a-zip = Faites un clic droit sur le dossier du bot, et choisissez « Compresser dans un fichier ZIP ». Renommer l’archive ne suffit pas.
archive-unsound = { $zip } est abîmé, ou n’est pas la sorte d’archive que son nom annonce
archive-locked = { $zip } demande un mot de passe
archive-unusual = { $zip } est compressé d’une façon inhabituelle, ou demande trop de mémoire pour être extrait
archive-too-long = { $zip } dépasse { $limit } une fois extrait, avec ses fichiers cachés et ses environnements virtuels
notebook-damaged = { $file } n’est pas un notebook Jupyter lisible
skipped-unopened = non ouvert, car un bot est à côté
