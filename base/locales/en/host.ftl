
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
