
# What the referee, the checks, the database and the workers say.

joined = { $list }
interrupted = the game was interrupted
returned-illegal-move = returned { $number }, but { $why }
failed-while-starting = failed while starting: { $why }
unreadable-move = { $text } is not a move of { $game }
no-such-seat = the players are 1 and 2, not { $seat }
found-no-move = { $opponent } found no move
listed-move-is-illegal = move { $number }, { $text }, is illegal: { $why }
pass-move = pass
referee-not-loaded = the referee of { $game } is not loaded
no-such-game = there is no game named { $name }; the games are: { $games }, or a plugin's .wasm file
cannot-be-reviewed = { $game } has dice or secrets, so its moves cannot be judged

## Reference opponents

no-such-opponent = there is no opponent { $name }; use ref:random, ref:greedy, ref:learner, ref:settler (for catan), ref:minimax:DEPTH or ref:alphabeta:DEPTH, with a depth from 1 to { $depth }, or ref:mcts:N, with 1 to { $playouts } playouts
opponent-sees-secrets = { $opponent } cannot play { $game }, which hides information; use ref:random
opponent-has-no-depth = { $opponent } does not search to a depth
ref-random = ref:random
ref-greedy = ref:greedy
ref-learner = ref:learner
ref-minimax = ref:minimax:{ $depth }
ref-alphabeta = ref:alphabeta:{ $depth }
ref-mcts = ref:mcts:{ $count }

## Openings

at-line = line { $line }: { $why }
openings-too-long = games of { $game } do not last past { $plies } moves; use shorter openings
openings-with-learning = a game with secrets cannot have both openings and learning
opening-ends-game = the game is over after these moves
opening-twice = it reaches the same position as line { $line }
too-many-openings = there are at most { $limit } openings
no-opening = it holds no opening

## The trials of a check

the-last-move = the last move
one-legal-move = one legal move
its-start = its start
a-game-against = a game against { $opponent }
numbered-game-against = game { $id } against { $opponent }
the-trial = the trial "{ $label }"
has-started = started
played-in = played { $move } in { $time }
won-by = won { $score }
lost-by = lost { $score }
drew-by = drew { $score }
but-game-over-failed = { $summary }, but game_over failed: { $why }{ $place }
and-no-game-over = { $summary }; it has no game_over with three parameters
into-its-move = { $time } into its move on { $board }
into-its-start = { $time } into its start
call-differs = { $call }
    {"  "}gives     { $gives }
    {"  "}expected  { $expected }
output-replaced = it closed or replaced the program's output
at-place = { $place }: { $why }
no-python-bot = it is no Python bot

## The host's own failures

stored-file-damaged = the stored file of { $owner } is damaged: it no longer matches its digest
the-python-runtime = the Python runtime
the-referee = the game's referee
cannot-prepare = cannot prepare { $bot }: { $why }
process-ended = the process that was playing ended: { $why }
no-thread = cannot start a thread: { $why }; try fewer --jobs

## The database

database-missing = there is no such file; `tournoi run` creates it, and --db names another
database-folder-missing = its folder does not exist
database-foreign = this is not a tournoi database, so it was left untouched; name another with --db
database-newer = a newer tournoi wrote this database (format { $found }; this one reads up to { $known }), so it was left untouched; upgrade tournoi
database-empty = it holds no tournament yet; play one with `tournoi run`
database-closed = it is closed, since the program is stopping
database-lacks-tournament = it has no tournament { $id }
database-lacks-game = it has no game { $id }
database-lacks-finished-game = it has no finished game { $id }
database-lacks-file = it has no file with the digest { $digest }
database-full = its disk is full, or takes no more; make room there
database-busy = another program keeps it locked; stop that one, or name another file with --db
database-without-locks = its disk cannot lock files ({ $why }), as happens on network disks; name a file on a local disk with --db
database-not-upgraded = cannot prepare the database: { $why }

## Contests

no-bot-handed-in = the group has handed in no bot that starts
hand-in-before-next = Hand in a bot before the next tournament.
language-not-accepted = its language is { $language }, and this contest accepts only { $accepted }
start-from-starter = Start from the contest's starter project.
runtime-plays-only-ia = this contest's Python runtime can only play a function named ia
rename-or-upgrade = Name your function `ia`, or ask the organiser to move to the new runtime.
python-runtime-lost = the contest's Python runtime is not in the database; move it to the new one

## Workers

answered-out-of-turn = it answered out of turn
asked-for-foreign-file = it asked for a file that is not its job's
cannot-start-process = cannot start a playing process: { $why }

## The queue

too-slow-to-prepare = { $bot } has been prepared before, but cannot be prepared here: { $why }
person-is-no-bot = a person cannot be loaded as a bot
worker-sent-nonsense = a worker sent nonsense for game { $id }
workers-went-silent = whole workers kept going silent as they played it
process-kept-dying = its process died { $count } times; the last time: { $why }
games-were-set-aside = some games kept killing the processes that played them, and were set aside
results-do-not-add-up = the stored results do not add up, so the next round cannot be paired
batch-lacks-bot = a batch lacks a bot
job-panicked = the job panicked
cannot-draw-openings = the tournament cannot begin, since its openings cannot be drawn: { $why }
worker-refuses-version = it refuses work from { $theirs }, since it is { $own }
cannot-fetch-file = cannot fetch the file { $digest }: { $why }
no-digest = that is no digest
worker-ready = Worker { $name } is ready. Games at once: { $jobs }.
worker-finishing = Finishing the games in progress; Ctrl-C again quits at once.
worker-retries = warning: { $why }. Trying for { $time }.
worker-refuses-server = warning: refusing the server's work, since it is { $theirs } and this is { $own }.
nats-bad-address = --nats takes an address such as nats://host:4222 or tls://user:password@host:4222
nats-unreadable-file = cannot read { $file }: { $why }
nats-unreachable = cannot reach NATS at { $place }: { $why }
nats-refused = NATS at { $place } refused the connection: { $why }
nats-without-jetstream = NATS at { $place } has no JetStream; start it with --jetstream

## Verifying

not-in-schedule = the results before it do not lead to it
decided-by-real-time = it was decided by real time
went-another-way = fuel was off, and on real time it went another way
guard-stopped-it = the real-time guard stopped it on this machine
other-players-or-seeds = its players or seeds are not those of the schedule
move-differs = move { $number } was { $was }, and is now { $now }
fuel-differs = the fuel of move { $number } was { $was }, and is now { $now }
verdict-differs = the verdict was { $was }, and is now { $now }
value-missing = missing
for-player = for player { $seat }
forfeit-at-ply = ({ $kind } by player { $seat } at ply { $ply })

## A person's table

nothing-to-undo = There is no move to undo.
hint-would-tell = A hint would give the game's secrets away.
hint-is = Hint: { $move }, looking { $depth } moves ahead.
ask-for-hint = Hint
undo-move = Undo
opening-was-played = The game began with { $count } random { $count ->
    [one] move
    *[other] moves
    }.
bot-file-damaged = its file is damaged
nats-connection-closed = the connection was closed
nats-connection-lost = the connection was lost, and a new one fails: { $why }
