# What the sandbox says of a bot.

panicked = panicked: { $words }
exited = exited instead of returning a move
stack-overflow = overflowed the stack
bad-address = read or wrote outside its memory
division-by-zero = divided by zero
aborted = aborted
crashed = crashed: { $why }
out-of-time = was still thinking after its { $limit }
out-of-game-time = used up its { $limit } for the whole game
asleep = went to sleep for { $sleep }, past its { $limit }
out-of-real-time = was stopped after { $limit } of real processor time
out-of-memory = asked for more memory than its limit of { $limit }
far-out-of-memory = asked for more memory than its limit of { $limit }: { $wanted } in all
hint-for-exit = Return the move from ia; do not call exit.
hint-for-stack-overflow = Look for a recursion that never ends, or a very large local array.
hint-for-bad-address = Look for an index out of range, a bad pointer, or a very large local array.
hint-for-abort = The end of the bot's output often says why.
hint-for-out-of-time = Look for a loop that never ends, search less deeply, or watch the time left.
hint-for-out-of-game-time = All your moves share this time. Use a small part of the time left on each one, and look for a loop that never ends.
hint-for-asleep = Sleeping spends the move's time. Remove the sleep.
hint-for-real-time = This limit depends on the machine. Do less work a move, or raise --real-time.
hint-for-out-of-memory = Look for a list or a table that keeps growing.
runs-on-import = Line { $line } of { $file } runs as soon as the file is imported. If it starts a game, opens a window or asks for input, put it under `if __name__ == "__main__":`.
null-pointer = used a null pointer
index-outside-array = used an index outside its array
threw = threw an exception: { $exception }
hint-for-cpp-exception = In the arena, a C++ exception loses the game, even inside a try. Test the condition first, or return a value.

## Files that cannot play

wasm-too-large = the file is over the size limit of { $limit }
wasm-empty = the file is empty
wasm-is-native = the file is a native program, not WebAssembly
wasm-is-not-wasm = the file is not WebAssembly
wasm-is-core-module = the file is a core WebAssembly module, not a component
wasm-cut-short = the file is cut short: it ends in the middle of its WebAssembly
wasm-invalid = the file is not valid WebAssembly: { $why }
compiling-gave-too-much = compiling it gave more than { $limit } of code and data
compiling-took-too-long = compiling it took more than { $limit } of processor time
compiling-took-too-much-memory = compiling it took more than { $limit } of memory
ia-has-wrong-type = its `ia` has the wrong type
game-over-has-wrong-type = its `game-over` has the wrong type
exports-nothing = it has no `ia` function; it exports nothing
exports-no-ia = it has no `ia` function; it exports { $exports }
import-not-offered = it imports `{ $import }`, which the arena does not offer in that form
is-a-game-not-a-bot = it is a game, not a bot
referee-not-exported = it does not export { $interface }
referee-function-unfit = its `{ $function }` is missing, or has the wrong type
hint-for-unbuilt-bot = Compile the bot with `tournoi build SOURCE -o bot.wasm`.
hint-for-unbuilt-game = Compile the game with `tournoi build SOURCE -o game.wasm`.
hint-for-damaged-wasm = Build it again with `tournoi build`, and copy the whole file.
hint-for-costly-compiling = Build it with optimisation on, and split any huge generated function.
hint-for-wrong-export = A bot exports `ia: func(board: list<s32>, player: u8) -> s32`. In Rust, add `tournoi_bot::bot!(ia);` beside the function.
hint-for-wrong-game-over = Export it as wit/bot.wit says, or not at all.
hint-for-wrong-import = A bot may import only tournoi:bot/turn@1.0.0 and WASI 0.2.
hint-for-game-as-bot = Name a game with --game.
hint-for-wrong-referee = Start from `tournoi new --referee`, or follow wit/referee.wit.
hint-for-referee-import = A referee may import only WASI 0.2.

## Python bots. Stored runtimes send these codes, so their arguments never change.

python-endless-input = EOFError: input() gets no answer, and is asked again and again
python-endless-loop = EndlessLoop: it does not return
python-module-unavailable = UnavailableError: { $name } cannot be used: the arena does not have { $module }
python-returned-no-move = returned { $value }, which is not a move number
python-returned-unprintable = returned a value of type { $kind }, which is not a move number
python-defines-no-function = { $file } has no function named { $function }; it defines no function
python-lacks-function = { $file } has no function named { $function }; its functions are { $others }
python-wrong-parameters = { $function } cannot be called with a board and a player
hint-for-input = Nobody can answer input(). Put such code under `if __name__ == '__main__':`.
hint-for-recursion = Look for a recursion that never reaches its base case.
hint-for-missing-module = The arena has the standard library, numpy, awale, tournoi and your own files. It never has another entrant's.
hint-for-missing-own-module = If `{ $file }` is one of your files, hand it in together with your bot. { hint-for-missing-module }
hint-for-missing-numpy = The arena gives numpy to the bots that name it. Add `import numpy` to your file.
hint-for-missing-file = Hand in the file beside your code, and open it by a relative path.
hint-for-other-folder = To use files from another folder, hand in the folder or the zip that holds them all.
hint-for-unavailable-module = The arena has no screen, no network and no package but numpy. Keep such code out of ia.
hint-for-guarded-import = The arena does not have { $module }, so your `except` ran. Import it with no `try`: the arena allows that, as long as the bot does not use it.
hint-for-list-as-array = If this code was written for a numpy array, add `import numpy` to get one.
hint-for-none-returned = Make sure that every path through ia ends with `return`.
hint-for-pair-returned = Return the move alone, without its score.
hint-for-name-returned = Return the move's number, as `tournoi.legal_moves()` gives it, and not its name.
hint-for-non-integer-returned = Return an integer: use int(...), and // rather than /.
hint-for-missing-function = Define `def ia(jeu, joueur):` at the top level of the file, or choose another function, as in `FILE.py:FUNCTION`.

## The sandbox's own failures

sandbox-interrupted = interrupted
no-clock-thread = cannot start the clock thread: { $why }
no-compiler-process = cannot run the compiler process: { $why }
compiler-process-failed = the compiler process failed: { $why }
sandbox-failed = the sandbox failed: { $why }
bot-never-started = the bot was never started
python-runtime-unfit = the Python runtime: { $why }
python-runtime-broke = the Python runtime { $deed }
