# What is said of a hand-in before any of it runs.

hand-in-is-source = this is source code, not a compiled bot
hand-in-is-notebook = this is a notebook
hand-in-is-document = this is a document, not a bot
hand-in-is-other-archive = only zip archives can be read
hand-in-misnamed = { $file } holds Python code, but its name does not end in .py
hand-in-file-too-large = { $file } is over the size limit of { $limit }
hand-in-too-deep = its folders are more than { $limit } deep
hand-in-crowded = it holds more than { $limit } files
hand-in-many-archives = it holds more than { $limit } archives
bundle-too-large = with { $path }, it is over the limit of { $files } files and { $size }
built-python-damaged = the Python files inside it are damaged
only-python-has-functions = only a Python bot has functions to choose from
several-could-be-the-bot = several files could be the bot: { $files }
no-bot-and-no-file = no .py file in it defines { $function }, and it has no .wasm file; it holds no file
no-bot-among-files = no .py file in it defines { $function }, and it has no .wasm file; it holds { $files }

## Archives

zip-unsound = { $zip } is not a sound zip file
zip-crowded = { $zip } holds more than { $limit } files
zip-too-nested = { $zip } is nested more than { $limit } archives deep
zip-path-leads-out = { $zip } has a path that leads out of it: { $path }
zip-unpacks-too-large = { $zip } unpacks to { $size }, over the limit of { $limit }
zip-cannot-unpack = cannot unpack { $path } from { $zip }: { $why }
packed-file-not-plain = it is not a plain file
packed-file-locked = it needs a password
packed-file-damaged = it is damaged
packed-file-unusual = it is compressed in an unusual way
packed-file-wrong-size = its listed size is wrong

## What to do next

hint-compile-first = Compile it first, with `tournoi build SOURCE -o bot.wasm`.
hint-export-notebook = Export it as a .py file, and hand that in.
hint-save-as-text = Save your code as plain text, with a name that ends in .py.
hint-hand-in-zip = Hand in a .zip file.
hint-rename-to-py = Rename it, as in `ia1.py`, and hand it in again.
hint-hand-in-less = Hand in less: leave out what the bot does not read.
hint-only-code-and-data = Hand in only the bot's code and data.
hint-build-again = Build it again with `tournoi build`.
hint-name-file-alone = Name the file alone.
hint-zip-again = Zip the bot's own files again, with no password.
hint-one-bot = Hand in one bot, or name its file. To enter a whole class, use `run --from`.
hint-choose-a-file = Choose the file that plays, as in `FOLDER:FILE.py:ia`, or hand in one bot. To enter a whole class, use `run --from`.
hint-choose-a-function = Name your function `ia`, or choose the one that plays, as in `FILE.py:FUNCTION`.

## Why a file is left out

skipped-not-plain = not a plain file
skipped-hidden = hidden or generated
skipped-virtual-environment = a virtual environment
skipped-not-needed = not needed
skipped-outside = outside the bot's folder
skipped-not-code-or-data = not code or data
skipped-large-and-outside = too large, and outside the bot's folder
skipped-large-and-unnamed = too large, and not named in the code
skipped-another-entrant = another entrant
skipped-database = a database
skipped-helper = no bot; it goes with the bots that import it
skipped-no-ia = no bot: it has no ia function
skipped-no-bot-inside = no bot in it
skipped-not-a-bot = not a bot
skipped-already-built = its .wasm is taken
skipped-not-a-submission = not a file submission

## The organiser's mistakes

hand-in-path-missing = { $path }: there is no such file or folder
hand-in-unreadable = cannot read { $path }: { $why }
class-not-taken = cannot take the hand-ins of { $path }: { $why }
class-is-empty = it holds no .py bot, .wasm file, .zip file or folder
class-is-no-folder = it is neither a folder nor an archive
two-bots-one-name = two bots are named { $name }; give each its own name with NAME=BOT
bot-name-length = a bot's name has 1 to { $limit } characters, but { $name } does not
not-a-python-function = { $text } is not the name of a Python function; write FILE.py:FUNCTION, as in bot.py:choose
archive-of-other-kind = { $file } is a kind of archive that cannot be opened; send a .zip, .7z, .tar.gz or .tar.xz file in its place
hint-send-a-zip = Right-click the bot's folder, and choose “Compress to ZIP file”. Renaming the archive is not enough.
archive-unsound = { $zip } is damaged, or is not the kind of archive that its name says
archive-locked = { $zip } needs a password
archive-unusual = { $zip } is compressed in an unusual way, or needs too much memory to unpack
archive-too-long = { $zip } unpacks to more than { $limit }, with its hidden files and virtual environments
notebook-damaged = { $file } is not a sound Jupyter notebook
skipped-unopened = not opened, since a bot is beside it
