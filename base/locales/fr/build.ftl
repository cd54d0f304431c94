# `tournoi new`

new-folder-taken = { $folder } existe déjà et n’est pas un dossier vide ; choisissez un autre nom
new-no-skeleton = --skeleton sert pour l’Awalé du cours, avec --lang python
new-no-referee = --referee demande --lang python ou rust
new-bot-created = Un bot pour { $game } a été créé dans { $folder }. Sa fonction `ia` est dans { $file }. Ensuite :
new-skeleton-created = Un bot pour { $game } a été créé dans { $folder }. Complétez { $rules }, puis `ia` dans { $file }. Ensuite :
new-game-created = Le jeu { $game } a été créé dans { $folder }. Ses règles sont dans { $file }. Ensuite :

# `tournoi build`

build-done = { $file } est compilé ({ $size }).
build-cannot-play = { $source } ne peut pas jouer : { $reason }
build-would-overwrite = { $file } existe et n’est pas un fichier .wasm ; choisissez un autre -o
build-same-target = deux sources seraient compilées vers { $file }
build-refused = impossible de compiler { $source } : { $reason }
build-no-source = il ne contient de source dans aucun de ces langages : { $languages }
build-cannot-write = impossible d’écrire { $file }
bot-does-not-compile = le bot ne compile pas ; les messages du compilateur sont ci-dessus
compiling-examples = Compilation des bots d’exemple en WebAssembly.

# Rust

install-rust = Il faut Rust pour compiler ceci ; installez-le depuis https://rustup.rs
rust-does-not-compile = le code ne compile pas ; les messages du compilateur sont ci-dessus
adding-rust-target = Ajout de la cible { $target } de Rust, une seule fois.
rust-target-missing = La cible { $target } de Rust manque, et `rustup target add { $target }` a échoué ; vérifiez le réseau, ou installez cette cible comme vous avez installé Rust
rust-builds-no-bot = { $manifest } ne produit aucun bot ; il lui faut `crate-type = ["cdylib"]` sous [lib]

# C and C++

install-clang-c = Les bots en C demandent un clang qui produit du WebAssembly. Sur Debian 12 : sudo apt install clang lld wasi-libc libclang-rt-14-dev-wasm32 (ailleurs, remplacez 14 par la version de votre clang). Ou installez le WASI SDK, et indiquez son dossier dans WASI_SDK_PATH.
install-clang-cpp = Les bots en C++ demandent clang, avec sa bibliothèque C++ pour WebAssembly. Sur Debian 12 : sudo apt install clang lld wasi-libc libclang-rt-14-dev-wasm32 libc++-14-dev-wasm32 libc++abi-14-dev-wasm32 (ailleurs, remplacez 14 par la version de votre clang). Ou installez le WASI SDK, et indiquez son dossier dans WASI_SDK_PATH.
# clang drops accents from a warning, so this has none.
catch-never-runs = ce catch ne sert jamais, car toute exception fait perdre la partie

# JavaScript

install-node = Les bots en JavaScript se compilent avec Node.js 20.19 ou plus récent, et npm ; installez-les depuis https://nodejs.org
installing-jco = Installation de jco, qui compile les bots en JavaScript. Cela n’arrive qu’une fois, et occupe environ 400 Mo.
connect-to-npm = La compilation a besoin de npm, pour télécharger ses outils une fois. Vérifiez le réseau, ou indiquez un miroir dans NPM_CONFIG_REGISTRY.
js-which-file = { $folder } contient plusieurs fichiers JavaScript, mais pas de bot.js ; nommez celui qui exporte `ia`
js-does-not-load = le bot ne se charge pas ; les messages sont ci-dessus. Il lui faut `export function ia(board, player)`. Il ne peut importer que des fichiers de son dossier, et n’interroger l’arbitre que pendant `ia`

# Python, and what is kept in the cache

cache-unusable = impossible d’utiliser le cache dans { $folder } ; TOURNOI_CACHE permet d’en choisir un autre
cache-unharmed = Le cache est intact, et aucun bot ne fait forfait pour cela. Corrigez le problème, et réessayez.
earlier-attempt-interrupted = Une tentative précédente a été interrompue. Rien n’en est repris.
making-python = Préparation de l’environnement Python. Cela n’arrive qu’une fois, et prend environ une minute.
making-python-with-numpy = Préparation de l’environnement Python avec numpy. Cela n’arrive qu’une fois, et prend environ une minute.
making-python-game = Compilation du jeu avec CPython. Cela prend moins d’une minute.
making-numpy =
    Compilation de numpy pour l’arène. Cela n’arrive qu’une fois, et prend quelques minutes.
    Si elle est interrompue, la même commande la relance.
step-environment = création d’un environnement privé
step-componentize-py = installation de componentize-py
step-runtime-tools = installation d’un compilateur et de componentize-py
step-cpython = assemblage de CPython pour WebAssembly
step-numpy-tools = installation d’un compilateur et des outils
step-numpy-source = téléchargement des sources de numpy
step-cpython-headers = téléchargement des en-têtes de CPython
step-numpy = compilation de numpy
step-progress = { $percent } % de ses fichiers
install-python = Les bots et les jeux en Python demandent, la première fois, Python 3.9 ou plus récent, avec son module venv. Sur Debian ou Ubuntu : sudo apt install python3 python3-venv.
install-newer-python = Compiler numpy demande Python 3.10 ou plus récent. Installez-le et indiquez-le dans TOURNOI_PYTHON, ou prenez un paquet de tournoi, où numpy est déjà prêt.
connect-to-pypi = La compilation doit télécharger ses outils sur PyPI, une fois. Vérifiez le réseau, ou indiquez un miroir dans PIP_INDEX_URL.
connect-to-conda = La compilation doit télécharger les en-têtes de CPython sur conda-forge, une fois. Vérifiez le réseau, ou indiquez un miroir dans TOURNOI_CONDA_CHANNEL.
numpy-not-compiled = numpy n’a pas pu être compilé. Il lui faut environ 1 Go de libre dans le dossier du cache, que TOURNOI_CACHE permet de déplacer.
component-not-built = Le composant n’a pas pu être assemblé.
libraries-not-prepared = Les bibliothèques de l’environnement n’ont pas pu être préparées.

# Forfeits as tests

exported-title = { $bot } a fait forfait ({ $kind }) : { $occasion }
exported-reason = Raison : { $reason }
exported-bot-damaged = un bot enregistré est abîmé

# What a bot asks of the arena, and is refused

too-many-random-bytes = il a demandé { $count } octets aléatoires d’un coup ; la limite est de { $limit }
polled-nothing = il a attendu sur une liste vide
no-network = il a utilisé wasi:http, mais l’arène n’a pas de réseau
