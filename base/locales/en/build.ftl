# `tournoi new`

new-folder-taken = { $folder } already exists and is not an empty folder; choose another name
new-no-skeleton = --skeleton is for the course's Awalé, with --lang python
new-no-referee = --referee takes --lang python or rust
new-bot-created = Created a bot for { $game } in { $folder }. Its `ia` function is in { $file }. Next:
new-skeleton-created = Created a bot for { $game } in { $folder }. Fill in { $rules }, then `ia` in { $file }. Next:
new-game-created = Created the game { $game } in { $folder }. Its rules are in { $file }. Next:

# `tournoi build`

build-done = Built { $file } ({ $size }).
build-cannot-play = { $source } cannot play: { $reason }
build-would-overwrite = { $file } exists and is not a .wasm file; choose another -o
build-same-target = two sources would both be built to { $file }
build-refused = cannot build { $source }: { $reason }
build-no-source = it has no source in any of these languages: { $languages }
build-cannot-write = cannot write { $file }
bot-does-not-compile = the bot does not compile; the compiler's messages are above
compiling-examples = Compiling the example bots to WebAssembly.

# Rust

install-rust = Rust is needed to build this; install it from https://rustup.rs
rust-does-not-compile = it does not compile; the compiler's messages are above
adding-rust-target = Adding Rust's { $target } target, once.
rust-target-missing = Rust's { $target } target is missing, and `rustup target add { $target }` failed; check the network, or install that target the way you installed Rust
rust-builds-no-bot = { $manifest } builds no bot; it needs `crate-type = ["cdylib"]` under [lib]

# C and C++

install-clang-c = C bots need clang with WebAssembly support. On Debian 12: sudo apt install clang lld wasi-libc libclang-rt-14-dev-wasm32 (elsewhere, put your clang's version for 14). Or install the WASI SDK, and set WASI_SDK_PATH to its folder.
install-clang-cpp = C++ bots need clang, with its C++ library for WebAssembly. On Debian 12: sudo apt install clang lld wasi-libc libclang-rt-14-dev-wasm32 libc++-14-dev-wasm32 libc++abi-14-dev-wasm32 (elsewhere, put your clang's version for 14). Or install the WASI SDK, and set WASI_SDK_PATH to its folder.
catch-never-runs = in the arena, this catch never runs: an exception loses the game at once

# JavaScript

install-node = JavaScript bots are built with Node.js 20.19 or later, and npm; install them from https://nodejs.org
installing-jco = Installing jco, which builds JavaScript bots. This happens once, and takes about 400 MB.
connect-to-npm = The build needs npm, to download its tools once. Check the network, or point NPM_CONFIG_REGISTRY at a mirror.
js-which-file = { $folder } has several JavaScript files, and no bot.js; name the one that exports `ia`
js-does-not-load = the bot cannot be loaded; the messages are above. It must have `export function ia(board, player)`. It may import only files of its own folder, and ask the referee only while `ia` runs

# Python, and what is kept in the cache

cache-unusable = cannot use the cache in { $folder }; TOURNOI_CACHE names another
cache-unharmed = The cache is unharmed, and no bot forfeits for this. Mend it, and try again.
earlier-attempt-interrupted = An earlier attempt was interrupted. Nothing of it is used.
making-python = Making the Python runtime. This happens once, and takes about a minute.
making-python-with-numpy = Making the Python runtime with numpy. This happens once, and takes about a minute.
making-python-game = Building the game with CPython. This takes under a minute.
making-numpy =
    Building numpy for the arena. This happens once, and takes a few minutes.
    If it is stopped, the same command starts it again.
step-environment = creating a private environment
step-componentize-py = installing componentize-py
step-runtime-tools = installing a compiler and componentize-py
step-cpython = building CPython for WebAssembly
step-numpy-tools = installing a compiler and build tools
step-numpy-source = downloading numpy's source
step-cpython-headers = downloading CPython's headers
step-numpy = compiling numpy
step-progress = { $percent }% of its files
install-python = Python bots and games need Python 3.9 or later, with its venv module, on first use. On Debian or Ubuntu: sudo apt install python3 python3-venv.
install-newer-python = Building numpy needs Python 3.10 or later. Install one, and name it in TOURNOI_PYTHON, or use a release package, which has numpy ready.
connect-to-pypi = The build needs to download its tools from PyPI, once. Check the network, or point PIP_INDEX_URL at a mirror.
connect-to-conda = The build needs to download CPython's headers from conda-forge, once. Check the network, or point TOURNOI_CONDA_CHANNEL at a mirror.
numpy-not-compiled = numpy could not be compiled. It needs about 1 GB free in the cache's folder, which TOURNOI_CACHE can move.
component-not-built = The component could not be built.
libraries-not-prepared = The runtime's libraries could not be prepared.

# Forfeits as tests

exported-title = { $bot } forfeited { $occasion } by { $kind }
exported-reason = Reason: { $reason }
exported-bot-damaged = a stored bot is damaged

# What a bot asks of the arena, and is refused

too-many-random-bytes = it asked for { $count } random bytes at once; the limit is { $limit }
polled-nothing = it polled an empty list
no-network = it used wasi:http, but the arena has no network
